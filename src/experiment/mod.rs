//! Seeded simulation, for any [`Trial`].
//!
//! Each run has dice of its own, derived from the seed and the run's number. So a seed gives the
//! same runs however the work is sliced, and more runs extend a sample rather than replace it.

mod dice;
mod estimate;
mod observed;
mod plan;
mod scores;
mod tally;

pub(crate) use self::dice::Dice;
pub(crate) use self::estimate::Scoring;
pub(crate) use self::observed::{ObservedSample, SamplePictures, StandIn};
pub(crate) use self::plan::{Plan, Repeats, most_runs};
#[cfg(test)]
pub(crate) use self::tally::Sample;
pub(crate) use self::tally::{Seen, Trial};
