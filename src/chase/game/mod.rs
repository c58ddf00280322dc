//! Games, turn by turn: best play, play against a person, and play at random.

pub(super) mod chance;
pub(crate) mod line;
pub(super) mod play;
pub(super) mod replay;
