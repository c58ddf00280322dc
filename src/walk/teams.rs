//! The textbook method for robots with any rules: walk each one forward. A square is empty when
//! every robot, independently, is somewhere else.
//!
//! The robots go in teams, so that one pass over the rows moves several. No chance near 1 is ever
//! subtracted from 1, so a square that is nearly sure to be empty, or occupied, keeps its digits.

use std::iter::successors;
use std::rc::Rc;

use wide::{f64x2, f64x8};

use super::kernels::Slides;
use super::{Chain, Transitions};
use crate::board::{FLOOR, Grid, Size, Square};
use crate::number::{Scaled, rescale};
use crate::work::{Budget, Progress};

const LANES: usize = 8;
/// A number for each of a team's starting squares.
type Lanes = f64x8;
/// A robot is on at most one square with more than this chance.
const LIKELY: f64 = 0.75;

fn in_pairs(lanes: Lanes) -> [f64x2; LANES / 2] {
    bytemuck::cast(lanes)
}

/// Adds whole vectors first, where the lanes' own `reduce_add` would take every one apart.
fn sum(lanes: Lanes) -> f64 {
    let [a, b, c, d] = in_pairs(lanes);
    ((a + c) + (b + d)).reduce_add()
}

/// [`Vacancy::and`] over the lanes, in plain floats: this is where the time goes. The chance of being
/// occupied stays in the lanes' `unit`.
fn of_single_robots(lanes: Lanes, unit: f64) -> (f64, f64) {
    let and = |a: (f64x2, f64x2), b: (f64x2, f64x2)| (a.0 * b.0, a.1 + a.0 * b.1);
    let [a, b, c, d] = in_pairs(lanes).map(|here| (1.0 - here * unit, here));
    let (empty, occupied) = and(and(a, c), and(b, d));
    let (empty, occupied) = (empty.to_array(), occupied.to_array());
    (empty[0] * empty[1], occupied[0] + empty[0] * occupied[1])
}

/// A square's two chances, as far as some robots go.
#[derive(Clone, Copy)]
pub(super) struct Vacancy {
    pub(super) empty: Scaled,
    pub(super) occupied: Scaled,
}

impl Vacancy {
    const NO_ROBOTS: Self = Self {
        empty: Scaled::ONE,
        occupied: Scaled::ZERO,
    };

    /// The square is occupied by these robots, or else left empty by them and occupied by the others.
    #[inline]
    fn and(self, others: Self) -> Self {
        Self {
            empty: self.empty * others.empty,
            occupied: self.occupied + self.empty * others.occupied,
        }
    }

    fn repeated(self, count: usize) -> Self {
        match count {
            0 => Self::NO_ROBOTS,
            1 => self,
            _ => self
                .and(self)
                .repeated(count / 2)
                .and(self.repeated(count % 2)),
        }
    }

    /// Either chance is 1 only if the other is 0.
    fn exactly(self) -> Self {
        Self {
            empty: self.empty.beside(self.occupied),
            occupied: self.occupied.beside(self.empty),
        }
    }
}

/// How a team takes a step.
pub(super) enum Step {
    Rows(Rc<Transitions>),
    Slides(Slides),
}

impl Step {
    fn take(&self, now: &[Lanes], next: &mut [Lanes]) {
        let transitions = match self {
            Self::Rows(transitions) => transitions,
            Self::Slides(slides) => return slides.forward(now, next),
        };
        next.fill(Lanes::ZERO);
        for (from, here) in now.iter().enumerate() {
            if sum(*here) > 0.0 {
                for (to, chance) in transitions.row(from) {
                    next[to] += *here * chance;
                }
            }
        }
    }

    fn cost(&self) -> u64 {
        3 * match self {
            Self::Rows(transitions) => transitions.cost(),
            Self::Slides(slides) => slides.cost(),
        }
    }
}

struct Team {
    /// How many robots each lane stands for.
    counts: [usize; LANES],
    /// For each state, in units of 2^`exponent`. What is possible is at least [`FLOOR`].
    chances: Vec<Lanes>,
    exponent: i32,
    fallen: Lanes,
}

impl Team {
    fn take_step(&mut self, step: &Step, holds: &[bool], next: &mut Vec<Lanes>) {
        step.take(&self.chances, next);
        std::mem::swap(&mut self.chances, next);
        let (unit, mut totals) = (Scaled::new(1.0, self.exponent).to_f64(), Lanes::ZERO);
        for (here, &holds) in self.chances.iter_mut().zip(holds) {
            // The mask leaves a floor of zero under what is impossible.
            *here = here.fast_max(here.simd_gt(Lanes::ZERO) & Lanes::splat(FLOOR));
            if !holds {
                self.fallen += *here * unit;
                *here = Lanes::ZERO;
            }
            totals += *here;
        }
        if sum(totals) < 1e-3 {
            self.exponent += rescale(bytemuck::cast_slice_mut(&mut self.chances));
        }
    }

    /// Adds this team's robots to each square's chances.
    fn count_into(&self, vacancies: &mut [Vacancy]) {
        let unit = Scaled::new(1.0, self.exponent).to_f64();
        let are_single = self.counts.iter().all(|&count| count <= 1);
        for (here, vacancy) in self.chances.iter().zip(vacancies) {
            let sum = sum(*here);
            if sum == 0.0 {
                continue;
            }
            if are_single && sum * unit <= LIKELY {
                let (empty, occupied) = of_single_robots(*here, unit);
                *vacancy = vacancy.and(self.vacancy(empty, occupied));
                continue;
            }
            for (lane, &chance) in here.as_array().iter().enumerate() {
                let elsewhere = match chance * unit {
                    here @ ..=LIKELY => 1.0 - here,
                    _ => self.chance_of_the_unlikely(lane, unit),
                };
                *vacancy = vacancy.and(self.vacancy(elsewhere, chance).repeated(self.counts[lane]));
            }
        }
    }

    fn vacancy(&self, empty: f64, occupied: f64) -> Vacancy {
        Vacancy {
            empty: Scaled::new(empty, 0).lifted(),
            occupied: Scaled::new(occupied, self.exponent).lifted(),
        }
    }

    /// That of a robot's being anywhere but on the square where it is likely to be.
    fn chance_of_the_unlikely(&self, lane: usize, unit: f64) -> f64 {
        let chances = self.chances.iter().map(|here| here.as_array()[lane] * unit);
        self.fallen.as_array()[lane] + chances.filter(|&it| it <= LIKELY).sum::<f64>()
    }
}

/// Adds the robots that start where `image` takes those counted, until it has brought them back.
fn with_images(
    vacancies: &[Vacancy],
    size: Size,
    order: usize,
    image: impl Fn(Square) -> Square,
) -> Vec<Vacancy> {
    let all = |square| {
        let images = successors(Some(square), |&it| Some(image(it))).take(order);
        images.fold(Vacancy::NO_ROBOTS, |all, it| {
            all.and(vacancies[size.index(it)])
        })
    };
    size.squares().map(all).collect()
}

pub(super) struct Teams {
    size: Size,
    step: Step,
    /// For each state, whether a robot can be there without having fallen.
    holds: Vec<bool>,
    teams: Vec<Team>,
    /// Where the board's symmetries change nothing, the first so many teams stand for their mirror
    /// images in the diagonal too; and with some more, for what three quarter turns make of them all.
    mirrored: usize,
    turned: usize,
    spare: Vec<Lanes>,
    /// The squares at each finished step, and at the step under way after the first `moved` teams.
    steps: Vec<Vec<Vacancy>>,
    next: Vec<Vacancy>,
    moved: usize,
}

impl Teams {
    pub(super) fn new(chain: &Chain, step: Step) -> Self {
        let size = chain.size();
        let spare = vec![Lanes::ZERO; size.area() + 1];
        let (robots, n) = (chain.robots(), size.width);
        let is_symmetric = chain.is_symmetric() && robots.iter().all(|&count| count == 1);
        let starts = robots
            .into_iter()
            .enumerate()
            .filter(|&(_, count)| count > 0);
        let (mut eighth, mut borders, mut others) = (Vec::new(), Vec::new(), Vec::new());
        for start in starts {
            let Square { x, y } = Square::at(start.0, n);
            let is_in_the_quarter = 2 * x < n && 2 * y + 1 < n;
            if !is_symmetric || (2 * x + 1, 2 * y + 1) == (n, n) {
                others.push(start);
            } else if is_in_the_quarter && (x == y || 2 * x + 1 == n) {
                borders.push(start);
            } else if is_in_the_quarter && x < y {
                eighth.push(start);
            }
        }
        let mirrored = eighth.len().div_ceil(LANES);
        let team = |starts: &[(usize, usize)]| {
            let (mut counts, mut chances) = ([0; LANES], spare.clone());
            for (lane, &(square, count)) in starts.iter().enumerate() {
                (counts[lane], chances[square].as_mut_array()[lane]) = (count, 1.0);
            }
            Team {
                counts,
                chances,
                exponent: 0,
                fallen: Lanes::ZERO,
            }
        };
        let holds = size
            .squares()
            .map(|it| chain.terrain().at(it).holds_a_piece());
        Self {
            size,
            step,
            holds: holds.chain([false]).collect(),
            teams: [&eighth, &borders, &others]
                .iter()
                .flat_map(|starts| starts.chunks(LANES))
                .map(team)
                .collect(),
            mirrored,
            turned: mirrored + borders.len().div_ceil(LANES),
            spare,
            steps: Vec::new(),
            next: vec![Vacancy::NO_ROBOTS; size.area()],
            moved: 0,
        }
    }

    pub(super) fn work_to(&mut self, k: usize, budget: &mut Budget) -> Progress<()> {
        while self.steps.len() <= k {
            let step = self.steps.len();
            for team in &mut self.teams[self.moved..] {
                budget.spend(self.step.cost(), step as u64, k as u64 + 1)?;
                if step > 0 {
                    team.take_step(&self.step, &self.holds, &mut self.spare);
                }
                team.count_into(&mut self.next);
                self.moved += 1;
                if self.moved == self.mirrored {
                    let mirror = |Square { x, y }| Square::new(y, x);
                    self.next = with_images(&self.next, self.size, 2, mirror);
                }
                if self.moved == self.turned {
                    let turn = |Square { x, y }| Square::new(self.size.width - 1 - y, x);
                    self.next = with_images(&self.next, self.size, 4, turn);
                }
            }
            self.steps
                .push(self.next.iter().map(|it| it.exactly()).collect());
            self.next.fill(Vacancy::NO_ROBOTS);
            self.moved = 0;
        }
        Ok(())
    }

    fn chance(&self, k: usize, square: usize, of: fn(Vacancy) -> Scaled) -> Scaled {
        of(self.steps[k][square]) * f64::from(self.holds[square])
    }

    pub(super) fn grid(&self, k: usize, of: fn(Vacancy) -> Scaled) -> Grid {
        Grid::of_scaled(self.size, |it| self.chance(k, self.size.index(it), of))
    }

    pub(super) fn expected(&self, k: usize) -> Scaled {
        let chances = (0..self.size.area()).map(|square| self.chance(k, square, |it| it.empty));
        chances.fold(Scaled::ZERO, |sum, chance| sum + chance)
    }
}
