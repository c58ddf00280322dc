//! Whether a student's answer is right.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::answer::{Answer, Reading};
use super::scaled::Decimal;
use crate::error::Cause;

/// How far off, relative to the truth, a guess may be and still be exact, or close.
const EXACT: f64 = 1e-9;
const CLOSE: f64 = 0.05;
/// "More than" is an answer only from this share of the whole on.
const NEARLY_ALL: f64 = 0.985;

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
    pub(crate) value: f64,
    pub(crate) mark: GuessMark,
    /// Whether it is the truth rounded, but to too few digits to tell.
    pub(crate) is_coarse: bool,
    /// Its digits as a whole number, or infinity where it is the truth itself.
    #[serde(skip)]
    pub(super) digits: f64,
}

/// What a guess is at.
#[derive(Clone, Copy, PartialEq, Deserialize, Tsify)]
pub(crate) struct GuessTarget {
    pub(crate) value: Decimal,
    /// What it is a part of, if anything: 1 for a chance. A percentage is of this.
    #[serde(default)]
    pub(crate) whole: Option<u32>,
}

impl Answer {
    /// Of two meanings, the one nearer the truth counts. They are a thousand times apart.
    pub(crate) fn mark(&self, target: GuessTarget) -> Result<MarkedGuess, Cause> {
        let truth = target.value.to_f64().abs();
        let distance = |it: &MarkedGuess| (it.value.abs().ln() - truth.ln()).abs();
        let marks = self.readings.iter().map(|&it| self.marked(it, target));
        let nearest = marks.reduce(|one, other| match (&one, &other) {
            (Ok(one), Ok(it)) if distance(it) < distance(one) => other,
            (Err(_), Ok(_)) => other,
            _ => one,
        });
        let is_infinite = target.value.mantissa.is_infinite();
        nearest.unwrap_or_else(|| match target.whole {
            Some(_) => Err(self.unread()),
            None => Ok(MarkedGuess {
                value: f64::INFINITY,
                mark: if is_infinite {
                    GuessMark::Right
                } else {
                    GuessMark::Wrong
                },
                is_coarse: false,
                digits: f64::INFINITY,
            }),
        })
    }

    fn unread(&self) -> Cause {
        let text = self.text.clone();
        Cause::NotAGuess { text }
    }

    fn marked(&self, guess: Reading, target: GuessTarget) -> Result<MarkedGuess, Cause> {
        let (truth, whole) = (target.value, target.whole.map_or(f64::INFINITY, f64::from));
        let factor = if guess.is_percentage { whole } else { 1.0 };
        let value = guess.digits * guess.unit(0) * factor;
        let text = self.text.clone();
        match target.whole {
            None if guess.is_percentage => return Err(Cause::NotAShare { text }),
            Some(_) if value < 0.0 => return Err(self.unread()),
            Some(max) if value > whole * (1.0 + EXACT) => {
                return Err(Cause::GuessTooLarge { text, max });
            }
            _ if guess.is_bound && value < NEARLY_ALL * whole => return Err(self.unread()),
            _ => {}
        }

        let (size, last_digit) = (truth.mantissa.abs(), guess.unit(truth.exponent) * factor);
        let error = (guess.digits * last_digit - truth.mantissa).abs();
        let is_in_reach = guess.is_decimal && error <= last_digit * (0.5 + EXACT);
        let is_rounding = is_in_reach && guess.digits != 0.0;
        let is_exact = error <= EXACT * size;
        let is_right = match guess.is_bound {
            true => value < truth.to_f64() && truth.to_f64() < whole,
            // Only what is certain may be called so.
            false if value >= whole => truth.to_f64() >= whole,
            false => is_exact || is_rounding && guess.digits.abs() >= 10.0,
        };
        let mark = if size.is_infinite() {
            GuessMark::Wrong
        } else if is_right {
            GuessMark::Right
        } else if is_rounding || error <= CLOSE * size {
            GuessMark::Close
        } else {
            GuessMark::Wrong
        };
        // A bare 0 says "impossible", where 0.00 only says "small".
        let is_small = is_in_reach && guess.digits == 0.0 && text.contains(['.', ',']);
        Ok(MarkedGuess {
            value,
            mark,
            is_coarse: mark != GuessMark::Right && (is_rounding || is_small),
            digits: if is_exact {
                f64::INFINITY
            } else {
                guess.digits.abs()
            },
        })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::GuessMark::{Close, Right, Wrong};
    use super::*;
    use crate::seeded::cases;

    /// A guess at a part of `whole`.
    fn mark(text: &str, value: Decimal, whole: u32) -> Result<MarkedGuess, Cause> {
        let whole = Some(whole);
        Answer::read(text)?.mark(GuessTarget { value, whole })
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
    fn takes_working_words_and_punctuation() {
        let quarters = "1/4 = 0.25|0.25.|¼|1 in 4|1 out of 4|1 em 4|0 1/4|1 - 3/4|1/2 x 1/2|\
            (1/2)(1/2)|½²|1/8+1/8|100% - 75%|0.25 (25%)|1/4 or 25%|P = 0.25|Answer: 25 percent|\
            about 0,25?|`0.25`|'1/4|2/8 = 1/4 = 0.3|0.5**2|25 %!|0.\u{200d}25";
        assert_marks(0.25, 1, Right, &Vec::from_iter(quarters.split('|')));
        assert_marks(1.0 / 3.0, 1, Right, &["33 1/3%", "33⅓ %", "1/3 ≈ 0.3"]);
        assert_marks(1.0 - 1e-7, 1, Right, &[">99.99%", ">0,999"]);
        assert_marks(0.5, 1, Wrong, &[">99.99%"]);
    }

    #[test]
    fn a_count_has_no_ceiling_and_may_have_its_thousands_marked() {
        let count = |text, value: f64| {
            let (value, whole) = (value.into(), None);
            (Answer::read(text)?.mark(GuessTarget { value, whole })).map(|it| it.mark)
        };
        let text = "0.0022%".into();
        assert_eq!(count("0.0022%", 22.0), Err(Cause::NotAShare { text }));
        for (text, value, mark) in [
            ("Infinite", f64::INFINITY, Right),
            ("999999", f64::INFINITY, Wrong),
            ("∞", 168.0, Wrong),
            ("168 moves", 168.0, Right),
            ("15 500", 15_498.2, Close),
            ("15498", 15_498.2, Right),
            ("1.953", 1.952_525, Right),
            ("1,953", 1.952_525, Right),
            ("1,953", 1953.0, Right),
            ("1,500", 1953.0, Wrong),
            ("1,984.00", 1984.0, Right),
            ("1.984,00", 1984.0, Right),
            ("16,777,216", 16_777_216.0, Right),
            ("1.235 × 10³⁰", 1.2346e30, Right),
            ("1 1/2", 1.5, Right),
        ] {
            assert_eq!(count(text, value), Ok(mark), "{text}");
        }
    }

    #[test]
    fn a_date_is_named_as_one() {
        let dates = "08-Jan|Jan-16|16/jan|16.ian.|16-Thg1|1/16/2026|1/16/26|16.01.2026|2026-01-16|\
            2026-01-16 00:00:00|16-Jan-26|16 Jan";
        for text in dates.split('|') {
            let cause = Cause::DateForAnswer { text: text.into() };
            assert_eq!(mark(text, 0.5.into(), 1), Err(cause));
        }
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
            "",
            "half",
            "1/0",
            "-0.5",
            "1/2/3",
            "NaN",
            "inf",
            "0.5%%",
            "1e",
            "0x100",
            "(1/16",
            "1:16",
            "1/2^2^2",
            "0/0",
            "0^-1",
            "30 to 40",
            "0.3-0.4",
            "1/4 = 0.4",
            "0.25 or 0.3",
            ">0.3",
            "0.25, 0.3",
            "0.125 1/8",
            "0 5/4",
            "9^99999999",
            "Ana = 0.25",
            "0.3 or less",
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
    }

    proptest! {
        #![proptest_config(cases(2000))]

        #[test]
        fn whatever_is_read_is_in_range(text in "[0-9.,/%e ()^²é½=*+>-]{0,12}") {
            if let Ok(guess) = mark(&text, 0.25.into(), 1) {
                prop_assert!((0.0..=1.0 + EXACT).contains(&guess.value));
            }
        }
    }
}
