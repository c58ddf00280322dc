//! The probability tree. Labels that the question does not tell apart share a branch.

use serde::Serialize;
use tsify::Tsify;

use super::answer::DrawsSolver;
use crate::draws::model::{Drawing, State};
use crate::draws::statement::Draws;
use crate::error::{Cause, Quantity};
use crate::markov::search::Process;
use crate::number::Ratio;
use crate::work::{Budget, Progress};

/// A tree with more leaves than this is opened one branch at a time.
const MOST_LEAVES: usize = 16;
const DEEPEST: usize = 4;

#[derive(Debug, Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct DrawsTree {
    /// The bag that is picked on the way here, or else the labels that may be drawn.
    pub(super) bag: Option<usize>,
    pub(super) labels: Vec<usize>,
    /// Where it matters, how often the label has come up before.
    times: Option<u32>,
    /// Of the step here, and of the whole path.
    pub(super) step: Option<Ratio>,
    pub(crate) chance: f64,
    /// Whether drawing stops here. If so, whether the condition holds, and the event or the quantity.
    pub(super) is_over: bool,
    pub(super) is_given: bool,
    pub(crate) value: String,
    pub(crate) branches: Vec<DrawsTree>,
}

struct Grower {
    drawing: Drawing,
    k: Option<usize>,
    /// The branches to open, unless all are.
    open: Option<Vec<usize>>,
    leaves: usize,
}

impl Grower {
    /// `place` is where its branches come in the list of those to open, if it is open itself.
    fn grow(
        &mut self,
        state: &State,
        chance: f64,
        draws: usize,
        place: Option<usize>,
    ) -> Result<DrawsTree, Cause> {
        let (outcome, is_over) = (
            self.drawing.outcome(state),
            Some(draws) == self.k || self.drawing.stops(state),
        );
        let mut node = DrawsTree {
            chance,
            is_over,
            is_given: outcome.is_given,
            value: outcome.value.to_string(),
            ..DrawsTree::default()
        };
        let Some(place) = place.filter(|_| !is_over && draws < DEEPEST) else {
            self.leaves += 1;
            return Ok(node);
        };
        let branches = self.drawing.branches(state);
        Quantity::TreeBranches.check(branches.len())?;
        for (at, branch) in branches.into_iter().enumerate() {
            let (next, chance) = (
                self.drawing.after(state, branch),
                chance * branch.chance.to_f64(),
            );
            node.branches.push(DrawsTree {
                labels: self.drawing.kinds[branch.kind].labels.clone(),
                times: self
                    .drawing
                    .has_repeats(branch.kind)
                    .then_some(branch.times),
                step: Some(branch.chance),
                ..self.grow(&next, chance, draws + 1, self.opened(place, at))?
            });
        }
        Ok(node)
    }

    fn opened(&self, place: usize, branch: usize) -> Option<usize> {
        let is_open = self.open.as_ref().map_or(self.leaves <= MOST_LEAVES, |it| {
            it.get(place) == Some(&branch)
        });
        is_open.then_some(place + 1)
    }

    fn root(&mut self, is_picked: bool) -> Result<DrawsTree, Cause> {
        let (mut root, starts) = (DrawsTree::default(), self.drawing.starts());
        if !is_picked {
            return self.grow(&starts[0].0, 1.0, 0, Some(0));
        }
        for (at, (state, chance)) in starts.into_iter().enumerate() {
            root.branches.push(DrawsTree {
                bag: Some(state.bag),
                step: Some(chance),
                ..self.grow(&state, chance.to_f64(), 0, self.opened(0, at))?
            });
        }
        Ok(root)
    }
}

impl Draws {
    pub(super) fn tree(&self, open: Vec<usize>) -> Result<DrawsTree, Cause> {
        let drawing = match self.ask.is_event() {
            true => Drawing::of_answer(self),
            false => Drawing::of_subject(self, self.subject()),
        };
        let mut grower = Grower {
            drawing,
            k: self.k,
            open: None,
            leaves: 0,
        };
        let whole = grower.root(self.bags.is_picked())?;
        if grower.leaves <= MOST_LEAVES {
            return Ok(whole);
        }
        grower.open = Some(open);
        grower.root(self.bags.is_picked())
    }
}

impl DrawsSolver {
    pub(crate) fn tree(
        &mut self,
        draws: &Draws,
        open: Vec<usize>,
        _: &mut Budget,
    ) -> Progress<DrawsTree> {
        Ok(draws.tree(open)?)
    }
}
