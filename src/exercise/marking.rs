//! Each cell is marked by itself, against the truth and then against the student's own earlier cells.

use super::sheet::{CellMark, ExerciseCell, Sheet};
use crate::error::Cause;
use crate::number::guess::{GuessMark, GuessTarget};
use crate::number::{Answer, Fraction};

impl ExerciseCell {
    /// What its sum comes to, if the cells have these values.
    fn following(&self, values: &[f64]) -> Option<f64> {
        let products = self.terms.iter().map(|term| {
            term.weight.to_f64() * term.cells.iter().map(|&it| values[it]).product::<f64>()
        });
        let divisor: f64 = self.over.iter().map(|&it| values[it]).sum();
        let value = products.sum::<f64>() / if self.over.is_empty() { 1.0 } else { divisor };
        (!self.terms.is_empty() && value.is_finite()).then_some(value)
    }

    /// Gives the value that was typed. `is_misled` says whether a cell in its sum is not right.
    fn mark(&mut self, typed: &str, values: &[f64], is_misled: bool) -> Result<f64, Cause> {
        let answer = Answer::read(typed)?;
        let target = |value: f64, whole| GuessTarget {
            value: value.into(),
            whole,
        };
        // A mistake may come to more than the whole, and is then still a number to go on from.
        let (whole, marked) = match answer.mark(target(self.value, self.whole)) {
            Err(refusal @ Cause::GuessTooLarge { .. }) => (
                None,
                answer.mark(target(self.value, None)).map_err(|_| refusal)?,
            ),
            marked => (self.whole, marked?),
        };
        let follows = self.following(values).is_some_and(|own| {
            answer
                .mark(target(own, whole))
                .is_ok_and(|it| it.mark == GuessMark::Right)
        });
        let mark = match marked.mark {
            GuessMark::Right => CellMark::Right,
            _ if follows && is_misled => CellMark::Carried,
            // It was worked from numbers that were rightly rounded.
            _ if follows => CellMark::Right,
            GuessMark::Close => CellMark::Close,
            GuessMark::Wrong => CellMark::Wrong,
        };
        if matches!(mark, CellMark::Close | CellMark::Wrong) && !marked.is_coarse {
            self.slip = self.slips.behind(&answer, target(self.value, whole));
        }
        self.mark = Some(mark);
        Ok(marked.value)
    }
}

impl Sheet {
    /// `typed` has a text for each cell, as far as it goes. A blank cell counts as right in later sums.
    pub(super) fn mark(&mut self, typed: &[String]) {
        let mut values = Vec::new();
        for at in 0..self.cells.len() {
            let (earlier, cell) = self.cells.split_at_mut(at);
            let cell = &mut cell[0];
            let mut used = cell.terms.iter().flat_map(|it| &it.cells).chain(&cell.over);
            let is_misled =
                used.any(|&it| earlier[it].mark.is_some_and(|it| it != CellMark::Right));
            let value = match typed.get(at).map(|it| it.trim()) {
                _ if cell.is_given => Fraction::read_plain(&cell.written).map(|it| it.to_f64()),
                None | Some("") => None,
                Some(typed) => match cell.mark(typed, &values, is_misled) {
                    Ok(value) => Some(value),
                    Err(cause) => {
                        cell.fault = Some(cause.into());
                        None
                    }
                },
            };
            values.push(value.unwrap_or(cell.value));
        }
    }

    /// The share of their area that the bars have in common with a sketch of these heights.
    pub(super) fn overlap(&self, typed: &[String]) -> Option<f64> {
        let height = |it: &String| it.parse::<u8>().map_or(0.0, f64::from);
        let heights = Vec::from_iter(typed.iter().take(self.cells.len()).map(height));
        let (area, whole): (f64, f64) = (
            heights.iter().sum(),
            self.cells.iter().map(|it| it.value).sum(),
        );
        let shared = self
            .cells
            .iter()
            .zip(&heights)
            .map(|(bar, height)| (bar.value / whole).min(height / area));
        (area > 0.0).then(|| shared.sum())
    }
}
