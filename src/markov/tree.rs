//! The probability tree of the first few steps.

use serde::Serialize;
use tsify::Tsify;

use super::chain::Chain;
use super::model::{Label, Model};
use crate::error::{Cause, Quantity};
use crate::number::Ratio;

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct TreeNode {
    pub(crate) state: usize,
    /// The chance of getting here is `ways` of `out_of`, which may be too many for a whole number.
    pub(crate) ways: f64,
    pub(crate) out_of: f64,
    /// The leaves from here on, and in how many of them the event happens.
    pub(crate) outcomes: usize,
    pub(crate) counted: usize,
    pub(crate) branches: Vec<TreeNode>,
}

struct Grower<'a> {
    model: &'a dyn Model,
    going: Label,
    event: Option<Label>,
    idle: &'a [Ratio],
    leaves: usize,
}

impl Chain {
    /// A branch ends where it leaves the set `going`. If there is an `idle` die, it is rolled on from
    /// there, so that every path has k rolls.
    pub(crate) fn tree(
        &self,
        start: usize,
        k: usize,
        (going, event): (Label, Option<Label>),
        idle: &[Ratio],
    ) -> Result<TreeNode, Cause> {
        let (model, leaves) = (self.model(), 0);
        Grower {
            model,
            going,
            event,
            idle,
            leaves,
        }
        .grow(start, (1.0, 1.0), k)
    }
}

impl Grower<'_> {
    fn grow(
        &mut self,
        state: usize,
        (ways, out_of): (f64, f64),
        steps_left: usize,
    ) -> Result<TreeNode, Cause> {
        let row = match self.model.has(self.going, state) {
            _ if steps_left == 0 => Vec::new(),
            true => self.model.row(state),
            false => self.idle.iter().map(|&it| (state, it)).collect(),
        };
        let is_leaf = row.is_empty();
        self.leaves = Quantity::TreeOutcomes.check(self.leaves + usize::from(is_leaf))?;
        let node = |(to, chance): (usize, Ratio)| {
            let chance = (ways * chance.ways as f64, out_of * chance.out_of as f64);
            self.grow(to, chance, steps_left - 1)
        };
        let branches = row.into_iter().map(node).collect::<Result<Vec<_>, _>>()?;
        let sum = |count: fn(&TreeNode) -> usize| branches.iter().map(count).sum::<usize>();
        let happens = self.event.is_some_and(|it| self.model.has(it, state));
        Ok(TreeNode {
            state,
            ways,
            out_of,
            outcomes: usize::from(is_leaf) + sum(|branch| branch.outcomes),
            counted: usize::from(is_leaf && happens) + sum(|branch| branch.counted),
            branches,
        })
    }
}
