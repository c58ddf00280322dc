//! A strip at every step so far, one row under another.

use super::frame::BoardView;
use crate::heat::{Heatmap, History, ScaleChoice};
use crate::walk::question::Walk;
use crate::walk::solver::WalkSolver;
use crate::work::{Budget, Progress};

impl WalkSolver {
    /// For a board that is no strip, this shows the bottom row.
    pub(crate) fn history(
        &mut self,
        walk: &Walk,
        view: BoardView,
        scale: ScaleChoice,
        budget: &mut Budget,
    ) -> Progress<History> {
        let (stride, count) = History::shape(walk.k);
        let key = (walk.with_k(0), view, scale, stride);
        let rows = Vec::<Heatmap>::new;
        for done in self.chain(walk).caches.get(key.clone(), rows).len()..count {
            let step = walk.with_k(done * stride);
            let row = step.heatmap(self.grid(&step, view, budget)?, view, scale);
            self.chain(walk).caches.get(key.clone(), rows).push(row);
            budget.spend(20_000, done as u64, count as u64)?;
        }
        Ok(History::new(
            stride,
            &self.chain(walk).caches.get(key, rows)[..count],
        ))
    }
}
