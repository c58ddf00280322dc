//! The knight's puzzle, and its recurrence as a lesson states it.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::board::{Square, check_square};
use crate::error::{Cause, Quantity};

/// The eight equally likely jumps, clockwise from the top.
pub(crate) const JUMPS: [(isize, isize); 8] = [
    (1, 2),
    (2, 1),
    (2, -1),
    (1, -2),
    (-1, -2),
    (-2, -1),
    (-2, 1),
    (-1, 2),
];

/// A knight on `start` of an n × n board makes k moves. Is it still on the board?
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[tsify(rename = "KnightProblem")]
pub(crate) struct Problem {
    pub(crate) n: usize,
    pub(crate) k: usize,
    pub(crate) start: Square,
}

impl Problem {
    pub(crate) fn new(n: usize, k: usize, start: Square) -> Result<Self, Cause> {
        Self { n, k, start }.checked()
    }

    /// For a problem that came from outside, as part of a query.
    pub(crate) fn checked(self) -> Result<Self, Cause> {
        Quantity::KnightSize.check(self.n)?;
        Quantity::KnightMoves.check(self.k)?;
        check_square(self.start, self.n)?;
        Ok(self)
    }
}

/// The squares that a knight on `square` can reach in one move without falling off.
pub(crate) fn landings(square: Square, n: usize) -> impl Iterator<Item = Square> {
    JUMPS
        .into_iter()
        .filter_map(move |jump| square.offset(jump, n))
}

/// Whether no k moves can take a knight from `square` off the board.
pub(crate) fn is_safe(square: Square, n: usize, k: usize) -> bool {
    let Square { x, y } = square;
    x.min(y).min(n - 1 - x).min(n - 1 - y) >= 2 * k
}

/// The literal twin of the tuned kernels: k times, every square becomes the sum over its jumps,
/// divided by 8. From 1 everywhere this gives survival; from 1 on a single square, position.
#[cfg(test)]
pub(crate) fn walk_literally(mut chances: Vec<f64>, n: usize, k: usize) -> Vec<f64> {
    for _ in 0..k {
        let sum = |square| {
            landings(square, n)
                .map(|to| chances[to.index(n)])
                .sum::<f64>()
        };
        chances = Square::all(n).map(|square| sum(square) / 8.0).collect();
    }
    chances
}
