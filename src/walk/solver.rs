//! The chains of the walks in hand, and their answers.

use super::kernels;
use super::model::{BoardModel, ROBOTS, STANDING, SURVIVAL};
use super::question::{Ask, Walk};
use crate::error::Cause;
use crate::markov::{Chain, Measure, Occupancy, Values};
use crate::number::{Decimal, Scaled};
use crate::work::{Budget, Progress};

/// What is remembered between queries about walks. The chain that was used last comes last.
#[derive(Default)]
pub(crate) struct WalkSolver(Vec<(BoardModel, Chain)>);

impl WalkSolver {
    /// One small chain is kept beside it, since a lesson's step and the screen may be asked about in turn.
    pub(super) fn chain(&mut self, Walk { model, .. }: &Walk) -> &mut Chain {
        let found = self.0.iter().rposition(|it| it.0 == *model);
        let entry = found.map(|at| self.0.remove(at)).unwrap_or_else(|| {
            self.0 = Vec::from_iter(self.0.pop().filter(|it| !it.0.is_large()));
            (
                model.clone(),
                Chain::new(Box::new(model.clone()), kernels::pick(model)),
            )
        });
        &mut self.0.push_mut(entry).1
    }

    /// The answer as the command prints it.
    pub(crate) fn printed(&mut self, walk: &Walk, budget: &mut Budget) -> Progress<String> {
        Ok(walk.ask.print(self.answer(walk, budget)?))
    }

    pub(crate) fn answer(&mut self, walk: &Walk, budget: &mut Budget) -> Progress<Decimal> {
        Ok(Decimal::from(match walk.measure() {
            Some(measure) => self.at_start(walk, measure, budget)?,
            None => self.robots(walk, budget)?.expected(walk.k),
        }))
    }

    pub(super) fn at_start(
        &mut self,
        walk: &Walk,
        measure: Measure,
        budget: &mut Budget,
    ) -> Progress<Scaled> {
        if measure == SURVIVAL && !walk.model.can_fall() {
            return Ok(Scaled::ONE);
        }
        Ok(self.values(walk, measure, budget)?.at(walk.start_state()))
    }

    /// After the walk's k moves, or in its end.
    pub(super) fn values(
        &mut self,
        walk: &Walk,
        measure: Measure,
        budget: &mut Budget,
    ) -> Progress<&dyn Values> {
        self.chain(walk).values(measure, walk.moves(), budget)
    }

    /// Walls and holes are neither empty nor occupied.
    pub(super) fn robots(&mut self, walk: &Walk, budget: &mut Budget) -> Progress<&dyn Occupancy> {
        // Only a question about robots has been held to their limits.
        if walk.ask != Ask::Empty {
            return Err(Cause::MissingValue {
                name: "robots".into(),
            }
            .into());
        }
        self.chain(walk)
            .occupancy((ROBOTS, STANDING), walk.k, false, budget)
    }
}
