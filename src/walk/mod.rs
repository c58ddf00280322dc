//! A random walk on a board. The knight's puzzle and the robots' are two questions about one.
//!
//! ```
//! use boardwalk::{Notation, Puzzle, solve};
//!
//! // Two of a cornered knight's eight jumps stay on the board.
//! assert_eq!(solve(Puzzle::Knight, b"n=8 k=1 x=0 y=0", Notation::Exact)?, "1/4\n");
//! // On 2 × 2 a square is empty if both neighbours step away: 4 × ½ × ½.
//! assert_eq!(solve(Puzzle::Robots, b"n=2 k=1", Notation::Contest)?, "1.000000\n");
//! # Ok::<(), boardwalk::Error>(())
//! ```
//!
//! [`Rules`] become a [`Chain`], whose `row`, `forward` and `backward` are the mathematics of a
//! lesson. `values` and `emptiness` repeat those steps, or pick a tuned kernel that equals them.
//! `queries` turn the numbers into what the page shows, and `simulator` checks them by rolling dice.

mod chain;
mod emptiness;
mod kernels;
pub(crate) mod queries;
mod question;
mod rules;
mod simulator;
#[cfg(test)]
mod tests;
mod values;

pub(crate) use self::chain::Chain;
use self::emptiness::Emptiness;
use self::kernels::KnightLongRun;
use self::queries::{CountedRolls, SurvivalSeries};
pub(crate) use self::question::{Ask, Question, Walk};
pub(crate) use self::rules::Rules;
use self::simulator::Simulator;
use self::values::{Measure, Values};
use crate::board::Square;
use crate::error::Quantity;
use crate::experiment::Experiments;
use crate::number::{Decimal, Scaled};
use crate::work::{Budget, Latest, Progress, Timeline};

const MEGABYTE: usize = 1 << 20;

type Checkpoints = Latest<(Chain, Measure), Timeline<Values>>;

/// What is remembered between queries about walks.
#[derive(Default)]
pub(crate) struct WalkSolver {
    survival: Checkpoints,
    fall: Checkpoints,
    arrival: Checkpoints,
    position: Checkpoints,
    crowd: Checkpoints,
    emptiness: Latest<Chain, Emptiness>,
    rolls: Latest<Chain, Timeline<CountedRolls>>,
    series: Latest<(Chain, Square), SurvivalSeries>,
    long_run: Latest<usize, KnightLongRun>,
    experiments: Experiments<Simulator>,
}

impl WalkSolver {
    /// The answer as the command prints it.
    pub(crate) fn printed(&mut self, walk: &Walk, budget: &mut Budget) -> Progress<String> {
        Ok(walk.ask.print(self.answer(walk, budget)?))
    }

    fn answer(&mut self, walk: &Walk, budget: &mut Budget) -> Progress<Decimal> {
        Ok(match walk.ask {
            Ask::Survive { start } => self.survival_from(walk, start, budget)?.into(),
            Ask::Empty => self.emptiness(walk, budget)?.expected(walk.k).into(),
        })
    }

    fn survival_from(
        &mut self,
        walk: &Walk,
        start: Square,
        budget: &mut Budget,
    ) -> Progress<Scaled> {
        if !walk.chain.can_fall() {
            return Ok(Scaled::new(1.0, 0));
        }
        Ok(self
            .values(&walk.chain, Measure::Survival, walk.k, budget)?
            .at(start))
    }

    fn values(
        &mut self,
        chain: &Chain,
        measure: Measure,
        k: usize,
        budget: &mut Budget,
    ) -> Progress<&Values> {
        let (checkpoints, memory) = match measure {
            Measure::Survival => (&mut self.survival, 16 * MEGABYTE),
            Measure::Fall => (&mut self.fall, 8 * MEGABYTE),
            Measure::Arrival(_) => (&mut self.arrival, 2 * MEGABYTE),
            Measure::Position(_) => (&mut self.position, 32 * MEGABYTE),
            Measure::Crowd => (&mut self.crowd, 2 * MEGABYTE),
        };
        let timeline = checkpoints.get((chain.clone(), measure), || {
            let first = Values::new(chain, measure);
            let bytes = first.bytes();
            Timeline::new(first, bytes, memory)
        });
        timeline.at(k, budget)
    }

    fn emptiness(
        &mut self,
        Walk { chain, k, .. }: &Walk,
        budget: &mut Budget,
    ) -> Progress<&Emptiness> {
        // A view may ask for this of a walk that has the knight's wider limits.
        Quantity::RobotsSize.check(chain.size().longer_side())?;
        let emptiness = self.emptiness.get(chain.clone(), || Emptiness::new(chain));
        emptiness.work_to(*k, budget)
    }
}
