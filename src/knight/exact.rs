//! The chance as whole numbers: how many of the 8ᵏ equally likely rolls keep the knight on the board.

use num_bigint::BigUint;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::KnightSolver;
use super::rules::{Problem, landings};
use crate::board::eighth;
use crate::error::Quantity;
use crate::work::{Budget, Progress, Recurrence, Timeline, Work};

const MEMORY: usize = 4 << 20;

#[derive(Deserialize, Tsify)]
pub(crate) struct KnightExactQuery {
    #[tsify(type = "KnightProblem")]
    pub(crate) problem: Problem,
}

/// Whole numbers of any length, in decimal digits.
#[derive(Debug, Serialize, Tsify)]
pub(crate) struct KnightExact {
    surviving: String,
    rolls: String,
    /// In lowest terms: `51/1024`, or `0`, or `1`.
    pub(crate) fraction: String,
}

/// The surviving rolls from each square of the eighth.
#[derive(Clone)]
pub(super) struct Rolls {
    n: usize,
    counts: Vec<BigUint>,
}

impl Recurrence for Rolls {
    fn step_into(&self, next: &mut Self) {
        for (square, count) in eighth::squares(self.n).zip(&mut next.counts) {
            count.assign_from_slice(&[]);
            for landing in landings(square, self.n) {
                *count += &self.counts[eighth::index(landing, self.n)];
            }
        }
    }

    fn cost(&self) -> u64 {
        self.counts.iter().map(|count| 100 + count.bits() / 4).sum()
    }
}

impl Work<KnightExactQuery> for KnightSolver {
    type Answer = KnightExact;

    fn advance(&mut self, query: &KnightExactQuery, budget: &mut Budget) -> Progress<KnightExact> {
        let Problem { n, k, start } = query.problem.checked()?;
        Quantity::ExactSize.check(n)?;
        Quantity::ExactMoves.check(k)?;
        let timeline = self.rolls.get(n, || {
            let counts = vec![BigUint::from(1u8); eighth::squares(n).count()];
            let most_bits = 3 * Quantity::ExactMoves.limit().max as usize;
            let bytes = counts.len() * most_bits / 8;
            Timeline::new(Rolls { n, counts }, bytes, MEMORY)
        });
        let surviving = &timeline.at(k, budget)?.counts[eighth::index(start, n)];

        // The rolls number a power of two, so only twos can cancel.
        let twos = 3 * k as u64;
        let cancelled = surviving
            .trailing_zeros()
            .map_or(twos, |zeros| zeros.min(twos));
        let power_of_two = |power: u64| BigUint::from(1u8) << power;
        let numerator = surviving >> cancelled;
        Ok(KnightExact {
            surviving: surviving.to_string(),
            rolls: power_of_two(twos).to_string(),
            fraction: match twos - cancelled {
                0 => numerator.to_string(),
                left => format!("{numerator}/{}", power_of_two(left)),
            },
        })
    }
}
