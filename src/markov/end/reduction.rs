//! State reduction, after Grassmann, Taksar and Heyman. States are taken out of the chain one by one,
//! and each step through one becomes a step past it. The chance of leaving a state is found by adding
//! up the ways to leave, never as 1 less the chance of staying. Nothing is subtracted, so every number
//! keeps its digits, and is 0 only if no path gives it.

use std::rc::Rc;

use super::dissection::Dissection;
use super::front::Fronts;
use crate::error::Quantity;
use crate::markov::dense::Weight;
use crate::markov::step::Compiled;
use crate::number::Scaled;
use crate::work::{Budget, MEGABYTE, Progress};

/// Long steps make wide cuts. A chain that would need more than this is refused, unless it is small.
const MOST_BYTES: u64 = 190 * MEGABYTE as u64;

enum Rows {
    Plain(Fronts<f64>),
    Wide(Fronts<Scaled>),
}

pub(super) struct Reduction {
    compiled: Rc<Compiled>,
    /// The states to take out. From each of them, some other state must be within reach.
    states: Vec<usize>,
    dissection: Option<Dissection>,
    rows: Rows,
}

impl Reduction {
    pub(super) fn new(compiled: &Rc<Compiled>, is_taken_out: impl Fn(usize) -> bool) -> Self {
        Self {
            compiled: Rc::clone(compiled),
            states: (0..compiled.model.states())
                .filter(|&it| is_taken_out(it))
                .collect(),
            dissection: None,
            rows: Rows::Plain(Fronts::new()),
        }
    }

    pub(super) fn finish(&mut self, budget: &mut Budget) -> Progress<&Self> {
        let (model, transitions) = (&*self.compiled.model, self.compiled.transitions());
        let dissect = || Dissection::new(model, &transitions, self.states.clone());
        let dissection = self.dissection.get_or_insert_with(dissect);
        let check = |bytes: usize| match dissection.size() * bytes as u64 > MOST_BYTES {
            true => Quantity::TangledEndSquares
                .check(self.states.len())
                .map(drop),
            false => Ok(()),
        };
        check(size_of::<f64>())?;
        if let Rows::Plain(fronts) = &mut self.rows
            && !fronts.finish(dissection, &transitions, budget)?
        {
            self.rows = Rows::Wide(Fronts::new());
        }
        if let Rows::Wide(fronts) = &mut self.rows {
            check(size_of::<Scaled>())?;
            fronts.finish(dissection, &transitions, budget)?;
        }
        Ok(self)
    }

    pub(super) fn bytes(&self) -> usize {
        match &self.rows {
            Rows::Plain(fronts) => fronts.bytes(),
            Rows::Wide(fronts) => fronts.bytes(),
        }
    }

    /// Solves v(s) = c(s) + Σ P(s → t) v(t), where v is 0 on the states that stay in.
    pub(super) fn expected_totals(&self, c: &[Scaled]) -> Vec<Scaled> {
        self.solved(c, false).expect("the reduction is finished")
    }

    /// Solves x(t) = b(t) + Σ x(s) P(s → t): the expected visits to each state, by walkers that
    /// start as `b` says, until they come to a state that stays in.
    pub(super) fn expected_visits(&self, b: &[Scaled]) -> Vec<Scaled> {
        self.solved(b, true).expect("the reduction is finished")
    }

    fn solved(&self, given: &[Scaled], is_from_the_left: bool) -> Option<Vec<Scaled>> {
        let Dissection {
            order,
            places,
            cuts,
        } = self.dissection.as_ref()?;
        let given = Vec::from_iter(order.iter().map(|&it| given[it].lifted()));
        let values = match &self.rows {
            _ if given.iter().all(|it| it.is_zero()) => given,
            Rows::Plain(fronts) => fronts
                .solve(cuts, &given, is_from_the_left, |it| it)
                .or_else(|| fronts.solve(cuts, &given, is_from_the_left, Weight::scaled))?,
            Rows::Wide(fronts) => fronts.solve(cuts, &given, is_from_the_left, |it| it)?,
        };
        Some(
            places
                .iter()
                .map(|&it| values.get(it as usize).map_or(Scaled::ZERO, |&it| it))
                .collect(),
        )
    }
}
