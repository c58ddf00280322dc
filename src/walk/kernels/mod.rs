//! Tuned forms of the general step, for the rules that most classes use. Each gives the same
//! numbers as the general step, many times faster.

mod chebyshev;
mod count_scale;
mod knight_leap;
mod knight_long_run;
mod knight_position;
mod knight_series;
mod knight_survival;
mod pick;
mod robots_arrivals;
mod robots_emptiness;
mod robots_series;
mod robots_spread;
mod shifted_rows;
mod slides;
#[cfg(test)]
mod tests;

pub(super) use self::knight_long_run::KnightLongRun;
pub(crate) use self::knight_long_run::Lifetime;
pub(super) use self::pick::pick;
