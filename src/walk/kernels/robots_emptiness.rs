//! Each square's chance of being empty, at every step.
//!
//! The backward recurrence from one square gives that square's chance. Only the squares of one
//! eighth of the board need one, and they go in groups that fill a SIMD vector.

use super::chebyshev::weights;
use super::robots_arrivals::{Arrivals, LANES, LEAST_WEIGHT};
use crate::board::{Size, eighth};
use crate::markov::{Occupancy, Values};
use crate::number::Scaled;
use crate::work::{Budget, Cached, Progress};

/// A group takes up to this many steps while it is in the processor's cache.
const STEPS_IN_A_ROUND: usize = 128;

pub(crate) struct RobotsEmptiness {
    n: usize,
    groups: Vec<Arrivals>,
    /// The step that the groups leap to before they take plain ones, and how many have yet to.
    first: usize,
    to_leap: usize,
    /// For each step from `first`, the chances of the squares of the eighth. A leap gives none for its own.
    steps: Vec<Vec<f64>>,
    /// The steps before this one are complete. The rest are the round under way.
    complete: usize,
    groups_done: usize,
}

impl RobotsEmptiness {
    /// Leaps end on multiples of this, so that a step is the same however it was reached.
    const STRIDE: usize = 256;

    /// The step before `k` that a leap should end on, where that saves time.
    pub(crate) fn landing(n: usize, k: usize) -> Option<usize> {
        let landing = k.saturating_sub(1) / Self::STRIDE * Self::STRIDE;
        (n > 32 && landing >= 2 * Self::STRIDE).then_some(landing)
    }

    fn each(&self, k: usize, of: fn(f64) -> f64) -> Box<dyn Values> {
        let chance =
            |square| Scaled::ONE * of(self.steps[k - self.first][eighth::index(square, self.n)]);
        Box::new(Vec::from_iter(Size::n_by_n(self.n).squares().map(chance)))
    }

    pub(crate) fn new(n: usize, first: usize) -> Self {
        let groups = Arrivals::of_an_eighth(n);
        Self {
            n,
            first,
            to_leap: if first > 0 { groups.len() } else { 0 },
            groups,
            steps: vec![vec![0.0; eighth::squares(n).count()]],
            complete: 1,
            groups_done: 0,
        }
    }
}

impl Cached for RobotsEmptiness {
    fn bytes(&self) -> usize {
        // Each group has a number for every lane and square.
        8 * (self.steps.len() * self.steps[0].len() + self.groups.len() * LANES * self.n * self.n)
    }
}

impl Occupancy for RobotsEmptiness {
    fn work_to(&mut self, k: usize, budget: &mut Budget) -> Progress<()> {
        let (n, first, k) = (self.n, self.first, k - self.first);
        while self.to_leap > 0 {
            let (weights, groups) = (weights(first, LEAST_WEIGHT), self.groups.len());
            budget.spend(
                (4 * weights.len() * n * n) as u64,
                (groups - self.to_leap) as u64,
                groups as u64,
            )?;
            self.to_leap -= 1;
            self.groups[self.to_leap] = self.groups[self.to_leap].leaps(&[weights], n).remove(0);
        }
        while self.complete <= k {
            if self.steps.len() == self.complete {
                let end = (k + 1).min(self.complete + STEPS_IN_A_ROUND);
                self.steps.resize(end, self.steps[0].clone());
            }
            let (round, groups) = (self.steps.len() - self.complete, self.groups.len());
            for group in &mut self.groups[self.groups_done..] {
                let done = (self.complete - 1) * groups + self.groups_done * round;
                let total = k.max(self.steps.len()) * groups;
                budget.spend((2 * round * n * n) as u64, done as u64, total as u64)?;
                let places = group.squares.map(|square| eighth::index(square, n));
                for (step, chances) in self.steps.iter_mut().enumerate().skip(self.complete) {
                    let empty = group.take_step(first + step, n);
                    places
                        .into_iter()
                        .zip(empty)
                        .for_each(|(place, empty)| chances[place] = empty);
                }
                self.groups_done += 1;
            }
            (self.complete, self.groups_done) = (self.steps.len(), 0);
        }
        Ok(())
    }

    fn empty(&self, k: usize) -> Box<dyn Values> {
        self.each(k, |empty| empty)
    }

    /// With a robot on every square no square is nearly sure to be empty, so no digit is lost.
    fn occupied(&self, k: usize) -> Box<dyn Values> {
        self.each(k, |empty| 1.0 - empty)
    }

    fn expected(&self, k: usize) -> Scaled {
        let copies = eighth::squares(self.n).map(|square| eighth::copies(square, self.n) as f64);
        Scaled::ONE
            * copies
                .zip(&self.steps[k - self.first])
                .map(|(copies, chance)| copies * chance)
                .sum::<f64>()
    }
}
