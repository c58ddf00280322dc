//! The knight's kernels count surviving rolls rather than multiply chances, and keep the division by 8ᵏ in
//! an exponent. That saves a multiplication a square, and nothing underflows or turns subnormal.

use crate::number::rescale;

/// Counts grow at most eightfold a move, so this many moves stay within the range of `f64`.
const MOVES_BETWEEN_RESCALING: usize = 256;

/// The moves made so far, and the power of two that turns counts into chances.
#[derive(Clone, Copy, Default)]
pub(crate) struct CountScale {
    pub(super) moves: usize,
    pub(super) exponent: i32,
}

impl CountScale {
    /// The scale after one more move, whose `counts` are scaled down if it is time to.
    pub(super) fn after_move(self, counts: &mut [f64]) -> Self {
        let (moves, mut exponent) = (self.moves + 1, self.exponent - 3);
        if moves.is_multiple_of(MOVES_BETWEEN_RESCALING) {
            exponent += rescale(counts);
        }
        Self { moves, exponent }
    }
}
