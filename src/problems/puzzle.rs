//! The list of puzzles.

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::error::{Cause, Error, excerpt};

/// One of the three puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(rename = "PuzzleId")]
#[non_exhaustive]
pub enum Puzzle {
    /// The chance that a knight is still on the board after k random moves.
    Knight,
    /// The expected number of empty squares after k steps of the robots.
    Robots,
    /// Who wins the race to the other's start.
    Chase,
}

impl Puzzle {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Knight => "knight",
            Self::Robots => "robots",
            Self::Chase => "chase",
        }
    }
}

impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let known = Self::ALL
            .into_iter()
            .find(|puzzle| puzzle.name() == name.to_lowercase());
        known.ok_or_else(|| {
            Cause::UnknownPuzzle {
                text: excerpt(name),
            }
            .into()
        })
    }
}
