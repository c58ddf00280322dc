//! The size of a board, and which squares it has.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::jump::Jump;
use super::square::Square;
use crate::error::Cause;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub(crate) struct Size {
    pub(crate) width: usize,
    pub(crate) height: usize,
}

impl Size {
    pub(crate) const fn new(width: usize, height: usize) -> Self {
        Self { width, height }
    }

    pub(crate) const fn n_by_n(n: usize) -> Self {
        Self::new(n, n)
    }

    pub(crate) fn area(self) -> usize {
        self.width * self.height
    }

    pub(crate) fn longer_side(self) -> usize {
        self.width.max(self.height)
    }

    /// A height of 1 makes a strip, unless that is all the width too.
    pub(crate) fn is_strip(self) -> bool {
        self.height == 1 && self.width > 1
    }

    /// Every square, in the order that grids use: by rows, from the bottom.
    pub(crate) fn squares(self) -> impl Iterator<Item = Square> + Clone {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Square::new(x, y)))
    }

    /// The place of `square` among [`Self::squares`].
    pub(crate) fn index(self, square: Square) -> usize {
        square.index(self.width)
    }

    pub(crate) fn contains(self, Square { x, y }: Square) -> bool {
        x < self.width && y < self.height
    }

    /// Gives `square` back if the board has it.
    pub(crate) fn check(self, square: Square) -> Result<Square, Cause> {
        let (Self { width, height }, Square { x, y }) = (self, square);
        match self.contains(square) {
            true => Ok(square),
            false if width == height => Err(Cause::OffBoard { x, y, n: width }),
            false => Err(Cause::OffRectangle {
                x,
                y,
                width,
                height,
            }),
        }
    }

    /// The square that is one jump away, if the board has it.
    pub(crate) fn offset(self, from: Square, Jump { dx, dy }: Jump) -> Option<Square> {
        let to = Square::new(
            from.x.checked_add_signed(dx)?,
            from.y.checked_add_signed(dy)?,
        );
        self.contains(to).then_some(to)
    }

    /// The square that is one jump away, where opposite edges are joined.
    pub(crate) fn wrap(self, from: Square, Jump { dx, dy }: Jump) -> Square {
        let around = |at: usize, by: isize, side: usize| {
            (at as isize + by).rem_euclid(side as isize) as usize
        };
        Square::new(
            around(from.x, dx, self.width),
            around(from.y, dy, self.height),
        )
    }
}
