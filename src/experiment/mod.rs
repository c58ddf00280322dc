//! Seeded simulation, for any [`Trial`].
//!
//! Each run has dice of its own, derived from the seed and the run's number. So a seed gives the
//! same runs however the work is sliced, and more runs extend a sample rather than replace it.

mod dice;
mod estimate;
mod film;
mod moments;
mod observed;
mod plan;
mod pool;
mod scores;
mod tally;

pub(crate) use self::dice::Dice;
pub(crate) use self::estimate::Scoring;
pub(crate) use self::film::{Fate, Film, Length, SHOTS, Shot};
pub(crate) use self::moments::{gains, moments_of};
pub(crate) use self::observed::{
    EARLY_STEPS, ObservedSample, SamplePictures, StandIn, early_share,
};
pub(crate) use self::plan::{Plan, Repeats, most_runs};
pub(crate) use self::pool::{Contribution, Pool};
#[cfg(test)]
pub(crate) use self::tally::Sample;
pub(crate) use self::tally::{Seen, Trial};
