//! The heatmap and the answer.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::board::{Ground, SquareValues};
use crate::error::Cause;
use crate::experiment::most_runs;
use crate::heat::{Heatmap, ScaleChoice};
use crate::input::link::{Link, choice};
use crate::markov::{Measure, Model, Values};
use crate::number::{Decimal, Scaled};
use crate::walk::model::{BoardModel, CROWD, FALL, STANDING, SURVIVAL};
use crate::walk::question::{Ask, Walk};
use crate::walk::runs::Runs;
use crate::walk::solver::WalkSolver;
use crate::work::{Budget, Progress};

/// Up to this many rolls, a chance times their number rounds to the right count of paths.
const MOST_COUNTED_ROLLS: u64 = 1 << 36;
/// Below this, 1 − p has lost too many of its digits, and is worked out by a recurrence of its own.
const SMALLEST_COMPLEMENT: f64 = 1e-3;
/// Where the fixed scale of a crowd ends in the robots' own puzzle, whose largest is 4/3.
const LARGEST_CROWD: f64 = 1.5;

/// What the squares of the board show.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum BoardView {
    /// The answer from each square.
    #[serde(rename = "survival")]
    EachStart,
    /// The chance that the piece is on each square.
    Position,
    /// The same, given that it survived.
    Survivors,
    /// The chance that each square is empty.
    Empty,
    /// The chance that each square holds a robot.
    Occupied,
    /// The expected number of robots on each square.
    Crowd,
    /// The position of one robot among the others.
    Follow,
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct WalkFrame {
    pub(crate) heatmap: Heatmap,
    /// What the open squares and flags add up to.
    pub(crate) total: f64,
    pub(crate) answer: Decimal,
    /// The answer as the command prints it.
    pub(crate) printed: String,
    /// The chance that the piece has fallen: 0 or 1 only where that is impossible or certain.
    pub(crate) fallen: f64,
    /// The number of equally likely rolls that the squares are shares of, while it is small.
    pub(crate) rolls: Option<f64>,
    /// Where the squares are those that one piece may be on, along a strip.
    pub(crate) spread: Option<Spread>,
    most_runs: usize,
}

/// Of the square's number, given that the piece has not gone off either end.
#[derive(Debug, PartialEq, Serialize, Tsify)]
pub(crate) struct Spread {
    pub(crate) mean: f64,
    pub(crate) deviation: f64,
}

impl Spread {
    fn of(SquareValues { values, size, .. }: &SquareValues) -> Option<Self> {
        let total: f64 = values.iter().sum();
        let average = |term: &dyn Fn(f64) -> f64| {
            let terms = (0u32..)
                .zip(values)
                .map(|(x, value)| term(x.into()) * value);
            terms.sum::<f64>() / total
        };
        (size.is_strip() && total > 0.0).then(|| {
            let mean = average(&|x| x);
            let deviation = average(&|x| (x - mean) * (x - mean)).sqrt();
            Self { mean, deviation }
        })
    }
}

impl WalkSolver {
    pub(crate) fn frame(
        &mut self,
        walk: &Walk,
        view: BoardView,
        scale: ScaleChoice,
        budget: &mut Budget,
    ) -> Progress<WalkFrame> {
        use BoardView::*;
        let answer = self.answer(walk, budget)?;
        let survival = self.at_start(walk, SURVIVAL, budget)?;
        let fallen = self.fallen(walk, survival, budget)?;
        let grid = self.grid(walk, view, budget)?;

        let is_counted = !(walk.is_endless || view == EachStart && walk.ask.is_a_count());
        let sides = walk.model.sides().filter(|_| is_counted);
        let rolls = sides.and_then(|sides| sides.checked_pow(walk.k as u32));
        let share = if view == Survivors {
            survival.to_f64()
        } else {
            1.0
        };
        let is_of_one_piece = matches!(view, Position | Survivors | Follow);
        Ok(WalkFrame {
            total: without_holes(walk, grid.clone()).total().to_f64(),
            spread: Spread::of(&grid).filter(|_| is_of_one_piece),
            heatmap: walk.heatmap(grid, view, scale),
            answer,
            printed: walk.ask.print(answer),
            fallen,
            rolls: rolls
                .filter(|&rolls| rolls <= MOST_COUNTED_ROLLS)
                .map(|rolls| rolls as f64 * share),
            most_runs: most_runs(&Runs::from(&self.simulator(walk, budget)?)),
        })
    }

    fn fallen(&mut self, walk: &Walk, survival: Scaled, budget: &mut Budget) -> Progress<f64> {
        Ok(match 1.0 - survival.to_f64() {
            0.0 => 0.0,
            ..SMALLEST_COMPLEMENT => {
                let fallen = self.at_start(walk, FALL, budget)?;
                fallen.to_f64().max(f64::MIN_POSITIVE)
            }
            _ if survival.mantissa == 0.0 => 1.0,
            complement => complement.min(1f64.next_down()),
        })
    }

    pub(crate) fn grid(
        &mut self,
        walk: &Walk,
        view: BoardView,
        budget: &mut Budget,
    ) -> Progress<SquareValues> {
        let Walk { model, k, .. } = walk;
        let position = model.position(walk.start);
        let measure = match view {
            BoardView::Empty => {
                return Ok(model.grid(&*self.robots(walk, budget)?.empty(*k)));
            }
            BoardView::Occupied => {
                return Ok(model.grid(&*self.robots(walk, budget)?.occupied(*k)));
            }
            BoardView::EachStart => walk.measure().unwrap_or(SURVIVAL),
            BoardView::Position | BoardView::Survivors | BoardView::Follow => position,
            BoardView::Crowd => CROWD,
        };
        let values = self.values(walk, measure, budget)?;
        // What is left may be too small to carry beside what the holes hold, so those go first.
        let grid = match view {
            _ if model.terrain().is_open() => model.grid(values),
            BoardView::Survivors | BoardView::Crowd => standing(model, values),
            BoardView::EachStart if measure == Measure::Return => standing(model, values),
            _ => model.grid(values),
        };
        Ok(match view {
            BoardView::Survivors => grid.shares(),
            _ => grid,
        })
    }
}

/// With 0 on walls and holes.
fn standing(model: &BoardModel, values: &dyn Values) -> SquareValues {
    let value = |state| match model.has(STANDING, state) {
        true => values.at(state),
        false => Scaled::ZERO,
    };
    SquareValues::of_scaled(model.size(), |it| value(model.state(it)))
}

fn without_holes(Walk { model, .. }: &Walk, mut grid: SquareValues) -> SquareValues {
    if !model.terrain().is_open() {
        for hole in model.size().squares().filter(|&it| model.is_fall(Some(it))) {
            grid.values[model.size().index(hole)] = 0.0;
        }
    }
    grid
}

impl Walk {
    pub(crate) fn view_in(&self, link: &Link) -> Result<BoardView, Cause> {
        use BoardView::*;
        // Where nothing can fall, all are survivors.
        let survivors = if self.model.can_fall() {
            Survivors
        } else {
            Position
        };
        let views: &[_] = match self.ask {
            Ask::Empty => &[
                ("empty", Empty),
                ("occupied", Occupied),
                ("crowd", Crowd),
                ("follow", Follow),
            ],
            _ => &[
                ("survival", EachStart),
                ("position", Position),
                ("survivors", survivors),
            ],
        };
        Ok(link
            .read("view", |it| choice(it, views))?
            .unwrap_or(views[0].1))
    }

    pub(super) fn heatmap(
        &self,
        grid: SquareValues,
        view: BoardView,
        scale: ScaleChoice,
    ) -> Heatmap {
        let is_time = view == BoardView::EachStart && self.ask.is_a_count();
        let squares = self.model.size().squares();
        let ceiling = match view {
            BoardView::Crowd if self.model.classic().is_some() => LARGEST_CROWD,
            BoardView::Crowd => (squares
                .map(|it| self.model.robots_on(it) as f64)
                .sum::<f64>())
            .max(1.0),
            _ if is_time && self.is_endless => {
                let times = squares.map(|it| grid.at(it).to_f64());
                times.filter(|it| it.is_finite()).fold(1.0, f64::max)
            }
            _ if is_time => self.k.max(1) as f64,
            _ => 1.0,
        };
        let is_plain = |square| match self.model.terrain().at(square) {
            Ground::Wall => true,
            Ground::Hole => !matches!(view, BoardView::Position | BoardView::Follow),
            Ground::Open | Ground::Flag => is_time,
        };
        Heatmap::with_plain_zeros(grid, scale, ceiling, is_plain)
    }
}
