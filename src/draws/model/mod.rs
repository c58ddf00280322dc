//! A problem as a Markov process. A state keeps only what the question can tell apart, so that
//! birthdays, poker hands and fifty coupons are all small.

mod drawing;
mod fold;
mod rewards;
mod tracker;

pub(super) use self::drawing::{Drawing, Outcome, State};
