//! The list of puzzles, and a problem of any of them.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::error::{Cause, Error, excerpt};
use crate::{chase, knight, robots};

/// One of the three puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(rename = "InputPuzzle")]
#[non_exhaustive]
pub enum Puzzle {
    /// The chance that a knight is still on the board after k random moves.
    Knight,
    /// The expected number of empty squares after k steps of the robots.
    Robots,
    /// Who wins the race to the other's start.
    Chase,
}

/// A problem of any puzzle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(tag = "puzzle", content = "given", rename_all = "camelCase")]
#[tsify(rename = "InputProblem")]
pub(crate) enum AnyProblem {
    Knight(#[tsify(type = "KnightProblem")] knight::Problem),
    Robots(#[tsify(type = "RobotsProblem")] robots::Problem),
    #[serde(with = "link_form")]
    Chase(#[tsify(type = "string")] chase::Board),
}

impl AnyProblem {
    pub(crate) fn size_and_steps(&self) -> (usize, usize) {
        match self {
            Self::Knight(problem) => (problem.n, problem.k),
            Self::Robots(problem) => (problem.n, problem.k),
            Self::Chase(board) => (board.side(), 0),
        }
    }
}

/// Text that reads back as the same problem.
impl fmt::Display for AnyProblem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Knight(knight::Problem { n, k, start }) => {
                writeln!(f, "n = {n}, k = {k}, x = {}, y = {}", start.x, start.y)
            }
            Self::Robots(robots::Problem { n, k }) => writeln!(f, "n = {n}, k = {k}"),
            Self::Chase(board) => writeln!(f, "{board}"),
        }
    }
}

/// A board crosses to the page in its link form.
mod link_form {
    use serde::de::{Deserialize, Deserializer, Error};
    use serde::ser::Serializer;

    use crate::chase::Board;

    pub(super) fn serialize<S: Serializer>(board: &Board, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&board.to_link())
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Board, D::Error> {
        Board::from_link(&String::deserialize(from)?).map_err(|_| Error::custom("not a board"))
    }
}

impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        match name.to_lowercase().as_str() {
            "knight" => Ok(Self::Knight),
            "robots" => Ok(Self::Robots),
            "chase" => Ok(Self::Chase),
            _ => Err(Cause::UnknownPuzzle {
                text: excerpt(name),
            }
            .into()),
        }
    }
}
