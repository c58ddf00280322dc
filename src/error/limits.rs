//! Every limit on input. The page asks for these and keeps no copy.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// Something that input sets, and that has a limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Quantity {
    /// The side of the knight's board.
    KnightSize,
    /// The number of moves that the knight makes.
    KnightMoves,
    /// The side of the knight's board, for an exact fraction.
    ExactSize,
    /// The number of moves, for an exact fraction.
    ExactMoves,
    /// The number of moves in a probability tree.
    TreeMoves,
    /// The side of the robots' board.
    RobotsSize,
    /// The number of steps that the robots take.
    RobotsSteps,
    /// Either side of a chase board.
    ChaseSide,
    /// Either side of a chase board that is played on.
    PlaySide,
    /// The side of a chase board that is made square: random, cropped or padded.
    ChaseSize,
    /// Either side of a chase board on which the shortcut runs with its memo mended.
    MendedSide,
    /// The steps of a game of the chase that is played by hand.
    PlaySteps,
    /// The moves of all the runs of an experiment together.
    SimulatedMoves,
    /// The length of a text, in bytes.
    TextBytes,
    /// Either side of the board of a walk.
    WalkSide,
    /// The number of jumps that a piece has.
    Jumps,
    /// How far a jump goes along an axis.
    JumpReach,
    /// The weight of a jump.
    JumpWeight,
    /// The length of all the answers to a text, in bytes.
    AnswerBytes,
    /// The squares of a walk's board, for rules other than the two puzzles' own.
    WalkSquares,
    /// The same, for sliding pieces, ladders and robots.
    CrowdedSquares,
    /// The number of steps that robots with other rules take.
    OtherRobotsSteps,
    /// The robots that are put down by hand.
    Robots,
    /// The states of a chain.
    States,
    /// The characters in a name or a label.
    NameLength,
    /// The squares of a board with other rules, for an exact fraction.
    OtherExactSquares,
    /// The number of moves with other rules, for an exact fraction.
    OtherExactMoves,
    /// The outcomes of a probability tree.
    TreeOutcomes,
    /// The squares of a board, for what happens in the end.
    EndSquares,
    /// The same, where long moves leave no room to solve, and sweeps do not settle.
    TangledEndSquares,
    /// The same, for an exact fraction.
    ExactEndSquares,
    /// The squares of a board whose transition matrix is shown.
    MatrixSquares,
    /// The same, for a power of that matrix.
    PowerSquares,
    /// The answers that are marked at once.
    MarkedRows,
    /// The runs of an experiment that has no limit on the moves.
    EndlessRuns,
    /// The columns of a table.
    Columns,
    /// The bags of a problem of dice and bags.
    Bags,
    /// The labels in one bag.
    Labels,
    /// The number of draws.
    Draws,
    /// The characters in a formula.
    FormulaLength,
    /// The brackets round any part of a formula.
    FormulaDepth,
    /// The states that a drawing can be in at one step.
    DrawStates,
    /// The same, for its pictures.
    ShownStates,
    /// The same, or the work on a chain, for an exact fraction.
    ExactStates,
    /// The branches at one fork of a tree of draws.
    TreeBranches,
    /// The number of steps that a chain takes.
    ChainSteps,
}

/// The smallest and the largest accepted value.
#[derive(Clone, Copy, Debug, Serialize, Tsify)]
pub(crate) struct Limit {
    pub(crate) min: u32,
    pub(crate) max: u32,
}

impl Quantity {
    pub(crate) const fn limit(self) -> Limit {
        let (min, max) = match self {
            Self::KnightSize => (1, 512),
            Self::KnightMoves | Self::ChainSteps => (0, 100_000),
            Self::ExactSize => (1, 32),
            Self::ExactMoves => (0, 1_000),
            Self::TreeMoves => (0, 3),
            Self::RobotsSize => (1, 64),
            Self::RobotsSteps => (0, 10_000),
            Self::WalkSide => (1, 1_024),
            Self::WalkSquares => (0, 65_536),
            Self::CrowdedSquares | Self::OtherExactSquares | Self::MatrixSquares => (0, 1_024),
            Self::OtherRobotsSteps => (0, 1_000),
            Self::Robots => (0, 10_000),
            Self::States => (1, 200),
            Self::NameLength => (0, 40),
            Self::OtherExactMoves => (0, 100),
            Self::TreeOutcomes | Self::TangledEndSquares => (0, 4_096),
            Self::EndSquares => (0, 65_536),
            Self::ExactEndSquares => (0, 128),
            Self::PowerSquares => (0, 256),
            Self::Jumps => (0, 48),
            Self::JumpReach => (0, 12),
            Self::JumpWeight => (0, 1_000_000),
            Self::ChaseSide => (1, 1_024),
            Self::PlaySide => (1, 32),
            Self::ChaseSize => (2, 1_024),
            Self::MendedSide => (1, 128),
            Self::PlaySteps => (0, 10_000),
            Self::SimulatedMoves => (0, 1_000_000_000),
            Self::EndlessRuns => (0, 10_000_000),
            Self::Columns | Self::Labels => (0, 1000),
            Self::Bags | Self::TreeBranches => (0, 16),
            Self::Draws => (0, 10_000),
            Self::FormulaLength => (0, 500),
            Self::FormulaDepth => (0, 20),
            Self::DrawStates => (0, 200_000),
            Self::ShownStates | Self::ExactStates => (0, 65_536),
            Self::MarkedRows => (0, 100_000),
            Self::AnswerBytes => (0, 500 << 20),
            Self::TextBytes => (0, 16 << 20),
        };
        Limit { min, max }
    }
}
