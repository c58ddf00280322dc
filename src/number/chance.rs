//! A chance that never underflows, and that is also an exact fraction for as long as one fits.

use std::ops::{Add, Mul};

use num_integer::Integer;
use serde::Serialize;
use tsify::Tsify;

use super::scaled::{Decimal, Scaled};

/// A longer denominator tells a reader less than the decimal does.
const LARGEST_SHOWN_DENOMINATOR: u64 = 999_999_999;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Chance {
    pub(crate) scaled: Scaled,
    /// In lowest terms.
    fraction: Option<(u64, u64)>,
}

/// A chance as the page shows it.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub(crate) struct WrittenChance {
    pub(crate) decimal: Decimal,
    /// Such as `5/16`, `0` or `1`, where that is short.
    pub(crate) fraction: Option<String>,
}

impl Chance {
    pub(crate) const NEVER: Self = Self {
        scaled: Scaled::new(0.0, 0),
        fraction: Some((0, 1)),
    };

    pub(crate) fn one_in(ways: usize) -> Self {
        Self {
            scaled: Scaled::new(1.0 / ways as f64, 0),
            fraction: Some((1, ways as u64)),
        }
    }

    pub(crate) fn short_fraction(self) -> Option<String> {
        match self.fraction? {
            (whole, 1) => Some(whole.to_string()),
            (top, bottom @ ..=LARGEST_SHOWN_DENOMINATOR) => Some(format!("{top}/{bottom}")),
            _ => None,
        }
    }
}

impl From<Chance> for WrittenChance {
    fn from(chance: Chance) -> Self {
        Self {
            decimal: chance.scaled.into(),
            fraction: chance.short_fraction(),
        }
    }
}

impl Mul for Chance {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        let both = self.fraction.zip(other.fraction);
        Self {
            scaled: self.scaled * other.scaled,
            fraction: both.and_then(|((a, b), (c, d))| {
                Some(lowest_terms(a.checked_mul(c)?, b.checked_mul(d)?))
            }),
        }
    }
}

impl Add for Chance {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        if self.scaled.mantissa == 0.0 {
            return other;
        }
        let fraction = self
            .fraction
            .zip(other.fraction)
            .and_then(|((a, b), (c, d))| {
                let bottom = (b / b.gcd(&d)).checked_mul(d)?;
                Some(lowest_terms(
                    (bottom / b * a).checked_add(bottom / d * c)?,
                    bottom,
                ))
            });
        Self {
            scaled: self.scaled + other.scaled,
            fraction,
        }
    }
}

fn lowest_terms(top: u64, bottom: u64) -> (u64, u64) {
    let factor = top.gcd(&bottom);
    (top / factor, bottom / factor)
}
