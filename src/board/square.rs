//! A square of a board.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::error::Cause;

/// Counted from 0, with (0, 0) at the bottom left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, Tsify)]
pub(crate) struct Square {
    pub(crate) x: usize,
    pub(crate) y: usize,
}

impl Square {
    pub(crate) const fn new(x: usize, y: usize) -> Self {
        Self { x, y }
    }

    /// Every square of an n × n board, in the order that grids use: by rows, from the bottom.
    pub(crate) fn all(n: usize) -> impl Iterator<Item = Self> {
        (0..n).flat_map(move |y| (0..n).map(move |x| Self { x, y }))
    }

    /// Its place in a grid of this width.
    pub(crate) fn index(self, width: usize) -> usize {
        self.y * width + self.x
    }

    /// The square with this place in a grid of this width.
    pub(crate) fn at(index: usize, width: usize) -> Self {
        Self::new(index % width, index / width)
    }

    /// The square at this offset, if an n × n board has one there.
    pub(crate) fn offset(self, (dx, dy): (isize, isize), n: usize) -> Option<Self> {
        let x = self.x.checked_add_signed(dx)?;
        let y = self.y.checked_add_signed(dy)?;
        (x < n && y < n).then_some(Self { x, y })
    }
}

/// Gives `square` back if an n × n board has it.
pub(crate) fn check_square(square: Square, n: usize) -> Result<Square, Cause> {
    let Square { x, y } = square;
    if x < n && y < n {
        Ok(square)
    } else {
        Err(Cause::OffBoard { x, y, n })
    }
}
