//! A far step of the knight's recurrences, by a [Chebyshev series](super::chebyshev).
//!
//! The series has an absolute error, so it serves only where no square's number is tiny beside the others.

use std::f64::consts::PI;

use super::chebyshev::weights;
use super::count_scale::CountScale;
use crate::markov::{Label, Measure};
use crate::walk::model::SURVIVAL;
use crate::work::{Budget, Progress, Recurrence, Stepper};

/// Leaps end on multiples of this, so that a step is the same however it was reached.
pub(crate) const STRIDE: usize = 512;
pub(crate) const FIRST_LANDING: usize = 4 * STRIDE;
/// On a smaller board plain steps are quick, and the bound on what a move keeps is too loose.
const SMALLEST_BOARD: usize = 128;
const LEAST_WEIGHT: f64 = 1e-18;

/// A kernel whose step is linear in its counts.
pub(crate) trait Counts: Recurrence {
    /// The plain steps that come before a leap. A knight's first few moves are too rough to leap from.
    const RUN_UP: usize;

    fn counts_and_scale(&mut self) -> (&mut [f64], &mut CountScale);
}

/// The step that a leap on the way to `k` ends on, if there is one.
pub(in crate::walk) fn landing(n: usize, measure: Measure, k: usize) -> Option<usize> {
    let first = match measure {
        SURVIVAL => FIRST_LANDING,
        // By then the knight is not too unlikely on any square. From a corner of 512 × 512, the farthest
        // square has 13 digits here, 11 at half of this, and 1 at a quarter.
        Measure::Distribution(Label::State(_)) => (n * n / 32).max(FIRST_LANDING),
        _ => return None,
    };
    let landing = k / STRIDE * STRIDE;
    (n >= SMALLEST_BOARD && landing >= first).then_some(landing)
}

pub(crate) struct KnightLeap<R> {
    /// It makes the run-up, and then the two steps from each polynomial to the next.
    stepper: Stepper<R>,
    moves: usize,
    /// No less than the share that two moves keep, so that the polynomials stay small.
    kept_by_two: f64,
    weights: Vec<f64>,
    /// The last two even polynomials of P, applied to the run-up's end, and the weighted sum so far.
    terms: Option<[R; 3]>,
    done: usize,
}

impl<R: Counts> KnightLeap<R> {
    pub(crate) fn new(start: R, n: usize, landing: usize) -> Self {
        let (angle, moves) = (PI / (n + 3) as f64, landing - R::RUN_UP);
        Self {
            stepper: Stepper::new(start),
            moves,
            kept_by_two: (angle.cos() * (2.0 * angle).cos()).powi(2),
            weights: weights(moves, LEAST_WEIGHT),
            terms: None,
            done: 1,
        }
    }

    /// The bound on the share that an even number of moves keeps.
    pub(super) fn kept_by(&self, moves: usize) -> f64 {
        self.kept_by_two.powf(moves as f64 / 2.0)
    }

    pub(crate) fn land(&mut self, budget: &mut Budget) -> Progress<R> {
        let mut landed = self.add_terms(budget, |_, _| ())?.clone();
        let (counts, scale) = landed.counts_and_scale();
        let kept = self.kept_by(self.moves);
        counts.iter_mut().for_each(|it| *it *= kept);
        scale.moves += self.moves;
        Ok(landed)
    }

    /// Gives the sum. `watch` is shown each term, and what one move makes of it.
    pub(super) fn add_terms(
        &mut self,
        budget: &mut Budget,
        mut watch: impl FnMut(&R, &R),
    ) -> Progress<&R> {
        let work = R::RUN_UP + 3 * self.weights.len();
        while self.stepper.step < R::RUN_UP {
            self.stepper.take_step(work, budget)?;
        }
        let Stepper {
            now: twice,
            before: once,
            ..
        } = &mut self.stepper;
        let [earlier, last, sum] = self.terms.get_or_insert_with(|| {
            let mut terms = [twice.clone(), twice.clone(), twice.clone()];
            terms[2]
                .counts_and_scale()
                .0
                .iter_mut()
                .for_each(|it| *it *= self.weights[0]);
            terms
        });
        while let Some(&weight) = self.weights.get(self.done) {
            budget.spend(
                3 * last.cost(),
                (R::RUN_UP + 3 * self.done) as u64,
                work as u64,
            )?;
            last.step_into(once);
            once.step_into(twice);
            watch(last, once);
            // Tⱼ₊₂ = (4·P² − 2)·Tⱼ − Tⱼ₋₂, and T₂ = (2·P² − 1)·T₀. Counts grow 64-fold in two moves.
            let factor = 1.0 / (16.0 * self.kept_by_two);
            let factors = if self.done == 1 {
                [factor / 2.0, 0.0]
            } else {
                [factor, 2.0]
            };
            add_term(
                factors,
                weight,
                [twice.counts_and_scale().0, last.counts_and_scale().0],
                earlier.counts_and_scale().0,
                sum.counts_and_scale().0,
            );
            std::mem::swap(earlier, last);
            self.done += 1;
        }
        Ok(sum)
    }
}

#[inline(never)]
fn add_term(
    [of_twice, of_last]: [f64; 2],
    weight: f64,
    [twice, last]: [&[f64]; 2],
    earlier: &mut [f64],
    sum: &mut [f64],
) {
    for (((earlier, sum), twice), last) in earlier.iter_mut().zip(sum).zip(twice).zip(last) {
        *earlier = of_twice * twice - of_last * last - *earlier;
        *sum += weight * *earlier;
    }
}
