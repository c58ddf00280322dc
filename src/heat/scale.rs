//! Where a number lies between the lowest colour and the highest.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::board::SquareValues;
use crate::number::{Decimal, Scaled};

/// A fixed logarithmic scale starts at one in a million.
const FIXED_LOG_FLOOR: f64 = -6.0;
const MOST_INTERVALS: f64 = 6.0;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Tsify)]
pub(crate) struct ScaleChoice {
    /// The same for every frame, rather than fitted to this one.
    pub(crate) fixed: bool,
    pub(crate) log: bool,
}

impl ScaleChoice {
    pub(crate) const FITTED: Self = Self {
        fixed: false,
        log: false,
    };
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub(crate) struct Tick {
    /// From 0 at the lowest colour to 1 at the highest.
    at: f64,
    pub(super) value: Decimal,
}

/// The least and the greatest of a grid's numbers, zeros aside.
#[derive(Clone, Copy)]
pub(super) struct Span {
    low: Scaled,
    pub(super) high: Scaled,
}

impl Span {
    pub(super) fn of(grid: &SquareValues) -> Self {
        let (mut low, mut high) = (f64::MAX, 0.0);
        for &value in grid
            .values
            .iter()
            .filter(|&&value| value > 0.0 && value.is_finite())
        {
            low = if value < low { value } else { low };
            high = if value > high { value } else { high };
        }
        let scaled = |value| Scaled::new(value, grid.exponent).normalised();
        Self {
            low: scaled(low.min(high)),
            high: scaled(high),
        }
    }

    pub(super) fn join(self, other: Self) -> Self {
        // A grid of nothing but zeros has no span.
        if self.high.mantissa == 0.0 || other.high.mantissa == 0.0 {
            return if self.high.mantissa == 0.0 {
                other
            } else {
                self
            };
        }
        let low = if self.low.log10() < other.low.log10() {
            self
        } else {
            other
        }
        .low;
        let high = if self.high.log10() > other.high.log10() {
            self
        } else {
            other
        }
        .high;
        Self { low, high }
    }

    pub(super) fn down_to_zero(self) -> Self {
        Self {
            low: Scaled::new(0.0, 0),
            ..self
        }
    }

    /// The power of ten in whose units these numbers are easiest to read.
    pub(super) fn exponent(self) -> i32 {
        match self.high.log10() {
            magnitude if magnitude.is_finite() && !(-2.0..6.0).contains(&magnitude) => {
                magnitude.floor() as i32
            }
            _ => 0,
        }
    }
}

/// Runs from `first` × `step` to `last` × `step`, with a tick at each multiple. Those are in units
/// of 10^`exponent` on a linear scale, and are logarithms on a logarithmic one.
pub(super) struct Scale {
    pub(super) log: bool,
    exponent: i32,
    step: f64,
    first: f64,
    last: f64,
}

impl Scale {
    pub(super) fn new(span: Span, ScaleChoice { fixed, log }: ScaleChoice, ceiling: f64) -> Self {
        let fixed = fixed || span.high.mantissa == 0.0;
        let exponent = if fixed || log { 0 } else { span.exponent() };
        let linear = |number: Scaled| number.in_units_of_ten_to(exponent);
        let (low, high) = match (fixed, log) {
            (true, false) => (0.0, ceiling),
            (true, true) => (FIXED_LOG_FLOOR, ceiling.log10()),
            (false, false) => (linear(span.low), linear(span.high)),
            (false, true) => (span.low.log10(), span.high.log10()),
        };
        // Squares that are all but equal get a scale that shows them as equal.
        let low = match log {
            false if high - low < high / 1000.0 => 0.0,
            true if high - low < 0.001 => high - 1.0,
            _ => low,
        };
        let step = round_step((high - low) / MOST_INTERVALS).max(if log { 1.0 } else { 0.0 });
        // The nudge keeps a bound that is a multiple of the step from gaining a tick by rounding.
        let (first, last) = ((low / step + 1e-9).floor(), (high / step - 1e-9).ceil());
        Self {
            log,
            exponent,
            step,
            first,
            last,
        }
    }

    /// For numbers in units of 10^`exponent`: 0 at the lowest colour and 1 at the highest.
    pub(super) fn position(&self, exponent: i32) -> impl Fn(f64) -> f64 {
        let &Self {
            log,
            step,
            first,
            last,
            ..
        } = self;
        let unit = 10f64.powi((exponent - self.exponent).min(300));
        let (per_step, per_scale) = (1.0 / step, 1.0 / (last - first));
        move |value| {
            let along = if log {
                value.log10() + f64::from(exponent)
            } else {
                value * unit
            };
            (along * per_step - first) * per_scale
        }
    }

    pub(super) fn clips(&self, span: Span) -> bool {
        self.log && span.high.mantissa > 0.0 && span.low.log10() < self.first * self.step - 1e-9
    }

    pub(super) fn ticks(&self) -> Vec<Tick> {
        let tick = |multiple: i32| {
            let along = f64::from(multiple) * self.step;
            let value = match self.log {
                true => Decimal {
                    mantissa: 1.0,
                    exponent: along.round() as i32,
                },
                false => Decimal {
                    mantissa: along,
                    exponent: self.exponent,
                },
            };
            Tick {
                at: (f64::from(multiple) - self.first) / (self.last - self.first),
                value,
            }
        };
        (self.first as i32..=self.last as i32).map(tick).collect()
    }
}

/// The least of 1, 2 or 5 times a power of ten that is at least `least`.
fn round_step(least: f64) -> f64 {
    let power = 10f64.powi(least.log10().floor() as i32);
    let mut steps = [1.0, 2.0, 5.0].into_iter().map(|digit| digit * power);
    steps.find(|&step| step >= least).unwrap_or(10.0 * power)
}
