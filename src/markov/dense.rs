//! Dense rows of chances, in floats for speed, or with exponents where a product would underflow.

use std::ops::{Add, Mul};

use wide::f64x8;

use crate::number::Scaled;

pub(super) trait Weight: Copy + Add<Output = Self> + Mul<Output = Self> {
    const ZERO: Self;
    /// The least product that can be trusted.
    const LEAST: f64;

    fn of(chance: Scaled) -> Self;
    fn scaled(self) -> Scaled;
    fn over(self, whole: Self) -> Self;
    fn is_zero(self) -> bool;
    /// The least of those that are not 0, or else 1. Near enough to tell whether a product can be trusted.
    fn least(weights: &[Self]) -> f64;
    fn is_too_large(self) -> bool;
}

impl Weight for f64 {
    const ZERO: Self = 0.0;
    const LEAST: f64 = 1e-290;

    fn of(chance: Scaled) -> Self {
        chance.to_f64()
    }

    fn scaled(self) -> Scaled {
        Scaled::new(self, 0).lifted()
    }

    fn over(self, whole: Self) -> Self {
        self / whole
    }

    fn is_zero(self) -> bool {
        self == 0.0
    }

    fn least(weights: &[Self]) -> f64 {
        let (eights, rest) = weights.as_chunks::<8>();
        let possible = |it: f64x8| it.simd_eq(f64x8::ZERO).select(f64x8::ONE, it);
        let leasts = eights
            .iter()
            .fold(f64x8::ONE, |least, &it| least.fast_min(possible(it.into())));
        let smaller = |least: f64, &it: &f64| if 0.0 < it && it < least { it } else { least };
        leasts.to_array().iter().chain(rest).fold(1.0, smaller)
    }

    fn is_too_large(self) -> bool {
        self * Self::LEAST >= 1.0
    }
}

impl Weight for Scaled {
    const ZERO: Self = Self::ZERO;
    const LEAST: f64 = 0.0;

    fn of(chance: Scaled) -> Self {
        chance.lifted()
    }

    fn scaled(self) -> Scaled {
        self.lifted()
    }

    fn over(self, whole: Self) -> Self {
        Self::over(self, whole.lifted())
    }

    fn is_zero(self) -> bool {
        self.mantissa == 0.0
    }

    fn least(_: &[Self]) -> f64 {
        1.0
    }

    fn is_too_large(self) -> bool {
        false
    }
}

/// Adds to `sums` each weight times its row. The rows start `width` apart.
#[inline(never)]
pub(super) fn add_rows<W: Weight>(sums: &mut [W], weights: &[W], rows: &[W], width: usize) {
    let length = sums.len();
    let row = |at: usize| &rows[at * width..][..length];
    // Four at a time, so that each sum is loaded and stored a quarter as often.
    let (fours, rest) = weights.as_chunks::<4>();
    for (at, &[a, b, c, d]) in fours
        .iter()
        .enumerate()
        .filter(|it| !it.1.iter().all(|it| it.is_zero()))
    {
        let (first, second, third, fourth) = (
            row(4 * at),
            row(4 * at + 1),
            row(4 * at + 2),
            row(4 * at + 3),
        );
        for to in 0..length {
            sums[to] =
                sums[to] + ((a * first[to] + b * second[to]) + (c * third[to] + d * fourth[to]));
        }
    }
    for (at, &weight) in (4 * fours.len()..).zip(rest).filter(|it| !it.1.is_zero()) {
        for (sum, &onward) in sums.iter_mut().zip(row(at)) {
            *sum = *sum + weight * onward;
        }
    }
}

#[inline(never)]
pub(super) fn dot(these: &[f64], those: &[f64]) -> f64 {
    let ((eights, rest), (others, other_rest)) = (these.as_chunks::<8>(), those.as_chunks::<8>());
    let products = eights
        .iter()
        .zip(others)
        .map(|(&a, &b)| f64x8::from(a) * f64x8::from(b));
    let last = rest.iter().zip(other_rest).map(|(a, b)| a * b);
    products.sum::<f64x8>().reduce_add() + last.sum::<f64>()
}
