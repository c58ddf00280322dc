//! A square of a board.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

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

    /// The steps along the axes from one to the other.
    pub(crate) fn distance(self, other: Self) -> usize {
        self.x
            .abs_diff(other.x)
            .saturating_add(self.y.abs_diff(other.y))
    }

    /// Its place in a grid of this width.
    pub(crate) fn index(self, width: usize) -> usize {
        self.y * width + self.x
    }

    /// The square with this place in a grid of this width.
    pub(crate) fn at(index: usize, width: usize) -> Self {
        Self::new(index % width, index / width)
    }
}
