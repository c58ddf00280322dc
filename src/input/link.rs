//! A link's path and parameters, split as a browser splits them.

use std::borrow::Cow;

use crate::board::Square;
use crate::error::{Cause, Quantity, excerpt};
use crate::number::whole;

pub(crate) struct Link<'a> {
    pub(crate) path: &'a str,
    params: Vec<(Cow<'a, str>, Cow<'a, str>)>,
}

impl<'a> Link<'a> {
    /// Takes a whole address, or its part from `#`.
    pub(crate) fn split(text: &'a str) -> Result<Self, Cause> {
        let (_, link) = text.split_once('#').ok_or_else(|| Cause::NotALink {
            text: excerpt(text),
        })?;
        let (path, query) = link.split_once('?').unwrap_or((link, ""));
        Ok(Self {
            path: path.trim_matches('/'),
            params: form_urlencoded::parse(query.as_bytes()).collect(),
        })
    }

    /// Reads a parameter, if the link has it. Of two with one name, the later counts.
    pub(crate) fn read<T>(
        &self,
        name: &'static str,
        read: impl FnOnce(&str) -> Result<T, Cause>,
    ) -> Result<Option<T>, Cause> {
        let value = self.get(name).map(read);
        value.transpose().map_err(|cause| cause.of_param(name))
    }

    pub(crate) fn is_to(&self, path: &str) -> bool {
        self.path.eq_ignore_ascii_case(path)
    }

    pub(crate) fn get(&self, name: &str) -> Option<&str> {
        let found = self.params.iter().rfind(|(it, _)| it == name);
        found.map(|(_, value)| value.as_ref())
    }
}

/// The one of `choices` that `text` names.
pub(crate) fn choice<T: Copy>(text: &str, choices: &[(&str, T)]) -> Result<T, Cause> {
    let mut named = choices.iter();
    let found = named.find(|(name, _)| name.eq_ignore_ascii_case(text.trim()));
    found.map(|it| it.1).ok_or_else(|| Cause::NotAChoice {
        text: excerpt(text),
        choices: choices.iter().map(|it| it.0.to_owned()).collect(),
    })
}

/// The items of a list, which `;` divides.
pub(crate) fn items(text: &str) -> impl Iterator<Item = &str> {
    text.split(';').filter(|item| !item.trim().is_empty())
}

/// The parts of an item, of which `form`, such as `x,y`, names each.
pub(crate) fn parts<'a, const N: usize>(
    text: &'a str,
    form: &'static str,
) -> Result<[&'a str; N], Cause> {
    let parts: Vec<&str> = text.split(',').collect();
    parts.try_into().map_err(|_| Cause::NotInForm {
        text: excerpt(text),
        form,
    })
}

pub(crate) fn square(x: &str, y: &str) -> Result<Square, Cause> {
    let [x, y] = [whole::read(x)?, whole::read(y)?];
    Ok(Square::new(x as usize, y as usize))
}

pub(crate) fn is_infinity(text: &str) -> bool {
    choice(text, &[("inf", ()), ("infinity", ()), ("∞", ())]).is_ok()
}

/// A number of steps within its limit, or nothing for `inf`.
pub(crate) fn steps(text: &str, limit: Quantity) -> Result<Option<usize>, Cause> {
    (!is_infinity(text))
        .then(|| whole::within(text, limit))
        .transpose()
}

/// The link with this path, and those of the parameters that have values.
pub(crate) fn joined(path: &str, params: &[(&str, Option<String>)]) -> String {
    // Most values are lists of numbers, which may be very long, and need no escapes.
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b".,/:;".contains(&byte);
    let param = |(name, value): &(&str, Option<String>)| {
        Some(match value.as_ref()? {
            plain if plain.bytes().all(is_plain) => format!("{name}={plain}"),
            other => format!(
                "{name}={}",
                String::from_iter(form_urlencoded::byte_serialize(other.as_bytes()))
            ),
        })
    };
    format!(
        "#/{path}?{}",
        Vec::from_iter(params.iter().filter_map(param)).join("&")
    )
}
