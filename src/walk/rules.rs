//! The rules of a walk, as plain data. A [`Chain`](super::Chain) checks them and works them out.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::board::{Jump, Size};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub(crate) struct Rules {
    pub(crate) size: Size,
    /// In the order of the faces of the simulator's die. Another order changes no chance, but it
    /// changes the runs that a seed gives.
    pub(crate) moves: Vec<Move>,
    pub(crate) edge: Edge,
}

/// A move's chance is its share of the weights.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub(crate) struct Move {
    pub(crate) jump: Jump,
    pub(crate) weight: u32,
}

/// What becomes of a jump that would leave the board.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Edge {
    /// The piece falls off for good.
    Fall,
    /// It is never picked. A piece with no other jump stays.
    Avoid,
    /// The piece stays where it is, and the move counts.
    Stay,
    /// The piece comes in on the far side.
    Wrap,
}

const KNIGHT: [(isize, isize); 8] = [
    (1, 2),
    (2, 1),
    (-1, 2),
    (-2, 1),
    (1, -2),
    (2, -1),
    (-1, -2),
    (-2, -1),
];
const STEP: [(isize, isize); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

impl Rules {
    /// Each of the `jumps` is equally likely.
    pub(crate) fn new(size: Size, jumps: &[(isize, isize)], edge: Edge) -> Self {
        let equally = |&(dx, dy): &(isize, isize)| Move {
            jump: Jump::new(dx, dy),
            weight: 1,
        };
        let moves = jumps.iter().map(equally).collect();
        Self { size, moves, edge }
    }

    /// A knight picks any of its eight jumps, even one that falls off.
    pub(crate) fn knight(n: usize) -> Self {
        Self::new(Size::n_by_n(n), &KNIGHT, Edge::Fall)
    }

    /// A robot steps to one of its two, three or four neighbouring squares.
    pub(crate) fn robots(n: usize) -> Self {
        Self::new(Size::n_by_n(n), &STEP, Edge::Avoid)
    }
}
