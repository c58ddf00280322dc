//! One piece of a run.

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
