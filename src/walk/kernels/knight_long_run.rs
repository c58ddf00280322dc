//! What happens in the end: the share of survivors that each move keeps, and the expected number
//! of moves until the knight falls.
//!
//! The expected number is S₀ + S₁ + S₂ + …. Once the survival grid has settled into its shape, two
//! moves only multiply it by a constant, and the rest of that sum is a geometric series. It takes
//! two moves because on odd boards the shape alternates.

use serde::Serialize;
use tsify::Tsify;

use super::knight_survival::KnightSurvival;
use crate::board::Square;
use crate::number::Scaled;
use crate::work::{Budget, Cached, Progress, Stepper};

/// The shape has settled when two moves scale every square alike, to this relative difference.
const SETTLED: f64 = 1e-13;
const MOVES_BETWEEN_CHECKS: usize = 64;

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Lifetime {
    /// The limit of √(Sₖ₊₂ / Sₖ). There is none where the first move always falls.
    pub(crate) share_kept: Option<f64>,
    /// Where Sₖ₊₁ / Sₖ has no limit: the lower and the higher of its two values.
    pub(crate) alternates: Option<(f64, f64)>,
    /// The move that falls is counted.
    pub(crate) expected_moves: f64,
}

pub(crate) struct KnightLongRun {
    n: usize,
    stepper: Stepper<KnightSurvival>,
    /// The survival chances summed over all steps before the stepper's.
    sums: Vec<f64>,
    two_moves_ago: KnightSurvival,
    /// What two moves keep, once the shape has settled.
    kept_by_two: Option<f64>,
}

impl Cached for KnightLongRun {}

impl KnightLongRun {
    pub(crate) fn new(n: usize) -> Self {
        let start = KnightSurvival::new(n);
        Self {
            n,
            sums: vec![0.0; start.counts().len()],
            two_moves_ago: start.clone(),
            stepper: Stepper::new(start),
            kept_by_two: None,
        }
    }

    pub(crate) fn lifetime(&mut self, start: Square, budget: &mut Budget) -> Progress<Lifetime> {
        let kept_by_two = self.settle(budget)?;
        let Stepper { now, before, .. } = &self.stepper;
        let (last, previous) = (now.on(start).to_f64(), before.on(start).to_f64());
        let rest = (last + previous * kept_by_two) / (1.0 - kept_by_two);
        let (one, other) = (last / previous, kept_by_two * previous / last);
        Ok(Lifetime {
            share_kept: (last > 0.0).then(|| kept_by_two.sqrt()),
            alternates: (last > 0.0 && (one - other).abs() > 1e-9)
                .then(|| (one.min(other), one.max(other))),
            expected_moves: self.sums[now.place(start)] + rest,
        })
    }

    fn settle(&mut self, budget: &mut Budget) -> Progress<f64> {
        loop {
            if let Some(kept) = self.kept_by_two {
                return Ok(kept);
            }
            // A guess, for showing progress: the shape settles in about n² / 4 moves.
            self.stepper
                .take_step((self.n * self.n / 4).max(self.stepper.step + 1), budget)?;
            let Stepper {
                step, now, before, ..
            } = &self.stepper;
            let unit = Scaled::new(1.0, before.exponent()).to_f64();
            for (sum, count) in self.sums.iter_mut().zip(before.counts()) {
                *sum += count * unit;
            }
            if (step + 2).is_multiple_of(MOVES_BETWEEN_CHECKS) {
                self.two_moves_ago = now.clone();
            } else if step.is_multiple_of(MOVES_BETWEEN_CHECKS) {
                self.kept_by_two = common_ratio(now, &self.two_moves_ago);
            }
        }
    }
}

/// The ratio of `later` to `earlier`, if it is the same on every square.
fn common_ratio(later: &KnightSurvival, earlier: &KnightSurvival) -> Option<f64> {
    let pairs = later.counts().iter().zip(earlier.counts());
    let ratios = pairs
        .filter(|&(_, &then)| then > 0.0)
        .map(|(now, then)| now / then);
    let (low, high) = ratios.fold((f64::MAX, 0f64), |(low, high), r| (low.min(r), high.max(r)));
    let ratio = Scaled::new(high, later.exponent() - earlier.exponent()).to_f64();
    (high - low <= SETTLED * high).then_some(ratio)
}
