//! The two sides of the chase, which refusals name too.

use std::fmt;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// One side of the chase.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub enum Player {
    /// Moves first.
    A,
    /// Moves second.
    B,
}

impl Player {
    pub(crate) fn other(self) -> Self {
        match self {
            Self::A => Self::B,
            Self::B => Self::A,
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}
