//! What a student would write: the paths that count, or else an equation for each state.

use serde::Serialize;
use tsify::Tsify;

use super::frame::ChainView;
use super::solver::ChainSolver;
use crate::chain::model::ChainModel;
use crate::chain::statement::{ChainAsk, ChainProblem};
use crate::markov::{Label, Measure};
use crate::number::WrittenChance;
use crate::work::{Budget, Progress};

const MOST_PATHS: usize = 8;
const LONGEST_PATH: usize = 6;
/// The search for paths gives up after so many branches.
const MOST_BRANCHES: usize = 2000;
/// In the end, a chain with so many states has all its equations. Otherwise a few are shown.
const MOST_EQUATIONS: usize = 8;
const FEW_EQUATIONS: usize = 3;

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ChainWhy {
    /// If there are few enough.
    pub(crate) paths: Option<Vec<Vec<Stride>>>,
    /// Whether the equations are sums over the last step, and not over the first.
    pub(crate) is_forward: bool,
    pub(crate) equations: Vec<Equation>,
    /// Each state's number, and the same a step earlier. In the end the two are equal.
    pub(crate) now: Vec<WrittenChance>,
    pub(crate) before: Vec<WrittenChance>,
}

/// A state, and the chance of a step that leads to it or from it. A single start has no chance.
#[derive(Clone, Debug, Serialize, Tsify)]
pub(crate) struct Stride {
    pub(crate) state: usize,
    pub(crate) chance: Option<String>,
}

#[derive(Debug, Serialize, Tsify)]
pub(crate) struct Equation {
    pub(crate) state: usize,
    /// None where the state's number needs no sum.
    pub(crate) terms: Vec<Stride>,
}

impl ChainSolver {
    /// Of the answer, or else of one `state` as `view` shows it.
    pub(crate) fn why(
        &mut self,
        problem: &ChainProblem,
        view: ChainView,
        state: Option<usize>,
        budget: &mut Budget,
    ) -> Progress<ChainWhy> {
        let (model, k) = (&problem.model, problem.steps());
        let is_forward = match problem.ask {
            ChainAsk::Return => true,
            _ if state.is_some() => view != ChainView::EachStart,
            ask => ask == ChainAsk::At && !ends_by_absorption(model, k),
        };
        let before = self.numbers(
            &problem.with_k(k.map(|k| k.saturating_sub(1))),
            is_forward,
            budget,
        )?;
        let now = self.numbers(problem, is_forward, budget)?;

        let is_shown = |&it: &usize| match state {
            _ if k.is_none() && model.count() <= MOST_EQUATIONS => true,
            Some(state) => it == state,
            None if is_forward => model.targets[it],
            None => model.start[it] > 0,
        };
        let most = if k.is_none() && model.count() <= MOST_EQUATIONS {
            MOST_EQUATIONS
        } else {
            FEW_EQUATIONS
        };
        let equation = |state| Equation {
            state,
            terms: if k == Some(0) {
                Vec::new()
            } else {
                terms(model, state, is_forward)
            },
        };
        let has_paths = state.is_none() && !problem.is_a_count();
        Ok(ChainWhy {
            paths: k
                .filter(|k| has_paths && (1..=LONGEST_PATH).contains(k))
                .and_then(|k| paths(model, k)),
            equations: (0..model.count())
                .filter(is_shown)
                .take(most)
                .map(equation)
                .collect(),
            is_forward,
            now,
            before,
        })
    }

    fn numbers(
        &mut self,
        problem: &ChainProblem,
        is_forward: bool,
        budget: &mut Budget,
    ) -> Progress<Vec<WrittenChance>> {
        let (origin, from_origin) = problem.origin();
        let (view, k) = if is_forward {
            (ChainView::Position, from_origin)
        } else {
            (ChainView::EachStart, problem.steps())
        };
        let asked = |state| {
            if is_forward {
                (Measure::Chance(Label::State(state)), origin)
            } else {
                (problem.measure(), state)
            }
        };
        let asked = Vec::from_iter((0..problem.model.count()).map(asked));
        let mut fractions = self
            .short(&problem.model, &asked, k, budget)?
            .into_iter()
            .flatten();
        let values = self.values(problem, view, budget)?.into_iter();
        Ok(values
            .map(|it| WrittenChance {
                decimal: it.into(),
                fraction: fractions.next(),
            })
            .collect())
    }
}

/// Then the balance equations have many solutions, and the first step decides.
fn ends_by_absorption(model: &ChainModel, k: Option<usize>) -> bool {
    k.is_none() && (0..model.count()).any(|it| model.is_absorbing(it))
}

fn terms(model: &ChainModel, state: usize, is_forward: bool) -> Vec<Stride> {
    let stride = |state, from, chance| Stride {
        state,
        chance: Some(model.written(from, chance)),
    };
    if !is_forward {
        let row = model
            .arrows(state)
            .into_iter()
            .filter(|_| !(model.stops && model.targets[state]));
        return row.map(|(to, chance)| stride(to, state, chance)).collect();
    }
    let into = |from| {
        Some(stride(
            from,
            from,
            model.arrows(from).iter().find(|it| it.0 == state)?.1,
        ))
    };
    (0..model.count()).filter_map(into).collect()
}

/// Every path of k steps that ends in a target. One that can go no further is cut short there.
fn paths(model: &ChainModel, k: usize) -> Option<Vec<Vec<Stride>>> {
    let (origin, lead) = model.origin();
    let (mut open, mut found, mut branches) = (
        vec![vec![Stride {
            state: origin,
            chance: None,
        }]],
        Vec::new(),
        0,
    );
    while let Some(path) = open.pop() {
        let at = path[path.len() - 1].state;
        if at < model.count() && (path.len() > k + lead || model.is_ended(at)) {
            found.extend(model.targets[at].then(|| path[lead..].to_vec()));
            continue;
        }
        for (state, chance) in model.arrows(at).into_iter().rev() {
            let stride = Stride {
                state,
                chance: Some(model.written(at, chance)),
            };
            open.push([&path[..], &[stride]].concat());
            branches += 1;
        }
        if branches > MOST_BRANCHES {
            return None;
        }
    }
    (found.len() <= MOST_PATHS).then_some(found)
}
