//! A knight makes k random moves. What is the chance that it is still on the board?
//!
//! `rules` states the recurrence; `survival` and `position` are its tuned forms, backward and
//! forward. The other files each answer one query of the page.

mod counts;
pub(crate) mod exact;
pub(crate) mod experiment;
pub(crate) mod frame;
pub(crate) mod long_run;
mod position;
mod rules;
pub(crate) mod series;
mod survival;
#[cfg(test)]
mod tests;
pub(crate) mod tree;
pub(crate) mod why;

use self::exact::{KnightExactQuery, Rolls};
use self::long_run::LongRun;
use self::position::Position;
pub(crate) use self::rules::{JUMPS, Problem};
use self::series::Series;
use self::survival::Survival;
use crate::board::Square;
use crate::error::Error;
use crate::experiment::Lab;
use crate::number::Decimal;
use crate::work::{Budget, Latest, Progress, Timeline, Work};

const SURVIVAL_MEMORY: usize = 16 << 20;
const POSITION_MEMORY: usize = 32 << 20;

/// What is remembered between queries about the knight.
#[derive(Default)]
pub(crate) struct KnightSolver {
    survival: Latest<usize, Timeline<Survival>>,
    position: Latest<(usize, Square), Timeline<Position>>,
    rolls: Latest<usize, Timeline<Rolls>>,
    series: Latest<(usize, Square), Series>,
    long_run: Latest<usize, LongRun>,
    lab: Lab<Problem>,
}

impl KnightSolver {
    /// The chance as a fraction in lowest terms.
    pub(crate) fn fraction(&mut self, &problem: &Problem) -> Result<String, Error> {
        Ok(self.finish(&KnightExactQuery { problem })?.fraction)
    }

    fn survival(&mut self, n: usize, k: usize, budget: &mut Budget) -> Progress<&Survival> {
        let timeline = self.survival.get(n, || {
            let walk = Survival::new(n);
            let bytes = walk.bytes();
            Timeline::new(walk, bytes, SURVIVAL_MEMORY)
        });
        timeline.at(k, budget)
    }

    fn position(&mut self, problem: Problem, budget: &mut Budget) -> Progress<&Position> {
        let Problem { n, k, start } = problem;
        let timeline = self.position.get((n, start), || {
            let walk = Position::new(n, start);
            let bytes = walk.bytes();
            Timeline::new(walk, bytes, POSITION_MEMORY)
        });
        timeline.at(k, budget)
    }
}

/// The bare answer, as the command prints it.
impl Work<Problem> for KnightSolver {
    type Answer = String;

    fn advance(&mut self, problem: &Problem, budget: &mut Budget) -> Progress<String> {
        let Problem { n, k, start } = problem.checked()?;
        Ok(Decimal::from(self.survival(n, k, budget)?.at(start)).to_string())
    }
}
