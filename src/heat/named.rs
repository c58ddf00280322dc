//! A grid's numbers, without their colours: for programs and for export.

use serde::Serialize;
use tsify::Tsify;

use super::heatmap::{SMALLEST_SHOWN, in_decimal_units};
use crate::board::{Size, SquareValues};
use crate::buffer::Floats;

/// The numbers are as a heatmap has them.
#[derive(Debug, Serialize, Tsify)]
pub(crate) struct NamedGrid {
    pub(crate) size: Size,
    pub(crate) values: Floats,
    pub(crate) exponent: i32,
    below: f64,
    /// Of the squares, if they have any.
    pub(crate) names: Vec<String>,
}

impl NamedGrid {
    pub(crate) fn new(grid: SquareValues, names: Vec<String>) -> Self {
        let (size, (values, exponent)) = (grid.size, in_decimal_units(grid));
        Self {
            size,
            values: Floats(values),
            exponent,
            below: SMALLEST_SHOWN,
            names,
        }
    }
}
