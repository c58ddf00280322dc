//! State reduction, after Grassmann, Taksar and Heyman. States are taken out of the chain one by one,
//! and each step through one becomes a step past it. The chance of leaving a state is found by adding
//! up the ways to leave, never as 1 less the chance of staying. Nothing is subtracted, so every number
//! keeps its digits, and is 0 only if no path gives it.

use std::rc::Rc;

use super::dissection::Dissection;
use super::front::Fronts;
use super::sweeps::Sweeps;
use crate::error::Quantity;
use crate::markov::dense::Weight;
use crate::markov::step::Compiled;
use crate::number::Scaled;
use crate::order::sort;
use crate::work::{Budget, MEGABYTE, Progress};

/// Long steps make wide cuts. A chain that would need more than this is swept instead, unless it is small.
const MOST_BYTES: u64 = 160 * MEGABYTE as u64;
const NEVER_SWEPT: usize = Quantity::TangledEndSquares.limit().max as usize;
/// Enough for the moments of a time, each of which is solved from the one before.
const SOLUTIONS_KEPT: usize = 5;

/// What is given, and whether the unknowns multiply the matrix from the left.
type Problem = (Vec<Scaled>, bool);

enum Method {
    Plain(Fronts<f64>),
    Wide(Fronts<Scaled>),
    Swept {
        under_way: Option<(Problem, Box<Sweeps>)>,
        solved: Vec<(Problem, Vec<Scaled>)>,
    },
}

pub(super) struct Reduction {
    compiled: Rc<Compiled>,
    /// The states to take out. From each of them, some other state must be within reach.
    states: Vec<usize>,
    plan: Option<(Dissection, Method)>,
}

impl Method {
    /// The first of the methods, from this one on, whose memory is within the limit.
    fn or_swept(self, dissection: &Dissection) -> Self {
        let bytes = match self {
            Self::Plain(_) => size_of::<f64>(),
            _ => size_of::<Scaled>(),
        };
        match dissection.order.len() > NEVER_SWEPT && dissection.size() * bytes as u64 > MOST_BYTES
        {
            true => Self::Swept {
                under_way: None,
                solved: Vec::new(),
            },
            false => self,
        }
    }
}

impl Reduction {
    pub(super) fn new(compiled: &Rc<Compiled>, is_taken_out: &dyn Fn(usize) -> bool) -> Self {
        Self {
            compiled: Rc::clone(compiled),
            states: (0..compiled.model.states())
                .filter(|&it| is_taken_out(it))
                .collect(),
            plan: None,
        }
    }

    fn plan(&mut self) -> &mut (Dissection, Method) {
        self.plan.get_or_insert_with(|| {
            let (model, transitions) = (&*self.compiled.model, self.compiled.transitions());
            let dissection = Dissection::new(model, &transitions, self.states.clone());
            let method = Method::Plain(Fronts::new()).or_swept(&dissection);
            (dissection, method)
        })
    }

    /// Takes the states out. Gives false if there is no room for that, so that they have to be swept.
    pub(super) fn finish(&mut self, budget: &mut Budget) -> Progress<bool> {
        let transitions = self.compiled.transitions();
        let (dissection, method) = self.plan();
        if let Method::Plain(fronts) = method
            && !fronts.finish(dissection, &transitions, budget)?
        {
            *method = Method::Wide(Fronts::new()).or_swept(dissection);
        }
        if let Method::Wide(fronts) = method {
            fronts.finish(dissection, &transitions, budget)?;
        }
        Ok(!matches!(method, Method::Swept { .. }))
    }

    pub(super) fn bytes(&self) -> usize {
        self.plan.as_ref().map_or(0, |(_, method)| match method {
            Method::Plain(fronts) => fronts.bytes(),
            Method::Wide(fronts) => fronts.bytes(),
            Method::Swept { under_way, solved } => {
                under_way.as_ref().map_or(0, |it| it.1.bytes())
                    + solved
                        .iter()
                        .map(|it| 2 * size_of_val(it.1.as_slice()))
                        .sum::<usize>()
            }
        })
    }

    /// Solves v(s) = c(s) + Σ P(s → t) v(t), where v is 0 on the states that stay in.
    pub(super) fn expected_totals(
        &mut self,
        c: Vec<Scaled>,
        budget: &mut Budget,
    ) -> Progress<Vec<Scaled>> {
        self.solve((c, false), budget)
    }

    /// Solves x(t) = b(t) + Σ x(s) P(s → t): the expected visits to each state, by walkers that
    /// start as `b` says, until they come to a state that stays in.
    pub(super) fn expected_visits(
        &mut self,
        b: Vec<Scaled>,
        budget: &mut Budget,
    ) -> Progress<Vec<Scaled>> {
        self.solve((b, true), budget)
    }

    fn solve(&mut self, problem: Problem, budget: &mut Budget) -> Progress<Vec<Scaled>> {
        let (given, is_from_the_left) = (&problem.0, problem.1);
        let mut solution = vec![Scaled::ZERO; given.len()];
        if self.states.iter().all(|&it| given[it].is_zero()) {
            return Ok(solution);
        }
        self.finish(budget)?;
        let transitions = self.compiled.transitions();
        let (Dissection { order, cuts, .. }, method) = self.plan();
        let in_order = Vec::from_iter(order.iter().map(|&it| given[it].lifted()));
        let values = match method {
            Method::Plain(fronts) => fronts
                .solve(cuts, &in_order, is_from_the_left, |it| it)
                .or_else(|| fronts.solve(cuts, &in_order, is_from_the_left, Weight::scaled)),
            Method::Wide(fronts) => fronts.solve(cuts, &in_order, is_from_the_left, |it| it),
            Method::Swept { under_way, solved } => {
                if let Some((_, known)) = solved.iter().find(|it| it.0 == problem) {
                    return Ok(known.clone());
                }
                under_way.take_if(|it| it.0 != problem);
                let (_, sweeps) = under_way.get_or_insert_with(|| {
                    let mut states = order.clone();
                    sort(&mut states, Ord::cmp);
                    let sweeps = Sweeps::new(&transitions, &states, given, is_from_the_left);
                    (problem.clone(), Box::new(sweeps))
                });
                solution = sweeps.finish(budget)?;
                *under_way = None;
                solved.truncate(SOLUTIONS_KEPT - 1);
                solved.insert(0, (problem, solution.clone()));
                return Ok(solution);
            }
        };
        let values = values.expect("numbers with exponents of their own are never out of range");
        order
            .iter()
            .zip(values)
            .for_each(|(&state, value)| solution[state] = value);
        Ok(solution)
    }
}
