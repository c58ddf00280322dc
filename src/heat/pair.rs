//! Two heatmaps, coloured again on one scale.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::heatmap::Heatmap;
use super::scale::{Scale, ScaleChoice, Span};
use crate::board::{Size, SquareValues};
use crate::buffer::Floats;
use crate::number::{Decimal, FLOOR, Scaled};

/// The numbers of a heatmap, as the page hands them back.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Painted {
    size: Size,
    values: Floats,
    exponent: i32,
    has_impossible: bool,
    merged: bool,
}

#[derive(Serialize, Tsify)]
pub(crate) struct HeatmapPair([Heatmap; 2]);

impl Painted {
    /// In the units of the larger of two heatmaps, in which what is possible stays above 0.
    fn grid(&self, exponent: i32) -> SquareValues {
        let unit = Scaled::from(Decimal {
            mantissa: 1.0,
            exponent,
        })
        .normalised();
        let factor = 10f64.powi(self.exponent - exponent) * unit.mantissa;
        let value = |&it: &f64| {
            if it.is_normal() {
                (it * factor).max(FLOOR)
            } else {
                it
            }
        };
        SquareValues {
            size: self.size,
            values: self.values.0.iter().map(value).collect(),
            exponent: unit.exponent,
        }
    }
}

impl HeatmapPair {
    pub(crate) fn new(both: [Painted; 2], log: bool) -> Self {
        let lit = both
            .iter()
            .filter(|it| it.values.0.iter().any(|it| it.is_normal()));
        let exponent = lit.map(|it| it.exponent).max().unwrap_or(0);
        let spans = both.iter().map(|it| Span::of(&it.grid(exponent)));
        let span = spans.reduce(Span::join).expect("there are two");
        let scale = Scale::new(span, ScaleChoice { fixed: false, log }, 1.0);
        Self(both.map(|it| {
            let is_impossible = |_, value| value == 0.0 && (it.has_impossible || it.merged);
            Heatmap::paint(it.grid(exponent), span, &scale, &is_impossible)
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equal_numbers_get_equal_colours_whatever_their_units() {
        let painted = |values: [f64; 2], exponent| Painted {
            size: Size::new(2, 1),
            values: Floats(values.into()),
            exponent,
            has_impossible: true,
            merged: false,
        };
        let HeatmapPair([one, other]) = HeatmapPair::new(
            [painted([5.0, 1.0], -400), painted([0.5, 9.0], -399)],
            false,
        );
        assert_eq!(one.pixels.rgba[0], other.pixels.rgba[0]);
        assert_ne!(one.pixels.rgba[1], other.pixels.rgba[1]);
        assert_eq!((one.exponent, &one.legend), (-399, &other.legend));
    }
}
