//! One run as the page plays it: how long it goes on, how it ends, and its shots.

use serde::Serialize;
use tsify::Tsify;

use super::dice::Dice;
use crate::buffer::Ints;

/// A long run is shown step by step for this many shots.
pub(crate) const SHOTS: u64 = 30;

#[derive(Debug, PartialEq, Serialize, Tsify)]
pub(crate) struct Film {
    /// From step 0 to the last step on which anything moved.
    pub(crate) shots: Vec<Shot>,
    pub(crate) score: f64,
    /// Of the last piece.
    pub(crate) fate: Option<Fate>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub(crate) struct Shot {
    pub(crate) step: f64,
    /// x, then y, for each piece in turn, or else a walker's state.
    pub(crate) places: Ints,
    /// From 0 to 1. Where several faces of a die give the move to this shot, it picks the one shown.
    pub(crate) face: f64,
}

/// Why a piece's run ends where it is, unless it is moving.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Fate {
    Moving,
    /// Stopped for good, and not where it was going.
    Fell,
    Flagged,
    /// On its start again, where that is what the run waits for.
    Back,
    /// Among states that it can never leave, so that the run could never end.
    Trapped,
}

/// How many moves a piece makes, unless its fate stops it sooner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Length {
    Fixed(usize),
    /// Any number from 1 to this, with equal chance.
    Random(usize),
    Endless,
}

impl Length {
    /// The last move of one run. Only a random length rolls the dice.
    pub(crate) fn last_move(self, dice: &mut Dice) -> u64 {
        match self {
            Self::Fixed(moves) => moves as u64,
            Self::Random(most) => 1 + dice.roll(most as u64),
            Self::Endless => u64::MAX,
        }
    }
}
