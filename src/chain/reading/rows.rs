//! What a table's numbers are: chances, percentages or counts. Each row is then made exact.

use serde::Serialize;
use tsify::Tsify;

use super::table::{ChainNote, ChainTable, number};
use crate::error::{Cause, Error, excerpt};
use crate::input::link::joined;
use crate::input::states::{tidy_name, write_names, write_row};
use crate::number::{Fraction, Ratio};

/// However many its cells, rounding is never taken to have moved a row's sum by more.
const MOST_ROUNDING: f64 = 0.03;
/// Decimals that are this near to fractions with small bottoms are taken as those.
const NEAR: f64 = 1e-6;
const LARGEST_BOTTOM: u64 = 100;

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ChainReading {
    /// Missing if a row has a fault.
    pub(crate) link: Option<String>,
    /// What was typed, if a row has a fault.
    pub(crate) table: Option<ChainTable>,
    /// For each row.
    #[tsify(type = "(SolverError | undefined)[]")]
    pub(crate) faults: Vec<Option<Error>>,
    pub(crate) notes: Vec<ChainNote>,
    /// Missing for a list, which can be read in only one way.
    pub(crate) by_columns: Option<bool>,
    /// Whether the text can hardly be anything else, and whether it holds nothing but the chain.
    pub(crate) is_sure: bool,
    pub(crate) is_alone: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Unit {
    Chances,
    /// With no sign.
    Percentages,
    Counts,
}

/// A row's numbers, their sum, and how far rounding could have moved that.
struct Sum {
    cells: Vec<Fraction>,
    total: Fraction,
    rounding: f64,
}

/// The decimals of a lone decimal, counted in a number from 0 to 1 if it has a % sign.
fn decimals(cell: &str) -> Option<i32> {
    let (digits, power) = cell.split_once(['e', 'E']).unwrap_or((cell, "0"));
    let places = digits
        .split_once(['.', ','])
        .map_or(0, |it| it.1.matches(char::is_numeric).count());
    let shift = 2 * i32::from(cell.contains('%')) - i32::from(power.parse::<i16>().ok()?);
    (!cell.contains('/')).then_some(places as i32 + shift)
}

impl Sum {
    fn of(row: &[String], unit: Unit) -> Result<Self, Cause> {
        let shift = if unit == Unit::Percentages { 2 } else { 0 };
        let read = |cell: &String| match number(cell).filter(|it| !it.is_negative()) {
            Some(percent) if shift > 0 => {
                Ok(percent.over(&Fraction::Whole(100)).unwrap_or(percent))
            }
            read => read.ok_or_else(|| Cause::NotAChance {
                text: excerpt(cell),
            }),
        };
        let cells: Vec<Fraction> = row.iter().map(read).collect::<Result<_, _>>()?;
        let possible = row.iter().zip(&cells).filter(|it| *it.1 != Fraction::ZERO);
        let places = Vec::from_iter(possible.filter_map(|it| Some(decimals(it.0)? + shift)));
        // In `0.5, 0.25` the first has only lost its last zero. Nobody rounds chances to one decimal.
        let most = places.iter().copied().max().filter(|&it| it >= 2);
        let half = |&own: &i32| {
            most.map_or(0.0, |most| {
                0.5 * 10f64.powi(-(if own > 2 { own } else { most }).min(12))
            })
        };
        Ok(Self {
            total: cells.iter().fold(Fraction::ZERO, |sum, it| &sum + it),
            rounding: places.iter().map(half).sum::<f64>().min(MOST_ROUNDING),
            cells,
        })
    }

    fn error(&self) -> f64 {
        (&self.total - &Fraction::ONE).abs().to_f64()
    }

    fn adds_up(&self) -> bool {
        self.error() <= self.rounding
    }

    fn written(&self) -> String {
        Some(self.total.written())
            .filter(|it| it.len() < 18)
            .unwrap_or_else(|| self.total.to_f64().to_string())
    }

    /// Each number's share of the sum, which is above 0.
    fn shares(&self) -> Result<Vec<Ratio>, Cause> {
        let floats = Vec::from_iter(
            self.cells
                .iter()
                .map(|it| it.size().over(self.total.size()).to_f64()),
        );
        let on_die = |sides: u64| {
            let ways = |&it: &f64| {
                let ways = (it * sides as f64).round();
                ((ways / sides as f64 - it).abs() < NEAR.min(2.0 * self.rounding)
                    && (ways > 0.0 || it == 0.0))
                    .then_some(Ratio::new(ways as u64, sides))
            };
            let row: Vec<Ratio> = floats.iter().map(ways).collect::<Option<_>>()?;
            (row.iter().map(|it| it.ways).sum::<u64>() == sides).then_some(row)
        };
        let exact = Fraction::shares(&self.cells);
        let is_as_typed = exact.is_some() && self.total == Fraction::ONE;
        let simple = (1..=LARGEST_BOTTOM)
            .filter(|_| !is_as_typed)
            .find_map(on_die);
        let keeps_digits = floats
            .iter()
            .zip(&self.cells)
            .all(|(&it, cell)| it > 1e-10 || *cell == Fraction::ZERO);
        simple
            .or(exact)
            .or_else(|| keeps_digits.then(|| Ratio::rounded(&floats)))
            .ok_or(Cause::TooFine)
    }
}

impl ChainTable {
    /// How many rows add up to 1 in this unit.
    pub(super) fn adding_up(&self, unit: Unit) -> usize {
        self.rows
            .iter()
            .filter(|it| Sum::of(it, unit).is_ok_and(|it| it.adds_up()))
            .count()
    }

    /// For a table that is typed cell by cell.
    pub(crate) fn read(self) -> ChainReading {
        self.read_as(Unit::Chances, Vec::new())
    }

    pub(super) fn read_as(mut self, unit: Unit, mut notes: Vec<ChainNote>) -> ChainReading {
        let (states, mut furthest) = (self.rows.len(), None::<Sum>);
        let (mut names, mut rows) = (Vec::new(), Vec::new());
        let read = |(from, (name, cells)): (usize, (&String, &Vec<String>))| {
            names.push(tidy_name(name)?);
            let sum = Sum::of(cells, unit)?;
            let shares = match unit {
                Unit::Counts if sum.total == Fraction::ZERO => {
                    let text = if name.is_empty() {
                        from.to_string()
                    } else {
                        name.clone()
                    };
                    notes.push(ChainNote::NeverLeft { text });
                    (0..states)
                        .map(|to| Ratio::new((to == from).into(), 1))
                        .collect()
                }
                _ if unit == Unit::Counts || sum.adds_up() => sum.shares()?,
                _ => {
                    return Err(Cause::RowSum {
                        row: from + 1,
                        sum: sum.written(),
                    });
                }
            };
            let ways = Vec::from_iter(shares.into_iter().enumerate().filter(|it| it.1.ways > 0));
            rows.push(write_row(
                &ways,
                states,
                unit != Unit::Counts && !cells.concat().contains('/'),
            ));
            if unit != Unit::Counts && sum.error() > furthest.as_ref().map_or(0.0, Sum::error) {
                furthest = Some(sum);
            }
            Ok(())
        };
        let results = self.names.iter().zip(&self.rows).enumerate().map(read);
        let faults = Vec::from_iter(results.map(|it| it.err().map(Error::from)));
        notes.extend(furthest.map(|it| ChainNote::Scaled { sum: it.written() }));
        let is_whole = faults.iter().all(Option::is_none);
        if unit == Unit::Percentages {
            let cells = self.rows.iter_mut().flatten();
            cells
                .filter(|it| it.ends_with(char::is_numeric))
                .for_each(|it| it.push('%'));
        }
        ChainReading {
            link: is_whole.then(|| {
                joined(
                    "chain",
                    &[
                        ("matrix", Some(rows.join(";"))),
                        ("names", write_names(&names)),
                    ],
                )
            }),
            table: (!is_whole).then_some(self),
            faults,
            notes,
            by_columns: None,
            is_sure: false,
            is_alone: true,
        }
    }
}
