//! Whole numbers, as people and spreadsheets write them.

use num_bigint::BigInt;
use num_integer::Integer;

use super::typed::{Typed, is_grouped};
use crate::error::{Cause, Quantity, excerpt};

const MINUS_SIGNS: [char; 3] = ['-', '−', '–'];

/// Reads a whole number: `8`, `+8`, `8.0`, `8,0` or `1e3`. No float is involved, so nothing rounds.
pub(crate) fn read(text: &str) -> Result<u32, Cause> {
    let text = text.trim();
    if let Ok(value) = text.parse() {
        return Ok(value);
    }
    if text.is_empty() {
        return Err(Cause::Blank);
    }
    let (readings, has_thousands) = (Typed::readings(text), has_thousands(text));
    let text = excerpt(text);
    match readings
        .first()
        .filter(|it| it.is_decimal && !it.is_percentage)
    {
        _ if has_thousands => Err(Cause::GroupedDigits { text }),
        None => Err(Cause::NotANumber { text }),
        Some(typed) if typed.top == BigInt::ZERO => Ok(0),
        Some(typed) if typed.top < BigInt::ZERO => Err(Cause::Negative { text }),
        Some(typed) => match typed.as_fraction() {
            Some((top, bottom)) if top.is_multiple_of(&bottom) => {
                (top / bottom).try_into().or(Err(Cause::Enormous { text }))
            }
            None if typed.exponent > 0 => Err(Cause::Enormous { text }),
            _ => Err(Cause::Fractional { text }),
        },
    }
}

/// Reads a whole number whose limit is checked later. One too large to hold is past any limit.
pub(crate) fn unlimited(text: &str) -> Result<usize, Cause> {
    match read(text) {
        Err(Cause::Enormous { .. }) => Ok(u32::MAX as usize),
        value => Ok(value? as usize),
    }
}

/// Reads a whole number that may be negative, and whose size is within the limit of `quantity`.
pub(crate) fn signed(text: &str, quantity: Quantity) -> Result<isize, Cause> {
    let unsigned = text.trim().strip_prefix(MINUS_SIGNS);
    let size = within(unsigned.unwrap_or(text), quantity)? as isize;
    Ok(if unsigned.is_some() { -size } else { size })
}

/// Reads a whole number within the limit of `quantity`.
pub(crate) fn within(text: &str, quantity: Quantity) -> Result<usize, Cause> {
    quantity.check(unlimited(text)?)
}

/// Reads a whole number from 0 to `max`.
pub(crate) fn up_to(text: &str, max: u32) -> Result<u32, Cause> {
    match read(text) {
        Ok(value) if value <= max => Ok(value),
        Ok(_) | Err(Cause::Enormous { .. }) => Err(Cause::OutOfRange {
            text: excerpt(text.trim()),
            max,
        }),
        refusal => refusal,
    }
}

/// Whether its thousands may be marked, so that it could be one number or two. `3.125` is a fraction.
pub(crate) fn has_thousands(text: &str) -> bool {
    let is_fraction = text.matches('.').count() == 1 && !text.ends_with("000");
    is_grouped(text.trim_start_matches('+')) && !is_fraction
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_every_spelling_of_a_whole_number() {
        for text in [
            "80", " 80 ", "+80", "080", "80.", "80.00", "80,0", "8e1", "0.8E+02",
        ] {
            assert_eq!(read(text), Ok(80), "{text}");
        }
        assert_eq!(read("-0.000"), Ok(0));
    }

    #[test]
    fn names_what_is_wrong() {
        let refuses = |texts: &[&str], cause: fn(String) -> Cause| {
            for &text in texts {
                assert_eq!(read(text), Err(cause(text.into())));
            }
        };
        refuses(&["-1", "−3", "-0.5"], |text| Cause::Negative { text });
        refuses(
            &["2.5", "2,5", "3.125", "1e-3", "8.00000000000000000001"],
            |text| Cause::Fractional { text },
        );
        refuses(&["4294967296", "1e99"], |text| Cause::Enormous { text });
        refuses(
            &["10,000", "1,500", "10.000", "10 000", "1.500.000"],
            |text| Cause::GroupedDigits { text },
        );
        refuses(&["abc", "NaN", "0x10", "8e", ".", "1.2.3", "8 3"], |text| {
            Cause::NotANumber { text }
        });
        assert_eq!(read(" "), Err(Cause::Blank));
    }

    #[test]
    fn an_enormous_number_is_past_the_limit() {
        let (quantity, max) = (Quantity::KnightSize, 512);
        assert_eq!(within("512", quantity), Ok(512));
        assert_eq!(
            within("1e99", quantity),
            Err(Cause::TooLarge { quantity, max })
        );
        let text = "1e99".to_owned();
        assert_eq!(up_to("1e99", 7), Err(Cause::OutOfRange { text, max: 7 }));
    }
}
