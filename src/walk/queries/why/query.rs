//! Which working a square has.

use serde::Serialize;
use tsify::Tsify;

use super::product::ProductOverRobots;
use super::sum::SumOverMoves;
use crate::board::Square;
use crate::walk::queries::frame::BoardView;
use crate::walk::question::Walk;
use crate::walk::solver::WalkSolver;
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
        walk.model.size().check(square)?;
        let followed = (view == BoardView::Follow).then_some(walk.model.position(walk.start));
        Ok(match walk.measure().or(followed) {
            Some(asked) => Why::Sum(self.sum(walk, asked, view, square, budget)?),
            None => Why::Product(self.product(walk, square, budget)?),
        })
    }
}
