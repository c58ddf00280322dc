//! The rules of a walk, as plain data. A [`BoardModel`](super::BoardModel) checks them and works them out.

use serde::Serialize;
use tsify::Tsify;

use crate::board::{Jump, Size, Square, Terrain};
use crate::number::Ratio;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rules {
    pub(crate) terrain: Terrain,
    pub(crate) mover: Mover,
    pub(crate) edge: Edge,
    /// The chance of staying put instead of picking a move.
    pub(crate) rest: Ratio,
    pub(crate) ladders: Vec<Ladder>,
    /// Without them, every open square starts with a robot.
    pub(crate) robots: Option<Vec<Robots>>,
}

/// How a move is picked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Mover {
    Piece(Piece),
    /// In the order of the faces of the simulator's die. Another order changes no chance, but it
    /// changes the runs that a seed gives.
    Jumps(Vec<Move>),
    /// A typed chain: for each square of a strip, the chance of going to each.
    Matrix(Vec<Vec<Ratio>>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Piece {
    Knight,
    King,
    Step,
    Rook,
    Bishop,
    Queen,
}

/// A move's chance is its share of the weights.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
pub(crate) struct Move {
    pub(crate) jump: Jump,
    pub(crate) weight: u64,
}

/// What becomes of a jump that would leave the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Edge {
    /// The piece falls off for good.
    Fall,
    /// It is never picked, and nor is a jump onto a wall.
    Avoid,
    /// The piece stays where it is, and the move counts.
    Stay,
    /// The piece comes in on the far side.
    Wrap,
}

/// A piece that arrives on `from`, from another square, goes on to `to`, and no further.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
pub(crate) struct Ladder {
    pub(crate) from: Square,
    pub(crate) to: Square,
}

/// The robots that start on one square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
pub(crate) struct Robots {
    pub(crate) square: Square,
    pub(crate) count: usize,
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
/// Straight, and then diagonal.
const AROUND: [(isize, isize); 8] = [
    (1, 0),
    (0, 1),
    (-1, 0),
    (0, -1),
    (1, 1),
    (-1, 1),
    (-1, -1),
    (1, -1),
];

impl Piece {
    pub(super) const NAMED: [(&str, Self); 6] = [
        ("knight", Self::Knight),
        ("king", Self::King),
        ("step", Self::Step),
        ("rook", Self::Rook),
        ("bishop", Self::Bishop),
        ("queen", Self::Queen),
    ];

    /// Its jumps, or if it slides, one step along each of its lines.
    pub(super) fn moves(self) -> Vec<Move> {
        Move::equally(match self {
            Self::Knight => &KNIGHT,
            Self::King | Self::Queen => &AROUND,
            Self::Step | Self::Rook => &AROUND[..4],
            Self::Bishop => &AROUND[4..],
        })
    }
}

impl Move {
    pub(super) fn equally(jumps: &[(isize, isize)]) -> Vec<Self> {
        let once = |&(dx, dy): &(isize, isize)| Self {
            jump: Jump::new(dx, dy),
            weight: 1,
        };
        jumps.iter().map(once).collect()
    }
}

impl Mover {
    pub(super) fn slides(&self) -> bool {
        matches!(
            self,
            Self::Piece(Piece::Rook | Piece::Bishop | Piece::Queen)
        )
    }

    /// Those that are the same on every square, which a typed chain's are not.
    pub(super) fn moves(&self) -> Vec<Move> {
        match self {
            Self::Piece(piece) => piece.moves(),
            Self::Jumps(moves) => moves.clone(),
            Self::Matrix(_) => Vec::new(),
        }
    }
}

impl Edge {
    pub(super) const NAMED: [(&str, Self); 4] = [
        ("fall", Self::Fall),
        ("avoid", Self::Avoid),
        ("stay", Self::Stay),
        ("wrap", Self::Wrap),
    ];
}

impl Rules {
    /// An open board, with no resting.
    pub(crate) fn new(size: Size, mover: Mover, edge: Edge) -> Self {
        Self {
            terrain: Terrain::open(size),
            mover,
            edge,
            rest: Ratio::NEVER,
            ladders: Vec::new(),
            robots: None,
        }
    }

    /// A knight picks any of its eight jumps, even one that falls off.
    pub(crate) fn knight(n: usize) -> Self {
        Self::new(Size::n_by_n(n), Mover::Piece(Piece::Knight), Edge::Fall)
    }

    /// A robot steps to one of its two, three or four neighbouring squares.
    pub(crate) fn robots(n: usize) -> Self {
        Self::new(Size::n_by_n(n), Mover::Piece(Piece::Step), Edge::Avoid)
    }

    pub(crate) fn size(&self) -> Size {
        self.terrain.size()
    }
}
