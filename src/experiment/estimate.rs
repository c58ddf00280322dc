//! Estimates with 95% intervals that stay honest when the runs are few or all alike.

use serde::Serialize;
use tsify::Tsify;

/// A normal variable lies within this many standard deviations of its mean 95% of the time.
const Z: f64 = 1.959_963_984_540_054;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub(crate) struct Estimate {
    pub(crate) value: f64,
    pub(crate) low: f64,
    pub(crate) high: f64,
}

impl Estimate {
    /// Wilson's interval. With no successes it still reaches up to about 3.84 / `runs`.
    pub(crate) fn of_chance(successes: u32, runs: u32) -> Self {
        let (hits, n) = (f64::from(successes), f64::from(runs));
        let value = hits / n.max(1.0);
        let centre = (hits + Z * Z / 2.0) / (n + Z * Z);
        let margin = Z * (hits * (1.0 - value) + Z * Z / 4.0).sqrt() / (n + Z * Z);
        Self {
            value,
            low: if successes == 0 { 0.0 } else { centre - margin },
            high: if successes == runs {
                1.0
            } else {
                centre + margin
            },
        }
    }

    /// Student's interval for the mean score, where `scores[s]` runs scored s. Runs that all agree
    /// show no spread; then Wilson's bound on the share of runs that might differ takes its place.
    pub(crate) fn of_mean(scores: &[u32]) -> Self {
        let runs: u32 = scores.iter().sum();
        let (n, most) = (f64::from(runs), (scores.len() - 1) as f64);
        let sum = |term: &dyn Fn(f64) -> f64| -> f64 {
            let counted = scores.iter().enumerate();
            counted
                .map(|(score, &count)| term(score as f64) * f64::from(count))
                .sum()
        };
        let value = sum(&|score| score) / n.max(1.0);
        let squares = sum(&|score| (score - value) * (score - value));
        let (below, above) = if squares > 0.0 {
            let margin = student(runs - 1) * (squares / (n - 1.0) / n).sqrt();
            (margin, margin)
        } else {
            let unseen = Self::of_chance(0, runs).high;
            (unseen * value, unseen * (most - value))
        };
        Self {
            value,
            low: (value - below).max(0.0),
            high: (value + above).min(most),
        }
    }

    /// As a share of `whole`.
    pub(crate) fn over(self, whole: usize) -> Self {
        let [value, low, high] = [self.value, self.low, self.high].map(|it| it / whole as f64);
        Self { value, low, high }
    }

    pub(super) fn covers(&self, truth: f64) -> bool {
        (self.low..=self.high).contains(&truth)
    }
}

/// Student's t at 97.5%: tabulated for the first few degrees of freedom, then by Fisher's series.
fn student(freedom: u32) -> f64 {
    const FIRST: [f64; 6] = [12.706, 4.303, 3.182, 2.776, 2.571, 2.447];
    FIRST.get(freedom as usize - 1).copied().unwrap_or_else(|| {
        let v = f64::from(freedom);
        Z + 2.372 / v + 2.822 / (v * v) + 2.556 / (v * v * v)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_interval(estimate: Estimate, low: f64, high: f64) {
        let close = (estimate.low - low).abs() < 1e-3 && (estimate.high - high).abs() < 1e-3;
        assert!(close, "{estimate:?}");
    }

    #[test]
    fn a_chance_gets_wilsons_interval() {
        assert_interval(Estimate::of_chance(50, 100), 0.4038, 0.5962);
        assert_interval(Estimate::of_chance(0, 10), 0.0, 0.2775);
        assert_interval(Estimate::of_chance(10, 10), 0.7225, 1.0);
        assert_interval(Estimate::of_chance(0, 0), 0.0, 1.0);
    }

    #[test]
    fn a_mean_gets_students_interval() {
        // Five runs of 1 and five of 3: the standard error is 1/3, and t is 2.262.
        assert_interval(
            Estimate::of_mean(&[0, 5, 0, 5, 0]),
            2.0 - 0.754,
            2.0 + 0.754,
        );
    }

    #[test]
    fn runs_that_all_agree_do_not_claim_certainty() {
        assert_interval(
            Estimate::of_mean(&[0, 0, 10, 0, 0]),
            2.0 - 0.555,
            2.0 + 0.555,
        );
        assert_interval(Estimate::of_mean(&[0, 0, 0]), 0.0, 2.0);
    }
}
