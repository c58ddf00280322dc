//! A table's cells. The rules of CSV, such as quoted delimiters and line breaks, are the library's.

use std::cell::RefCell;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::line::Line;
use super::token::is_quote;
use super::{Notes, Text};
use crate::error::{Cause, Error};

/// In the order that they are tried.
const DELIMITERS: [char; 4] = ['\t', ';', ',', '|'];

thread_local! {
    /// One for each delimiter. They are too slow to make for every table.
    static READERS: RefCell<[Reader; 4]> = RefCell::new(DELIMITERS.map(|it| ReaderBuilder::new().delimiter(it as u8).build()));
}

/// Splits rows at one of the delimiters, or else at spaces.
#[derive(Clone, Copy)]
pub(super) struct Splitter {
    pub(super) delimiter: char,
}

impl Splitter {
    /// The one that divides this header.
    pub(super) fn of(header: Line) -> Self {
        let divides = |&delimiter: &char| record(header.text, delimiter).0.len() > 1;
        // A lone name after a tab has a column of row numbers before it.
        let is_indexed = header.raw.starts_with('\t') && !header.text.contains(' ');
        let otherwise = if is_indexed { '\t' } else { ' ' };
        let delimiter = DELIMITERS.into_iter().find(divides).unwrap_or(otherwise);
        Self { delimiter }
    }

    /// A row's cells, trimmed. Blank ones count, unless only spaces divide them.
    pub(super) fn cells(self, row: Line) -> Vec<String> {
        if self.delimiter == ' ' {
            return row.text.split_whitespace().map(String::from).collect();
        }
        // People type a space after a comma, and to CSV a quote after a space is plain text.
        let parts = row.raw.split('"').zip([true, false].into_iter().cycle());
        let tight: Vec<&str> = parts
            .map(|(part, is_outside)| {
                if is_outside {
                    part.trim_end_matches(' ')
                } else {
                    part
                }
            })
            .collect();
        record(&tight.join("\""), self.delimiter).0
    }

    /// The cells of a row under a header. Tabs before the first are an indent if the row would be too
    /// long with them.
    pub(super) fn cells_under(self, row: Line, columns: usize) -> Vec<String> {
        let mut cells = self.cells(row);
        if self.delimiter == '\t' {
            let length = cells
                .iter()
                .rposition(|cell| !cell.is_empty())
                .map_or(0, |last| last + 1);
            let blanks = row.raw.len() - row.raw.trim_start_matches('\t').len();
            cells.drain(..blanks.min(length.saturating_sub(columns)));
        }
        cells
    }
}

/// The rows of a small table that has no fixed layout. There is at least one, and none is empty.
pub(crate) fn read_cells(text: &str) -> Result<Vec<Vec<String>>, Error> {
    let text = Text::decode(text.as_bytes(), &mut Notes::default())?;
    let lines: Vec<Line> = joined(text.whole().lines()).collect();
    let last = lines.last().ok_or(Cause::Empty)?;
    let has = |delimiter| last.raw.contains(delimiter);
    // In `0,5 0,5` the commas are decimal ones, and in `0.5, 0.5` they divide the cells.
    let has_decimal_commas =
        last.text.contains(' ') && !last.text.contains(", ") && !has('"') && !has('.');
    let divides = |&it: &char| {
        has(it)
            && !(it == ','
                && has_decimal_commas
                && last.text.starts_with(|it: char| it.is_ascii_digit()))
    };
    let delimiter = DELIMITERS.into_iter().find(divides).unwrap_or(' ');
    Ok(lines
        .into_iter()
        .map(|it| Splitter { delimiter }.cells(it))
        .collect())
}

/// The cells of the first record in `text`, and its length.
fn record(text: &str, delimiter: char) -> (Vec<String>, usize) {
    let (mut rest, mut cells, mut cell) = (text.as_bytes(), Vec::new(), Vec::new());
    let mut buffer = [0; 64];
    READERS.with_borrow_mut(|readers| {
        let reader = &mut readers[DELIMITERS.iter().take_while(|&&it| it != delimiter).count()];
        reader.reset();
        loop {
            let (result, read, written) = reader.read_field(rest, &mut buffer);
            rest = &rest[read..];
            cell.extend_from_slice(&buffer[..written]);
            if let ReadFieldResult::Field { .. } = result {
                let is_wrapping = |c: char| c.is_whitespace() || is_quote(c);
                cells.push(
                    String::from_utf8_lossy(&cell)
                        .trim_matches(is_wrapping)
                        .to_owned(),
                );
                cell.clear();
            }
            if let ReadFieldResult::Field { record_end: true } | ReadFieldResult::End = result {
                return (cells, text.len() - rest.len());
            }
        }
    })
}

/// Makes one line of the lines that a quoted cell runs over.
pub(super) fn joined<'a>(lines: impl Iterator<Item = Line<'a>>) -> impl Iterator<Item = Line<'a>> {
    let (mut next_line, mut follows_csv) = (0, true);
    lines.filter_map(move |line| {
        if line.number < next_line {
            return None;
        }
        // A quote that ends a line is more likely a ditto mark than the start of a cell.
        if !follows_csv || line.text.matches('"').count() % 2 == 0 || line.text.ends_with('"') {
            return Some(line);
        }
        for delimiter in DELIMITERS {
            let raw =
                line.onward.text[..record(line.onward.text, delimiter).1].trim_end_matches('\n');
            let Some((_, last)) = raw.rsplit_once('\n') else {
                continue;
            };
            // A stray quote would swallow the rows below it, so the cell must end as CSV has it.
            let mut after_quotes = last.split('"').skip(1).step_by(2);
            follows_csv =
                after_quotes.any(|after| after.is_empty() || after.starts_with(delimiter));
            if follows_csv {
                next_line = line.number + raw.matches('\n').count() + 1;
                return Some(Line {
                    text: raw.trim(),
                    raw,
                    ..line
                });
            }
        }
        Some(line)
    })
}
