//! Matching the names above a table to those beside it.

use crate::error::{Cause, excerpt};
use crate::input::Words;

pub(super) const FROM: &str = "from|today|now|current|de|hoje|din|azi|tu|nay";
pub(super) const TO: &str = "to|tomorrow|next|para|amanha|la|maine|den|mai";

/// The names along one side of a table.
pub(super) struct Side {
    /// Without the words that say which side this is.
    pub(super) names: Vec<String>,
    /// The words that they all had, as `From Bus` and `From Bike` do.
    pub(super) shared: Words,
}

impl Side {
    pub(super) fn of(written: &[String]) -> Self {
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
    pub(super) fn order_in(&self, above: &Self) -> Result<Vec<usize>, Cause> {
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
