//! How a run's number of steps is spread, which says how many runs an interval needs.

use super::estimate::Scoring;
use crate::number::Scaled;

/// Below this variance, relative to the square of the mean, a fourth moment is only rounding.
const LEAST_VARIANCE: f64 = 1e-5;

/// From the mean number of steps with at most 0, 1, 2, … allowed, the chance of taking more than each.
pub(crate) fn gains(means: &[Scaled]) -> Vec<f64> {
    means
        .windows(2)
        .map(|pair| pair[1].to_f64() - pair[0].to_f64())
        .collect()
}

/// The first four moments, from the chance of taking more than j steps, for each j from 0.
pub(crate) fn moments_of(going_on: &[f64]) -> [f64; 4] {
    [1, 2, 3, 4].map(|power| {
        let gain = |steps: u32| f64::from(steps + 1).powi(power) - f64::from(steps).powi(power);
        (0..).zip(going_on).map(|(j, it)| gain(j) * it).sum()
    })
}

impl Scoring {
    /// Runs that are all alike or nearly so have no kurtosis, and nor have those too long for a float.
    pub(crate) fn of_steps([mean, second, third, fourth]: [f64; 4], most: Option<usize>) -> Self {
        let variance = second - mean * mean;
        let central = fourth - 4.0 * mean * third + 6.0 * mean * mean * second - 3.0 * mean.powi(4);
        let kurtosis = central / (variance * variance);
        let is_known = variance > LEAST_VARIANCE * mean * mean && kurtosis.is_finite();
        Self::Amount {
            kurtosis: is_known.then_some(kurtosis),
            least: 0.0,
            most: most.map_or(f64::INFINITY, |it| it as f64),
        }
    }
}
