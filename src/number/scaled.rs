//! Numbers too small for `f64`. A knight's chance on 8 × 8 underflows near move 2,600.

use std::fmt;
use std::ops::{Add, Mul};

use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// `mantissa` × 2^`exponent`, never negative. Scaling by two rounds nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Scaled {
    pub(crate) mantissa: f64,
    pub(crate) exponent: i32,
}

/// `mantissa` × 10^`exponent`. The exponent is 0 whenever `f64` can hold the number.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub(crate) struct Decimal {
    pub(crate) mantissa: f64,
    pub(crate) exponent: i32,
}

/// [`Scaled::lifted`] moves an exponent in strides of this, so that most numbers share theirs.
const STRIDE: i32 = 256;
const ONE_STRIDE_DOWN: f64 = f64::from_bits(((1023 - STRIDE) as u64) << 52);

/// A number smaller than this, beside the largest of those that share its unit, is raised to it.
pub(crate) const FLOOR: f64 = 1e-290;

/// The numbers in units of 2 to one power, and that power.
pub(crate) fn in_one_unit(numbers: impl Iterator<Item = Scaled> + Clone) -> (Vec<f64>, i32) {
    let possible = numbers.clone().filter(|it| it.mantissa.is_normal());
    let exponent = possible
        .map(|it| it.normalised().exponent)
        .max()
        .unwrap_or(0);
    let mut values = Vec::with_capacity(numbers.size_hint().0);
    numbers.for_each(|number| {
        values.push(match number.mantissa {
            0.0 => 0.0,
            _ => number.in_units_of_two_to(exponent).max(FLOOR),
        })
    });
    (values, exponent)
}

impl Scaled {
    pub(crate) const ZERO: Self = Self::new(0.0, 0);
    pub(crate) const ONE: Self = Self::new(1.0, 0);
    pub(crate) const INFINITE: Self = Self::new(f64::INFINITY, 0);
    /// The greatest chance that is not certain.
    pub(crate) const NEARLY_ONE: Self = Self::new(1f64.next_down(), 0);

    pub(crate) const fn new(mantissa: f64, exponent: i32) -> Self {
        Self { mantissa, exponent }
    }

    /// Minus infinity for zero.
    pub(crate) fn log10(self) -> f64 {
        self.mantissa.log10() + f64::from(self.exponent) * std::f64::consts::LOG10_2
    }

    /// The nearest `f64`, which is 0 for a number that is too small.
    pub(crate) fn to_f64(self) -> f64 {
        if self.exponent == 0 || self.mantissa == 0.0 || self.mantissa.is_infinite() {
            return self.mantissa;
        }
        // In two halves, since either factor alone may be out of range when the product is not.
        let half = self.exponent / 2;
        self.mantissa * 2f64.powi(half) * 2f64.powi(self.exponent - half)
    }

    pub(crate) fn in_units_of_two_to(self, power: i32) -> f64 {
        Self::new(self.mantissa, self.exponent - power).to_f64()
    }

    /// This number as a share of `whole`. Nothing is no share even of nothing.
    pub(crate) fn over(self, whole: Self) -> Self {
        match self.mantissa {
            0.0 => Self::ZERO,
            mantissa => {
                Self::new(mantissa / whole.mantissa, self.exponent - whole.exponent).lifted()
            }
        }
    }

    /// This chance, given that of the opposite: 1 if that is 0, and otherwise below 1.
    #[inline]
    pub(crate) fn beside(self, opposite: Self) -> Self {
        match opposite.mantissa {
            0.0 => Self::ONE,
            _ if self.to_f64() >= 1.0 => Self::NEARLY_ONE,
            _ => self,
        }
    }

    /// The same number, with a mantissa that a few more products cannot take out of range.
    #[inline]
    pub(crate) fn lifted(self) -> Self {
        let Self { mantissa, exponent } = self;
        match mantissa {
            0.0 => Self::ZERO,
            ONE_STRIDE_DOWN..1.0 if exponent <= 0 => self,
            _ => Self::restrided(mantissa, exponent),
        }
    }

    fn restrided(mut mantissa: f64, mut exponent: i32) -> Self {
        while mantissa
            < if exponent >= STRIDE {
                1.0
            } else {
                ONE_STRIDE_DOWN
            }
        {
            (mantissa, exponent) = (mantissa / ONE_STRIDE_DOWN, exponent - STRIDE);
        }
        while mantissa.is_finite()
            && mantissa
                * if exponent <= -STRIDE {
                    1.0
                } else {
                    ONE_STRIDE_DOWN
                }
                >= 1.0
        {
            (mantissa, exponent) = (mantissa * ONE_STRIDE_DOWN, exponent + STRIDE);
        }
        Self::new(mantissa, exponent)
    }

    /// This number divided by 10^`power`, which is 2^`power` × 5^`power`.
    pub(crate) fn in_units_of_ten_to(self, power: i32) -> f64 {
        /// log₂ 10, as a part whose multiples are exact and the rest.
        const LOG2_10: [f64; 2] = [3_483_294.0 / 1_048_576.0, 7.059_537_016_037_032e-8];
        // Powers of five are exact up to the 22nd.
        if power.abs() <= 22 {
            return Self::new(self.mantissa * 5f64.powi(-power), self.exponent - power).to_f64();
        }
        let [twos, rest] = LOG2_10.map(|it| it * f64::from(-power));
        let factor = ((twos.fract() + rest) * std::f64::consts::LN_2).exp();
        Self::new(self.mantissa * factor, self.exponent + twos as i32).to_f64()
    }

    /// The same number, with a mantissa near 1.
    pub(crate) fn normalised(self) -> Self {
        if self.mantissa == 0.0 || self.mantissa.is_infinite() {
            return Self::new(self.mantissa, 0);
        }
        let shift = self.mantissa.log2() as i32;
        Self::new(self.mantissa * 2f64.powi(-shift), self.exponent + shift)
    }
}

impl std::iter::Sum for Scaled {
    fn sum<Terms: Iterator<Item = Self>>(terms: Terms) -> Self {
        terms.fold(Self::ZERO, |sum, term| sum + term)
    }
}

impl Add for Scaled {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        if self.exponent == other.exponent || other.mantissa == 0.0 {
            return Self::new(self.mantissa + other.mantissa, self.exponent);
        }
        if self.mantissa == 0.0 {
            return other;
        }
        let exponent = self.exponent.max(other.exponent);
        let sum = self.in_units_of_two_to(exponent) + other.in_units_of_two_to(exponent);
        Self::new(sum, exponent)
    }
}

impl Mul<f64> for Scaled {
    type Output = Self;

    #[inline]
    fn mul(self, factor: f64) -> Self {
        Self::new(self.mantissa * factor, self.exponent)
    }
}

impl Mul for Scaled {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        Self::new(
            self.mantissa * other.mantissa,
            self.exponent + other.exponent,
        )
        .lifted()
    }
}

/// Brings the largest of `values` near 1, and gives the power of two that they are now units of.
pub(crate) fn rescale(values: &mut [f64]) -> i32 {
    let largest = values.iter().copied().fold(0.0, f64::max);
    let shift = Scaled::new(largest, 0).normalised().exponent;
    let factor = 2f64.powi(-shift);
    values.iter_mut().for_each(|value| *value *= factor);
    shift
}

impl From<Scaled> for Decimal {
    fn from(scaled: Scaled) -> Self {
        let magnitude = scaled.log10();
        let fits = !magnitude.is_finite() || magnitude.abs() < 300.0;
        let exponent = if fits { 0 } else { magnitude.floor() as i32 };
        let mantissa = scaled.in_units_of_ten_to(exponent);
        Self { mantissa, exponent }
    }
}

impl From<Decimal> for Scaled {
    fn from(Decimal { mantissa, exponent }: Decimal) -> Self {
        let twos = f64::from(exponent) * std::f64::consts::LOG2_10;
        Self::new(mantissa * twos.fract().exp2(), twos as i32).lifted()
    }
}

impl From<f64> for Decimal {
    fn from(mantissa: f64) -> Self {
        let exponent = 0;
        Self { mantissa, exponent }
    }
}

impl Decimal {
    pub(crate) fn to_f64(self) -> f64 {
        self.mantissa * 10f64.powi(self.exponent)
    }
}

/// To twelve digits, or `inf`. Only 0 is written as 0, and no chance below 1 as 1.
impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        const NEARLY_ONE: f64 = 0.999_999_999_999;
        let Self { mantissa, exponent } = *self;
        if mantissa < 0.0 {
            return write!(
                f,
                "-{}",
                Self {
                    mantissa: -mantissa,
                    exponent
                }
            );
        }
        if exponent == 0 && [0.0, 1.0, f64::INFINITY].contains(&mantissa) {
            return write!(f, "{mantissa}");
        }
        let cap = if exponent == 0 && mantissa < 1.0 {
            NEARLY_ONE
        } else {
            f64::MAX
        };
        let scientific = format!("{:.11e}", mantissa.min(cap));
        let (digits, power) = scientific.split_once('e').ok_or(fmt::Error)?;
        let power = power.parse::<i32>().map_err(|_| fmt::Error)? + exponent;
        let digits = digits.trim_end_matches('0').trim_end_matches('.');
        if (-6..0).contains(&power) {
            let zeros = "0".repeat((-power - 1) as usize);
            write!(f, "0.{zeros}{}", digits.replace('.', ""))
        } else if (0..15).contains(&power) {
            write!(f, "{}", scientific.parse::<f64>().map_err(|_| fmt::Error)?)
        } else {
            write!(f, "{digits}e{power}")
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn printed(mantissa: f64, exponent: i32) -> String {
        Decimal::from(Scaled::new(mantissa, exponent)).to_string()
    }

    #[test]
    fn prints_ordinary_chances_as_plain_decimals() {
        assert_eq!(printed(51.0, -10), "0.0498046875");
        assert_eq!(printed(1.0, -1), "0.5");
        assert_eq!(printed(1.0, -24), "5.96046447754e-8");
    }

    #[test]
    fn prints_a_number_of_moves_plainly() {
        assert_eq!(printed(100_000.0, 0), "100000");
        assert_eq!(printed(26.0 / 3.0, 0), "8.66666666667");
    }

    #[test]
    fn prints_zero_and_one_only_for_themselves() {
        assert_eq!(printed(0.0, -300_000), "0");
        assert_eq!(printed(8.0, -3), "1");
        assert_eq!(printed(1f64.next_down(), 0), "0.999999999999");
    }

    #[test]
    fn keeps_twelve_digits_far_below_the_range_of_floats() {
        assert_eq!(printed(1.0, -10_000), "5.01237274921e-3011");
        assert_eq!(printed(2f64.powi(700), -10_700), "5.01237274921e-3011");
        assert_eq!(printed(1.0, -41_250), "3.25595849986e-12418");
        assert_eq!(printed(1.0, -2_000_000), "1.02016880074e-602060");
    }
}
