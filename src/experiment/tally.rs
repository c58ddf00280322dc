//! Making runs and counting what they show.

use serde::Serialize;
use tsify::Tsify;

use super::dice::Dice;
use super::estimate::{Estimate, Scoring};
use super::scores::{Scores, count};
use super::trial::{Fate, Trial, Walker};
use crate::board::Grid;
use crate::buffer::Ints;
use crate::error::Quantity;
use crate::heat::Heatmap;
use crate::work::{Budget, Progress};

/// Units of [`Budget`] for setting a piece up.
const PIECE_COST: u64 = 20;

/// What an experiment saw.
#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Sample {
    pub(crate) runs: u32,
    pub(crate) estimate: Estimate,
    /// How many runs an interval needs, if any number will do.
    pub(crate) fewest_runs: Option<f64>,
    /// How many runs had each score, with `span` scores to a place.
    pub(crate) scores: Ints,
    pub(crate) span: f64,
    /// Of a lone piece's runs: how many fell on each move and how many reached a flag on it, as far
    /// as k can go; and how many were trapped.
    pub(crate) falls: Ints,
    pub(crate) flags: Ints,
    pub(crate) trapped: usize,
    /// The estimate on the way, after about twenty numbers of runs in each power of ten.
    pub(crate) trend: Vec<(u32, Estimate)>,
    pub(crate) observed: Heatmap,
    pub(crate) exact: Heatmap,
    /// For while the answer is hidden: what was observed, coloured with no help from the theory.
    alone: Heatmap,
}

/// Only whole runs count, in the order of their numbers, so how long one takes decides nothing.
pub(crate) struct Tally<T> {
    trial: T,
    scoring: Scoring,
    seed: u32,
    repeat: u32,
    scores: Scores,
    counts: Vec<u32>,
    falls: Vec<i32>,
    flags: Vec<i32>,
    trapped: usize,
    trend: Vec<(u32, Estimate)>,
    // One run can be too long for a slice, so the run under way is kept too.
    dice: Dice,
    last_move: u64,
    walkers: Vec<Walker>,
}

impl<T: Trial> Tally<T> {
    pub(super) fn new(trial: T, scoring: Scoring, seed: u32, repeat: u32) -> Self {
        let mut dice = Dice::of_run(seed, repeat, 0);
        Self {
            scoring,
            seed,
            repeat,
            scores: Scores::default(),
            counts: vec![0; trial.size().area()],
            falls: Vec::new(),
            flags: Vec::new(),
            trapped: 0,
            trend: Vec::new(),
            last_move: trial.length().last_move(&mut dice),
            dice,
            walkers: Vec::new(),
            trial,
        }
    }

    pub(super) fn runs(&self) -> usize {
        self.scores.runs as usize
    }

    pub(super) fn estimate(&self) -> Estimate {
        self.scoring.estimate(&self.scores)
    }

    pub(super) fn run_to(&mut self, runs: usize, budget: &mut Budget) -> Progress<()> {
        let pieces = self.trial.starts().len();
        while self.runs() < runs {
            let (done, total) = (self.runs() * pieces + self.walkers.len(), runs * pieces);
            if let Some(walker) = self.walkers.last_mut() {
                let (last, dice) = (self.last_move, &mut self.dice);
                (self.trial).follow(walker, last, dice, budget, (done - 1, total))?;
            }
            budget.spend(PIECE_COST, done as u64, total as u64)?;
            match self.trial.starts().get(self.walkers.len()) {
                Some(&start) => self.walkers.push(Walker::on(start)),
                None => self.end_run(),
            }
        }
        Ok(())
    }

    fn end_run(&mut self) {
        (self.scores).add(self.trial.score(&self.walkers, &mut self.counts));
        if let [walker] = self.walkers[..] {
            match (
                self.trial.fate(walker),
                Quantity::KnightMoves.check(walker.moves),
            ) {
                (Fate::Fell, Ok(moves)) => count(&mut self.falls, moves),
                (Fate::Flagged, Ok(moves)) => count(&mut self.flags, moves),
                (Fate::Trapped, _) => self.trapped += 1,
                _ => {}
            }
        }
        let runs = self.scores.runs;
        // Only the first of a hundred repeats is charted as it grows.
        if self.repeat == 0 && (self.trend.last()).is_none_or(|&(last, _)| runs > last + last / 8) {
            self.trend.push((runs, self.estimate()));
        }
        self.dice = Dice::of_run(self.seed, self.repeat, self.runs());
        self.last_move = self.trial.length().last_move(&mut self.dice);
        self.walkers.clear();
    }

    /// Sets the runs beside the `exact` grid that their counts estimate.
    pub(crate) fn beside(&self, exact: Grid) -> Sample {
        let (size, runs, estimate) = (self.trial.size(), self.scores.runs, self.estimate());
        let share = |count: u32| f64::from(count) / f64::from(runs.max(1));
        let observed = Grid::from_fn(size, 0, |square| share(self.counts[size.index(square)]));
        let alone = Heatmap::of_sample(observed.clone());
        let (observed, exact) = Heatmap::side_by_side(observed, exact);
        let earlier = self.trend.iter().copied().filter(|&(then, _)| then < runs);
        Sample {
            runs,
            estimate,
            fewest_runs: self.scoring.fewest_runs(),
            scores: Ints(self.scores.bars.clone()),
            span: (1u64 << self.scores.halvings) as f64,
            falls: Ints(self.falls.clone()),
            flags: Ints(self.flags.clone()),
            trapped: self.trapped,
            trend: earlier.chain([(runs, estimate)]).collect(),
            observed,
            exact,
            alone,
        }
    }
}
