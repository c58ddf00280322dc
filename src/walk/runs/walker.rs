//! One piece of a run, and how long it goes on.

use serde::Serialize;
use tsify::Tsify;

use crate::experiment::Dice;

/// (x, y), which may be off the board.
pub(crate) type Place = (i32, i32);

/// One piece of a run: where it is, and after how many moves.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Walker {
    pub(crate) at: Place,
    pub(crate) moves: u64,
}

impl Walker {
    pub(crate) fn on(at: Place) -> Self {
        Self { at, moves: 0 }
    }
}

/// Why a piece's run ends where it is, unless it is moving.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Fate {
    Moving,
    Fell,
    Flagged,
    /// On its start again, where that is what the run waits for.
    Back,
    /// Among squares that it can never leave, so that the run could never end.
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
