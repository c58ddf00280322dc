//! Making runs and counting what they show.

use serde::Serialize;
use tsify::Tsify;

use super::dice::Dice;
use super::estimate::{Estimate, Scoring};
use super::scores::{Scores, count};
use crate::buffer::Ints;
use crate::work::{Budget, Cached, Progress, part_of};

/// How a question's runs go. It follows the rules by itself, and so checks the chain.
pub(crate) trait Trial {
    /// The most steps that a run takes, unless it has no limit.
    fn steps(&self) -> Option<usize>;

    /// Makes a run, and gives its score, or nothing if it is thrown out. If the budget runs out, the
    /// same call goes on from there.
    fn run(
        &mut self,
        dice: &mut Dice,
        seen: &mut Seen,
        budget: &mut Budget,
    ) -> Progress<Option<f64>>;
}

/// What runs note beside their scores.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
pub(crate) struct Seen {
    /// For each way to stop, how many runs did so on each step.
    pub(crate) endings: [Ints; 2],
    /// How many came where they could never end.
    pub(crate) trapped: usize,
    /// How many count towards each state.
    #[serde(skip)]
    pub(crate) states: Vec<u32>,
}

impl Seen {
    pub(crate) fn stop(&mut self, ending: usize, step: usize) {
        count(&mut self.endings[ending].0, step);
    }
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Sample {
    /// All that were made, and those that count.
    pub(crate) runs: u32,
    pub(crate) kept: u32,
    pub(crate) estimate: Estimate,
    /// How many runs an interval needs, if any number will do.
    pub(crate) fewest_runs: Option<f64>,
    /// How many runs had each score, with `span` scores to a place.
    pub(crate) scores: Ints,
    pub(crate) span: f64,
    pub(crate) noted: Seen,
    /// The estimate on the way, after about twenty numbers of runs in each power of ten.
    pub(crate) trend: Vec<(u32, Estimate)>,
}

/// Only whole runs count, in the order of their numbers, so how long one takes decides nothing.
pub(super) struct Tally {
    trial: Box<dyn Trial>,
    scoring: Scoring,
    seed: u32,
    repeat: u32,
    made: u32,
    pub(super) scores: Scores,
    seen: Seen,
    trend: Vec<(u32, Estimate)>,
    /// Of the run under way.
    dice: Dice,
}

impl Cached for Tally {}

impl Tally {
    pub(super) fn new(trial: Box<dyn Trial>, scoring: Scoring, seed: u32, repeat: u32) -> Self {
        Self {
            trial,
            scoring,
            seed,
            repeat,
            made: 0,
            scores: Scores::default(),
            seen: Seen::default(),
            trend: Vec::new(),
            dice: Dice::of_run(seed, repeat, 0),
        }
    }

    pub(super) fn runs(&self) -> usize {
        self.made as usize
    }

    pub(super) fn estimate(&self) -> Estimate {
        self.scoring.estimate(&self.scores)
    }

    pub(super) fn run_to(&mut self, total: usize, budget: &mut Budget) -> Progress<()> {
        for done in self.runs()..total {
            let score = self.trial.run(&mut self.dice, &mut self.seen, budget);
            if let Some(score) = part_of(score, done, total)? {
                self.scores.add(score);
            }
            self.made += 1;
            let runs = self.made;
            let is_due = (self.trend.last()).is_none_or(|&(last, _)| runs > last + last / 8);
            // Only the first of a hundred repeats is charted as it grows.
            if self.repeat == 0 && is_due && self.scores.runs > 0 {
                self.trend.push((runs, self.estimate()));
            }
            self.dice = Dice::of_run(self.seed, self.repeat, done + 1);
        }
        Ok(())
    }

    pub(super) fn sample(&self) -> Sample {
        let (runs, estimate) = (self.made, self.estimate());
        let earlier = self.trend.iter().copied().filter(|&(then, _)| then < runs);
        Sample {
            runs,
            kept: self.scores.runs,
            estimate,
            fewest_runs: self.scoring.fewest_runs(),
            scores: Ints(self.scores.bars.clone()),
            span: (1u64 << self.scores.halvings) as f64,
            noted: self.seen.clone(),
            trend: earlier.chain([(runs, estimate)]).collect(),
        }
    }
}
