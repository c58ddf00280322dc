//! The answer, move by move.

use serde::Serialize;
use tsify::Tsify;

use crate::buffer::{Floats, Ints};
use crate::number::{Decimal, Scaled};
use crate::walk::kernels::knight_leap::{FIRST_LANDING, landing};
use crate::walk::kernels::{KnightSeries, Tuned};
use crate::walk::{Measure, Numbers, Values, Walk, WalkSolver};
use crate::work::{Budget, Progress, Stepper};

/// The answer after move j, for j from 0 to k, is `mantissas[j]` × 10^`exponents[j]`.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Series {
    pub(crate) mantissas: Floats,
    pub(crate) exponents: Ints,
    /// What a chart's axis has to hold, which the page would take too long to find among 100,000.
    pub(crate) largest: f64,
    /// The logarithm of the smallest answer between 0 and 1, or else 0.
    pub(crate) lowest_power: f64,
}

impl Series {
    pub(in crate::walk) fn answers(&self) -> Vec<Scaled> {
        let answer = |(&mantissa, &exponent)| Decimal { mantissa, exponent }.into();
        let parts = self.mantissas.0.iter().zip(&self.exponents.0);
        parts.map(answer).collect()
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
            largest: plain.map(|it| it.mantissa).fold(0.0, f64::max),
            lowest_power: positive
                .map(|it| it.mantissa.log10() + f64::from(it.exponent))
                .fold(0.0, f64::min),
        }
    }
}

/// The answers from one start, as far as they have been worked out.
pub(in crate::walk) struct AnswerSeries {
    stepper: Stepper<Values>,
    answers: Vec<Decimal>,
}

impl WalkSolver {
    pub(crate) fn series(&mut self, walk: &Walk, budget: &mut Budget) -> Progress<Series> {
        let &Walk {
            ref chain,
            start,
            k,
            ..
        } = walk;
        let Some(measure) = walk.ask.measure() else {
            let emptiness = self.every_emptiness(walk, budget)?;
            return Ok((0..=k)
                .map(|step| emptiness.expected(step).into())
                .collect());
        };
        let leaps_on = match (Tuned::matching(chain), measure) {
            (Some(Tuned::Knight(n)), Measure::Survival) => landing(n, measure, k).map(|_| n),
            _ => None,
        };
        let stepped = leaps_on.map_or(k, |_| FIRST_LANDING);
        let AnswerSeries { stepper, answers } =
            self.series.get((chain.clone(), measure, start), || {
                let first = Values::new(chain, measure, self.transitions.lazily(chain));
                AnswerSeries {
                    answers: vec![first.at(start).into()],
                    stepper: Stepper::new(first),
                }
            });
        while stepper.step < stepped {
            stepper.take_step(k, budget)?;
            answers.push(stepper.now.at(start).into());
        }
        let mut leapt: &[f64] = &[];
        if let Some(n) = leaps_on {
            let most = k.next_power_of_two();
            let make = || KnightSeries::new(n, start, most);
            let series = self.far_series.get((n, start, most), make);
            leapt = &series.up_to(k, budget)?[stepped + 1..];
        }
        let (first, rest) = (answers[..=stepped].iter(), leapt.iter());
        Ok(first.copied().chain(rest.map(|&it| it.into())).collect())
    }
}
