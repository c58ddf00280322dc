//! The sum behind one square, with its real numbers.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::KnightSolver;
use super::frame::KnightView;
use super::rules::{JUMPS, Problem};
use crate::board::{Grid, Square, check_square};
use crate::heat::{Heatmap, ScaleChoice};
use crate::number::{Decimal, Scaled};
use crate::work::{Budget, Progress, Work};

/// The jumps of a square lie within the 5 × 5 squares around it.
const AROUND: usize = 5;

#[derive(Deserialize, Tsify)]
pub(crate) struct KnightWhyQuery {
    #[tsify(type = "KnightProblem")]
    pub(crate) problem: Problem,
    pub(crate) view: KnightView,
    pub(crate) square: Square,
}

#[derive(Debug, Serialize, Tsify)]
pub(crate) struct KnightWhy {
    /// The values of step k − 1 on the 5 × 5 squares around the square; 0 off the board.
    pub(crate) previous: Heatmap,
    pub(crate) terms: Vec<KnightTerm>,
    /// The sum of the terms, divided by 8.
    pub(crate) average: Decimal,
    /// Given that the knight survived: the chance of that, and the average divided by it.
    pub(crate) given: Option<(Decimal, Decimal)>,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct KnightTerm {
    pub(crate) jump: (isize, isize),
    pub(crate) on_board: bool,
    pub(crate) value: Decimal,
    /// This term's share of the sum. By Bayes' rule, in the survival view that is the chance that
    /// a survivor's first move was this jump.
    pub(crate) share: f64,
}

impl Work<KnightWhyQuery> for KnightSolver {
    type Answer = KnightWhy;

    /// Step 0 is no sum, so for k = 0 this explains step 1.
    fn advance(&mut self, query: &KnightWhyQuery, budget: &mut Budget) -> Progress<KnightWhy> {
        let Problem { n, k, start } = query.problem.checked()?;
        let square = check_square(query.square, n)?;
        let k = k.max(1);
        let now = self.survival(n, k, budget)?;
        let (chance, from_here) = (now.at(start), now.at(square));
        let previous = if query.view == KnightView::Survival {
            let survival = self.survival(n, k - 1, budget)?;
            around(square, n, |other| survival.at(other))
        } else {
            let position = self.position(Problem { n, k: k - 1, start }, budget)?;
            around(square, n, |other| position.at(other))
        };

        let value = |(dx, dy): (isize, isize)| {
            previous.at(Square::new((dx + 2) as usize, (dy + 2) as usize))
        };
        let sum: f64 = JUMPS.into_iter().map(|jump| value(jump).mantissa).sum();
        let term = |jump| KnightTerm {
            jump,
            on_board: square.offset(jump, n).is_some(),
            value: value(jump).into(),
            share: if sum > 0.0 {
                value(jump).mantissa / sum
            } else {
                0.0
            },
        };
        let average = match query.view {
            KnightView::Survival => from_here,
            _ => Scaled::new(sum, previous.exponent - 3),
        };
        let given = (query.view == KnightView::Survivors && chance.mantissa > 0.0).then(|| {
            let exponent = average.exponent - chance.exponent;
            (
                chance.into(),
                Scaled::new(average.mantissa / chance.mantissa, exponent).into(),
            )
        });
        Ok(KnightWhy {
            terms: JUMPS.map(term).into(),
            average: average.into(),
            given,
            previous: Heatmap::new(previous, ScaleChoice::FITTED, 1.0),
        })
    }
}

fn around(centre: Square, n: usize, value: impl Fn(Square) -> Scaled) -> Grid {
    Grid::from_fn(AROUND, value(centre).exponent, |Square { x, y }| {
        let square = centre.offset((x as isize - 2, y as isize - 2), n);
        square.map_or(0.0, |square| value(square).mantissa)
    })
}
