//! A strip at every step so far, one row under another.

use serde::Serialize;
use tsify::Tsify;

use super::frame::BoardView;
use crate::buffer::{Floats, Pixels};
use crate::heat::{Heatmap, ScaleChoice};
use crate::number::Decimal;
use crate::walk::question::Walk;
use crate::walk::solver::WalkSolver;
use crate::work::{Budget, Progress};

/// More would be thinner than a pixel. Past this, rows are some steps apart.
const MOST_ROWS: usize = 243;

#[derive(Debug, Serialize, Tsify)]
pub(crate) struct History {
    /// The steps from one row to the next. It is odd, so that even and odd steps both show.
    pub(crate) stride: usize,
    /// Step 0 comes first in both. Each row is coloured as the board is at its step.
    pub(crate) values: Floats,
    pixels: Pixels,
}

impl WalkSolver {
    /// For a board that is no strip, this shows the bottom row.
    pub(crate) fn history(
        &mut self,
        walk: &Walk,
        view: BoardView,
        scale: ScaleChoice,
        budget: &mut Budget,
    ) -> Progress<History> {
        let stride = 3usize.pow((3 * walk.k / MOST_ROWS).max(1).ilog(3));
        let (key, count) = ((walk.with_k(0), view, scale, stride), walk.k / stride + 1);
        let rows = Vec::<Heatmap>::new;
        for done in self.chain(walk).caches.get(key.clone(), rows).len()..count {
            let step = walk.with_k(done * stride);
            let row = step.heatmap(self.grid(&step, view, budget)?, view, scale);
            self.chain(walk).caches.get(key.clone(), rows).push(row);
            budget.spend(20_000, done as u64, count as u64)?;
        }
        let width = walk.model.size().width;
        let (mut values, mut rgba) = (Vec::new(), Vec::new());
        for row in &self.chain(walk).caches.get(key, rows)[..count] {
            let exponent = row.exponent;
            let number = |&mantissa: &f64| match (Decimal { mantissa, exponent }).to_f64() {
                0.0 if mantissa > 0.0 => f64::MIN_POSITIVE,
                number => number,
            };
            values.extend(row.values.0[..width].iter().map(number));
            rgba.extend(&row.pixels.rgba[row.pixels.rgba.len() - width..]);
        }
        Ok(History {
            stride,
            values: Floats(values),
            pixels: Pixels { width, rgba },
        })
    }
}
