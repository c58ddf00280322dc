//! The literal rules, one step at a time.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::boards::Board;
use crate::board::Square;
use crate::player::Player;

/// Crosses as the letter that stands for it in a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[tsify(rename = "ChaseDirection")]
pub(crate) enum Direction {
    #[serde(rename = "u")]
    Up,
    #[serde(rename = "d")]
    Down,
    #[serde(rename = "l")]
    Left,
    #[serde(rename = "r")]
    Right,
}

impl Direction {
    /// In the order that breaks every tie.
    pub(crate) const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    pub(crate) fn letter(self) -> char {
        ['u', 'd', 'l', 'r'][self as usize]
    }

    /// A step off the left or the bottom wraps round to a square that no board has.
    pub(crate) fn step(self, Square { x, y }: Square) -> Square {
        let (dx, dy) = [(0, 1), (0, -1), (-1, 0), (1, 0)][self as usize];
        Square::new(x.wrapping_add_signed(dx), y.wrapping_add_signed(dy))
    }
}

impl Board {
    /// The free squares next to `square`.
    pub(crate) fn neighbours(&self, square: Square) -> impl Iterator<Item = (Direction, Square)> {
        let steps = Direction::ALL.map(|direction| (direction, direction.step(square)));
        steps.into_iter().filter(|&(_, next)| self.is_free(next))
    }

    pub(crate) fn goal(&self, player: Player) -> Square {
        self.start(player.other())
    }
}

/// Where the pieces are, and who steps next. They share a square only in the middle of a jump.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    pub(crate) pieces: [Square; 2],
    pub(crate) mover: Player,
}

impl Position {
    pub(crate) fn opening(board: &Board) -> Self {
        let pieces = [board.start(Player::A), board.start(Player::B)];
        Self {
            pieces,
            mover: Player::A,
        }
    }

    pub(crate) fn piece(self, player: Player) -> Square {
        self.pieces[player as usize]
    }

    /// The first to enter the other's start wins, also when the other stands on it.
    pub(crate) fn arrived(self, board: &Board) -> Option<Player> {
        [Player::A, Player::B]
            .into_iter()
            .find(|&player| self.piece(player) == board.goal(player))
    }

    /// A piece that steps onto the other must step again at once.
    pub(crate) fn after(mut self, square: Square) -> Self {
        self.pieces[self.mover as usize] = square;
        if square != self.piece(self.mover.other()) {
            self.mover = self.mover.other();
        }
        self
    }

    /// Every legal step, and where it leads. There is none once the game is over.
    pub(crate) fn steps(self, board: &Board) -> impl Iterator<Item = (Direction, Self)> {
        let is_on = self.arrived(board).is_none();
        let steps = board
            .neighbours(self.piece(self.mover))
            .filter(move |_| is_on);
        steps.map(move |(direction, square)| (direction, self.after(square)))
    }
}
