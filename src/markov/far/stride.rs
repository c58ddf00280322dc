//! A far step of a small chain. Its matrix is squared a few times, and the same recurrence then takes
//! hundreds of steps at once. Nothing is subtracted, so tiny chances keep their digits and zeros stay exact.

use std::rc::Rc;

use crate::markov::chain::Chain;
use crate::markov::dense::{Weight, add_rows};
use crate::markov::model::Measure;
use crate::markov::step::{General, Step};
use crate::markov::transitions::Transitions;
use crate::work::{Budget, Cached, MEGABYTE, Progress, Stepper, Timeline};

const SQUARINGS: u32 = 8;
const FIRST_FAR_STEP: usize = 2048;
/// It has to leave room for the smallest mantissa that it is multiplied by.
const LEAST_CHANCE: f64 = 1e-220;
/// A dense matrix of this many takes 8 MB.
const MOST_STATES: usize = 1025;

/// P to the power `steps`, and the next power as far as it has got.
struct Squaring {
    steps: usize,
    rows: Vec<f64>,
    next: Vec<f64>,
    finished: Option<Rc<Transitions>>,
}

impl Cached for Squaring {
    fn bytes(&self) -> usize {
        2 * size_of_val(self.rows.as_slice())
            + self
                .finished
                .as_ref()
                .map_or(0, |it| 6 * it.cost() as usize)
    }
}

impl Squaring {
    fn new(transitions: &Transitions) -> Self {
        let states = transitions.states();
        let mut rows = vec![0.0; states * states];
        for (from, row) in rows.chunks_mut(states).enumerate() {
            transitions
                .row(from)
                .for_each(|(to, chance)| row[to] += chance);
        }
        Self {
            steps: 1,
            rows,
            next: Vec::new(),
            finished: None,
        }
    }

    /// It stops early where a product might underflow.
    fn finish(&mut self, states: usize, budget: &mut Budget) -> Progress<Rc<Transitions>> {
        let can_go_on = |it: &Self| {
            it.steps.ilog2() < SQUARINGS && f64::least(&it.rows).powi(2) >= LEAST_CHANCE
        };
        while self.finished.is_none() && (!self.next.is_empty() || can_go_on(self)) {
            for row in self.rows[self.next.len()..].chunks(states) {
                budget.spend(
                    self.rows.len() as u64 / 2,
                    self.steps.ilog2().into(),
                    SQUARINGS.into(),
                )?;
                let mut squared = vec![0.0; states];
                add_rows(&mut squared, row, &self.rows, states);
                // Otherwise each squaring would double the rounding in the row's total.
                let total: f64 = squared.iter().sum();
                self.next.extend(squared.iter().map(|it| it / total));
            }
            (self.rows, self.steps) = (std::mem::take(&mut self.next), 2 * self.steps);
        }
        let sparse = || {
            Rc::new(Transitions::of_dense(
                &std::mem::take(&mut self.rows),
                states,
            ))
        };
        Ok(Rc::clone(self.finished.get_or_insert_with(sparse)))
    }
}

impl Cached for Stepper<General> {}

impl Chain {
    /// The last step before k that strides reach, with its values, if that is quicker than the general step.
    pub(in crate::markov) fn stride_to(
        &mut self,
        measure: Measure,
        k: usize,
        budget: &mut Budget,
    ) -> Progress<Option<(usize, Box<dyn Step>)>> {
        let states = self.model().states();
        let stepping = || k as u64 * self.compiled.transitions().cost();
        if k < FIRST_FAR_STEP
            || states > MOST_STATES
            || stepping() < (states as u64).pow(3) * u64::from(SQUARINGS) / 2
            || self.kernel.step(measure).is_some()
        {
            return Ok(None);
        }
        let mut plain = General::new(&self.compiled, measure);
        let squaring = self.caches.get((), || Squaring::new(&plain.transitions));
        let (transitions, steps) = (squaring.finish(states, budget)?, squaring.steps);
        if 2 * transitions.cost() > steps as u64 * plain.transitions.cost() {
            return Ok(None);
        }
        let mut first = General {
            transitions,
            ..plain.clone()
        };
        if !plain.rewards.is_empty() {
            // A stride's reward is all that its steps earn.
            let earning = self.caches.get(measure, || Stepper::new(plain.clone()));
            while earning.step < steps {
                earning.take_step(steps, budget)?;
            }
            first.rewards = earning.now.values.as_slice().into();
        }
        let strides = self.caches.among(0, 6, measure, || {
            Timeline::new(first, size_of_val(plain.values.as_slice()), MEGABYTE)
        });
        plain
            .values
            .clone_from(&strides.at(k / steps, budget)?.values);
        Ok(Some((k - k % steps, Box::new(plain))))
    }
}
