//! A row of a sheet, and what its cells may hold.

use serde::Serialize;
use tsify::Tsify;

use crate::input::words::Words;

/// No text that is read has this character.
const BETWEEN_CELLS: &str = "\u{1F}";

/// Says whether a text is written as an answer to the question at hand, right or not.
pub(crate) type IsAnswer<'a> = &'a dyn Fn(&str) -> bool;

#[derive(Clone, Debug, Serialize, Tsify)]
pub(crate) struct Row {
    pub(crate) line: usize,
    /// Divided by U+001F. A string for each cell would take several times the memory.
    cells: Box<str>,
}

impl Row {
    pub(crate) fn new(line: usize, cells: &[impl AsRef<str>]) -> Self {
        let cells = Vec::from_iter(cells.iter().map(AsRef::as_ref));
        let cells = cells.join(BETWEEN_CELLS).into();
        Self { line, cells }
    }

    pub(crate) fn cells(&self) -> impl Iterator<Item = &str> {
        self.cells.split(BETWEEN_CELLS)
    }

    /// Blank past the row's end.
    pub(crate) fn cell(&self, column: usize) -> &str {
        self.cells().nth(column).unwrap_or_default()
    }
}

/// Whether a cell is blank, or is what programs and teachers write for that.
pub(crate) fn is_no_answer(cell: &str) -> bool {
    const NONE_GIVEN: &str = "n a|no answer|not answered|no response|absent|blank|sem resposta|faltou|\
        fara raspuns|vang|khong tra loi";
    let is_dash = cell.chars().all(|it| "-–—".contains(it));
    is_dash
        || cell.starts_with(char::is_alphabetic)
            && cell.len() < 30
            && Words::of(cell).is(NONE_GIVEN)
}
