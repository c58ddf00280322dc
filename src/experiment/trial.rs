//! What a puzzle must say for its runs to be made.

use serde::Serialize;
use tsify::Tsify;

use super::dice::Dice;
use crate::board::{Size, Square};
use crate::work::{Budget, Progress};

/// A run of any length gives way to other work after so many moves.
const MOVES_AT_ONCE: u64 = 1024;

/// (x, y), which may be off the board.
pub(crate) type Place = (i32, i32);

/// One piece of a run: where it is, and after how many moves.
#[derive(Clone, Copy)]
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

/// How one run of a puzzle goes.
pub(crate) trait Trial: Clone + PartialEq {
    fn size(&self) -> Size;
    fn length(&self) -> Length;
    /// Of each piece.
    fn starts(&self) -> &[Place];
    fn step(&self, from: Place, dice: &mut Dice) -> Place;
    /// The work of one [`Self::step`], in units of a budget.
    fn move_cost(&self) -> u64;
    fn fate(&self, walker: Walker) -> Fate;

    /// Scores a run, and adds it to the `counts` of the squares.
    fn score(&self, walkers: &[Walker], counts: &mut [u32]) -> u64;

    /// `None` off the board.
    fn square(&self, (x, y): Place) -> Option<Square> {
        // A negative coordinate turns into a huge one.
        Some(Square::new(x as usize, y as usize)).filter(|&it| self.size().contains(it))
    }

    /// Moves a piece until it has made its `last` move or met its fate. If the budget runs out first,
    /// the same call goes on from there, and meanwhile `done` of `total` is the progress.
    fn follow(
        &self,
        walker: &mut Walker,
        last: u64,
        dice: &mut Dice,
        budget: &mut Budget,
        (done, total): (usize, usize),
    ) -> Progress<()> {
        let goes_on = |it: Walker, last| it.moves < last && self.fate(it) == Fate::Moving;
        while goes_on(*walker, last) {
            budget.spend(1, done as u64, total as u64)?;
            let (mut now, pause) = (*walker, last.min(walker.moves + MOVES_AT_ONCE));
            while goes_on(now, pause) {
                (now.at, now.moves) = (self.step(now.at, dice), now.moves + 1);
            }
            budget.charge(self.move_cost() * (now.moves - walker.moves));
            *walker = now;
        }
        Ok(())
    }
}
