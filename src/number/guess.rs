//! A student's answer, typed as a fraction, a decimal or a percentage, and whether it is right.

use serde::Serialize;
use tsify::Tsify;

use super::Decimal;
use crate::error::{Cause, excerpt};

/// How far off, relative to the truth, a guess may be and still be exact, or close.
const EXACT: f64 = 1e-9;
const CLOSE: f64 = 0.05;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum GuessMark {
    /// Exact, or rounded correctly to two digits or more.
    Right,
    /// Near, or rounded too far.
    Close,
    Wrong,
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
pub(crate) struct MarkedGuess {
    value: f64,
    mark: GuessMark,
}

/// `digits` × 10^`exponent`, so that the last digit typed is worth 10^`exponent`.
#[derive(Clone, Copy)]
struct Typed {
    digits: f64,
    exponent: i32,
}

impl Typed {
    /// A point and a comma both mark the decimals.
    fn read(text: &str) -> Option<Self> {
        let text = with_e_notation(text);
        let (plain, power) = text.split_once(['e', 'E']).unwrap_or((&text, "0"));
        let (units, decimals) = plain.split_once(['.', ',']).unwrap_or((plain, ""));
        let digits = [units, decimals].concat();
        if digits.len() > 300 || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        let power = power
            .parse::<i32>()
            .ok()
            .filter(|power| power.unsigned_abs() < 1_000_000)?;
        Some(Self {
            digits: digits.parse().ok()?,
            exponent: power - decimals.len() as i32,
        })
    }

    fn in_units_of_ten_to(self, power: i32) -> f64 {
        self.digits * 10f64.powi((self.exponent - power).min(300))
    }
}

/// Rewrites `3 × 10⁻⁶`, as the page shows it, and `3*10^-6` as `3e-6`.
fn with_e_notation(text: &str) -> String {
    let Some((number, power)) = text.split_once(['×', '*', 'x']) else {
        return text.trim().to_owned();
    };
    let is_raised = |power: &&str| !power.starts_with(|sign: char| sign.is_ascii_digit());
    let Some(power) = power.trim().strip_prefix("10").filter(is_raised) else {
        return text.to_owned();
    };
    let lowered = |sign| {
        "⁰¹²³⁴⁵⁶⁷⁸⁹⁻−"
            .chars()
            .zip("0123456789--".chars())
            .find(|&(raised, _)| raised == sign)
    };
    let power = power
        .trim_start_matches('^')
        .chars()
        .map(|sign| lowered(sign).map_or(sign, |(_, plain)| plain));
    format!("{}e{}", number.trim(), power.collect::<String>())
}

/// Marks a guess at `truth`, a number from 0 to `most`. A percentage is a share of `most`.
pub(crate) fn mark(text: &str, truth: Decimal, most: u32) -> Result<MarkedGuess, Cause> {
    let text = text.trim();
    let unreadable = || Cause::NotAGuess {
        text: excerpt(text),
    };
    let percentage = text.strip_suffix('%');
    let plain = percentage.unwrap_or(text);
    let (top, bottom) = plain.split_once('/').unwrap_or((plain, "1"));
    let top = Typed::read(top).ok_or_else(unreadable)?;
    let bottom = Typed::read(bottom).map(|bottom| bottom.in_units_of_ten_to(0));
    let bottom = bottom
        .filter(|bottom| bottom.is_normal())
        .ok_or_else(unreadable)?;
    let whole = f64::from(most);
    let factor = percentage.map_or(1.0, |_| whole / 100.0) / bottom;

    let value = top.in_units_of_ten_to(0) * factor;
    if value > whole * (1.0 + EXACT) {
        return Err(Cause::GuessTooLarge {
            text: excerpt(text),
            max: most,
        });
    }
    // 1,500 is one and a half in Lisbon. That matters where fifteen hundred is possible too.
    if top.exponent == -3 && top.digits >= 1000.0 && top.digits * factor <= whole {
        return Err(Cause::GroupedDigits {
            text: excerpt(text),
        });
    }

    let in_truths_units = |typed: Typed| typed.in_units_of_ten_to(truth.exponent) * factor;
    let error = (in_truths_units(top) - truth.mantissa).abs();
    let last_digit = in_truths_units(Typed { digits: 1.0, ..top });
    let is_rounding =
        !plain.contains('/') && error <= last_digit * (0.5 + EXACT) && top.digits > 0.0;
    let is_precise = error <= EXACT * truth.mantissa || (is_rounding && top.digits >= 10.0);
    let claims_too_much = value >= whole && truth.to_f64() < whole;
    let mark = if is_precise && !claims_too_much {
        GuessMark::Right
    } else if is_rounding || error <= CLOSE * truth.mantissa {
        GuessMark::Close
    } else {
        GuessMark::Wrong
    };
    Ok(MarkedGuess { value, mark })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::GuessMark::{Close, Right, Wrong};
    use super::*;
    use crate::seeded::cases;

    #[track_caller]
    fn assert_marks(
        truth: impl Into<Decimal> + Copy,
        most: u32,
        expected: GuessMark,
        guesses: &[&str],
    ) {
        for guess in guesses {
            assert_eq!(
                mark(guess, truth.into(), most).unwrap().mark,
                expected,
                "{guess}"
            );
        }
    }

    #[test]
    fn takes_fractions_decimals_and_percentages() {
        assert_marks(
            0.0625,
            1,
            Right,
            &[
                "1/16", "4 / 64", "0.0625", ",0625", "6.25%", "6,3 %", "0.062", "6.25e-2",
            ],
        );
        assert_marks(0.0625, 1, Close, &["6%", "0.06", "0.064", "1/16.5"]);
        assert_marks(0.0625, 1, Wrong, &["4/22", "0", "0.625%", "1"]);
        assert_marks(23.12074, 64, Right, &["23", "23.12", "23,121", "36%"]);
    }

    #[test]
    fn rounding_to_certain_or_impossible_is_not_right() {
        assert_marks(1f64.next_down(), 1, Close, &["1", "100%", "1.00"]);
        assert_marks(1e-13, 1, Wrong, &["0", "0.00"]);
        assert_marks(0.0, 1, Right, &["0", "0/8", "0%"]);
        assert_marks(0.0, 1, Wrong, &["0.001"]);
        assert_marks(1.0, 1, Right, &["1", "100%", "8/8", "1.000"]);
    }

    #[test]
    fn marks_chances_that_floats_cannot_hold() {
        let truth = Decimal {
            mantissa: 6.367,
            exponent: -1243,
        };
        assert_marks(
            truth,
            1,
            Right,
            &[
                "6.4e-1243",
                "63.67E-1244",
                "6.367\u{a0}×\u{a0}10⁻¹²⁴³",
                "6.4*10^-1243",
            ],
        );
        assert_marks(truth, 1, Wrong, &["6.4e-1242", "0", "0.5"]);
    }

    #[test]
    fn says_what_it_cannot_read() {
        let refusal = |text: &str, most| mark(text, 0.5.into(), most).unwrap_err();
        for text in [
            "", "half", "1/0", "-0.5", "1/2/3", "NaN", "inf", "0.5%%", "1e", "0x100", "1x10",
        ] {
            assert_eq!(refusal(text, 1), Cause::NotAGuess { text: text.into() });
        }
        assert_eq!(
            refusal("30", 1),
            Cause::GuessTooLarge {
                text: "30".into(),
                max: 1
            }
        );
        assert_eq!(
            refusal("1,500", 4096),
            Cause::GroupedDigits {
                text: "1,500".into()
            }
        );
    }

    proptest! {
        #![proptest_config(cases(2000))]

        #[test]
        fn whatever_is_read_is_in_range(text in "[0-9.,/%e -]{0,12}") {
            if let Ok(guess) = mark(&text, 0.25.into(), 1) {
                prop_assert!((0.0..=1.0 + EXACT).contains(&guess.value));
            }
        }
    }
}
