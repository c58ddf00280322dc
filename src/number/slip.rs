//! Naming the mistake behind a wrong answer.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::answer::Answer;
use super::guess::{GuessMark, GuessTarget};
use super::scaled::Decimal;

/// A rounded answer needs three digits before its match with a slip is more than luck,
const FEWEST_DIGITS: f64 = 100.0;
/// and must be more units of its last digit away from the truth than careless rounding would be.
const LEAST_DISTANCE: f64 = 3.0;
/// Anyone might say these, for any reason.
const COMMON_GUESSES: [f64; 3] = [0.0, 0.5, 1.0];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Slip {
    /// Outcomes were counted that are not equally likely.
    UnequalOutcomes,
    MoveTooFew,
    MoveTooMany,
    /// The first move's chance was raised to the power k.
    Power,
    Complement,
    /// Squares were counted from 1.
    FromOne,
    /// The occupied squares were counted, for the empty ones.
    Occupied,
    /// The squares were divided by e.
    ByE,
    /// The chase's shortcut was believed.
    Shortcut,
    /// The chance of the condition, given the event, was found.
    Reversed,
    NoCondition,
    /// Balls were put back that are not, or the other way round.
    PutBack,
    NotPutBack,
    /// All the values of a quantity were taken as equally likely.
    EqualTotals,
    /// Chances were added of events that can happen together.
    Overlap,
    /// A table was read by its columns, for its rows.
    Transposed,
    /// Being in a state was taken for having been there, or the other way round.
    AtForReached,
    /// In the long run, every state was given the same share.
    EqualShares,
    /// The numbers of the step before were added without the chances of getting there.
    Unweighted,
    /// They were averaged over only the moves that do not fall.
    OnlySafe,
    /// The chances along a path were added.
    Added,
    /// Two events' chances were multiplied, though they are not independent.
    Independent,
    /// A sum was not divided by the total that it is a share of.
    Undivided,
}

/// The answer that each slip leads to.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize, Tsify)]
pub(crate) struct Slips {
    pub(crate) answers: Vec<(Slip, Decimal)>,
}

impl Slips {
    /// The slip that gives this answer, unless several do or the match could be luck.
    pub(crate) fn behind(&self, answer: &Answer, target: GuessTarget) -> Option<Slip> {
        let truth = target.value;
        let matches = |&&(_, value): &&(Slip, Decimal)| {
            let ratio =
                value.mantissa / truth.mantissa * 10f64.powi(value.exponent - truth.exponent);
            let is_common = value.exponent == 0
                && COMMON_GUESSES
                    .iter()
                    .any(|it| (it - value.mantissa).abs() <= 1e-9 * it);
            answer
                .mark(GuessTarget { value, ..target })
                .is_ok_and(|guess| {
                    let distance = (1.0 - 1.0 / ratio).abs() * guess.digits;
                    guess.mark == GuessMark::Right
                        && !is_common
                        && guess.digits >= FEWEST_DIGITS
                        && distance >= LEAST_DISTANCE
                })
        };
        match self.answers.iter().filter(matches).collect::<Vec<_>>()[..] {
            [&(slip, _)] => Some(slip),
            _ => None,
        }
    }
}
