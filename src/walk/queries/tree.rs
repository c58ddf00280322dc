//! The probability tree of one piece's first few moves.

use serde::Serialize;
use tsify::Tsify;

use crate::board::Square;
use crate::error::Quantity;
use crate::number::Ratio;
use crate::walk::chain::Branch;
use crate::walk::{Chain, Walk, WalkSolver};
use crate::work::{Budget, Progress};

#[derive(Debug, Serialize, Tsify)]
pub(crate) struct TreeNode {
    /// Where this roll puts the piece, or where it fell.
    pub(crate) at: (isize, isize),
    pub(crate) fallen: bool,
    /// The chance of getting here.
    pub(crate) chance: Ratio,
    /// The leaves from here on, and how many of them are on the board.
    pub(crate) outcomes: usize,
    pub(crate) surviving: usize,
    pub(crate) branches: Vec<TreeNode>,
}

#[derive(Clone, Copy)]
enum Piece {
    On(Square),
    FellAt(isize, isize),
}

impl Piece {
    fn after(self, Branch { jump, to, .. }: Branch) -> Self {
        match (self, to) {
            (Self::On(_), Some(to)) => Self::On(to),
            (Self::On(from), None) => {
                Self::FellAt(from.x as isize + jump.dx, from.y as isize + jump.dy)
            }
            (fallen, _) => fallen,
        }
    }
}

impl WalkSolver {
    /// With `unfold` the die is rolled even after a fall, so that every path has k rolls.
    pub(crate) fn tree(
        &mut self,
        walk: &Walk,
        piece: Square,
        unfold: bool,
        _: &mut Budget,
    ) -> Progress<TreeNode> {
        Quantity::TreeMoves.check(walk.k)?;
        let start = Piece::On(walk.chain.size().check(piece)?);
        Ok(grow(&walk.chain, start, Ratio::CERTAIN, walk.k, unfold))
    }
}

fn grow(chain: &Chain, piece: Piece, chance: Ratio, moves_left: usize, unfold: bool) -> TreeNode {
    let (at, fallen) = match piece {
        Piece::On(Square { x, y }) => ((x as isize, y as isize), false),
        Piece::FellAt(x, y) => ((x, y), true),
    };
    let rolls: Vec<Branch> = match piece {
        Piece::On(square) if moves_left > 0 => chain.row(square).collect(),
        Piece::FellAt(..) if moves_left > 0 && unfold => chain.die().collect(),
        _ => Vec::new(),
    };
    let node = |roll: Branch| {
        grow(
            chain,
            piece.after(roll),
            chance * roll.chance,
            moves_left - 1,
            unfold,
        )
    };
    let branches: Vec<TreeNode> = rolls.into_iter().map(node).collect();
    let is_leaf = branches.is_empty();
    let sum = |count: fn(&TreeNode) -> usize| branches.iter().map(count).sum::<usize>();
    TreeNode {
        at,
        fallen,
        chance,
        outcomes: usize::from(is_leaf) + sum(|branch| branch.outcomes),
        surviving: usize::from(is_leaf && !fallen) + sum(|branch| branch.surviving),
        branches,
    }
}
