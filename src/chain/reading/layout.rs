//! Finds the square of numbers among a table's titles, names and totals.

use super::sides::{FROM, Side, TO};
use super::table::{ChainNote, ChainTable, is_name, number};
use crate::error::{Cause, Quantity, excerpt};
use crate::input::{Words, is_total};

type Cells = Vec<String>;

pub(super) struct Layout {
    /// With its columns in the order of its rows.
    pub(super) table: ChainTable,
    /// If its headings say which way it runs.
    pub(super) by_columns: Option<bool>,
    /// Whether the same names are above it and beside it.
    pub(super) is_matched: bool,
}

fn filled(row: &[String]) -> usize {
    row.iter()
        .rposition(|it| !it.is_empty())
        .map_or(0, |last| last + 1)
}

fn sums_up(cell: &str) -> bool {
    is_total(cell, false) || cell == "All"
}

/// Whether they count up from 0 or 1.
fn are_indices<'a>(mut cells: impl Iterator<Item = &'a String>) -> bool {
    let first = cells
        .next()
        .and_then(|it| it.parse::<usize>().ok())
        .filter(|&it| it < 2);
    first.is_some_and(|first| {
        (first + 1..)
            .zip(cells)
            .all(|(index, it)| it.parse() == Ok(index))
    })
}

impl Layout {
    pub(super) fn find(mut rows: Vec<Cells>, notes: &mut Vec<ChainNote>) -> Result<Self, Cause> {
        let width = rows
            .iter()
            .rev()
            .take(3)
            .map(|it| filled(it))
            .max()
            .unwrap_or(0);
        let is_above = |row: &Cells| {
            let mut cells = row.iter().filter(|it| !it.is_empty());
            let is_short = is_name(&row[0]) && filled(row) + 1 < width && row.len() < width;
            is_short
                || cells.clone().next().is_some_and(|it| is_name(it))
                    && cells.next_back().is_some_and(|it| is_name(it))
        };
        let mut above =
            Vec::from_iter(rows.drain(..rows.iter().take_while(|it| is_above(it)).count()));
        // The limit is checked early, since a huge table would take long to lay out.
        Quantity::States.check(rows.len().saturating_sub(2).max(1))?;
        rows.iter_mut().for_each(join_name);
        rows.pop_if(|row| sums_up(&row[0]));
        if rows.len() > 2 && is_numbered_header(&rows) {
            above.push(rows.remove(0));
        }
        let states =
            Quantity::States.check(rows.first().map(|_| rows.len()).ok_or(Cause::NoChain)?)?;

        let header = above.iter().rposition(|it| filled(it) >= states.max(2));
        let below = header.map_or(Vec::new(), |at| above.split_off(at + 1).concat());
        let side = square(&mut rows, header.is_some())?;
        // Where spaces divide the cells, a title's words look like a header that is too long.
        let fits = |row: &mut Cells| match &side {
            Some(side) => {
                filled(row) <= states + 1
                    || row.iter().any(|it| {
                        side.iter()
                            .any(|name| name.split(' ').any(|word| word.eq_ignore_ascii_case(it)))
                    })
            }
            None => {
                row.iter()
                    .filter(|it| !it.is_empty() && !sums_up(it))
                    .count()
                    <= states
            }
        };
        let mut header = header.and_then(|_| above.pop_if(fits));
        notes.extend(above.first().map(|it| ChainNote::Title {
            text: excerpt(it.join(" ").trim()),
        }));
        let mut corner = below;
        if let Some(header) = &mut header {
            header.truncate(filled(header));
            header.pop_if(|it| sums_up(it));
            // Where spaces divide the cells, they divide the words of a name too.
            if let Some(side) = side
                .as_ref()
                .filter(|it| header.join(" ").ends_with(&it.join(" ")))
            {
                let words = side.iter().flat_map(|it| it.split(' ')).count();
                if header.len() >= words && header.last() != side.last() {
                    header.splice(header.len() - words.., side.clone());
                }
            }
            corner.extend(header.drain(..header.len().saturating_sub(states)));
        }
        Self::named(
            rows,
            side,
            header.filter(|it| it.len() == states),
            &Words::of(&corner.join(" ")),
        )
    }

    fn named(
        rows: Vec<Cells>,
        side: Option<Cells>,
        header: Option<Cells>,
        corner: &Words,
    ) -> Result<Self, Cause> {
        let (is_matched, blank) = (
            side.is_some() && header.is_some(),
            vec![String::new(); rows.len()],
        );
        let [beside, above] = [&side, &header].map(|it| Side::of(it.as_ref().unwrap_or(&blank)));
        let order = if is_matched {
            beside.order_in(&above)?
        } else {
            (0..rows.len()).collect()
        };
        // In `From \ To`, the first word is for the side.
        let said = |list| corner.each().position(|it| Words::of(it).is(list));
        let by_columns = match (said(FROM), said(TO)) {
            _ if beside.shared.has(TO) || above.shared.has(FROM) => Some(true),
            _ if beside.shared.has(FROM) || above.shared.has(TO) => Some(false),
            (Some(from), Some(to)) => Some(to < from),
            _ => None,
        };
        let rows = rows
            .iter()
            .map(|row| order.iter().map(|&at| row[at].clone()).collect())
            .collect();
        let names = if side.is_some() {
            beside.names
        } else {
            above.names
        };
        Ok(Self {
            table: ChainTable { names, rows },
            by_columns,
            is_matched,
        })
    }
}

/// Where spaces divide the cells, a name of several words is in several.
fn join_name(row: &mut Cells) {
    let words = row.iter().take_while(|it| is_name(it)).count();
    if words > 1 && words < row.len() {
        let name = row[..words].join(" ");
        row.splice(..words, [name]);
    }
}

/// Whether the first row numbers the others: as they are numbered at their side, or by counting up.
fn is_numbered_header(rows: &[Cells]) -> bool {
    let (first, rest) = (&rows[0][..filled(&rows[0])], &rows[1..]);
    let has_corner = first.first().is_some_and(|it| it.is_empty() || is_name(it));
    let top = &first[usize::from(has_corner)..];
    let is_beside = |label: &String| rest.iter().filter(|it| it[0] == *label).count() == 1;
    let is_distinct = rest.iter().all(|row| top.contains(&row[0]));
    let leads_on = |row: &Cells| {
        row[1..]
            .iter()
            .any(|it| number(it).is_some_and(|it| it.to_f64() > 0.0))
    };
    top.len() == rest.len()
        && rest.iter().all(leads_on)
        && (are_indices(top.iter()) || is_distinct && top.iter().all(is_beside))
}

/// Leaves as many cells in each row as there are rows, and gives the names that were beside them.
fn square(rows: &mut [Cells], has_header: bool) -> Result<Option<Cells>, Cause> {
    let states = rows.len();
    let width = |rows: &[Cells]| rows.iter().map(|it| filled(it)).max().unwrap_or(0);
    while width(rows) > states && rows.iter().all(|it| it.len() > 1 && it[0].is_empty()) {
        rows.iter_mut().for_each(|it| drop(it.remove(0)));
    }
    let size = |cell: &String| number(cell).map_or(f64::NAN, |it| it.to_f64());
    let has_total = |row: &Cells, side: usize| {
        let sum: f64 = row.iter().skip(side).take(states).map(size).sum();
        filled(row) == side + states + 1 && (sum / size(&row[side + states]) - 1.0).abs() < 0.02
    };
    let is_wide = width(rows) > states && !rows.iter().all(|it| has_total(it, 0));
    let has_side = rows.iter().all(|it| is_name(&it[0]))
        || is_wide && (has_header || states > 1 && are_indices(rows.iter().map(|it| &it[0])));
    let totals = usize::from(rows.iter().all(|it| has_total(it, usize::from(has_side))));
    let side = has_side.then(|| rows.iter_mut().map(|it| it.remove(0)).collect());
    for (at, row) in rows.iter_mut().enumerate() {
        let found = filled(row)
            .saturating_sub(totals)
            .max(row.len().min(states));
        if found != states {
            return Err(Cause::RowLength {
                row: at + 1,
                expected: states,
                found,
            });
        }
        row.truncate(states);
    }
    Ok(side)
}
