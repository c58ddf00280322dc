//! A number for each pair of states, such as the transition matrix, as the page shows it.

use serde::Serialize;
use tsify::Tsify;

use super::heatmap::Heatmap;
use super::scale::ScaleChoice;
use crate::board::{Size, Square, SquareValues};
use crate::markov::Model;
use crate::number::{Ratio, Scaled};

/// Up to so many states, P is given as fractions too.
const MOST_WRITTEN: usize = 65;

#[derive(Debug, Serialize, Tsify)]
pub(crate) struct Matrix {
    /// Those of the rows that are shown, and of the columns.
    pub(crate) states: Vec<usize>,
    pub(crate) columns: Vec<usize>,
    /// The first state's row is at the top.
    pub(crate) heatmap: Heatmap,
    pub(crate) fractions: Option<Vec<Vec<String>>>,
}

impl Matrix {
    pub(crate) fn new(
        states: Vec<usize>,
        columns: Vec<usize>,
        entry: &dyn Fn(usize, usize) -> Scaled,
    ) -> Self {
        let entry = |Square { x, y }| entry(states[states.len() - 1 - y], columns[x]);
        let grid = SquareValues::of_scaled(Size::new(columns.len(), states.len()), entry);
        let (heatmap, fractions) = (Heatmap::new(grid, ScaleChoice::FITTED, 1.0), None);
        Self {
            states,
            columns,
            heatmap,
            fractions,
        }
    }

    pub(crate) fn with_fractions(
        mut self,
        model: &dyn Model,
        is_in_decimals: &dyn Fn(usize) -> bool,
    ) -> Self {
        let written = |&from: &usize| {
            let (row, as_decimal) = (model.row(from), is_in_decimals(from));
            let ways = |to| row.iter().filter(|it| it.0 == to).map(|it| it.1.ways).sum();
            Vec::from_iter(
                self.states
                    .iter()
                    .map(|&to| Ratio::new(ways(to), row[0].1.out_of).written(as_decimal)),
            )
        };
        self.fractions =
            (self.states.len() <= MOST_WRITTEN).then(|| self.states.iter().map(written).collect());
        self
    }
}
