//! What a reader chose, for the user to check.

use serde::Serialize;
use tsify::Tsify;

/// A choice that a reader made, for the user to check.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[tsify(rename = "InputNote")]
pub(crate) enum Note {
    /// The first line was skipped.
    Title { text: String },
    /// Unnamed numbers were taken in this order.
    Order { names: Vec<String> },
    /// A header row set this order.
    Header { names: Vec<String> },
    /// This column was not read.
    IgnoredColumn { text: String },
    /// Numbers were taken by their names.
    Named,
    /// A problem had one number a line.
    OneNumberALine,
    /// Rows were counted from the top.
    RowsFromTop,
    /// A problem gave no board size, and got this one.
    DefaultSize { n: usize },
    /// The first line was the number of boards.
    BoardCount { count: usize },
    /// A number above a board was its size.
    SizeLines,
    /// Only the inputs of examples were read.
    Examples,
    /// A row of totals or averages was passed over.
    Total { text: String },
    /// Words above a board were passed over.
    Headings,
    /// Blank cells were taken as free squares.
    BlankCells,
}

/// What a reader noted, each thing once.
#[derive(Clone, Debug, Default)]
pub(crate) struct Notes(pub(crate) Vec<Note>);

impl Notes {
    const MOST: usize = 20;

    pub(crate) fn add(&mut self, note: Note) {
        if self.0.len() < Self::MOST && !self.0.contains(&note) {
            self.0.push(note);
        }
    }
}
