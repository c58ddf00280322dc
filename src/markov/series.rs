//! The answer from one start, step by step.

use serde::Serialize;
use tsify::Tsify;

use super::chain::Chain;
use super::kernel::FarSeries;
use super::model::Measure;
use super::step::Stepping;
use crate::buffer::{Floats, Ints};
use crate::number::{Decimal, Scaled};
use crate::work::{Budget, Cached, Progress, Stepper};

/// The answer after step j, for j from 0 to k, is `mantissas[j]` × 10^`exponents[j]`.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Series {
    pub(crate) mantissas: Floats,
    pub(crate) exponents: Ints,
    /// What a chart's axis has to hold, which the page would take too long to find among 100,000.
    pub(crate) largest: f64,
    /// At most 0.
    least: f64,
    /// The logarithm of the smallest answer between 0 and 1, or else 0.
    pub(crate) lowest_power: f64,
}

impl Series {
    pub(crate) fn decimals(&self) -> impl Iterator<Item = Decimal> {
        let parts = self.mantissas.0.iter().zip(&self.exponents.0);
        parts.map(|(&mantissa, &exponent)| Decimal { mantissa, exponent })
    }

    pub(crate) fn answers(&self) -> Vec<Scaled> {
        self.decimals().map(Scaled::from).collect()
    }
}

impl FromIterator<Decimal> for Series {
    fn from_iter<Answers: IntoIterator<Item = Decimal>>(answers: Answers) -> Self {
        let answers: Vec<Decimal> = answers.into_iter().collect();
        let plain = answers.iter().filter(|it| it.exponent == 0);
        let positive = answers.iter().filter(|it| it.mantissa > 0.0);
        Self {
            mantissas: Floats(answers.iter().map(|it| it.mantissa).collect()),
            exponents: Ints(answers.iter().map(|it| it.exponent).collect()),
            least: plain.clone().map(|it| it.mantissa).fold(0.0, f64::min),
            largest: plain.map(|it| it.mantissa).fold(0.0, f64::max),
            lowest_power: positive
                .map(|it| it.mantissa.log10() + f64::from(it.exponent))
                .fold(0.0, f64::min),
        }
    }
}

/// The answers as far as they have been worked out, and the step that gave the last.
struct SoFar(Vec<Decimal>, Stepper<Stepping>);

impl Cached for SoFar {
    fn bytes(&self) -> usize {
        2 * self.1.now.now.bytes()
    }
}

impl Cached for FarSeries {}

impl Chain {
    pub(crate) fn series(
        &mut self,
        measure: Measure,
        start: usize,
        k: usize,
        budget: &mut Budget,
    ) -> Progress<Series> {
        let (stepped, far) = self.kernel.far_series(measure, start, k).unzip();
        if far.is_none()
            && let Some(answers) = self.leap_along(measure, start, k, budget)?
        {
            return Ok(answers.into_iter().map(Decimal::from).collect());
        }
        let stepped = stepped.unwrap_or(k);
        let mut later = Vec::new();
        if let Some(far) = far {
            let far = self
                .caches
                .get((measure, start, k.next_power_of_two()), || far);
            later = far(k, budget)?.split_off(stepped + 1);
        }
        let SoFar(answers, stepper) = self.caches.get((measure, start), || {
            let first = Stepping::new(&self.compiled, measure, self.kernel.step(measure));
            SoFar(vec![first.now.at(start).into()], Stepper::new(first))
        });
        while stepper.step < stepped {
            stepper.take_step(k, budget)?;
            answers.push(stepper.now.now.at(start).into());
        }
        let later = later.into_iter().map(Decimal::from);
        Ok(answers[..=stepped].iter().copied().chain(later).collect())
    }
}
