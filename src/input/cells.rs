//! A table's cells. The rules of CSV, such as quoted delimiters and line breaks, are the library's.

use std::cell::RefCell;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::line::{Line, Passage};
use super::text::Text;
use crate::error::{Cause, Error, Quantity};

/// In the order that they are tried.
const DELIMITERS: [char; 4] = ['\t', ';', ',', '|'];
/// So many lines show what divides the cells.
const TELLING_LINES: usize = 50;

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
    /// The first delimiter that divides at least half as many of these lines as any does.
    pub(super) fn of<'a>(lines: impl Iterator<Item = &'a str> + Clone) -> Self {
        let counts = DELIMITERS.map(|delimiter| {
            let divides = |line: &&str| line.split('"').step_by(2).any(|it| it.contains(delimiter));
            lines.clone().take(TELLING_LINES).filter(divides).count()
        });
        let most = counts.into_iter().max().unwrap_or(0).max(1);
        let first = counts.iter().position(|count| 2 * count >= most);
        let delimiter = first.map_or(' ', |at| DELIMITERS[at]);
        Self { delimiter }
    }

    pub(super) fn of_table(passage: Passage) -> Self {
        Self::of(passage.lines().map(|it| it.raw))
    }

    /// The passage's lines, of which a quoted cell may join several. A Markdown rule is no row.
    pub(super) fn rows<'a>(self, passage: Passage<'a>) -> impl Iterator<Item = Line<'a>> + Clone {
        let mut next_line = 0;
        let is_rule = |it: &str| it.len() >= 3 && it.chars().all(|c| "-=_|:+ ".contains(c));
        passage.lines().filter_map(move |line| {
            if line.number < next_line || is_rule(line.text) {
                return None;
            }
            if self.delimiter == ' ' || line.text.matches('"').count() % 2 == 0 {
                return Some(line);
            }
            let (cells, length) = self.record(line.onward.text);
            let raw = line.onward.text[..length].trim_end_matches('\n');
            // A stray quote would swallow the rows below it, and leave a cell that nobody wrote.
            let is_stray = |cell: &String| {
                let is_ditto = cell.starts_with('\n') && cell.ends_with(self.delimiter);
                let quoted = || format!("\"{}\"", cell.replace('"', "\"\""));
                cell.contains('\n') && (is_ditto || !raw.contains(&quoted()))
            };
            let raw = if cells.iter().any(is_stray) {
                line.raw
            } else {
                raw
            };
            next_line = line.number + raw.matches('\n').count() + 1;
            let text = raw.trim();
            Some(Line { text, raw, ..line })
        })
    }

    /// A row's cells, trimmed. Blank ones count, unless only spaces divide them.
    pub(super) fn cells(self, row: Line) -> Vec<String> {
        let cells = match self.delimiter {
            ' ' => {
                return row
                    .text
                    .split_whitespace()
                    .take(most_cells())
                    .map(String::from)
                    .collect();
            }
            '|' => {
                self.record(row.text.strip_prefix('|').unwrap_or(row.text))
                    .0
            }
            _ => self.record(row.raw).0,
        };
        cells.iter().map(|it| it.trim().to_owned()).collect()
    }

    /// The cells of a row under a header, without blank ones at its end. Tabs before the first are
    /// an indent if the row would be too long with them.
    pub(super) fn cells_under(self, row: Line, columns: usize) -> Vec<String> {
        let mut cells = self.cells(row);
        while cells.pop_if(|it| it.is_empty()).is_some() {}
        if self.delimiter == '\t' {
            let blanks = row.raw.len() - row.raw.trim_start_matches('\t').len();
            cells.drain(..blanks.min(cells.len().saturating_sub(columns)));
        }
        cells
    }

    /// The cells of the first record in `text`, and its length.
    fn record(self, text: &str) -> (Vec<String>, usize) {
        let (mut rest, mut cells, mut cell) = (text.as_bytes(), Vec::new(), Vec::new());
        let mut buffer = [0; 64];
        READERS.with_borrow_mut(|readers| {
            let reader = &mut readers[DELIMITERS
                .iter()
                .take_while(|&&it| it != self.delimiter)
                .count()];
            reader.reset();
            loop {
                let (result, read, written) = reader.read_field(rest, &mut buffer);
                rest = &rest[read..];
                cell.extend_from_slice(&buffer[..written]);
                if let ReadFieldResult::Field { .. } = result {
                    cells.truncate(most_cells() - usize::from(!cell.is_empty()));
                    cells.push(String::from_utf8_lossy(&cell).into_owned());
                    cell.clear();
                }
                if let ReadFieldResult::Field { record_end: true } | ReadFieldResult::End = result {
                    return (cells, text.len() - rest.len());
                }
            }
        })
    }
}

/// One more than the limit is enough to refuse a row, however long it is.
fn most_cells() -> usize {
    Quantity::Columns.limit().max as usize + 1
}

/// The rows of a small table that has no fixed layout. There is at least one, and none is empty.
pub(crate) fn read_cells(text: &str) -> Result<Vec<Vec<String>>, Error> {
    let text = Text::as_written(text.as_bytes())?;
    let lines = text.whole().lines();
    let last = lines.clone().last().ok_or(Cause::Empty)?.text;
    // Titles may have commas of their own.
    let mut splitter = Splitter::of(lines.clone().skip(lines.count() / 2).map(|it| it.raw));
    // In `0,5 0,5` the commas are decimal ones, and in `0.5, 0.5` they divide the cells.
    let has_decimal_commas = last.starts_with(|it: char| it.is_ascii_digit())
        && last.contains(' ')
        && !last.contains(", ")
        && !last.contains('-')
        && !last.contains(['"', '.']);
    if splitter.delimiter == ',' && has_decimal_commas {
        splitter.delimiter = ' ';
    }
    let rows = Vec::from_iter(splitter.rows(text.whole()).map(|it| splitter.cells(it)));
    Quantity::Columns.check(rows.iter().map(Vec::len).max().unwrap_or(0))?;
    let is_whole = !rows.is_empty() && rows.iter().all(|it| !it.is_empty());
    Ok(is_whole.then_some(rows).ok_or(Cause::Empty)?)
}
