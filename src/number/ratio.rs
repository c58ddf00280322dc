//! A chance as a count of equally likely rolls.

use std::ops::Mul;

use serde::Serialize;
use tsify::Tsify;

/// `ways` of `out_of` rolls. It is not reduced, since a lesson shows both counts.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Ratio {
    pub(crate) ways: u64,
    pub(crate) out_of: u64,
}

impl Ratio {
    pub(crate) const CERTAIN: Self = Self::new(1, 1);

    pub(crate) const fn new(ways: u64, out_of: u64) -> Self {
        Self { ways, out_of }
    }

    pub(crate) fn to_f64(self) -> f64 {
        self.ways as f64 / self.out_of as f64
    }
}

impl Mul for Ratio {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self::new(self.ways * other.ways, self.out_of * other.out_of)
    }
}
