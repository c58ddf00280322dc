//! Reads a text as a chain, in the likeliest way or in the one that is chosen.

use super::code::plain;
use super::layout::Layout;
use super::observed;
use super::rows::{ChainReading, Unit};
use super::table::{ChainNote, ChainTable, is_name, number};
use crate::error::Error;
use crate::input::{Text, read_cells};
use crate::number::Fraction;

/// A row that does not add up is no refusal: the reading points it out.
pub(crate) fn read_text(utf8: &[u8], by_columns: Option<bool>) -> Result<ChainReading, Error> {
    let code = plain(Text::as_written(utf8)?.as_str());
    let (rows, mut notes) = (read_cells(&code.text)?, Vec::new());
    if let Some(table) = observed::of_steps(&rows)? {
        let (unit, _) = unit_of(&table);
        return Ok(table.read_as(unit, note_of(unit).into_iter().collect()));
    }
    if let Some((table, is_alone)) = observed::of_states(&rows, &mut notes)? {
        return Ok(ChainReading {
            is_alone,
            ..table.read_as(Unit::Counts, notes)
        });
    }

    let Layout {
        mut table,
        is_matched,
        by_columns: said,
    } = Layout::find(rows, &mut notes)?;
    if code.names.len() == table.names.len() {
        table.names = code.names;
    }
    let mut ways = [table.transposed(), table];
    if !code.is_turned {
        ways.reverse();
    }
    let (states, across) = (ways[0].rows.len(), unit_of(&ways[0]));
    let is_likelier = || across.1 < states && unit_of(&ways[1]).1 == states;
    let by_columns = by_columns.or(said).unwrap_or_else(is_likelier);
    let [rows, columns] = ways;
    let (unit, table) = if by_columns {
        (unit_of(&columns).0, columns)
    } else {
        (across.0, rows)
    };
    notes.push(if by_columns {
        ChainNote::ByColumns
    } else {
        ChainNote::ByRows
    });
    notes.extend(note_of(unit));
    let has_parts = table
        .rows
        .iter()
        .flatten()
        .any(|it| it.contains(['.', ',', '/', '%']));
    let reading = table.read_as(unit, notes);
    let is_sure = states > 1 && (is_matched || has_parts && reading.link.is_some());
    Ok(ChainReading {
        by_columns: Some(by_columns),
        is_sure,
        ..reading
    })
}

/// The unit, and how many rows add up in it. Most of the rows decide, so that a slip in one is seen.
fn unit_of(table: &ChainTable) -> (Unit, usize) {
    let (states, chances) = (table.rows.len(), table.adding_up(Unit::Chances));
    if chances == states {
        return (Unit::Chances, chances);
    }
    let percentages = table.adding_up(Unit::Percentages);
    let whole: Option<Vec<i64>> = table
        .rows
        .iter()
        .flatten()
        .map(|it| number(it).as_ref().and_then(Fraction::small))
        .collect();
    match whole {
        _ if 2 * percentages > states || whole.is_none() && percentages > chances => {
            (Unit::Percentages, percentages)
        }
        Some(counts) if 2 * chances < states || counts.iter().any(|&it| it > 1) => {
            (Unit::Counts, 0)
        }
        _ => (Unit::Chances, chances),
    }
}

fn note_of(unit: Unit) -> Option<ChainNote> {
    match unit {
        Unit::Chances => None,
        Unit::Percentages => Some(ChainNote::Percentages),
        Unit::Counts => Some(ChainNote::Counts),
    }
}

/// The cells of a text that is one row of numbers, without its name. Nothing if it is anything else.
pub(crate) fn read_row(text: &str) -> Result<Option<Vec<String>>, Error> {
    let code = plain(text);
    let is_one_list = text.matches(['[', '(']).count() <= 1 && !text.trim().contains(['\n', ';']);
    let rows = read_cells(&code.text)?;
    if rows.len() > 1 && !is_one_list {
        return Ok(None);
    }
    let mut row = rows.concat();
    if is_name(&row[0]) && row.len() > 1 {
        row.remove(0);
    }
    Ok(row.iter().all(|it| !is_name(it)).then_some(row))
}
