//! The list of puzzles, and the one way in for text: the page, the command and the module all
//! read through [`Puzzle::read`].

#[cfg(test)]
mod tests;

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
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum AnyProblem {
    Knight(knight::Problem),
    Robots(robots::Problem),
    Chase(chase::Board),
}

impl Puzzle {
    /// Hands each problem to `take` with its line, and counts them. There is at least one.
    pub(crate) fn read(
        self,
        text: &Text,
        notes: &mut Notes,
        mut take: impl FnMut(usize, AnyProblem),
    ) -> Result<usize, Error> {
        let mut count = 0;
        let mut take = |line, problem| {
            count += 1;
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
            _ if count > 0 => Ok(count),
            Some(first) => Err(first.refuse(Cause::NoProblem {
                text: excerpt(first.text),
            })),
            None => Err(Cause::Empty.into()),
        }
    }

    /// The puzzles that `text` can be read as. If there is none, the one that it looks meant for,
    /// whose reader will best say what is wrong.
    pub(crate) fn candidates(text: &Text) -> Vec<Self> {
        let reads = |puzzle: &Self| puzzle.read(text, &mut Notes::default(), |_, _| {}).is_ok();
        let readable: Vec<Self> = [Self::Knight, Self::Robots, Self::Chase]
            .into_iter()
            .filter(reads)
            .collect();
        if !readable.is_empty() {
            readable
        } else if chase::reader::recognises(text) {
            vec![Self::Chase]
        } else if knight::reader::recognises(text) {
            vec![Self::Knight]
        } else {
            vec![Self::Robots]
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
