//! The probability tree of one piece's first few moves.

use serde::Serialize;
use tsify::Tsify;

use crate::board::{Ground, Square};
use crate::error::{Cause, Quantity};
use crate::walk::chain::Branch;
use crate::walk::{Measure, Walk, WalkSolver};
use crate::work::{Budget, Progress};

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct TreeNode {
    /// Where this roll puts the piece, or where it fell.
    pub(crate) at: (isize, isize),
    pub(crate) fallen: bool,
    /// The chance of getting here is `ways` of `out_of`, which may be too many for a whole number.
    pub(crate) ways: f64,
    pub(crate) out_of: f64,
    /// The leaves from here on, and in how many of them the event that is asked about happens.
    pub(crate) outcomes: usize,
    pub(crate) counted: usize,
    pub(crate) branches: Vec<TreeNode>,
}

struct Grower<'a> {
    walk: &'a Walk,
    /// What is rolled after the piece has stopped.
    idle_rolls: Vec<Branch>,
    leaves: usize,
}

impl WalkSolver {
    /// With `unfold` the die is rolled even after the piece has stopped, so that every path has k
    /// rolls. That needs one die for all squares.
    pub(crate) fn tree(&mut self, walk: &Walk, unfold: bool, _: &mut Budget) -> Progress<TreeNode> {
        Quantity::TreeMoves.check(if walk.is_endless { usize::MAX } else { walk.k })?;
        let mut grower = Grower {
            walk,
            idle_rolls: walk.chain.die().filter(|_| unfold).unwrap_or_default(),
            leaves: 0,
        };
        let at = (walk.start.x as isize, walk.start.y as isize);
        Ok(grower.grow(Some(walk.start), at, (1.0, 1.0), walk.k)?)
    }
}

impl Grower<'_> {
    fn grow(
        &mut self,
        square: Option<Square>,
        at: (isize, isize),
        (ways, out_of): (f64, f64),
        moves_left: usize,
    ) -> Result<TreeNode, Cause> {
        let Walk { chain, ask, .. } = self.walk;
        let moving = square.filter(|&it| chain.terrain().at(it) == Ground::Open);
        let rolls = match moving {
            _ if moves_left == 0 => Vec::new(),
            Some(square) => chain.row(square),
            None => self.idle_rolls.clone(),
        };
        let is_leaf = rolls.is_empty();
        self.leaves = Quantity::TreeOutcomes.check(self.leaves + usize::from(is_leaf))?;
        let node = |roll: Branch| {
            let (square, at) = moving.map_or((square, at), |from| (roll.to, roll.place(from)));
            let chance = (
                ways * roll.chance.ways as f64,
                out_of * roll.chance.out_of as f64,
            );
            self.grow(square, at, chance, moves_left - 1)
        };
        let branches = rolls.into_iter().map(node).collect::<Result<Vec<_>, _>>()?;
        let sum = |count: fn(&TreeNode) -> usize| branches.iter().map(count).sum::<usize>();
        let happens = ask
            .measure()
            .unwrap_or(Measure::Survival)
            .at_first(chain, square);
        Ok(TreeNode {
            at,
            fallen: chain.is_fall(square),
            ways,
            out_of,
            outcomes: usize::from(is_leaf) + sum(|branch| branch.outcomes),
            counted: usize::from(is_leaf && happens) + sum(|branch| branch.counted),
            branches,
        })
    }
}
