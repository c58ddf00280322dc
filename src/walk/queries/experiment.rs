//! The simulator's runs, set beside the exact value of what they observe.

use serde::Serialize;
use tsify::Tsify;

use super::{Aim, BoardView};
use crate::experiment::{Film, Plan, Repeats, Sample};
use crate::number::Decimal;
use crate::walk::{Ask, StandIn, Walk, WalkSolver};
use crate::work::{Budget, Progress};

#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct WalkSample {
    pub(crate) seen: Sample,
    /// Missing where the runs estimate the answer itself.
    pub(crate) stand_in: Option<StandIn>,
    /// The exact value of what they estimate, and that as the command would print it.
    pub(crate) truth: Decimal,
    printed: String,
}

impl WalkSolver {
    pub(crate) fn sample(
        &mut self,
        walk: &Walk,
        plan: Plan,
        budget: &mut Budget,
    ) -> Progress<WalkSample> {
        let simulator = self.simulator(walk, budget)?;
        let Aim { truth, scoring } = self.aim(walk, simulator.stand_in, budget)?;
        // The runs go first, so that the grid is not made again in each of their slices.
        self.experiments.run(&simulator, scoring, plan, budget)?;
        let view = match walk.ask {
            Ask::Empty => BoardView::Empty,
            _ => BoardView::Position,
        };
        let exact = self.grid(walk, view, budget)?;
        let tally = self.experiments.run(&simulator, scoring, plan, budget)?;
        Ok(WalkSample {
            seen: tally.beside(exact),
            stand_in: simulator.stand_in,
            truth,
            printed: walk.ask.print(truth),
        })
    }

    pub(crate) fn repeats(
        &mut self,
        walk: &Walk,
        plan: Plan,
        budget: &mut Budget,
    ) -> Progress<Repeats> {
        let simulator = self.simulator(walk, budget)?;
        let Aim { truth, scoring } = self.aim(walk, simulator.stand_in, budget)?;
        (self.experiments).repeat(&simulator, scoring, plan, truth, budget)
    }

    /// The run that follows those of the plan.
    pub(crate) fn film(&mut self, walk: &Walk, plan: Plan, budget: &mut Budget) -> Progress<Film> {
        let simulator = self.simulator(walk, budget)?;
        self.experiments.film(&simulator, plan, budget)
    }
}
