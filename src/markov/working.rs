//! One state's number as a sum over its first step, or over its last.

use super::chain::Chain;
use super::model::Measure;
use crate::number::{Ratio, Scaled};
use crate::work::{Budget, Progress};

pub(crate) struct Working {
    pub(crate) value: Scaled,
    /// What the terms are values of, one step earlier.
    pub(crate) previous: Measure,
    /// Each term's value, and its share of the sum. By Bayes' rule, in a sum over the first step that
    /// is the chance of that step, given that the event happened.
    pub(crate) terms: Vec<(Scaled, f64)>,
}

impl Chain {
    /// `terms` are the state's row or column, in the order that they are to be shown. One with no
    /// state counts 0. If there is a k, it is at least 1.
    pub(crate) fn working(
        &mut self,
        measure: Measure,
        state: usize,
        k: Option<usize>,
        terms: &[(Option<usize>, Ratio)],
        budget: &mut Budget,
    ) -> Progress<Working> {
        // The recurrence's own value knows whether it is certain, which a sum of floats does not.
        let value = self.values(measure, k, budget)?.at(state);
        // After its first step, a walker that comes back is on its way home from somewhere else.
        let is_round_trip = measure == Measure::Return && value.mantissa.is_normal();
        let previous = match is_round_trip {
            true => Measure::Hitting(state),
            false => measure,
        };
        let values = self.values(previous, k.map(|k| k - 1), budget)?;
        let value_of = |state: Option<usize>| state.map_or(Scaled::ZERO, |it| values.at(it));
        let part = |it: &(_, Ratio)| value_of(it.0) * it.1.to_f64();
        let sum = terms.iter().fold(Scaled::ZERO, |sum, it| sum + part(it));
        let share = |it| match sum.mantissa.is_finite() {
            true => part(it).over(sum).to_f64(),
            false => 0.0,
        };
        let terms = terms.iter().map(|it| (value_of(it.0), share(it))).collect();
        Ok(Working {
            value,
            previous,
            terms,
        })
    }
}
