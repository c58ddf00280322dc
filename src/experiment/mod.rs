//! Seeded simulation, for any puzzle whose pieces move at random and independently.
//!
//! Each run has dice of its own, derived from the seed and the run's number. So a seed gives the
//! same runs however the work is sliced, and more runs extend a sample rather than replace it.

mod dice;
mod estimate;
mod film;
mod scores;
mod tally;
mod trial;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

pub(crate) use self::dice::Dice;
pub(crate) use self::estimate::{Estimate, Scoring};
pub(crate) use self::film::Film;
use self::film::Recording;
pub(crate) use self::tally::Sample;
use self::tally::Tally;
pub(crate) use self::trial::{Fate, Length, Place, Trial, Walker};
use crate::error::{Cause, Quantity};
use crate::number::Decimal;
use crate::work::{Budget, Latest, Progress, Stop};

const REPEATS: usize = 100;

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
    /// Whether each interval covers the truth. It is empty where the runs are too few for intervals.
    pub(crate) covers: Vec<bool>,
    /// Half the width of an interval, on average.
    pub(crate) margin: Option<f64>,
}

/// The limit that an experiment counts against, and how much of it one run takes.
fn limit_of(trial: &impl Trial) -> (Quantity, u64) {
    match trial.length() {
        // Placing a piece counts as a move, if it makes no other.
        Length::Fixed(moves) | Length::Random(moves) => {
            let moves = trial.starts().len().max(1) * moves.max(1);
            (Quantity::SimulatedMoves, moves as u64)
        }
        Length::Endless => (Quantity::EndlessRuns, 1),
    }
}

pub(crate) fn most_runs(trial: &impl Trial) -> usize {
    let (quantity, each) = limit_of(trial);
    (u64::from(quantity.limit().max) / each) as usize
}

fn check_runs(trial: &impl Trial, runs: u64) -> Result<(), Cause> {
    let (quantity, each) = limit_of(trial);
    quantity.check(runs.saturating_mul(each)).map(drop)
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
        scoring: Scoring,
        plan: Plan,
        budget: &mut Budget,
    ) -> Progress<&Tally<T>> {
        check_runs(trial, plan.runs as u64)?;
        let fresh = || Tally::new(trial.clone(), scoring, plan.seed, 0);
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
        scoring: Scoring,
        plan: Plan,
        truth: Decimal,
        budget: &mut Budget,
    ) -> Progress<Repeats> {
        check_runs(trial, plan.runs as u64 * REPEATS as u64)?;
        let fresh = |repeat: usize| Tally::new(trial.clone(), scoring, plan.seed, repeat as u32);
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
        let intervals = estimates.iter().filter_map(|estimate| estimate.interval);
        let margins = intervals.clone().map(|it| (it.high - it.low) / 2.0);
        Ok(Repeats {
            covers: intervals.map(|it| it.covers(truth.to_f64())).collect(),
            margin: (margins.reduce(|sum, it| sum + it)).map(|sum| sum / REPEATS as f64),
            estimates: estimates.clone(),
        })
    }

    /// Films the run that follows those of `plan`.
    pub(crate) fn film(&mut self, trial: &T, plan: Plan, budget: &mut Budget) -> Progress<Film> {
        self.recording
            .get((trial.clone(), plan), || {
                Recording::new(trial.clone(), plan.seed, plan.runs)
            })
            .finish(budget)
    }
}
