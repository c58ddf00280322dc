//! One number for each square of a board: what a heatmap shows.

use super::{Size, Square};
use crate::number::Scaled;

/// A number smaller than this, beside the largest of its grid, is raised to it.
pub(crate) const FLOOR: f64 = 1e-290;

/// A square's number is its value × 2^`exponent`. It is 0 only where the event is impossible, and
/// a chance is 1 only where the event is certain.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Grid {
    pub(crate) size: Size,
    pub(crate) values: Vec<f64>,
    pub(crate) exponent: i32,
}

impl Grid {
    pub(crate) fn from_fn(size: Size, exponent: i32, mut value: impl FnMut(Square) -> f64) -> Self {
        let mut values = Vec::with_capacity(size.area());
        for y in 0..size.height {
            values.extend((0..size.width).map(|x| value(Square::new(x, y))));
        }
        Self {
            size,
            values,
            exponent,
        }
    }

    /// For numbers that each have an exponent of their own.
    pub(crate) fn of_scaled(size: Size, number: impl Fn(Square) -> Scaled) -> Self {
        let possible = size
            .squares()
            .map(&number)
            .filter(|it| it.mantissa.is_normal());
        let exponent = possible
            .map(|it| it.normalised().exponent)
            .max()
            .unwrap_or(0);
        Self::from_fn(size, exponent, |square| match number(square) {
            Scaled { mantissa: 0.0, .. } => 0.0,
            number => number.in_units_of_two_to(exponent).max(FLOOR),
        })
    }

    pub(crate) fn at(&self, square: Square) -> Scaled {
        Scaled::new(self.values[self.size.index(square)], self.exponent)
    }

    pub(crate) fn total(&self) -> Scaled {
        Scaled::new(self.values.iter().sum(), self.exponent)
    }

    /// Each square's share of the total. A grid of zeros stays as it is.
    pub(crate) fn shares(mut self) -> Self {
        let total = self.total().mantissa;
        let possible = self.values.iter().filter(|&&value| value > 0.0).count();
        let most = if possible > 1 { 1f64.next_down() } else { 1.0 };
        if total > 0.0 {
            self.values
                .iter_mut()
                .for_each(|value| *value = (*value / total).min(most));
        }
        self.exponent = 0;
        self
    }
}
