//! Making runs and counting what they show.

use serde::Serialize;
use tsify::Tsify;

use super::{Dice, Ending, Estimate, Fate, Trial};
use crate::board::Grid;
use crate::buffer::Ints;
use crate::heat::Heatmap;
use crate::number::Decimal;
use crate::work::{Budget, Progress};

/// Units of [`Budget`] for setting a piece up.
const PIECE_COST: u64 = 20;

/// What an experiment saw, beside what the theory says.
#[derive(Debug, PartialEq, Serialize, Tsify)]
pub(crate) struct Sample {
    pub(crate) runs: usize,
    pub(crate) estimate: Estimate,
    pub(crate) truth: Decimal,
    /// How many runs had each score.
    pub(crate) scores: Ints,
    /// Of a lone piece's runs: how many fell on each move, how many reached a flag on it, and how
    /// many were still moving after all of their `steps`.
    pub(crate) falls: Ints,
    pub(crate) flags: Ints,
    pub(crate) moving: usize,
    pub(crate) steps: usize,
    /// The estimate on the way, after about twenty numbers of runs in each power of ten.
    pub(crate) trend: Vec<(usize, Estimate)>,
    pub(crate) observed: Heatmap,
    pub(crate) exact: Heatmap,
    /// For while the answer is hidden: what was observed, coloured with no help from the theory.
    alone: Heatmap,
}

pub(crate) struct Tally<T> {
    trial: T,
    seed: u32,
    repeat: u32,
    runs: usize,
    scores: Vec<u32>,
    counts: Vec<u32>,
    falls: Vec<i32>,
    flags: Vec<i32>,
    moving: usize,
    trend: Vec<(usize, Estimate)>,
    // One run can be too long for a slice, so the run under way is kept too.
    dice: Dice,
    endings: Vec<Ending>,
}

impl<T: Trial> Tally<T> {
    pub(super) fn new(trial: T, seed: u32, repeat: u32) -> Self {
        Self {
            seed,
            repeat,
            runs: 0,
            scores: vec![0; trial.best_score() + 1],
            counts: vec![0; trial.size().area()],
            falls: Vec::new(),
            flags: Vec::new(),
            moving: 0,
            trend: Vec::new(),
            dice: Dice::of_run(seed, repeat, 0),
            endings: Vec::new(),
            trial,
        }
    }

    pub(super) fn runs(&self) -> usize {
        self.runs
    }

    pub(super) fn estimate(&self) -> Estimate {
        self.trial.estimate(&self.scores)
    }

    pub(super) fn run_to(&mut self, runs: usize, budget: &mut Budget) -> Progress<()> {
        let pieces = self.trial.starts().len();
        // Most runs stop long before their steps are over, so each pays for the one before.
        let mut cost = PIECE_COST;
        while self.runs < runs {
            let done = self.runs * pieces + self.endings.len();
            budget.spend(cost, done as u64, (runs * pieces) as u64)?;
            if let Some(&start) = self.trial.starts().get(self.endings.len()) {
                let ending = self.trial.follow(start, &mut self.dice, |_| ());
                cost = PIECE_COST + self.trial.move_cost() * ending.moves as u64;
                self.endings.push(ending);
            }
            if self.endings.len() == pieces {
                self.end_run();
            }
        }
        Ok(())
    }

    fn end_run(&mut self) {
        self.scores[self.trial.score(&self.endings, &mut self.counts)] += 1;
        self.runs += 1;
        if let [Ending { at, moves, .. }] = self.endings[..] {
            match self.trial.fate(at) {
                Fate::Fell => count(&mut self.falls, moves),
                Fate::Flagged => count(&mut self.flags, moves),
                Fate::Moving => self.moving += usize::from(moves == self.trial.steps()),
            }
        }
        if self
            .trend
            .last()
            .is_none_or(|&(last, _)| self.runs > last + last / 8)
        {
            self.trend.push((self.runs, self.estimate()));
        }
        self.dice = Dice::of_run(self.seed, self.repeat, self.runs);
        self.endings.clear();
    }

    /// Sets the runs beside the `exact` grid that their counts estimate, and the true mean score.
    pub(crate) fn beside(&self, exact: Grid, truth: Decimal) -> Sample {
        let (size, runs, estimate) = (self.trial.size(), self.runs, self.estimate());
        let share = |count: u32| f64::from(count) / runs.max(1) as f64;
        let observed = Grid::from_fn(size, 0, |square| share(self.counts[size.index(square)]));
        let alone = Heatmap::of_sample(observed.clone());
        let (observed, exact) = Heatmap::side_by_side(observed, exact);
        let earlier = self.trend.iter().copied().filter(|&(then, _)| then < runs);
        Sample {
            runs,
            estimate,
            truth,
            scores: Ints(self.scores.iter().map(|&count| count as i32).collect()),
            falls: Ints(self.falls.clone()),
            flags: Ints(self.flags.clone()),
            moving: self.moving,
            steps: self.trial.steps(),
            trend: earlier.chain([(runs, estimate)]).collect(),
            observed,
            exact,
            alone,
        }
    }
}

fn count(counts: &mut Vec<i32>, place: usize) {
    counts.resize(counts.len().max(place + 1), 0);
    counts[place] += 1;
}
