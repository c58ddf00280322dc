//! Tuned forms of the general step, for the rules that most classes use. Each gives the same
//! numbers as the general step, many times faster.

mod chebyshev;
mod count_scale;
pub(super) mod knight_leap;
mod knight_long_run;
mod knight_position;
mod knight_series;
mod knight_survival;
mod robots_arrivals;
mod robots_emptiness;
mod robots_spread;
mod shifted_rows;
mod slides;
#[cfg(test)]
mod tests;

pub(super) use self::knight_long_run::KnightLongRun;
pub(crate) use self::knight_long_run::Lifetime;
pub(super) use self::knight_position::KnightPosition;
pub(super) use self::knight_series::KnightSeries;
pub(super) use self::knight_survival::KnightSurvival;
pub(super) use self::robots_emptiness::RobotsEmptiness;
pub(super) use self::robots_spread::RobotsSpread;
pub(super) use self::shifted_rows::ShiftedRows;
pub(super) use self::slides::Slides;
use super::{Chain, Rules};

/// The rules that have kernels, with the side of their board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Tuned {
    Knight(usize),
    Robots(usize),
}

impl Tuned {
    pub(super) fn matching(chain: &Chain) -> Option<Self> {
        let n = chain.size().width;
        let known = [
            (Rules::knight(n), Self::Knight(n)),
            (Rules::robots(n), Self::Robots(n)),
        ];
        let is_the_same = |rules: &Rules| Chain::try_from(rules).is_ok_and(|known| known == *chain);
        known
            .into_iter()
            .find_map(|(rules, tuned)| is_the_same(&rules).then_some(tuned))
    }
}
