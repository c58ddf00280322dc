//! Exact numbers of any size and sign.

use std::cmp::Ordering;
use std::fmt;
use std::ops::{Add, Mul, Neg, Sub};
use std::rc::Rc;

use num_bigint::BigInt;
use num_integer::Integer;

use super::ratio::{LONGEST_TYPED, Ratio};
use super::scaled::Scaled;
use super::typed::{Typed, is_digits};

/// A top over a bottom that is above 0. It is not reduced, since in a long sum that is most of the work.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Quotient {
    pub(crate) top: BigInt,
    pub(crate) bottom: BigInt,
}

impl Quotient {
    pub(crate) fn new(top: impl Into<BigInt>, bottom: impl Into<BigInt>) -> Self {
        let (top, bottom) = (top.into(), bottom.into());
        Self { top, bottom }
    }

    pub(crate) fn add(&mut self, other: &Self) {
        if self.top == BigInt::ZERO {
            return self.clone_from(other);
        }
        if self.bottom == other.bottom || other.top == BigInt::ZERO {
            return self.top += &other.top;
        }
        // One step of Euclid's leaves little to do where one bottom is nearly a multiple of the other.
        let (small, large) = (
            (&self.bottom).min(&other.bottom),
            (&self.bottom).max(&other.bottom),
        );
        let common = small.gcd(&(large % small));
        let factor = &other.bottom / &common;
        self.top = &self.top * &factor + &other.top * (&self.bottom / common);
        self.bottom *= factor;
    }

    pub(crate) fn times(&self, other: &Self) -> Self {
        Self::new(&self.top * &other.top, &self.bottom * &other.bottom)
    }

    /// `other` is not 0.
    pub(crate) fn over(&self, other: &Self) -> Self {
        let sign = if other.top < BigInt::ZERO { -1 } else { 1 };
        self.times(&Self::new(&other.bottom * sign, &other.top * sign))
    }

    pub(crate) fn reduced(&self) -> Self {
        let common = self.bottom.gcd(&(&self.top % &self.bottom));
        Self::new(&self.top / &common, &self.bottom / common)
    }
}

/// In lowest terms. Most are small whole numbers, and those need no memory of their own.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Fraction {
    Whole(i64),
    Other(Rc<Quotient>),
}

impl From<Quotient> for Fraction {
    fn from(quotient: Quotient) -> Self {
        let lowest = quotient.reduced();
        match i64::try_from(&lowest.top) {
            Ok(whole) if lowest.bottom == 1.into() => Self::Whole(whole),
            _ => Self::Other(Rc::new(lowest)),
        }
    }
}

impl From<usize> for Fraction {
    fn from(count: usize) -> Self {
        Self::Whole(count as i64)
    }
}

impl Fraction {
    pub(crate) const ZERO: Self = Self::Whole(0);
    pub(crate) const ONE: Self = Self::Whole(1);

    /// Reads a decimal, a percentage, a fraction, or arithmetic on those.
    pub(crate) fn read(text: &str) -> Option<Self> {
        let (top, bottom) = Typed::readings(text).first()?.as_fraction()?;
        Some(Quotient::new(top, bottom).into())
    }

    /// Reads only what can be nothing but a number, such as `-3`, `0.5` or `1/3`.
    pub(crate) fn read_plain(text: &str) -> Option<Self> {
        let size = text.strip_prefix(['-', '−', '+']).unwrap_or(text);
        let (first, second) = size.split_once(['.', '/']).unwrap_or((size, "1"));
        let is_plain = is_digits(first) && is_digits(second) && !second.is_empty();
        let small = text.parse().ok().map(Self::Whole);
        small.or_else(|| Self::read(text).filter(|_| is_plain))
    }

    pub(crate) fn quotient(&self) -> Quotient {
        match self {
            &Self::Whole(whole) => Quotient::new(whole, 1),
            Self::Other(quotient) => Quotient::clone(quotient),
        }
    }

    /// If it is a whole number that fits.
    pub(crate) fn small(&self) -> Option<i64> {
        match *self {
            Self::Whole(whole) => Some(whole),
            Self::Other(_) => None,
        }
    }

    fn quickly(&self, other: &Self, work: fn(i64, i64) -> Option<i64>) -> Option<Self> {
        work(self.small()?, other.small()?).map(Self::Whole)
    }

    pub(crate) fn over(&self, other: &Self) -> Option<Self> {
        (*other != Self::ZERO).then(|| self.quotient().over(&other.quotient()).into())
    }

    pub(crate) fn floor(&self) -> Self {
        let Quotient { top, bottom } = self.quotient();
        Quotient::new(top.div_floor(&bottom), 1).into()
    }

    /// It has the sign of `other`, so −1 mod 3 is 2.
    pub(crate) fn modulo(&self, other: &Self) -> Option<Self> {
        let quick = self.quickly(other, |a, b| (b > 0).then(|| a.rem_euclid(b)));
        quick.or_else(|| Some(self - &(&self.over(other)?.floor() * other)))
    }

    pub(crate) fn is_negative(&self) -> bool {
        *self < Self::ZERO
    }

    pub(crate) fn abs(&self) -> Self {
        self.clone().max(-self)
    }

    /// Each one's share of their sum, unless that is 0 or the shares are too fine to be typed.
    pub(crate) fn shares(weights: &[Self]) -> Option<Vec<Ratio>> {
        let total = weights.iter().fold(Self::ZERO, |sum, it| &sum + it);
        let share = |weight: &Self| {
            let Quotient { top, bottom } = weight.over(&total)?.quotient();
            Some(Ratio::new(
                top.try_into().ok()?,
                bottom.try_into().ok().filter(|&it| it <= LONGEST_TYPED)?,
            ))
        };
        let shares: Vec<Ratio> = weights.iter().map(share).collect::<Option<_>>()?;
        Ratio::on_one_die(&shares).is_ok().then_some(shares)
    }

    /// Without its sign.
    pub(crate) fn size(&self) -> Scaled {
        let leading = |number: &BigInt| {
            let dropped = number.bits().saturating_sub(64);
            let kept = u64::try_from(number.magnitude() >> dropped).unwrap_or(u64::MAX);
            // In whole strides, so that it shares its exponent with the chances.
            Scaled::new(
                kept as f64 * 2f64.powi(dropped as i32 % 256),
                dropped as i32 / 256 * 256,
            )
        };
        match self {
            &Self::Whole(whole) => Scaled::ONE * (whole as f64).abs(),
            Self::Other(it) => leading(&it.top).over(leading(&it.bottom)),
        }
    }

    pub(crate) fn to_f64(&self) -> f64 {
        self.size().to_f64() * if self.is_negative() { -1.0 } else { 1.0 }
    }

    /// As a decimal, if it has a short one that ends. Otherwise as a fraction.
    pub(crate) fn written(&self) -> String {
        let tens = (1..=15).map(|places| (places, 10i64.pow(places)));
        let mut shifted = tens.filter_map(|(places, ten)| {
            Some((
                places as usize,
                ten,
                (&self.abs() * &Self::Whole(ten)).small()?,
            ))
        });
        match self.small().is_none().then(|| shifted.next()).flatten() {
            Some((places, ten, digits)) => {
                let sign = if self.is_negative() { "-" } else { "" };
                format!("{sign}{}.{:0places$}", digits / ten, digits % ten)
            }
            None => self.to_string(),
        }
    }
}

impl Add for &Fraction {
    type Output = Fraction;

    fn add(self, other: Self) -> Fraction {
        self.quickly(other, i64::checked_add).unwrap_or_else(|| {
            let mut sum = self.quotient();
            Quotient::add(&mut sum, &other.quotient());
            sum.into()
        })
    }
}

impl Mul for &Fraction {
    type Output = Fraction;

    fn mul(self, other: Self) -> Fraction {
        let slowly = || self.quotient().times(&other.quotient()).into();
        self.quickly(other, i64::checked_mul).unwrap_or_else(slowly)
    }
}

impl Neg for &Fraction {
    type Output = Fraction;

    fn neg(self) -> Fraction {
        self * &Fraction::Whole(-1)
    }
}

impl Sub for &Fraction {
    type Output = Fraction;

    fn sub(self, other: Self) -> Fraction {
        self.add(&-other)
    }
}

impl Ord for Fraction {
    fn cmp(&self, other: &Self) -> Ordering {
        if let (Self::Whole(one), Self::Whole(other)) = (self, other) {
            return one.cmp(other);
        }
        let (one, other) = (self.quotient(), other.quotient());
        (one.top * other.bottom).cmp(&(other.top * one.bottom))
    }
}

impl PartialOrd for Fraction {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.quotient() {
            Quotient { top, bottom } if bottom == 1.into() => write!(f, "{top}"),
            Quotient { top, bottom } => write!(f, "{top}/{bottom}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Fraction {
        Fraction::read_plain(text).unwrap()
    }

    #[test]
    fn arithmetic_is_exact_past_the_small_numbers_and_back() {
        let large = &Fraction::Whole(i64::MAX) * &read("6");
        assert_eq!(large.to_string(), "55340232221128654842");
        assert_eq!(large.over(&read("-6")), Some(Fraction::Whole(-i64::MAX)));
        assert_eq!(&read("0.1") + &read("0.2"), read("3/10"));
        assert_eq!(read("1").over(&read("0")), None);
        assert!((&large * &large).to_f64() / 3.062_541_302_288_446e39 - 1.0 < 1e-15);
    }

    #[test]
    fn a_remainder_has_the_sign_of_the_divisor() {
        let rest = |a, b| read(a).modulo(&read(b)).map(|it| it.written());
        assert_eq!(rest("-1", "3").unwrap(), "2");
        assert_eq!(rest("1", "-3").unwrap(), "-2");
        assert_eq!(rest("-0.25", "1").unwrap(), "0.75");
        assert_eq!(rest("1", "0"), None);
    }

    #[test]
    fn only_a_plain_number_is_read_as_one() {
        assert_eq!(
            ["-.50", "007", "2/6"].map(|it| read(it).written()),
            ["-0.5", "7", "1/3"]
        );
        for text in ["1-2", "5%", "1e3", "1/0", "", "-", "1.2.3", "2b"] {
            assert_eq!(Fraction::read_plain(text), None, "{text}");
        }
    }
}
