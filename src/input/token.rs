//! A line's words and numbers, without the punctuation between them.

use crate::error::{Cause, excerpt};
use crate::number::whole::has_thousands;
use crate::number::{is_digits, starts_as_number};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Token<'a> {
    /// The punctuation and spaces before it.
    pub(crate) gap: &'a str,
    pub(crate) text: &'a str,
}

impl Token<'_> {
    pub(crate) fn is_number(self) -> bool {
        starts_as_number(self.text)
    }

    /// Whether it comes after `=` or `:`.
    pub(super) fn is_assigned(self) -> bool {
        self.gap.contains(is_assignment)
    }
}

pub(crate) fn tokens(line: &str) -> impl Iterator<Item = Token<'_>> + Clone {
    split(line, false)
}

/// With `decimal_comma`, a comma stays in its number.
pub(super) fn split(
    mut rest: &str,
    decimal_comma: bool,
) -> impl Iterator<Item = Token<'_>> + Clone {
    std::iter::from_fn(move || {
        let (gap, tail) = rest.split_at(rest.find(|c| !is_separator(c) && !is_assignment(c))?);
        // Only a name ends at a colon: the time 10:00 is not two numbers.
        let is_name = !starts_as_number(tail);
        let ends = |c| match c {
            ',' => is_name || !decimal_comma,
            _ => is_separator(c) || is_name && is_assignment(c),
        };
        let text;
        (text, rest) = tail.split_at(tail.find(ends).unwrap_or(tail.len()));
        Some(Token { gap, text })
    })
}

pub(crate) fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '“' | '”' | '„' | '‘' | '’' | '`')
}

fn is_separator(c: char) -> bool {
    matches!(c, ',' | ';' | '|' | '(' | ')' | '[' | ']' | '{' | '}')
        || c.is_whitespace()
        || is_quote(c)
}

fn is_assignment(c: char) -> bool {
    matches!(c, '=' | ':')
}

/// Refuses punctuation that would turn one number into two: `10,000`, `10 000`, a quoted
/// `"1,500"`, and the `1.` or `1)` of a numbered list.
pub(super) fn check_punctuation(line: &str) -> Result<(), Cause> {
    for (before, token) in tokens(line).zip(tokens(line).skip(1)) {
        let is_glue = token.gap.chars().count() == 1 && !token.gap.starts_with([';', '\t', '|']);
        if is_glue && before.is_number() && is_zero_led_group(token.text) {
            let text = excerpt(&[before.text, token.gap, token.text].concat());
            return Err(Cause::GroupedDigits { text });
        }
    }
    if let Some(cell) = line
        .split(['"', '“', '”', '„'])
        .skip(1)
        .step_by(2)
        .find(|cell| has_thousands(cell))
    {
        return Err(Cause::GroupedDigits {
            text: excerpt(cell),
        });
    }
    match line.split_once(char::is_whitespace) {
        Some((label, _)) if label.strip_suffix(['.', ')']).is_some_and(is_digits) => {
            Err(Cause::NotANumber {
                text: excerpt(label),
            })
        }
        _ => Ok(()),
    }
}

/// Whether it can only be the tail of a number, as the `050` of `1,050`.
pub(super) fn is_zero_led_group(text: &str) -> bool {
    let units = text.split('.').next().unwrap_or_default();
    units.len() == 3 && units.starts_with('0') && is_digits(units)
}
