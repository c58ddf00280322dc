//! Whole numbers, as people and spreadsheets write them.

use crate::error::{Cause, Quantity, excerpt};

const MINUS_SIGNS: [char; 3] = ['-', '−', '–'];

/// Reads a whole number: `8`, `+8`, `8.0`, `8,0` or `1e3`. No float is involved, so nothing rounds.
pub(crate) fn whole(text: &str) -> Result<u32, Cause> {
    let text = text.trim();
    if let Ok(value) = text.parse() {
        return Ok(value);
    }
    if text.is_empty() {
        return Err(Cause::Blank);
    }
    let unsigned = text.strip_prefix(MINUS_SIGNS);
    let is_negative = unsigned.is_some();
    let unsigned = unsigned.or(text.strip_prefix('+')).unwrap_or(text);
    let text = excerpt(text);
    if is_grouped(unsigned) {
        return Err(Cause::GroupedDigits { text });
    }
    let Some((digits, exponent)) = decimal(unsigned) else {
        return Err(Cause::NotANumber { text });
    };
    if digits.is_empty() {
        return Ok(0);
    }
    if is_negative {
        return Err(Cause::Negative { text });
    }
    if exponent < 0 {
        return Err(Cause::Fractional { text });
    }
    let scale = 10_u32.checked_pow(exponent.try_into().unwrap_or(u32::MAX));
    let value = scale.and_then(|scale| scale.checked_mul(digits.parse().ok()?));
    value.ok_or(Cause::Enormous { text })
}

/// Reads a whole number whose limit is checked later. One too large to hold is past any limit.
pub(crate) fn unlimited(text: &str) -> Result<usize, Cause> {
    match whole(text) {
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
    match whole(text) {
        Ok(value) if value <= max => Ok(value),
        Ok(_) | Err(Cause::Enormous { .. }) => Err(Cause::OutOfRange {
            text: excerpt(text.trim()),
            max,
        }),
        refusal => refusal,
    }
}

/// Whether it starts as a number does, however it goes on.
pub(crate) fn starts_as_number(text: &str) -> bool {
    let unsigned = text.trim_start_matches(|c| c == '+' || MINUS_SIGNS.contains(&c));
    let unsigned = unsigned.strip_prefix('.').unwrap_or(unsigned);
    unsigned.starts_with(|c: char| c.is_ascii_digit())
}

/// Whether it may have its thousands marked. `10.000` is ten in London and ten thousand in Lisbon.
pub(super) fn is_grouped(text: &str) -> bool {
    let mut groups = text.split(|c: char| matches!(c, ',' | '.' | '\'') || c.is_whitespace());
    let first = groups.next().unwrap_or_default();
    let is_fraction = text[first.len()..].starts_with('.') && text.len() == first.len() + 4;
    (1..=3).contains(&first.len())
        && first.len() < text.len()
        && is_digits(first)
        && !first.starts_with('0')
        && groups.all(|group| group.len() == 3 && is_digits(group))
        && (!is_fraction || text.ends_with("000"))
}

pub(super) fn is_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

/// An unsigned decimal as digits × 10^exponent, where the digits do not end in 0.
fn decimal(text: &str) -> Option<(String, i64)> {
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (units, fraction) = mantissa.split_once(['.', ',']).unwrap_or((mantissa, ""));
    let mut digits = [units, fraction].concat();
    if digits.is_empty() || !is_digits(&digits) {
        return None;
    }
    digits.truncate(digits.trim_end_matches('0').len());
    let shift = units.len() as i64 - digits.len() as i64;
    Some((digits, exponent.parse::<i64>().ok()?.saturating_add(shift)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_every_spelling_of_a_whole_number() {
        for text in [
            "80", " 80 ", "+80", "080", "80.", "80.00", "80,0", "8e1", "0.8E+02",
        ] {
            assert_eq!(whole(text), Ok(80), "{text}");
        }
        assert_eq!(whole("-0.000"), Ok(0));
    }

    #[test]
    fn names_what_is_wrong() {
        let refuses = |texts: &[&str], cause: fn(String) -> Cause| {
            for &text in texts {
                assert_eq!(whole(text), Err(cause(text.into())));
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
        assert_eq!(whole(" "), Err(Cause::Blank));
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
