//! A typed chain as its table holds it: typed cell by cell, or pasted from a spreadsheet.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::read::tidy_name;
use super::write::{joined, write_names};
use crate::error::{Cause, Error, Quantity};
use crate::input::read_cells;
use crate::number::Ratio;
use crate::walk::chain::row_weights;

/// Just what was typed, however wrong.
#[derive(Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub(crate) struct ChainTable {
    pub(super) names: Vec<String>,
    pub(super) rows: Vec<Vec<String>>,
}

#[derive(Debug, Serialize, Tsify)]
pub(crate) struct TypedChain {
    /// For each row.
    #[tsify(type = "(SolverError | undefined)[]")]
    pub(super) faults: Vec<Option<Error>>,
    /// The link's parameters, which are whole only if no row has a fault.
    pub(super) matrix: String,
    pub(super) names: String,
}

impl ChainTable {
    pub(crate) fn read(&self) -> TypedChain {
        let (mut rows, mut names) = (Vec::new(), Vec::new());
        let read = |(state, (name, cells)): (usize, (&String, &Vec<String>))| {
            let row = cells.iter().map(|it| Ratio::read(it));
            let row = row.collect::<Result<Vec<_>, _>>()?;
            row_weights(&row, state, self.rows.len())?;
            names.push(tidy_name(name)?);
            rows.push(row);
            Ok(())
        };
        let results = self.names.iter().zip(&self.rows).enumerate().map(read);
        TypedChain {
            faults: results
                .map(|it: Result<(), Cause>| it.err().map(Error::from))
                .collect(),
            matrix: joined(&rows, ";", |row| joined(row, ",", Ratio::to_string)),
            names: write_names(&names),
        }
    }

    /// A square of chances, with or without names above it and to its left, and totals to its right.
    pub(crate) fn pasted(text: &str) -> Result<Self, Error> {
        let mut rows = read_cells(text)?;
        let is_name = |cell: &String| matches!(Ratio::read(cell), Err(Cause::NotAChance { .. }));
        let width = rows.last().map_or(0, Vec::len);
        // Names that are numbers show by the blank corner of a table that has both kinds.
        let has_corner = rows.len() > 2 && rows[0][0].is_empty() && {
            let headings = rows[0][1..].iter();
            headings
                .zip(&rows[1..])
                .all(|(name, row)| !name.is_empty() && *name == row[0])
        };
        let has_header =
            has_corner || rows.len() == width + 1 || rows[0].iter().skip(1).any(is_name);
        let header = has_header.then(|| rows.remove(0));
        let expected = Quantity::States
            .check(rows.len())
            .map_err(|cause| match cause {
                Cause::TooSmall { .. } => Cause::Empty,
                cause => cause,
            })?;
        let has_total = |row: &Vec<String>| {
            row.last()
                .is_some_and(|it| Ratio::read(it).is_ok_and(|it| it.ways == it.out_of))
        };
        let has_side = has_corner
            || rows.iter().all(|row| is_name(&row[0]))
            || (width == expected + 1 && !rows.iter().all(has_total));
        let side = usize::from(has_side);
        let has_totals = width == side + expected + 1 && rows.iter().all(has_total);

        let mut names = vec![String::new(); expected];
        for (state, row) in rows.iter_mut().enumerate() {
            row.truncate(row.len() - usize::from(has_totals));
            if has_side && !row.is_empty() {
                names[state] = row.remove(0);
            }
            if row.len() != expected {
                let found = row.len();
                return Err(Cause::StateCount { expected, found }.into());
            }
        }
        if let Some(header) = header {
            let corner = header
                .len()
                .saturating_sub(expected + usize::from(has_totals));
            let above = &header[corner..];
            if !has_side {
                names = (0..expected)
                    .map(|it| above.get(it).cloned().unwrap_or_default())
                    .collect();
            } else if let Some(order) = order_of(&names, above) {
                for row in &mut rows {
                    *row = order.iter().map(|&column| row[column].clone()).collect();
                }
            }
        }
        Ok(Self { names, rows })
    }
}

/// The column of each row's state, if the columns have the same names, each once.
fn order_of(names: &[String], above: &[String]) -> Option<Vec<usize>> {
    let column = |name: &String| above.iter().take(names.len()).position(|it| it == name);
    let order: Vec<usize> = names.iter().map(column).collect::<Option<_>>()?;
    (0..names.len())
        .all(|it| order.contains(&it))
        .then_some(order)
}
