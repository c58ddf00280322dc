//! The answer, move by move.

use serde::Serialize;
use tsify::Tsify;

use crate::buffer::{Floats, Ints};
use crate::number::Decimal;
use crate::walk::{Ask, Measure, Values, Walk, WalkSolver};
use crate::work::{Budget, Progress, Stepper};

/// The answer after move j, for j from 0 to k, is `mantissas[j]` × 10^`exponents[j]`.
#[derive(Debug, Serialize, Tsify)]
pub(crate) struct Series {
    pub(crate) mantissas: Floats,
    pub(crate) exponents: Ints,
}

impl FromIterator<Decimal> for Series {
    fn from_iter<Answers: IntoIterator<Item = Decimal>>(answers: Answers) -> Self {
        let (mantissas, exponents) = answers
            .into_iter()
            .map(|it| (it.mantissa, it.exponent))
            .unzip();
        Self {
            mantissas: Floats(mantissas),
            exponents: Ints(exponents),
        }
    }
}

/// The chances of surviving from one start, as far as they have been worked out.
pub(in crate::walk) struct SurvivalSeries {
    stepper: Stepper<Values>,
    chances: Vec<Decimal>,
}

impl WalkSolver {
    pub(crate) fn series(&mut self, walk: &Walk, budget: &mut Budget) -> Progress<Series> {
        let &Walk {
            ref chain, ask, k, ..
        } = walk;
        let Ask::Survive { start } = ask else {
            let emptiness = self.emptiness(walk, budget)?;
            return Ok((0..=k)
                .map(|step| Decimal::from(emptiness.expected(step)))
                .collect());
        };
        let SurvivalSeries { stepper, chances } =
            self.series.get((chain.clone(), start), || SurvivalSeries {
                stepper: Stepper::new(Values::new(chain, Measure::Survival)),
                chances: vec![Decimal::from(1.0)],
            });
        while stepper.step < k {
            stepper.take_step(k, budget)?;
            chances.push(stepper.now.at(start).into());
        }
        Ok(chances[..=k].iter().copied().collect())
    }
}
