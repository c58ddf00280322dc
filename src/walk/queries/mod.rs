//! What the page asks about a walk. Each file adds its queries to [`WalkSolver`](super::WalkSolver).

mod aim;
mod chain;
mod exercise;
mod experiment;
mod frame;
mod herd;
mod history;
mod long_run;
mod slips;
mod why;

pub(crate) use self::frame::{BoardView, WalkFrame};
pub(crate) use self::herd::Herd;
pub(crate) use self::long_run::LongRun;
pub(crate) use self::why::Why;
