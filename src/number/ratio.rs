//! A chance as a count of equally likely rolls.

use std::fmt;

use num_integer::Integer;
use serde::{Serialize, Serializer};
use tsify::Tsify;

use super::typed::Typed;
use crate::error::{Cause, excerpt};

/// The most sides that the die of one move may have.
const MOST_SIDES: u64 = 10u64.pow(18);
/// Up to here, a float holds the digits that were typed exactly.
const LONGEST_TYPED: f64 = 1e15;

/// `ways` of `out_of` rolls. It is not reduced, since a lesson shows both counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Ratio {
    #[serde(serialize_with = "as_float")]
    pub(crate) ways: u64,
    #[serde(serialize_with = "as_float")]
    pub(crate) out_of: u64,
}

/// JavaScript would refuse a whole number that it cannot hold exactly.
fn as_float<S: Serializer>(&count: &u64, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_f64(count as f64)
}

impl Ratio {
    pub(crate) const NEVER: Self = Self::new(0, 1);
    pub(crate) const CERTAIN: Self = Self::new(1, 1);

    pub(crate) const fn new(ways: u64, out_of: u64) -> Self {
        Self { ways, out_of }
    }

    /// Reads a fraction, a decimal or a percentage from 0 to 1, exactly. A blank is 0.
    pub(crate) fn read(text: &str) -> Result<Self, Cause> {
        if text.trim().is_empty() {
            return Ok(Self::NEVER);
        }
        let (typed, text) = (Typed::read(text), excerpt(text.trim()));
        let Some(Typed { top, bottom, .. }) = typed else {
            return Err(Cause::NotAChance { text });
        };
        let exponent = top.exponent - 2 * i32::from(typed.is_some_and(|it| it.is_percentage));
        let ways = top.digits * 10f64.powi(exponent.clamp(0, 99));
        let out_of = bottom * 10f64.powi((-exponent).clamp(0, 99));
        if ways > out_of {
            Err(Cause::ChanceAboveOne { text })
        } else if ways == 0.0 {
            Ok(Self::NEVER)
        } else if ways.fract() + out_of.fract() > 0.0 {
            Err(Cause::NotAChance { text })
        } else if out_of > LONGEST_TYPED {
            Err(Cause::TooFine)
        } else {
            Ok(Self::new(ways as u64, out_of as u64))
        }
    }

    pub(crate) fn to_f64(self) -> f64 {
        self.ways as f64 / self.out_of as f64
    }

    pub(crate) fn reduced(self) -> Self {
        let factor = self.ways.gcd(&self.out_of);
        Self::new(self.ways / factor, self.out_of / factor)
    }

    /// The sides of two dice that are rolled together.
    pub(crate) fn sides_of_both(one: u64, other: u64) -> Result<u64, Cause> {
        let sides = one.checked_mul(other).filter(|&it| it <= MOST_SIDES);
        sides.ok_or(Cause::TooFine)
    }

    /// The same chances on the smallest die that they can share: the ways of each, and its sides.
    pub(crate) fn on_one_die(chances: &[Self]) -> Result<(Vec<u64>, u64), Cause> {
        let reduced = chances.iter().map(|it| it.reduced());
        let sides = reduced.clone().try_fold(1, |sides: u64, it| {
            Self::sides_of_both(sides / sides.gcd(&it.out_of), it.out_of)
        })?;
        let ways = reduced.map(|it| it.ways * (sides / it.out_of));
        Ok((ways.collect(), sides))
    }
}

/// A decimal if it counts tenths, hundredths and so on, and otherwise a fraction.
impl fmt::Display for Ratio {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let &Self { ways, out_of } = self;
        let places = out_of.ilog10();
        match (ways / out_of, ways % out_of) {
            (whole, 0) => write!(f, "{whole}"),
            (whole, rest) if 10u64.pow(places) == out_of => {
                write!(f, "{whole}.{rest:00$}", places as usize)
            }
            _ => write!(f, "{ways}/{out_of}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chance_is_read_exactly_in_any_form() {
        for text in [
            "1/8", " 2 / 16 ", "0.125", ",125", "12.5%", "12,5 %", "1.25E-01",
        ] {
            let chance = Ratio::read(text).unwrap();
            assert_eq!(chance.reduced(), Ratio::new(1, 8), "{text}");
            assert_eq!(Ratio::read(&chance.to_string()), Ok(chance));
        }
        assert_eq!(Ratio::read("100%").unwrap().to_string(), "1");
        assert_eq!(Ratio::read("5%").unwrap().to_string(), "0.05");
    }

    #[test]
    fn what_is_no_chance_says_why() {
        let text = |text: &str| text.to_owned();
        for bad in ["-0.5", "half", "1/0", "1.5/4", "NaN"] {
            assert_eq!(Ratio::read(bad), Err(Cause::NotAChance { text: text(bad) }));
        }
        for large in ["3/2", "50", "101%", "1e999"] {
            let text = text(large);
            assert_eq!(Ratio::read(large), Err(Cause::ChanceAboveOne { text }));
        }
        assert_eq!(Ratio::read("1e-999"), Err(Cause::TooFine));
    }
}
