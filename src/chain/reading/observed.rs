//! Counts a chain's steps from a list: of the states that were seen in turn, or of the steps themselves.

use super::sides::{FROM, TO};
use super::table::{ChainNote, ChainTable, is_name, number};
use crate::error::{Cause, Quantity, excerpt};
use crate::input::Words;
use crate::number::Fraction;

const HEADINGS: &str = "state|states|status|weather|observed|observation|sequence|outcome|estado|tempo|stare|starea|vreme|vremea|trang thai|thoi tiet";
const FEWEST_SEEN: usize = 3;

type Cells = Vec<String>;

/// Takes names in any case as one, and numbers them in the order that they come.
#[derive(Default)]
struct Counter {
    keys: Vec<String>,
    names: Vec<String>,
    steps: Vec<(usize, usize, Fraction)>,
}

impl Counter {
    fn state(&mut self, name: &str) -> Result<usize, Cause> {
        let key = name.to_lowercase();
        if let Some(known) = self.keys.iter().position(|it| *it == key) {
            return Ok(known);
        }
        self.keys.push(key);
        self.names.push(name.to_owned());
        Ok(Quantity::States.check(self.keys.len())? - 1)
    }

    fn add(&mut self, from: &str, to: &str, weight: Fraction) -> Result<(), Cause> {
        let step = (self.state(from)?, self.state(to)?, weight);
        self.steps.push(step);
        Ok(())
    }

    fn table(self) -> ChainTable {
        let mut sums = vec![vec![Fraction::ZERO; self.names.len()]; self.names.len()];
        for (from, to, weight) in &self.steps {
            sums[*from][*to] = &sums[*from][*to] + weight;
        }
        let rows = sums
            .iter()
            .map(|row| row.iter().map(Fraction::written).collect())
            .collect();
        ChainTable {
            names: self.names,
            rows,
        }
    }
}

/// Rows of from, to and perhaps a chance or a count. Nothing if the rows are not such.
pub(super) fn of_steps(rows: &[Cells]) -> Result<Option<ChainTable>, Cause> {
    let says = |at: usize, list| rows[0].get(at).is_some_and(|it| Words::of(it).has(list));
    let has_header = says(0, FROM) && !says(0, TO) && says(1, TO) && !says(2, TO);
    let body = &rows[usize::from(has_header)..];
    let is_step = |row: &Cells| match &row[..] {
        [_, to] => has_header && !to.is_empty(),
        [from, to, weight] => !is_name(weight) && (has_header || is_name(from) && is_name(to)),
        _ => false,
    };
    let goes_on = |row: &Cells| body.iter().take(1000).any(|it| it[0] == row[1]);
    if body.is_empty() || !body.iter().all(is_step) || !body.iter().take(1000).any(goes_on) {
        return Ok(None);
    }
    let mut counter = Counter::default();
    for row in body {
        counter.add(
            &row[0],
            &row[1],
            row.get(2)
                .and_then(|it| number(it))
                .unwrap_or(Fraction::ONE),
        )?;
    }
    Ok(Some(counter.table()))
}

/// Whether most of these have come before.
fn repeat(cells: &[&String]) -> bool {
    let first = &cells[..cells.len().min(1000)];
    let new = (0..first.len()).filter(|&at| {
        !first[..at]
            .iter()
            .any(|it| it.eq_ignore_ascii_case(first[at]))
    });
    3 * new.count() <= 2 * first.len()
}

/// The states that were seen, and whether the text holds nothing else. Nothing if it is no such list.
pub(super) fn of_states(
    rows: &[Cells],
    notes: &mut Vec<ChainNote>,
) -> Result<Option<(ChainTable, bool)>, Cause> {
    let letters: Cells;
    let is_state = |cell: &&String| is_name(cell) || cell.parse::<i32>().is_ok();
    let all = Vec::from_iter(rows.iter().flatten().filter(|it| !it.is_empty()));
    let (is_line, is_column) = (rows.len() == 1, all.len() == rows.len());
    let (mut seen, is_alone) = match all[..] {
        // `RRSRS` has a letter for each.
        [word] if word.chars().all(char::is_uppercase) => {
            letters = word.chars().map(String::from).collect();
            (letters.iter().collect(), true)
        }
        _ if is_line || is_column || is_wrapped(rows, &all) => (all, true),
        _ => (only_column(rows)?, false),
    };
    if let [first, second, ..] = seen[..]
        && !is_line
        && !seen[1..].iter().any(|it| it.eq_ignore_ascii_case(first))
    {
        let style = |cell: &str| (is_name(cell), cell.starts_with(char::is_uppercase));
        let is_over_numbers = !is_alone
            && rows[0].iter().all(|it| is_name(it))
            && !rows[1].iter().all(|it| is_name(it));
        if is_over_numbers || Words::of(first).is(HEADINGS) || style(first) != style(second) {
            notes.push(ChainNote::Title {
                text: excerpt(seen.remove(0)),
            });
        }
    }
    if seen.len() < FEWEST_SEEN || !repeat(&seen) || !seen.iter().all(is_state) {
        notes.clear();
        return Ok(None);
    }
    let mut counter = Counter::default();
    for pair in seen.windows(2) {
        counter.add(pair[0], pair[1], Fraction::ONE)?;
    }
    notes.push(ChainNote::Observed { count: seen.len() });
    Ok(Some((counter.table(), is_alone)))
}

/// Whether one list runs on over several lines, as the weeks of a calendar do.
fn is_wrapped(rows: &[Cells], all: &[&String]) -> bool {
    let is_first = |cell: &String| rows.iter().any(|row| row[0] == *cell);
    all.iter().take(1000).all(|it| is_name(it))
        && rows
            .iter()
            .take(100)
            .any(|row| row[1..].iter().any(is_first))
}

/// The one column of names that keep coming back, if there is one.
fn only_column(rows: &[Cells]) -> Result<Vec<&String>, Cause> {
    let column = |at| {
        rows.iter()
            .map(|row| row.get(at))
            .collect::<Option<Vec<_>>>()
    };
    let is_list = |cells: &Vec<&String>| {
        cells.iter().take(1000).all(|it| is_name(it))
            && repeat(&cells[1..])
            && cells[1..].iter().any(|it| *it != cells[1])
    };
    let mut lists = (0..rows[0].len()).filter_map(column).filter(is_list);
    match (lists.next(), lists.next()) {
        (first, None) => Ok(first.unwrap_or_default()),
        _ => Err(Cause::SeveralLists),
    }
}
