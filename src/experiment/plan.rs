//! Which runs to make, within what limits, and the experiments under way.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::estimate::{Estimate, Scoring};
use super::tally::{Sample, Tally, Trial};
use crate::error::{Cause, Quantity};
use crate::number::Decimal;
use crate::work::{Budget, Cached, Caches, Progress, part_of};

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
fn limit_of(trial: &dyn Trial) -> (Quantity, u64) {
    match trial.steps() {
        Some(steps) => (Quantity::SimulatedMoves, steps as u64),
        None => (Quantity::EndlessRuns, 1),
    }
}

pub(crate) fn most_runs(trial: &dyn Trial) -> usize {
    let (quantity, each) = limit_of(trial);
    (u64::from(quantity.limit().max) / each) as usize
}

pub(super) fn check_runs(trial: &dyn Trial, runs: u64) -> Result<(), Cause> {
    let (quantity, each) = limit_of(trial);
    quantity.check(runs.saturating_mul(each)).map(drop)
}

impl Cached for (Tally, Vec<Estimate>) {}

impl Plan {
    pub(crate) fn sample<T: Trial + Clone + PartialEq + 'static>(
        self,
        (trial, scoring): (T, Scoring),
        caches: &mut Caches,
        budget: &mut Budget,
    ) -> Progress<Sample> {
        check_runs(&trial, self.runs as u64)?;
        let fresh = || Tally::new(Box::new(trial.clone()), scoring, self.seed, 0);
        let tally = caches.get((trial.clone(), self.seed), fresh);
        if tally.runs() > self.runs {
            *tally = fresh();
        }
        tally.run_to(self.runs, budget)?;
        Ok(tally.sample())
    }

    pub(crate) fn repeats<T: Trial + Clone + PartialEq + 'static>(
        self,
        (trial, scoring): (T, Scoring),
        truth: Option<Decimal>,
        caches: &mut Caches,
        budget: &mut Budget,
    ) -> Progress<Repeats> {
        check_runs(&trial, self.runs as u64 * REPEATS as u64)?;
        let fresh = |at: usize| Tally::new(Box::new(trial.clone()), scoring, self.seed, at as u32);
        let (tally, estimates) = caches.get((trial.clone(), self), || (fresh(0), Vec::new()));
        for done in estimates.len()..REPEATS {
            part_of(tally.run_to(self.runs, budget), done, REPEATS)?;
            estimates.push(tally.estimate());
            *tally = fresh(done + 1);
        }
        // Where runs are thrown out, some repeats may keep too few for an interval. Then none is judged.
        let intervals: Option<Vec<_>> =
            estimates.iter().map(|estimate| estimate.interval).collect();
        let intervals = intervals.iter().flatten();
        let margins = intervals.clone().map(|it| (it.high - it.low) / 2.0);
        Ok(Repeats {
            covers: intervals
                .filter_map(|it| Some(it.covers(truth?.to_f64())))
                .collect(),
            margin: (margins.reduce(|sum, it| sum + it)).map(|sum| sum / REPEATS as f64),
            estimates: estimates.clone(),
        })
    }
}
