//! Survival from one square, move by move.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::KnightSolver;
use super::rules::Problem;
use super::survival::Survival;
use crate::buffer::{Floats, Ints};
use crate::number::Decimal;
use crate::work::{Budget, Progress, Stepper, Work};

#[derive(Deserialize, Tsify)]
pub(crate) struct KnightSeriesQuery {
    #[tsify(type = "KnightProblem")]
    pub(crate) problem: Problem,
}

/// The chance after move j, for j from 0 to k, is `mantissas[j]` × 10^`exponents[j]`.
#[derive(Debug, Serialize, Tsify)]
pub(crate) struct KnightSeries {
    pub(crate) mantissas: Floats,
    pub(crate) exponents: Ints,
}

pub(super) struct Series {
    stepper: Stepper<Survival>,
    chances: Vec<Decimal>,
}

impl Work<KnightSeriesQuery> for KnightSolver {
    type Answer = KnightSeries;

    fn advance(
        &mut self,
        query: &KnightSeriesQuery,
        budget: &mut Budget,
    ) -> Progress<KnightSeries> {
        let Problem { n, k, start } = query.problem.checked()?;
        let Series { stepper, chances } = self.series.get((n, start), || Series {
            stepper: Stepper::new(Survival::new(n)),
            chances: vec![Decimal::from(1.0)],
        });
        while stepper.step < k {
            stepper.take_step(k, budget)?;
            chances.push(stepper.now.at(start).into());
        }
        let (mantissas, exponents) = chances[..=k]
            .iter()
            .map(|c| (c.mantissa, c.exponent))
            .unzip();
        Ok(KnightSeries {
            mantissas: Floats(mantissas),
            exponents: Ints(exponents),
        })
    }
}
