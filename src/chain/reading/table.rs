//! A chain's table as it was typed, and what can be said of how it was read.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::number::Fraction;

/// Just what was typed, however wrong. It is square.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub(crate) struct ChainTable {
    pub(crate) names: Vec<String>,
    pub(crate) rows: Vec<Vec<String>>,
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(crate) enum ChainNote {
    ByRows,
    ByColumns,
    Counts,
    Percentages,
    /// Some rows were off by no more than their rounding. The furthest added up to `sum`.
    Scaled {
        sum: String,
    },
    /// The steps between so many observed states were counted.
    Observed {
        count: usize,
    },
    /// No step was counted from this state, so it stays put.
    NeverLeft {
        text: String,
    },
    /// The words above the table, or above the list.
    Title {
        text: String,
    },
}

impl ChainTable {
    pub(super) fn transposed(&self) -> Self {
        let column = |to: usize| self.rows.iter().map(|row| row[to].clone()).collect();
        Self {
            names: self.names.clone(),
            rows: (0..self.rows.len()).map(column).collect(),
        }
    }
}

/// A table may leave a zero blank, or put a dash or a dot for it.
pub(super) fn is_blank(cell: &str) -> bool {
    ["", "-", "–", "—", ".", "·"].contains(&cell)
}

pub(super) fn number(cell: &str) -> Option<Fraction> {
    match cell {
        _ if is_blank(cell) => Some(Fraction::ZERO),
        _ => cell
            .parse()
            .ok()
            .map(Fraction::Whole)
            .or_else(|| Fraction::read(cell.trim_start_matches(['=', '≈']))),
    }
}

pub(super) fn is_name(cell: &str) -> bool {
    number(cell).is_none()
}
