//! Reads knight problems: the contest's `l,k,x,y`, or LeetCode's `n, k, row, column`.

use crate::board::{Size, Square};
use crate::error::{Cause, Error, Quantity};
use crate::input::{Field, Layout, Notes, Passage, Record, read_table, tokens};
use crate::problems::problem::Problem;

pub(super) const LAYOUT: Layout = Layout {
    fields: &[Field::Size, Field::Steps, Field::X, Field::Y],
    size: Quantity::KnightSize,
    steps: Quantity::KnightMoves,
    default_size: None,
};

/// Hands each problem to `take`, with the line that it starts on.
pub(super) fn read(
    passage: Passage,
    notes: &mut Notes,
    mut take: impl FnMut(usize, Problem),
) -> Result<(), Error> {
    read_table(passage, &LAYOUT, notes, |record| {
        take(record.line, problem(&record)?);
        Ok(())
    })
}

/// Whether the text is meant for the knight: near its top, it gives a start.
pub(super) fn recognises(passage: Passage) -> bool {
    let is_start = |name| Field::named(name).is_some_and(|f| f != Field::Size && f != Field::Steps);
    passage.lines().take(5).any(|line| {
        let mut numbers = tokens(line.text).filter(|token| token.is_number());
        numbers.nth(2).is_some() || tokens(line.text).take(12).any(|token| is_start(token.text))
    })
}

pub(super) fn problem(record: &Record) -> Result<Problem, Cause> {
    let [n, k, x, y] = [Field::Size, Field::Steps, Field::X, Field::Y].map(|f| record.value(f));
    let start = match record.names(Field::Row) {
        false => Size::n_by_n(n).check(Square::new(x, y))?,
        true if x < n && y < n => Square::new(x, n - 1 - y),
        true => {
            return Err(Cause::RowOffBoard {
                row: y,
                column: x,
                n,
            });
        }
    };
    Ok(Problem::Knight { n, k, start })
}
