//! A chain's exercises: its next step, its tree, and a sketch of where it is.

use super::frame::ChainView;
use super::solver::ChainSolver;
use crate::chain::model::{BRANCHING, TARGETS};
use crate::chain::statement::ChainProblem;
use crate::exercise::{Exercise, Form, MOST_STEPS, Recurrence, Sheet, Showing, Twig, Wanted};
use crate::markov::{Label, Measure};
use crate::work::{Budget, Progress};

const MOST_STATES: usize = 12;

impl ChainProblem {
    fn is_in_decimals(&self) -> bool {
        self.model
            .rows
            .iter()
            .all(|it| it.is_in_decimals() || it.targets.len() == 1)
    }

    fn step_sheet(&self, showing: Showing) -> Option<Sheet> {
        let (model, (origin, lead)) = (&self.model, self.model.origin());
        let k = self
            .steps()
            .filter(|k| (1..=MOST_STEPS).contains(k) && model.count() <= MOST_STATES)?;
        let recurrence = |measure, k| {
            Recurrence::of(
                model,
                measure,
                k,
                (0..model.count()).collect(),
                self.is_in_decimals(),
            )
        };
        if showing == Showing::EachStart {
            return Some(recurrence(self.measure(), k).sheet((!self.is_a_count()).then_some(1)));
        }
        let sheet =
            recurrence(Measure::Distribution(Label::State(origin)), k + lead).sheet(Some(1));
        let counts = |state: usize| usize::from(model.targets[state] && !self.is_a_count()).into();
        Some(sheet.summed(true, &counts, Some(1)))
    }

    fn tree_sheet(&self) -> Option<Sheet> {
        let (origin, k) = self.origin();
        let fork = Twig::from(
            &self.model,
            origin,
            k.filter(|_| !self.is_a_count())?,
            (BRANCHING, TARGETS),
        )?;
        Sheet::tree(&fork, self.is_in_decimals(), Some(1))
    }
}

impl ChainSolver {
    pub(crate) fn exercise(
        &mut self,
        problem: &ChainProblem,
        wanted: Wanted,
        budget: &mut Budget,
    ) -> Progress<Exercise> {
        let sketch = match problem.measure() {
            Measure::Return => None,
            _ => {
                let values = self.values(problem, ChainView::Position, budget)?;
                Sheet::bars(&Vec::from_iter(values.iter().map(|it| it.to_f64())))
            }
        };
        let slips = self.slips(problem, budget)?;
        let sheets = vec![
            (Form::Step, problem.step_sheet(wanted.showing)),
            (Form::Tree, problem.tree_sheet()),
            (Form::Sketch, sketch),
        ];
        Ok(Exercise::new(sheets, wanted.showing, &wanted, slips))
    }
}
