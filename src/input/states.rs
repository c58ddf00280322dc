//! The states of a chain as a link has them: their names, and a row of chances for each.

use crate::error::{Cause, Quantity};
use crate::number::Ratio;

/// With more states than this, a row that is mostly zeros is packed.
const MOST_UNPACKED: usize = 12;

/// Commas divide the names, or semicolons if commas give the wrong number. A backslash keeps the
/// character after it in its name.
pub(crate) fn read_names(text: &str, expected: usize) -> Result<Vec<String>, Cause> {
    let split = |separator| {
        let (mut names, mut name) = (Vec::new(), String::new());
        let mut characters = text.chars();
        while let Some(character) = characters.next() {
            match character {
                '\\' => name.extend(characters.next()),
                _ if character == separator => names.push(std::mem::take(&mut name)),
                _ => name.push(character),
            }
        }
        names.push(name);
        names
    };
    let lists = [',', ';'].map(split);
    let found = lists[0].len().max(lists[1].len());
    let names = lists.into_iter().find(|names| names.len() == expected);
    let names = names.ok_or(Cause::StateCount { expected, found })?;
    names.iter().map(|name| tidy_name(name)).collect()
}

/// Without control characters, which a picture's file cannot hold.
pub(crate) fn tidy_name(name: &str) -> Result<String, Cause> {
    let name = name.replace(
        |it: char| it.is_control() || matches!(it, '\u{fffe}' | '\u{ffff}'),
        " ",
    );
    Quantity::NameLength.check(name.trim().chars().count())?;
    Ok(name.trim().to_owned())
}

/// Nothing if no state has a name.
pub(crate) fn write_names(names: &[String]) -> Option<String> {
    let escaped = names
        .iter()
        .map(|it| it.replace('\\', "\\\\").replace(',', "\\,"));
    names
        .iter()
        .any(|it| !it.is_empty())
        .then(|| Vec::from_iter(escaped).join(","))
}

/// The chances from state `from` as whole weights, if they add up to exactly 1.
pub(crate) fn row_weights(row: &[Ratio], from: usize) -> Result<Vec<u64>, Cause> {
    let (weights, sides) = Ratio::on_one_die(row)?;
    let total = weights
        .iter()
        .try_fold(0u64, |sum, &it| sum.checked_add(it));
    let sum = Ratio::new(total.ok_or(Cause::TooFine)?, sides).reduced();
    if sum == Ratio::CERTAIN {
        return Ok(weights);
    }
    // The sum is written as the row was: as a decimal, unless the row has other fractions.
    let sum = sum.written(row.iter().all(|it| it.is_decimal()));
    Err(Cause::RowSum { row: from + 1, sum })
}

/// A chance for every state, or packed: `state:chance` for each way to go, in the order given.
pub(crate) fn write_row(ways: &[(usize, Ratio)], states: usize, as_decimal: bool) -> String {
    let as_decimal = as_decimal
        && ways
            .iter()
            .all(|it| 10u64.pow(18).is_multiple_of(it.1.reduced().out_of));
    let is_in_order = ways.is_sorted_by(|a, b| a.0 < b.0);
    if !is_in_order || states > MOST_UNPACKED.max(3 * ways.len()) {
        let packed = ways
            .iter()
            .map(|(to, it)| format!("{to}:{}", it.written(as_decimal)));
        return Vec::from_iter(packed).join(",");
    }
    let mut cells = vec!["0".to_owned(); states];
    for (to, chance) in ways {
        cells[*to] = chance.written(as_decimal);
    }
    cells.join(",")
}

/// Some states by their numbers.
pub(crate) fn write_states(states: impl Iterator<Item = usize>) -> String {
    let listed = Vec::from_iter(states.map(|it| it.to_string())).join(",");
    if listed.is_empty() {
        "none".into()
    } else {
        listed
    }
}

/// The weights of a start in one state.
pub(crate) fn write_start(start: usize, states: usize) -> String {
    write_states((0..states).map(|it| usize::from(it == start)))
}
