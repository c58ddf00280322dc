//! The heatmap and the answer.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::KnightSolver;
use super::rules::Problem;
use crate::experiment::most_runs;
use crate::heat::{Heatmap, ScaleChoice};
use crate::number::{Decimal, Scaled};
use crate::work::{Budget, Progress, Work};

/// Up to this many moves, a chance times the number of rolls is a whole number to spare.
const MOST_COUNTED_MOVES: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum KnightView {
    /// The chance of surviving from each square.
    Survival,
    /// The chance of being on each square.
    Position,
    /// The chance of being on each square, given that the knight survived.
    Survivors,
}

#[derive(Deserialize, Tsify)]
pub(crate) struct KnightFrameQuery {
    #[tsify(type = "KnightProblem")]
    pub(crate) problem: Problem,
    pub(crate) view: KnightView,
    pub(crate) scale: ScaleChoice,
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct KnightFrame {
    pub(crate) heatmap: Heatmap,
    pub(crate) chance: Decimal,
    /// The chance as the command prints it.
    pub(crate) printed: String,
    /// 0 or 1 only where a fall is impossible or certain.
    pub(crate) fallen: f64,
    /// The number of equally likely rolls that the squares are shares of, while it is small.
    pub(crate) rolls: Option<f64>,
    most_runs: usize,
}

impl Work<KnightFrameQuery> for KnightSolver {
    type Answer = KnightFrame;

    fn advance(&mut self, query: &KnightFrameQuery, budget: &mut Budget) -> Progress<KnightFrame> {
        let problem @ Problem { n, k, start } = query.problem.checked()?;
        let survival = self.survival(n, k, budget)?;
        let chance = survival.at(start);
        let all_rolls = Scaled::new(1.0, 3 * k as i32).to_f64();
        let (grid, rolls) = match query.view {
            KnightView::Survival => (survival.grid(), all_rolls),
            KnightView::Position => (self.position(problem, budget)?.grid(), all_rolls),
            KnightView::Survivors => (
                self.position(problem, budget)?.grid().shares(),
                all_rolls * chance.to_f64(),
            ),
        };
        let most_fallen = if chance.mantissa == 0.0 {
            1.0
        } else {
            1f64.next_down()
        };
        Ok(KnightFrame {
            heatmap: Heatmap::new(grid, query.scale, 1.0),
            chance: chance.into(),
            printed: Decimal::from(chance).to_string(),
            fallen: (1.0 - chance.to_f64()).min(most_fallen),
            rolls: (k <= MOST_COUNTED_MOVES).then_some(rolls),
            most_runs: most_runs(&problem),
        })
    }
}
