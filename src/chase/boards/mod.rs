//! A board for the chase: walls, and a start for each player.

pub(crate) mod drawing;
pub(crate) mod edit;
mod link;
pub(crate) mod presets;
mod random;
#[cfg(test)]
pub(crate) mod samples;

use std::fmt;
use std::hash::{Hash, Hasher};

use crate::board::Square;
use crate::error::{Cause, Quantity};
use crate::player::Player;

/// Within the size limit, with the starts on two different free squares. No path need join them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    width: usize,
    height: usize,
    walls: Vec<bool>,
    starts: [Square; 2],
}

impl Board {
    /// `walls` has an entry for each square, in the order of [`Square::index`]: from the bottom.
    pub(crate) fn new(
        width: usize,
        height: usize,
        walls: Vec<bool>,
        a: Square,
        b: Square,
    ) -> Result<Self, Cause> {
        Quantity::ChaseSide.check(width)?;
        Quantity::ChaseSide.check(height)?;
        if walls.len() != width * height {
            return Err(Cause::DamagedBoard);
        }
        let board = Self {
            width,
            height,
            walls,
            starts: [a, b],
        };
        match (board.is_free(a), board.is_free(b) && a != b) {
            (false, _) => Err(Cause::MissingStart { player: Player::A }),
            (_, false) => Err(Cause::MissingStart { player: Player::B }),
            _ => Ok(board),
        }
    }

    pub(crate) fn width(&self) -> usize {
        self.width
    }

    pub(crate) fn height(&self) -> usize {
        self.height
    }

    /// The longer side.
    pub(crate) fn side(&self) -> usize {
        self.width.max(self.height)
    }

    /// In the order of [`Square::index`].
    pub(crate) fn walls(&self) -> &[bool] {
        &self.walls
    }

    pub(crate) fn start(&self, player: Player) -> Square {
        self.starts[player as usize]
    }

    pub(crate) fn contains(&self, square: Square) -> bool {
        square.x < self.width && square.y < self.height
    }

    /// Whether the square is on the board, and not a wall.
    pub(crate) fn is_free(&self, square: Square) -> bool {
        self.contains(square) && !self.walls[square.index(self.width)]
    }

    /// The rows as text, top first.
    pub(crate) fn rows(&self, wall: char) -> Vec<String> {
        let symbol = |square| match square {
            _ if square == self.start(Player::A) => 'A',
            _ if square == self.start(Player::B) => 'B',
            _ if self.is_free(square) => '.',
            _ => wall,
        };
        let row = |y| (0..self.width).map(|x| symbol(Square::new(x, y))).collect();
        (0..self.height).rev().map(row).collect()
    }
}

/// The derived hash would take a million walls one at a time.
impl Hash for Board {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.width, self.starts).hash(state);
        state.write(bytemuck::cast_slice(&self.walls));
    }
}

/// Rows of `.#AB`, top first, with no newline after the last.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.rows('#').join("\n"))
    }
}
