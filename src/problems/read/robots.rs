//! Reads robot problems: `n,k`, or the contest's lone `k` for a chessboard.

use crate::error::{Error, Quantity};
use crate::input::{Field, Layout, Notes, Passage, read_table};
use crate::problems::Problem;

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
        let (n, k) = (record.value(Field::Size), record.value(Field::Steps));
        take(record.line, Problem::Robots { n, k });
        Ok(())
    })
}
