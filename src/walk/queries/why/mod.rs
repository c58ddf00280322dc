//! The working behind one square, with its real numbers.

mod product;
mod sum;

use serde::Serialize;
use tsify::Tsify;

use self::product::ProductOverRobots;
use self::sum::SumOverMoves;
use super::BoardView;
use crate::board::Square;
use crate::walk::{Measure, Walk, WalkSolver};
use crate::work::{Budget, Progress};

#[derive(Debug, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(crate) enum Why {
    Sum(SumOverMoves),
    Product(ProductOverRobots),
}

impl WalkSolver {
    pub(crate) fn why(
        &mut self,
        walk: &Walk,
        view: BoardView,
        square: Square,
        budget: &mut Budget,
    ) -> Progress<Why> {
        walk.chain.size().check(square)?;
        let followed = (view == BoardView::Follow).then_some(Measure::Position(walk.start));
        Ok(match walk.ask.measure().or(followed) {
            Some(asked) => Why::Sum(self.sum(walk, asked, view, square, budget)?),
            None => Why::Product(self.product(walk, square, budget)?),
        })
    }
}
