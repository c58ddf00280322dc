//! Seeded simulation, for any puzzle whose pieces move at random and independently.
//!
//! Each run has dice of its own, derived from the seed and the run's number. So a seed gives the
//! same runs however the work is sliced, and more runs extend a sample rather than replace it.

mod dice;
mod estimate;
mod film;
mod tally;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

pub(crate) use self::dice::Dice;
pub(crate) use self::estimate::Estimate;
pub(crate) use self::film::Film;
use self::film::Shoot;
pub(crate) use self::tally::Sample;
use self::tally::Tally;
use crate::error::{Cause, Quantity};
use crate::number::Decimal;
use crate::work::{Budget, Latest, Progress, Stop};

const REPEATS: usize = 100;

/// (x, y), which may be off the board.
pub(crate) type Place = (i32, i32);

/// How one run of a puzzle goes.
pub(crate) trait Rules: Copy + PartialEq {
    fn size(&self) -> usize;
    fn steps(&self) -> usize;
    fn pieces(&self) -> usize;
    fn start(&self, piece: usize) -> Place;
    fn step(&self, from: Place, dice: &mut Dice) -> Place;

    /// Scores a run, from 0 to the number of pieces, and adds it to the `counts` of the squares.
    /// `occupied` has the grid index of each piece that ended on the board.
    fn score(&self, occupied: &[usize], counts: &mut [u32]) -> usize;

    /// The estimate, given how many runs had each score.
    fn estimate(&self, scores: &[u32]) -> Estimate;

    /// Moves one piece until its steps are over or it leaves the board, telling `watch` of each
    /// step. Gives the grid index of its last square, unless it left.
    fn walk(
        &self,
        piece: usize,
        dice: &mut Dice,
        mut watch: impl FnMut(usize, Place),
    ) -> Option<usize> {
        let n = self.size() as i32;
        let mut at = self.start(piece);
        for step in 1..=self.steps() {
            at = self.step(at, dice);
            watch(step, at);
            if !(0..n).contains(&at.0) || !(0..n).contains(&at.1) {
                return None;
            }
        }
        Some((at.1 * n + at.0) as usize)
    }
}

/// Which runs to make.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Tsify)]
pub(crate) struct Plan {
    pub(crate) seed: u32,
    pub(crate) runs: usize,
}

/// The whole experiment, a hundred times over. The first is the experiment itself.
#[derive(Debug, PartialEq, Serialize, Tsify)]
pub(crate) struct Repeats {
    pub(crate) estimates: Vec<Estimate>,
    /// Whether each interval covers the truth.
    pub(crate) covers: Vec<bool>,
    /// Half the width of an interval, on average.
    pub(crate) margin: f64,
}

/// The most runs that stay within the limit on simulated moves. Placing a piece counts as a move
/// when it makes no other.
pub(crate) fn most_runs(rules: &impl Rules) -> usize {
    Quantity::SimulatedMoves.limit().max as usize / (rules.pieces() * rules.steps().max(1))
}

fn check_runs(rules: &impl Rules, runs: u64) -> Result<(), Cause> {
    let moves = (rules.pieces() * rules.steps().max(1)) as u64;
    Quantity::SimulatedMoves
        .check(runs.saturating_mul(moves))
        .map(drop)
}

/// The experiments under way on one puzzle.
pub(crate) struct Lab<R> {
    tally: Latest<(R, u32), Tally<R>>,
    repeats: Latest<(R, Plan), (Tally<R>, Vec<Estimate>)>,
    shoot: Latest<(R, Plan), Shoot<R>>,
}

impl<R> Default for Lab<R> {
    fn default() -> Self {
        Self {
            tally: Latest::default(),
            repeats: Latest::default(),
            shoot: Latest::default(),
        }
    }
}

impl<R: Rules> Lab<R> {
    pub(crate) fn run(&mut self, rules: R, plan: Plan, budget: &mut Budget) -> Progress<&Tally<R>> {
        check_runs(&rules, plan.runs as u64)?;
        let fresh = || Tally::new(rules, plan.seed, 0);
        let tally = self.tally.get((rules, plan.seed), fresh);
        if tally.runs() > plan.runs {
            *tally = fresh();
        }
        tally.run_to(plan.runs, budget)?;
        Ok(tally)
    }

    pub(crate) fn repeat(
        &mut self,
        rules: R,
        plan: Plan,
        truth: Decimal,
        budget: &mut Budget,
    ) -> Progress<Repeats> {
        check_runs(&rules, plan.runs as u64 * REPEATS as u64)?;
        let fresh = |repeat: usize| Tally::new(rules, plan.seed, repeat as u32);
        let (tally, estimates) = self.repeats.get((rules, plan), || (fresh(0), Vec::new()));
        while estimates.len() < REPEATS {
            if let Err(Stop::Pending { done }) = tally.run_to(plan.runs, budget) {
                let done = (estimates.len() as f64 + done) / REPEATS as f64;
                return Err(Stop::Pending { done });
            }
            estimates.push(tally.estimate());
            *tally = fresh(estimates.len());
        }
        let widths = estimates
            .iter()
            .map(|estimate| estimate.high - estimate.low);
        Ok(Repeats {
            covers: estimates
                .iter()
                .map(|estimate| estimate.covers(truth.to_f64()))
                .collect(),
            margin: widths.sum::<f64>() / (2 * REPEATS) as f64,
            estimates: estimates.clone(),
        })
    }

    /// Films the run that follows those of `plan`.
    pub(crate) fn film(&mut self, rules: R, plan: Plan, budget: &mut Budget) -> Progress<Film> {
        self.shoot
            .get((rules, plan), || Shoot::new(rules, plan))
            .finish(budget)
    }
}
