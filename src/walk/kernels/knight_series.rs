//! The knight's survival from one square after every move, without stepping the board that far.
//!
//! A [leap](super::knight_leap) passes through T₀, T₂, T₄ and so on, and their values on that square are all
//! that is needed: P²·Tⱼ = (Tⱼ₋₂ + 2·Tⱼ + Tⱼ₊₂) / 4, so two moves only smooth that list.

use wide::f64x2;

use super::knight_leap::KnightLeap;
use super::knight_survival::KnightSurvival;
use crate::board::Square;
use crate::work::{Budget, Progress};

pub(crate) struct KnightSeries {
    start: Square,
    leap: KnightLeap<KnightSurvival>,
    /// For each even polynomial, its value after the moves so far, and after one more.
    values: Vec<f64x2>,
    chances: Vec<f64>,
}

impl KnightSeries {
    /// `most_moves` is even.
    pub(crate) fn new(n: usize, start: Square, most_moves: usize) -> Self {
        Self {
            start,
            leap: KnightLeap::new(KnightSurvival::new(n), n, most_moves),
            values: Vec::new(),
            chances: Vec::new(),
        }
    }

    pub(crate) fn up_to(&mut self, k: usize, budget: &mut Budget) -> Progress<&[f64]> {
        self.leap.add_terms(budget, |term, moved| {
            let count = |it: &KnightSurvival| it.counts()[it.place(self.start)];
            self.values.push([count(term), count(moved) / 8.0].into());
        })?;
        while let done = self.chances.len()
            && done <= k
        {
            budget.spend(self.values.len() as u64, done as u64, k as u64)?;
            self.chances
                .extend((self.values[0] * self.leap.kept_by(done)).to_array());
            smooth(&mut self.values);
        }
        Ok(&self.chances[..=k])
    }
}

/// T₋₂ is T₂. The last value is left as it is, since its weight is too small to matter.
#[inline(never)]
fn smooth(values: &mut [f64x2]) {
    let mut before = values[0] + values[1];
    for at in 1..values.len() {
        let after = values[at - 1] + values[at];
        (values[at - 1], before) = ((before + after) * 0.25, after);
    }
}
