//! A row of states at every step so far, one row under another.

use serde::Serialize;
use tsify::Tsify;

use super::heatmap::Heatmap;
use crate::buffer::{Floats, Pixels};
use crate::number::Decimal;

/// More would be thinner than a pixel. Past this, rows are some steps apart.
const MOST_ROWS: usize = 243;

#[derive(Debug, Serialize, Tsify)]
pub(crate) struct History {
    /// The steps from one row to the next. It is odd, so that even and odd steps both show.
    pub(crate) stride: usize,
    /// Step 0 comes first in both. Each row is coloured as the picture is at its step.
    pub(crate) values: Floats,
    pixels: Pixels,
}

impl History {
    /// The stride and the number of rows, for k steps.
    pub(crate) fn shape(k: usize) -> (usize, usize) {
        let stride = 3usize.pow((3 * k / MOST_ROWS).max(1).ilog(3));
        (stride, k / stride + 1)
    }

    /// Takes the bottom row of each heatmap. There is at least one.
    pub(crate) fn new(stride: usize, rows: &[Heatmap]) -> Self {
        let (width, mut values, mut rgba) = (rows[0].size.width, Vec::new(), Vec::new());
        for row in rows {
            let exponent = row.exponent;
            let number = |&mantissa: &f64| match (Decimal { mantissa, exponent }).to_f64() {
                0.0 if mantissa > 0.0 => f64::MIN_POSITIVE,
                number => number,
            };
            values.extend(row.values.0[..width].iter().map(number));
            rgba.extend(&row.pixels.rgba[row.pixels.rgba.len() - width..]);
        }
        Self {
            stride,
            values: Floats(values),
            pixels: Pixels { width, rgba },
        }
    }
}
