//! The simulator's runs, set beside the exact answer.

use super::BoardView;
use crate::experiment::{Film, Plan, Repeats, Sample};
use crate::walk::{Ask, Simulator, Walk, WalkSolver};
use crate::work::{Budget, Progress};

impl WalkSolver {
    pub(crate) fn sample(
        &mut self,
        walk: &Walk,
        plan: Plan,
        budget: &mut Budget,
    ) -> Progress<Sample> {
        let simulator = Simulator::new(walk);
        // The runs go first, so that the grid is not made again in each of their slices.
        self.experiments.run(&simulator, plan, budget)?;
        let truth = self.answer(walk, budget)?;
        let view = match walk.ask {
            Ask::Empty => BoardView::Empty,
            _ => BoardView::Position,
        };
        let exact = self.grid(walk, view, budget)?;
        Ok(self
            .experiments
            .run(&simulator, plan, budget)?
            .beside(exact, truth))
    }

    pub(crate) fn repeats(
        &mut self,
        walk: &Walk,
        plan: Plan,
        budget: &mut Budget,
    ) -> Progress<Repeats> {
        let truth = self.answer(walk, budget)?;
        self.experiments
            .repeat(&Simulator::new(walk), plan, truth, budget)
    }

    /// The run that follows those of the plan.
    pub(crate) fn film(&mut self, walk: &Walk, plan: Plan, budget: &mut Budget) -> Progress<Film> {
        self.experiments.film(&Simulator::new(walk), plan, budget)
    }
}
