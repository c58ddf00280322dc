//! A chance as a count of equally likely rolls.

use std::fmt;

use num_bigint::BigInt;
use num_integer::Integer;
use serde::{Serialize, Serializer};
use tsify::Tsify;

use super::typed::Typed;
use crate::error::{Cause, excerpt};

/// The most sides that the die of one move may have.
const MOST_SIDES: u64 = 10u64.pow(18);
/// Up to here, JavaScript holds both counts exactly.
pub(super) const LONGEST_TYPED: u64 = 10u64.pow(15);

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
        let typed = Typed::readings(text.trim().trim_start_matches(['=', '≈']));
        let text = excerpt(text.trim());
        let Some(typed) = typed.first().filter(|it| it.top >= BigInt::ZERO) else {
            return Err(Cause::NotAChance { text });
        };
        match typed.as_fraction() {
            _ if typed.top == BigInt::ZERO => Ok(Self::NEVER),
            None if typed.exponent < 0 => Err(Cause::TooFine),
            Some((ways, out_of)) if ways <= out_of => match (ways.try_into(), out_of.try_into()) {
                (Ok(ways), Ok(out_of @ ..=LONGEST_TYPED)) => Ok(Self::new(ways, out_of)),
                _ => Err(Cause::TooFine),
            },
            _ => Err(Cause::ChanceAboveOne { text }),
        }
    }

    /// For a field that shows a percentage. There a lone number above 1 can only be meant as one.
    pub(crate) fn read_or_percentage(text: &str) -> Result<Self, Cause> {
        let is_lone = Typed::readings(text)
            .iter()
            .any(|it| it.is_decimal && !it.is_percentage);
        match Self::read(text) {
            Ok(_) if text.trim().is_empty() => Err(Cause::Blank),
            Err(above @ Cause::ChanceAboveOne { .. }) if is_lone => {
                Self::read(&format!("{text}%")).map_err(|_| above)
            }
            read => read,
        }
    }

    /// Whether it counts wholes, tenths, hundredths and so on, as it does when typed as a decimal.
    pub(crate) fn is_decimal(self) -> bool {
        self.ways.is_multiple_of(self.out_of) || 10u64.pow(self.out_of.ilog10()) == self.out_of
    }

    /// As a decimal, if that is wanted and it has one that ends. Otherwise in lowest terms.
    pub(crate) fn written(self, as_decimal: bool) -> String {
        let Self { ways, out_of } = self.reduced();
        let mut tens = (0..=MOST_SIDES.ilog10()).map(|places| 10u64.pow(places));
        match tens.find(|&it| it.is_multiple_of(out_of) && (as_decimal || it == 1)) {
            Some(ten) => Self::new(ways * (ten / out_of), ten).to_string(),
            None => format!("{ways}/{out_of}"),
        }
    }

    /// Chances with twelve decimals that add up to 1, near to these shares. None that is above 0 becomes 0.
    pub(crate) fn rounded(shares: &[f64]) -> Vec<Self> {
        const SIDES: u64 = 10u64.pow(12);
        let round = |&it: &f64| ((it * SIDES as f64).round() as u64).max(u64::from(it > 0.0));
        let mut ways = Vec::from_iter(shares.iter().map(round));
        let total: u64 = ways.iter().sum();
        if let Some(largest) = ways.iter_mut().max() {
            *largest = *largest + SIDES - total;
        }
        ways.iter().map(|&it| Self::new(it, SIDES)).collect()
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
        let ways = reduced.map(|it| it.ways.saturating_mul(sides / it.out_of));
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
            "1/8", " 2 / 16 ", "0.125", ",125", "12.5%", "12,5 %", "1.25E-01", "⅛", "1 - 7/8",
            "0.5/4",
        ] {
            let chance = Ratio::read(text).unwrap();
            assert_eq!(chance.reduced(), Ratio::new(1, 8), "{text}");
            assert_eq!(Ratio::read(&chance.to_string()), Ok(chance));
        }
        assert_eq!(Ratio::read("100%").unwrap().to_string(), "1");
        assert_eq!(Ratio::read("5%").unwrap().to_string(), "0.05");
    }

    #[test]
    fn beside_a_percent_sign_a_lone_number_above_one_is_a_percentage() {
        let read = |text| Ratio::read_or_percentage(text).map(|it| it.written(false));
        for (text, chance) in [
            ("2/3", "2/3"),
            ("18/38", "9/19"),
            ("47,37", "4737/10000"),
            ("0.4", "2/5"),
            ("0.4%", "1/250"),
            ("100", "1"),
        ] {
            assert_eq!(read(text).as_deref(), Ok(chance));
        }
        for text in ["3/2", "101", "101%"] {
            assert_eq!(read(text), Err(Cause::ChanceAboveOne { text: text.into() }));
        }
        assert_eq!(read(" "), Err(Cause::Blank));
    }

    #[test]
    fn what_is_no_chance_says_why() {
        let text = |text: &str| text.to_owned();
        for bad in ["-0.5", "half", "1/0", "1/2/3", "NaN"] {
            assert_eq!(Ratio::read(bad), Err(Cause::NotAChance { text: text(bad) }));
        }
        for large in ["3/2", "50", "101%", "1e999"] {
            let text = text(large);
            assert_eq!(Ratio::read(large), Err(Cause::ChanceAboveOne { text }));
        }
        assert_eq!(Ratio::read("1e-999"), Err(Cause::TooFine));
    }
}
