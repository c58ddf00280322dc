//! A label, or what a formula comes to.

use std::fmt;
use std::rc::Rc;

use crate::error::{Cause, Quantity, excerpt};
use crate::number::Fraction;

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Value {
    /// Such as the label of a draw that was not made.
    Missing,
    /// An event is 1 or 0.
    Number(Fraction),
    Text(Rc<str>),
}

impl From<usize> for Value {
    fn from(count: usize) -> Self {
        Self::Number(count.into())
    }
}

impl From<bool> for Value {
    fn from(happens: bool) -> Self {
        usize::from(happens).into()
    }
}

impl Value {
    /// Reads a label, with or without its quotes.
    pub(super) fn read(written: &str) -> Result<Self, Cause> {
        let written = written.trim();
        let inside = written
            .strip_prefix('"')
            .and_then(|it| it.strip_suffix('"'));
        let text = inside.map_or(written.to_owned(), |it| it.trim().replace("\"\"", "\""));
        Quantity::NameLength.check(text.chars().count())?;
        if text.is_empty() || inside.is_none() && text.contains('"') {
            return Err(Cause::expected("label"));
        }
        Ok(Fraction::read_plain(&text).map_or_else(|| Self::Text(text.into()), Self::Number))
    }

    /// Reads a label, or a range such as `1..6`.
    pub(super) fn read_all(written: &str) -> Result<Vec<Self>, Cause> {
        let Some((first, last)) = written.split_once("..").filter(|_| !written.contains('"'))
        else {
            return Ok(vec![Self::read(written)?]);
        };
        let ends = [first, last].map(|it| Fraction::read_plain(it.trim())?.small());
        match ends {
            [Some(first), Some(last)] if first <= last => {
                Quantity::Labels.check(last.abs_diff(first).saturating_add(1))?;
                Ok((first..=last)
                    .map(|it| Self::Number(Fraction::Whole(it)))
                    .collect())
            }
            _ => Err(Cause::NotInForm {
                text: excerpt(written.trim()),
                form: "1..6",
            }),
        }
    }

    pub(crate) fn number(&self) -> Option<&Fraction> {
        match self {
            Self::Number(number) => Some(number),
            _ => None,
        }
    }

    pub(crate) fn happens(&self) -> bool {
        self.number() == Some(&Fraction::ONE)
    }

    pub(super) fn quoted(&self) -> String {
        format!("\"{}\"", self.to_string().replace('"', "\"\""))
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Missing => f.write_str("—"),
            Self::Number(number) => f.write_str(&number.written()),
            Self::Text(text) => f.write_str(text),
        }
    }
}

/// Splits at each `mark` that is outside double quotes.
pub(super) fn split(text: &str, mark: char) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    text.split(move |it| {
        is_quoted ^= it == '"';
        it == mark && !is_quoted
    })
}

/// Phones and word processors curl quotes.
pub(super) fn with_plain_quotes(text: &str) -> String {
    text.replace(['“', '”', '„'], "\"")
}
