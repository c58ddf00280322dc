//! The lines above a table: a title, and a header row that sets the order of the columns.

use super::field::{Field, Layout, is_filler};
use super::text::Line;
use super::token::{Token, cells, tokens};
use crate::error::Cause;

/// No header or title is longer, which bounds the work on a file that is one endless line.
const LONGEST: usize = 4096;

pub(super) struct Header<'a> {
    /// The fields, in the order of their columns.
    pub(super) order: Vec<Field>,
    /// Each column's name, and its field unless it is there for something else.
    pub(super) columns: Vec<(&'a str, Option<Field>)>,
    /// Present if some columns are ignored, so that cells have to be counted.
    pub(super) delimiter: Option<char>,
}

impl<'a> Header<'a> {
    /// `None` if the line is something else; an error if it is a header with a mistake.
    pub(super) fn read(line: Line<'a>, layout: &Layout) -> Result<Option<Self>, Cause> {
        if line.text.len() > LONGEST || !line.starts_with_word() {
            return Ok(None);
        }
        let (names, delimiter) = column_names(line.text);
        let known = names.iter().filter_map(|name| Field::named(name)).count();
        let filled = names.iter().filter(|name| !name.is_empty()).count();
        // A mistyped header must not pass for a title, or its order would be lost.
        let is_meant = match filled {
            0 | 1 => Field::named(line.text) == Some(Field::Size),
            _ => 2 * known > filled || delimiter.is_some() && 2 * known == filled,
        };
        let has_numbers = tokens(line.text).any(Token::is_number);
        match Self::new(names, delimiter, layout) {
            Ok(header) => Ok(Some(header)),
            Err(cause) if is_meant && !has_numbers => Err(cause),
            Err(_) => Ok(None),
        }
    }

    fn new(names: Vec<&'a str>, delimiter: Option<char>, layout: &Layout) -> Result<Self, Cause> {
        let mut order: Vec<Field> = Vec::new();
        let mut columns = Vec::new();
        let mut stranger = None;
        let has = |order: &[Field], field: Field| order.iter().any(|f| f.slot() == field.slot());
        for name in names {
            let field = layout.field_named(name);
            columns.push((name, field.clone().ok()));
            match field {
                Ok(field) if has(&order, field) => {
                    return Err(Cause::RepeatedName { name: field.name() });
                }
                Ok(field) => order.push(field),
                Err(_) if name.is_empty() => {}
                Err(cause) if Field::named(name).is_some() => return Err(cause),
                Err(cause) => stranger = stranger.or(Some(cause)),
            }
        }
        // While a field is missing, an unknown column may be that field misspelt.
        let may_ignore = delimiter.is_some() && order.len() == layout.fields.len();
        if let Some(cause) = stranger.clone().filter(|_| !may_ignore) {
            return Err(cause);
        }
        if let Some(field) = layout.required().iter().find(|&&field| !has(&order, field)) {
            return Err(Cause::MissingValue { name: field.name() });
        }
        let delimiter = delimiter.filter(|_| stranger.is_some());
        Ok(Self {
            order,
            columns,
            delimiter,
        })
    }
}

fn column_names(line: &str) -> (Vec<&str>, Option<char>) {
    let delimiter = ['\t', ';', ',', '|']
        .into_iter()
        .find(|&c| cells(line, c).nth(1).is_some());
    let Some(delimiter) = delimiter else {
        let words = tokens(line)
            .map(|token| token.text)
            .filter(|word| !is_filler(word));
        let is_one_name = Field::named(line).is_some();
        return (
            if is_one_name {
                vec![line]
            } else {
                words.collect()
            },
            None,
        );
    };
    let mut names: Vec<&str> = cells(line, delimiter).collect();
    // "Week 3 (k, n)" and "Week 3: k, n" are a title and a header in one.
    if Field::named(names[0]).is_none() {
        let last_part = names[0].rsplit([':', '(']).next();
        names[0] = last_part
            .filter(|part| Field::named(part).is_some())
            .unwrap_or(names[0]);
    }
    (names, Some(delimiter))
}

/// Whether a first line that is no header is a title, rather than a named or a mistyped problem.
pub(super) fn is_title(line: Line) -> bool {
    line.text.len() <= LONGEST && line.starts_with_word() && {
        let tokens: Vec<Token> = tokens(line.text).collect();
        !is_named(&tokens) && !is_mistyped(&tokens)
    }
}

/// `n = 8`, `size: 8`, `nn = 8` or `size 8 moves 3`, but not `Lesson: 3` or `Row 3`.
fn is_named(tokens: &[Token]) -> bool {
    let is_name = |token: &Token| Field::named(token.text).is_some();
    let pairs = || tokens.iter().zip(&tokens[1..]);
    pairs().any(|(name, value)| match value.is_number() {
        true => value.gap.contains('=') || is_name(name) && value.is_assigned(),
        false => value.gap.contains('=') && is_name(name),
    }) || pairs()
        .filter(|(name, value)| is_name(name) && value.is_number())
        .count()
        >= 2
}

/// `l0`, `q 10`, `eight, 10` or `eight 3 O 0`, but not `Q1` or `Homework 3`.
fn is_mistyped(tokens: &[Token]) -> bool {
    let is_numeral = |token: &Token| {
        token.is_number()
            || token
                .text
                .chars()
                .all(|c| c.is_ascii_digit() || "OoIlSB".contains(c))
    };
    let [first, rest @ ..] = tokens else {
        return false;
    };
    let Some(second) = rest.first() else {
        return is_numeral(first);
    };
    let is_list = rest.len() >= 3 || second.gap.contains([',', ';', '\t']);
    let is_word = first.text.chars().filter(|c| c.is_alphabetic()).count() >= 2;
    rest.iter().all(is_numeral) && (is_list || !is_word)
}
