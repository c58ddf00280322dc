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
use self::film::Recording;
pub(crate) use self::tally::Sample;
use self::tally::Tally;
use crate::board::{Size, Square};
use crate::error::{Cause, Quantity};
use crate::number::Decimal;
use crate::work::{Budget, Latest, Progress, Stop};

const REPEATS: usize = 100;

/// (x, y), which may be off the board.
pub(crate) type Place = (i32, i32);

/// Where one piece of a run ended, and after how many moves.
#[derive(Clone, Copy)]
pub(crate) struct Ending {
    pub(crate) at: Place,
    pub(crate) moves: usize,
    /// How many of those moves were visits that count.
    pub(crate) visits: usize,
}

/// Why a piece's run ended where it did.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Fate {
    Fell,
    Flagged,
    /// It could have moved on.
    Moving,
}

/// How one run of a puzzle goes.
pub(crate) trait Trial: Clone + PartialEq {
    fn size(&self) -> Size;
    fn steps(&self) -> usize;
    /// Of each piece.
    fn starts(&self) -> &[Place];
    fn step(&self, from: Place, dice: &mut Dice) -> Place;
    /// The work of one [`Self::step`], in units of a budget.
    fn move_cost(&self) -> u64;
    fn fate(&self, at: Place) -> Fate;
    /// Whether being here after so many moves is a visit that counts, and if so whether it ends the run.
    fn visit(&self, at: Place, moves: usize) -> Option<bool>;
    fn best_score(&self) -> usize;

    /// Scores a run, from 0 to the best score, and adds it to the `counts` of the squares.
    fn score(&self, endings: &[Ending], counts: &mut [u32]) -> usize;

    /// The estimate, given how many runs had each score.
    fn estimate(&self, scores: &[u32]) -> Estimate;

    /// `None` off the board.
    fn square(&self, (x, y): Place) -> Option<Square> {
        // A negative coordinate turns into a huge one.
        Some(Square::new(x as usize, y as usize)).filter(|&it| self.size().contains(it))
    }

    /// Moves one piece until its steps are over or it stops, telling `watch` of each step.
    fn follow(&self, start: Place, dice: &mut Dice, mut watch: impl FnMut(Place)) -> Ending {
        let (mut at, mut moves, mut visits) = (start, 0, 0);
        while moves < self.steps() && self.fate(at) == Fate::Moving {
            (at, moves) = (self.step(at, dice), moves + 1);
            watch(at);
            let visit = self.visit(at, moves);
            visits += usize::from(visit.is_some());
            if visit == Some(true) {
                break;
            }
        }
        Ending { at, moves, visits }
    }

    /// The moves that one run counts as. Placing a piece is one, if it makes no other.
    fn moves(&self) -> usize {
        self.starts().len().max(1) * self.steps().max(1)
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

/// The most runs that stay within the limit on simulated moves.
pub(crate) fn most_runs(trial: &impl Trial) -> usize {
    Quantity::SimulatedMoves.limit().max as usize / trial.moves()
}

fn check_runs(trial: &impl Trial, runs: u64) -> Result<(), Cause> {
    Quantity::SimulatedMoves
        .check(runs.saturating_mul(trial.moves() as u64))
        .map(drop)
}

/// The experiments under way on one puzzle.
pub(crate) struct Experiments<T> {
    tally: Latest<(T, u32), Tally<T>>,
    repeats: Latest<(T, Plan), (Tally<T>, Vec<Estimate>)>,
    recording: Latest<(T, Plan), Recording<T>>,
}

impl<T> Default for Experiments<T> {
    fn default() -> Self {
        Self {
            tally: Latest::default(),
            repeats: Latest::default(),
            recording: Latest::default(),
        }
    }
}

impl<T: Trial> Experiments<T> {
    pub(crate) fn run(
        &mut self,
        trial: &T,
        plan: Plan,
        budget: &mut Budget,
    ) -> Progress<&Tally<T>> {
        check_runs(trial, plan.runs as u64)?;
        let fresh = || Tally::new(trial.clone(), plan.seed, 0);
        let tally = self.tally.get((trial.clone(), plan.seed), fresh);
        if tally.runs() > plan.runs {
            *tally = fresh();
        }
        tally.run_to(plan.runs, budget)?;
        Ok(tally)
    }

    pub(crate) fn repeat(
        &mut self,
        trial: &T,
        plan: Plan,
        truth: Decimal,
        budget: &mut Budget,
    ) -> Progress<Repeats> {
        check_runs(trial, plan.runs as u64 * REPEATS as u64)?;
        let fresh = |repeat: usize| Tally::new(trial.clone(), plan.seed, repeat as u32);
        let (tally, estimates) = self
            .repeats
            .get((trial.clone(), plan), || (fresh(0), Vec::new()));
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
    pub(crate) fn film(&mut self, trial: &T, plan: Plan, budget: &mut Budget) -> Progress<Film> {
        self.recording
            .get((trial.clone(), plan), || {
                Recording::new(trial.clone(), plan)
            })
            .finish(budget)
    }
}
