//! The list of puzzles, and the one way in for text: the page, the command and the module all
//! read through [`Puzzle::read`].

#[cfg(test)]
mod tests;

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::error::{Cause, Error};
use crate::input::{Notes, Text, excerpt};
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

impl Puzzle {
    pub(crate) const ALL: [Self; 3] = [Self::Knight, Self::Robots, Self::Chase];

    /// Hands each problem to `take` with its line. There is at least one.
    pub(crate) fn read(
        self,
        text: &Text,
        notes: &mut Notes,
        mut take: impl FnMut(usize, AnyProblem),
    ) -> Result<(), Error> {
        let mut is_empty = true;
        let mut take = |line, problem| {
            is_empty = false;
            take(line, problem);
        };
        match self {
            Self::Knight => {
                knight::reader::read(text, notes, |at, it| take(at, AnyProblem::Knight(it)))
            }
            Self::Robots => {
                robots::reader::read(text, notes, |at, it| take(at, AnyProblem::Robots(it)))
            }
            Self::Chase => {
                chase::reader::read(text, notes, |at, it| take(at, AnyProblem::Chase(it)))
            }
        }?;
        match text.lines().next() {
            _ if !is_empty => Ok(()),
            Some(first) => Err(first.refuse(Cause::NoProblem {
                text: excerpt(first.text),
            })),
            None => Err(Cause::Empty.into()),
        }
    }

    /// The puzzle that a text looks meant for, even if it is faulty.
    pub(crate) fn resembling(text: &Text) -> Self {
        if chase::reader::recognises(text) {
            Self::Chase
        } else if knight::reader::recognises(text) {
            Self::Knight
        } else {
            Self::Robots
        }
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
