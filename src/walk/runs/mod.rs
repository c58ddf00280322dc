//! Random runs on a board.

mod film;
mod simulator;
mod trial;
mod walker;

pub(crate) use self::film::Recording;
pub(crate) use self::simulator::Simulator;
pub(crate) use self::trial::Runs;
pub(crate) use self::walker::Walker;
