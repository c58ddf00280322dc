//! A chance as a student works it out: multiply along each branch, and add the branches.

use serde::Serialize;
use tsify::Tsify;

use super::answer::{DrawsSolver, if_possible};
use crate::draws::model::Drawing;
use crate::draws::statement::Draws;
use crate::error::Quantity;
use crate::markov::search::{Flow, Paths, Product, Weight};
use crate::work::{Budget, Cached, Progress};

const MOST_DRAWS: usize = 200;
/// A twentieth of a second or so, in units of a budget.
const MOST_WORK: u64 = 50_000_000;

/// Where the condition holds: the branches on which the event happens, and those on which it does
/// not. Either is missing if it has too many different products.
#[derive(Debug, Default, Serialize, Tsify)]
pub(crate) struct DrawsWorking {
    pub(crate) happens: Option<Vec<Product>>,
    pub(crate) fails: Option<Vec<Product>>,
}

impl Cached for Flow<Drawing, Paths> {}

impl DrawsSolver {
    pub(crate) fn working(&mut self, draws: &Draws, budget: &mut Budget) -> Progress<DrawsWorking> {
        let Some(k) = draws
            .k
            .filter(|&it| it <= MOST_DRAWS && draws.ask.is_event())
        else {
            return Ok(DrawsWorking::default());
        };
        let begin = || Flow::<_, Paths>::new(Drawing::of_answer(draws), Quantity::ShownStates);
        let flow = self.0.get(draws.with_k(None), begin);
        if flow.steps > k {
            *flow = begin();
        }
        while flow.steps < k {
            if flow.work > MOST_WORK || if_possible(flow.step(k, budget))?.is_none() {
                return Ok(DrawsWorking::default());
            }
        }
        let mut sides = [Paths::nothing(), Paths::nothing()];
        for (number, paths) in flow.outcomes().iter().enumerate() {
            if flow.outcome(number).is_given {
                sides[usize::from(flow.outcome(number).value.happens())].add(paths);
            }
        }
        let [fails, happens] = sides.map(|it| it.0);
        Ok(DrawsWorking { happens, fails })
    }
}
