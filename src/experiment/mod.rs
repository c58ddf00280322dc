//! Seeded simulation, for any [`Trial`].
//!
//! Each run has dice of its own, derived from the seed and the run's number. So a seed gives the
//! same runs however the work is sliced, and more runs extend a sample rather than replace it.

mod dice;
mod estimate;
mod plan;
mod scores;
mod tally;

pub(crate) use self::dice::Dice;
pub(crate) use self::estimate::Scoring;
pub(crate) use self::plan::{Plan, Repeats, most_runs};
pub(crate) use self::tally::{Sample, Seen, Trial};
