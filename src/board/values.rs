//! One number for each square of a board: what a heatmap shows.

use super::size::Size;
use super::square::Square;
use crate::number::{Scaled, in_one_unit};

/// A square's number is its value × 2^`exponent`. It is 0 only where the event is impossible, and
/// a chance is 1 only where the event is certain.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SquareValues {
    pub(crate) size: Size,
    pub(crate) values: Vec<f64>,
    pub(crate) exponent: i32,
}

impl SquareValues {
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
        let (values, exponent) = in_one_unit(size.squares().map(&number));
        Self {
            size,
            values,
            exponent,
        }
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
