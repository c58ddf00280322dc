//! The lines above a table: a title, and a header row that sets the order of the columns.

use super::cells::Splitter;
use super::field::{Field, Layout, is_filler};
use super::heading::Heading;
use super::line::Line;
use super::token::{Token, tokens};
use super::words::Words;
use crate::error::Cause;
use crate::number::whole;

/// No header or title is longer, which bounds the work on a file that is one endless line.
const LONGEST: usize = 4096;

/// Like those of a class's sheet, these columns are no misspelt field.
const LABELS: &str = "ns|index|problem|question|exercise|case|test";

pub(super) struct Header {
    /// The fields, in the order of their columns.
    pub(super) order: Vec<Field>,
    /// Each column's name, and its field unless it is there for something else.
    pub(super) columns: Vec<(String, Option<Field>)>,
    /// Present if some columns are ignored, so that cells have to be counted.
    pub(super) splitter: Option<Splitter>,
}

impl Header {
    /// `None` if the line is something else; an error if it is a header with a mistake. The row
    /// `below` shows what its columns hold.
    pub(super) fn read(
        line: Line,
        below: Option<Line>,
        layout: &Layout,
    ) -> Result<Option<Self>, Cause> {
        let is_numbered = tokens(line.text)
            .next()
            .is_some_and(|first| is_label(first.text));
        if line.text.len() > LONGEST || !(line.starts_with_word() || is_numbered) {
            return Ok(None);
        }
        // A lone name after a tab has a column of row numbers before it.
        let is_indexed = line.raw.starts_with('\t') && !line.text.contains([' ', ',', ';']);
        let splitter = Splitter::of([if is_indexed { line.raw } else { line.text }].into_iter());
        let is_delimited = splitter.delimiter != ' ';
        if !is_delimited && line.text.contains('=') {
            return Ok(None);
        }
        let first_row = below.map_or(Vec::new(), |row| splitter.cells(row));
        let mut names = column_names(line, splitter);
        // A header may be indented where its rows are not.
        while names.len() > first_row.len() && names[0].is_empty() && splitter.delimiter == '\t' {
            names.remove(0);
        }

        let known = names.iter().filter_map(|name| Field::named(name)).count();
        let filled = names.iter().filter(|name| !name.is_empty()).count();
        // A mistyped header must not pass for a title, or its order would be lost.
        let is_meant = match filled {
            0 | 1 => Field::named(line.text) == Some(Field::Size),
            _ => 2 * known > filled || is_delimited && 2 * known == filled,
        };
        let has_numbers = tokens(line.text).any(Token::is_number);
        match Self::new(names, &first_row, splitter, layout) {
            Ok(header) => Ok(Some(header)),
            Err(cause) if is_meant && !has_numbers => Err(cause),
            Err(_) => Ok(None),
        }
    }

    fn new(
        names: Vec<String>,
        first_row: &[String],
        splitter: Splitter,
        layout: &Layout,
    ) -> Result<Self, Cause> {
        let mut order: Vec<Field> = Vec::new();
        let mut columns = Vec::new();
        let (mut stranger, mut are_harmless, mut has_index) = (None, true, false);
        let has = |order: &[Field], field: Field| order.iter().any(|f| f.slot() == field.slot());
        for (at, name) in names.into_iter().enumerate() {
            let cell = first_row.get(at).map_or("", String::as_str);
            let field = layout.field_named(&name);
            match field.clone() {
                Ok(field) if has(&order, field) => {
                    return Err(Cause::RepeatedName { name: field.name() });
                }
                Ok(field) => {
                    order.push(field);
                    are_harmless &= at < first_row.len();
                }
                Err(_) if name.is_empty() => has_index |= at == 0 && !cell.is_empty(),
                Err(cause) if Field::named(&name).is_some() => return Err(cause),
                Err(cause) => {
                    let holds_words = splitter.delimiter != ' '
                        && matches!(whole::read(cell), Err(Cause::NotANumber { .. }));
                    are_harmless &= is_label(&name) || holds_words;
                    stranger = stranger.or(Some(cause));
                }
            }
            columns.push((name, field.ok()));
        }
        // While a field is missing, an unknown column of numbers may be that field misspelt.
        let missing = layout.required().iter().find(|&&field| !has(&order, field));
        let is_complete = splitter.delimiter != ' ' && order.len() == layout.fields.len();
        let may_ignore = is_complete || are_harmless && missing.is_none();
        if let Some(cause) = stranger.clone().filter(|_| !may_ignore) {
            return Err(cause);
        }
        if let Some(field) = missing {
            return Err(Cause::MissingValue { name: field.name() });
        }
        has_index &= first_row.len() >= columns.len();
        let splitter = (stranger.is_some() || has_index).then_some(splitter);
        Ok(Self {
            order,
            columns,
            splitter,
        })
    }
}

fn is_label(name: &str) -> bool {
    use Heading::{Answer, Aside, Login, Name, Number};
    name == "№"
        || Words::of(name).is(LABELS)
        || [Answer, Aside, Login, Name, Number].contains(&Heading::of(name))
}

fn column_names(line: Line, splitter: Splitter) -> Vec<String> {
    if splitter.delimiter == ' ' {
        let words = tokens(line.text)
            .map(|token| token.text)
            .filter(|word| !is_filler(word));
        return match Field::named(line.text) {
            Some(_) => vec![line.text.to_owned()],
            None => words.map(String::from).collect(),
        };
    }
    let mut names = splitter.cells(line);
    // "Week 3 (k, n)" and "Week 3: k, n" are a title and a header in one.
    let last_part = names[0].rsplit([':', '(']).next();
    if let Some(part) =
        last_part.filter(|part| Field::named(&names[0]).is_none() && Field::named(part).is_some())
    {
        names[0] = part.to_owned();
    }
    names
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
