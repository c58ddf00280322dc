//! The one place where rules get their kernel.

use super::knight_leap::{Counts, FIRST_LANDING, KnightLeap, landing};
use super::knight_long_run::KnightLongRun;
use super::knight_position::KnightPosition;
use super::knight_series::KnightSeries;
use super::knight_survival::KnightSurvival;
use super::robots_emptiness::RobotsEmptiness;
use super::robots_series::{LAST_PLAIN, RobotsSeries};
use super::robots_spread::RobotsSpread;
use super::shifted_rows::ShiftedRows;
use super::slides::Slides;
use crate::board::Square;
use crate::markov::{
    FarSeries, Kernel, Label, Leap, Measure, Model, Occupancy, Orbit, Step, TeamStep,
};
use crate::number::Scaled;
use crate::walk::model::{BoardModel, Classic, FALL, ROBOTS, SURVIVAL, TIME};
use crate::work::Job;

/// Up to this many squares, the general step is quick enough.
const LARGEST_UNTUNED: usize = 256;

pub(in crate::walk) fn pick(model: &BoardModel) -> Box<dyn Kernel> {
    let (n, any) = (model.size().width, AnyRules(model.clone()));
    match model.classic() {
        Some(Classic::Knight) => Box::new(Knight(n, any)),
        Some(Classic::Robots) => Box::new(Robots(n, any)),
        None => Box::new(any),
    }
}

struct AnyRules(BoardModel);

impl Kernel for AnyRules {
    fn step(&self, measure: Measure) -> Option<Box<dyn Step>> {
        (self.0.size().area() > LARGEST_UNTUNED).then_some(())?;
        Some(Box::new(ShiftedRows::new(&self.0, measure)?))
    }

    fn team_step(&self) -> Option<Box<dyn TeamStep>> {
        Some(Box::new(Slides::new(&self.0)?))
    }

    /// The inside of an eighth of the board is mirrored in the diagonal. Then that and its borders are turned.
    fn orbits(&self) -> Option<(Vec<Orbit>, Vec<usize>)> {
        let (model, size, n) = (&self.0, self.0.size(), self.0.size().width);
        (model.is_symmetric() && (0..size.area()).all(|it| model.value(ROBOTS, it) == 1))
            .then_some(())?;
        let starts = |is_start: &dyn Fn(Square) -> bool| {
            Vec::from_iter((0..size.area()).filter(|&it| is_start(Square::at(it, n))))
        };
        let orbit = |order, image: &dyn Fn(Square) -> Square, is_border| {
            let is_in_eighth = |Square { x, y }| x <= y || 2 * x + 1 == n;
            let is_on_border = |Square { x, y }| x == y || 2 * x + 1 == n;
            let is_start = |it| is_in_eighth(it) && is_on_border(it) == is_border;
            let images = size.squares().map(|it| size.index(image(it)));
            Orbit {
                starts: starts(&|it| 2 * it.x < n && 2 * it.y + 1 < n && is_start(it)),
                image: images.chain([size.area()]).collect(),
                order,
            }
        };
        let mirrored = orbit(2, &|it| Square::new(it.y, it.x), false);
        let turned = orbit(4, &|it| Square::new(n - 1 - it.y, it.x), true);
        let centre = starts(&|it| (2 * it.x + 1, 2 * it.y + 1) == (n, n));
        Some((vec![mirrored, turned], centre))
    }
}

struct Knight(usize, AnyRules);

fn leap_from<K: Counts + Step>(
    first: impl Fn() -> K + 'static,
    n: usize,
    landing: usize,
) -> Job<Box<dyn Step>> {
    let mut leap = None;
    Box::new(move |budget| {
        let leap = leap.get_or_insert_with(|| KnightLeap::new(first(), n, landing));
        Ok(Box::new(leap.land(budget)?))
    })
}

impl Kernel for Knight {
    fn step(&self, measure: Measure) -> Option<Box<dyn Step>> {
        let Self(n, any) = self;
        Some(match measure {
            SURVIVAL => Box::new(KnightSurvival::new(*n)),
            FALL => Box::new(KnightSurvival::of_falls(*n)),
            Measure::Distribution(Label::State(start)) => {
                Box::new(KnightPosition::new(*n, Square::at(start, *n)))
            }
            _ => any.step(measure)?,
        })
    }

    fn leap(&self, measure: Measure, k: usize) -> Option<Leap> {
        let (n, landing) = (self.0, landing(self.0, measure, k)?);
        let job = match measure {
            Measure::Distribution(Label::State(start)) => leap_from(
                move || KnightPosition::new(n, Square::at(start, n)),
                n,
                landing,
            ),
            _ => leap_from(move || KnightSurvival::new(n), n, landing),
        };
        Some((landing, job))
    }

    fn far_series(&self, measure: Measure, start: usize, k: usize) -> Option<(usize, FarSeries)> {
        let (n, mut series) = (self.0, None);
        landing(n, measure, k).filter(|_| measure == SURVIVAL)?;
        let make = move || KnightSeries::new(n, Square::at(start, n), k.next_power_of_two());
        let far: FarSeries = Box::new(move |k, budget| {
            Ok(series.get_or_insert_with(make).up_to(k, budget)?.to_vec())
        });
        Some((FIRST_LANDING, far))
    }

    /// The knight is sure to fall, which settles all but how long that takes.
    fn end(&self, measure: Measure) -> Option<Job<Vec<Scaled>>> {
        self.1.0.check_end().err()?;
        let (n, size, mut long_run) = (self.0, self.1.0.size(), None);
        Some(Box::new(move |budget| {
            let value = |square| match measure {
                TIME => {
                    let long_run = long_run.get_or_insert_with(|| KnightLongRun::new(n));
                    Ok(Scaled::ONE * long_run.lifetime(square, budget)?.expected_moves)
                }
                FALL => Ok(Scaled::ONE),
                Measure::Return => Ok(Scaled::INFINITE),
                _ => Ok(Scaled::ZERO),
            };
            size.squares().map(value).collect()
        }))
    }

    fn orbits(&self) -> Option<(Vec<Orbit>, Vec<usize>)> {
        self.1.orbits()
    }
}

struct Robots(usize, AnyRules);

impl Kernel for Robots {
    fn step(&self, measure: Measure) -> Option<Box<dyn Step>> {
        match measure {
            Measure::Chance(Label::State(_)) | Measure::Distribution(_) => {
                Some(Box::new(RobotsSpread::new(&self.1.0, measure)))
            }
            _ => self.1.step(measure),
        }
    }

    fn occupancy_leap(&self, k: usize) -> usize {
        RobotsEmptiness::landing(self.0, k).unwrap_or(0)
    }

    fn far_empties(&self, last: usize) -> Option<(usize, FarSeries)> {
        RobotsEmptiness::landing(self.0, last / 2)?;
        let mut series = RobotsSeries::new(self.0, last);
        Some((
            LAST_PLAIN,
            Box::new(move |k, budget| series.up_to(k, budget)),
        ))
    }

    fn occupancy(&self, first: usize) -> Option<Box<dyn Occupancy>> {
        Some(Box::new(RobotsEmptiness::new(self.0, first)))
    }
}
