//! A typed chain as its table holds it: typed cell by cell, or pasted from a spreadsheet.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::read::tidy_name;
use super::write::{joined, write_names};
use crate::error::{Cause, Error, Quantity, excerpt};
use crate::input::{Words, read_cells};
use crate::number::Ratio;
use crate::walk::model::row_weights;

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
            let is_a_row =
                |name: &String| !name.is_empty() && rows[1..].iter().any(|it| it[0] == *name);
            rows[0].len() == rows.len()
                && rows[0][1..].iter().all(is_a_row)
                && rows[0][1] != rows[0][2]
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
            } else {
                let (side, above) = (
                    Side::of(&names),
                    Side::of(&above[..expected.min(above.len())]),
                );
                let order = side.order_in(&above)?;
                let is_by_columns = side.shared.has(TO) || above.shared.has(FROM);
                let cell = |from: usize, to: usize| match is_by_columns {
                    true => rows[to][order[from]].clone(),
                    false => rows[from][order[to]].clone(),
                };
                rows = (0..expected)
                    .map(|from| (0..expected).map(|to| cell(from, to)).collect())
                    .collect();
                names = side.names;
            }
        }
        Ok(Self { names, rows })
    }
}

const FROM: &str = "from|today|now|current|de|hoje|din|azi|tu|nay";
const TO: &str = "to|tomorrow|next|para|amanha|la|maine|den|mai";

/// The names along one side of a table.
struct Side {
    /// Without the words that say which side this is.
    names: Vec<String>,
    /// The words that they all had, as `From Bus` and `From Bike` do.
    shared: Words,
}

impl Side {
    fn of(written: &[String]) -> Self {
        let words = Vec::from_iter(written.iter().map(|it| Words::of(it)));
        let is_shared = |word: &&str| words.iter().all(|it| it.has(word) && !it.is(word));
        let shared: Words = words
            .iter()
            .take(1)
            .flat_map(Words::each)
            .filter(is_shared)
            .collect();
        let says_side = |word: &&str| {
            let word = Words::of(word);
            shared.has(word.as_str()) && (word.is(FROM) || word.is(TO))
        };
        let bare = |name: &String| {
            Vec::from_iter(name.split([' ', '_']).filter(|it| !says_side(it))).join(" ")
        };
        let names = match shared.has(FROM) || shared.has(TO) {
            true => written.iter().map(bare).collect(),
            false => written.to_vec(),
        };
        Self { names, shared }
    }

    /// The column of each row's state. Columns that are only numbered are in the rows' order.
    fn order_in(&self, above: &Self) -> Result<Vec<usize>, Cause> {
        let keys = |side: &Self| {
            let shared = side.shared.as_str().replace(' ', "|");
            Vec::from_iter(side.names.iter().map(|it| Words::of(it).without(&shared)))
        };
        let (rows, columns) = (keys(self), keys(above));
        let only = |fits: &dyn Fn(usize) -> bool| {
            let mut fitting = (0..columns.len()).filter(|&at| fits(at));
            fitting.next().filter(|_| fitting.next().is_none())
        };
        let column = |row: usize| {
            let name = rows[row].as_str();
            only(&|at| above.names[at] == self.names[row])
                .or_else(|| only(&|at| columns[at].as_str() == name))
                .or_else(|| {
                    only(&|at| {
                        name.starts_with(columns[at].as_str())
                            || columns[at].as_str().starts_with(name)
                    })
                })
        };
        let found = Vec::from_iter((0..rows.len()).map(column));
        let is_faulty = |&row: &usize| found[row].is_none() || found[..row].contains(&found[row]);
        let is_numbered = |keys: &[Words]| {
            let number = |it: &Words| {
                it.as_str()
                    .trim_start_matches(char::is_alphabetic)
                    .parse::<usize>()
                    .ok()
            };
            keys.iter().all(|it| number(it).is_some()) && keys.iter().map(number).is_sorted()
        };
        match (0..rows.len()).find(is_faulty) {
            None => Ok(found.into_iter().flatten().collect()),
            Some(_)
                if is_numbered(&columns)
                    && (is_numbered(&rows) || found.iter().all(Option::is_none)) =>
            {
                Ok((0..rows.len()).collect())
            }
            Some(row) => Err(Cause::UnmatchedState {
                text: excerpt(&self.names[row]),
            }),
        }
    }
}
