//! A student's answer, typed as a fraction, a decimal or a percentage, and whether it is right.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::Decimal;
use super::typed::{Digits, Typed};
use crate::error::{Cause, excerpt};

/// How far off, relative to the truth, a guess may be and still be exact, or close.
const EXACT: f64 = 1e-9;
const CLOSE: f64 = 0.05;
/// As students type it, in the page's languages.
const INFINITY: [&str; 9] = [
    "∞",
    "inf",
    "infinity",
    "infinite",
    "infinito",
    "infinit",
    "vô hạn",
    "vô cùng",
    "vô cực",
];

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
#[serde(rename_all = "camelCase")]
pub(crate) struct MarkedGuess {
    value: f64,
    pub(crate) mark: GuessMark,
    /// Whether it is the truth rounded, but to too few digits to tell.
    pub(crate) is_coarse: bool,
    /// Its digits as a whole number, or infinity where it is the truth itself.
    #[serde(skip)]
    pub(super) digits: f64,
}

/// What a guess is at.
#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct GuessTarget {
    pub(crate) value: Decimal,
    /// The most that it could be.
    pub(crate) most: u32,
    /// Whether it is a part of `most`, so that a percentage has a meaning.
    pub(crate) is_share: bool,
}

/// `decimal_mark` is the point or the comma, as the student's language has it.
pub(crate) fn mark(
    text: &str,
    target: GuessTarget,
    decimal_mark: char,
) -> Result<MarkedGuess, Cause> {
    let GuessTarget {
        value: truth,
        most,
        is_share,
    } = target;
    let (typed, text) = (Typed::read(text), excerpt(text.trim()));
    if !is_share && INFINITY.contains(&text.to_lowercase().as_str()) {
        let mark = if truth.mantissa.is_infinite() {
            GuessMark::Right
        } else {
            GuessMark::Wrong
        };
        return Ok(MarkedGuess {
            value: f64::INFINITY,
            mark,
            is_coarse: false,
            digits: f64::INFINITY,
        });
    }
    let Some(typed @ Typed { top, .. }) = typed else {
        return Err(Cause::NotAGuess { text });
    };
    if typed.is_percentage && !is_share {
        return Err(Cause::NotAShare { text });
    }
    let whole = f64::from(most);
    let factor = if typed.is_percentage {
        whole / 100.0
    } else {
        1.0
    } / typed.bottom;

    let value = top.in_units_of_ten_to(0) * factor;
    if value > whole * (1.0 + EXACT) {
        return Err(Cause::GuessTooLarge { text, max: most });
    }
    // In English, 1,500 may be fifteen hundred or a Portuguese one and a half.
    let is_foreign = typed.doubtful_mark.is_some_and(|mark| mark != decimal_mark);
    if typed.is_decimal && is_foreign && top.digits * factor <= whole {
        return Err(Cause::GroupedDigits { text });
    }

    let in_truths_units = |typed: Digits| typed.in_units_of_ten_to(truth.exponent) * factor;
    let error = (in_truths_units(top) - truth.mantissa).abs();
    let last_digit = in_truths_units(Digits { digits: 1.0, ..top });
    let is_in_reach = typed.is_decimal && error <= last_digit * (0.5 + EXACT);
    let is_rounding = is_in_reach && top.digits > 0.0;
    let is_exact = error <= EXACT * truth.mantissa;
    let is_precise = is_exact || (is_rounding && top.digits >= 10.0);
    let claims_too_much = value >= whole && truth.to_f64() < whole;
    let mark = if truth.mantissa.is_infinite() {
        GuessMark::Wrong
    } else if is_precise && !claims_too_much {
        GuessMark::Right
    } else if is_rounding || error <= CLOSE * truth.mantissa {
        GuessMark::Close
    } else {
        GuessMark::Wrong
    };
    // A bare 0 says "impossible", where 0.00 only says "small".
    let is_zero_to_some_places = is_in_reach && top.digits == 0.0 && text.contains(['.', ',']);
    Ok(MarkedGuess {
        value,
        mark,
        is_coarse: mark != GuessMark::Right
            && truth.mantissa.is_finite()
            && (is_rounding || is_zero_to_some_places),
        digits: if is_exact { f64::INFINITY } else { top.digits },
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::GuessMark::{Close, Right, Wrong};
    use super::*;
    use crate::seeded::cases;

    /// A guess in English at a part of `most`.
    fn mark(text: &str, value: Decimal, most: u32) -> Result<MarkedGuess, Cause> {
        super::mark(
            text,
            GuessTarget {
                value,
                most,
                is_share: true,
            },
            '.',
        )
    }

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
    fn takes_other_keyboards_signs_powers_and_brackets() {
        let sixteenths = [
            "０．０６２５",
            "１／１６",
            "６．２５％",
            "6.25e−2",
            "0.062 5",
            "0,062\u{202f}5",
            "1÷16",
            "1⁄16",
            "4/8^2",
            "4/8²",
            "(1/16)",
            "(1/4)^2",
            "(1)/(16)",
            "1/(2^4)",
            "2^-4",
            "= 1/16",
            "64/1,024",
            "64/1.024",
            "64/1 024",
        ];
        assert_marks(0.0625, 1, Right, &sixteenths);
        assert_marks(0.0625, 1, Wrong, &["(1/4)^3", "1/1,024"]);
    }

    #[test]
    fn a_count_is_no_percentage_and_its_decimal_mark_is_the_languages() {
        let count = |text, value: f64, decimal_mark| {
            let target = GuessTarget {
                value: value.into(),
                most: 1_000_000,
                is_share: false,
            };
            super::mark(text, target, decimal_mark).map(|guess| guess.mark)
        };
        assert_eq!(
            count("0.0022%", 22.0, '.'),
            Err(Cause::NotAShare {
                text: "0.0022%".into()
            })
        );
        assert_eq!(count("Infinite", f64::INFINITY, '.'), Ok(Right));
        assert_eq!(count("999999", f64::INFINITY, '.'), Ok(Wrong));
        assert_eq!(count("∞", 168.0, '.'), Ok(Wrong));
        assert_eq!(count("15 500", 15_498.2, '.'), Ok(Close));
        assert_eq!(count("15498", 15_498.2, '.'), Ok(Right));
        assert_eq!(count("1.953", 1.952_525, '.'), Ok(Right));
        assert_eq!(count("1,953", 1.952_525, ','), Ok(Right));
        assert_eq!(
            count("1.953", 1.952_525, ','),
            Err(Cause::GroupedDigits {
                text: "1.953".into()
            })
        );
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
            "1 1/2", "(1/16", "1:16", "1/2^2^2", "0/0", "0^-1",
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
        fn whatever_is_read_is_in_range(text in "[0-9.,/%e ()^²é-]{0,12}") {
            if let Ok(guess) = mark(&text, 0.25.into(), 1) {
                prop_assert!((0.0..=1.0 + EXACT).contains(&guess.value));
            }
        }
    }
}
