//! Reads robot problems: `n,k`, or the contest's lone `k` for a chessboard.

use crate::error::{Error, Quantity};
use crate::input::{Field, Layout, Notes, Passage, Record, read_table};
use crate::problems::problem::Problem;

pub(super) const LAYOUT: Layout = Layout {
    fields: &[Field::Size, Field::Steps],
    size: Quantity::RobotsSize,
    steps: Quantity::RobotsSteps,
    default_size: Some(8),
};

/// Hands each problem to `take`, with the line that it starts on.
pub(super) fn read(
    passage: Passage,
    notes: &mut Notes,
    mut take: impl FnMut(usize, Problem),
) -> Result<(), Error> {
    read_table(passage, &LAYOUT, notes, |record| {
        take(record.line, problem(&record));
        Ok(())
    })
}

pub(super) fn problem(record: &Record) -> Problem {
    let n = LAYOUT.default_size.filter(|_| !record.has(Field::Size));
    Problem::Robots {
        n: n.unwrap_or(record.value(Field::Size)),
        k: record.value(Field::Steps),
    }
}
