//! A measure, step after step: by the recurrence as a lesson states it, or by a kernel that equals it.

use std::any::Any;
use std::cell::OnceCell;
use std::rc::Rc;

use super::model::{Label, Measure, Model};
use super::transitions::{Transitions, mark_the_certain};
use crate::number::{Scaled, in_one_unit};
use crate::work::Recurrence;

/// A number for each state.
pub(crate) trait Values {
    fn at(&self, state: usize) -> Scaled;

    /// Those of the first so many states, in units of 2 to the power that comes with them.
    fn in_one_unit(&self, states: usize) -> (Vec<f64>, i32) {
        in_one_unit((0..states).map(|state| self.at(state)))
    }

    fn bytes(&self) -> usize;

    /// Whether a kernel can take no further step, so that the general one must take over.
    fn is_spent(&self) -> bool {
        false
    }

    /// The same recurrence with other values, if it can hold them. A chance of exactly 1 is certain.
    fn holding(&self, _: &dyn Values) -> Option<Box<dyn Step>> {
        None
    }
}

impl Values for Vec<Scaled> {
    fn at(&self, state: usize) -> Scaled {
        self[state]
    }

    fn bytes(&self) -> usize {
        size_of_val(self.as_slice())
    }
}

/// Any recurrence of values, with its type hidden.
pub(crate) trait Step: Values + Any {
    fn step_over(&self, next: &mut Box<dyn Step>);
    fn boxed(&self) -> Box<dyn Step>;
    fn step_cost(&self) -> u64;
}

impl<S: Values + Recurrence + 'static> Step for S {
    fn step_over(&self, next: &mut Box<dyn Step>) {
        let any: &mut dyn Any = next.as_mut();
        if let Some(next) = any.downcast_mut() {
            return self.step_into(next);
        }
        *next = self.boxed();
        self.step_over(next);
    }

    fn boxed(&self) -> Box<dyn Step> {
        Box::new(self.clone())
    }

    fn step_cost(&self) -> u64 {
        self.cost()
    }
}

/// A model, and its matrix once a step has needed that.
pub(super) struct Compiled {
    pub(super) model: Box<dyn Model>,
    transitions: OnceCell<Rc<Transitions>>,
}

impl Compiled {
    pub(super) fn new(model: Box<dyn Model>) -> Self {
        let transitions = OnceCell::new();
        Self { model, transitions }
    }

    pub(super) fn transitions(&self) -> Rc<Transitions> {
        let rows = (0..self.model.states()).map(|from| self.model.row(from));
        let make = || Rc::new(Transitions::new(rows));
        Rc::clone(self.transitions.get_or_init(make))
    }

    pub(super) fn values(&self, label: Option<Label>) -> Vec<Scaled> {
        let value = |state| label.map_or(0, |it| self.model.value(it, state));
        (0..self.model.states())
            .map(|state| Scaled::ONE * value(state) as f64)
            .collect()
    }
}

#[derive(Clone)]
pub(super) struct General {
    pub(super) transitions: Rc<Transitions>,
    pub(super) measure: Measure,
    /// Empty where there are none.
    pub(super) rewards: Rc<[Scaled]>,
    pub(super) values: Vec<Scaled>,
}

impl General {
    pub(super) fn new(compiled: &Compiled, measure: Measure) -> Self {
        let (first, reward) = measure.first_and_reward();
        Self {
            transitions: compiled.transitions(),
            measure,
            rewards: reward
                .map(|_| compiled.values(reward).into())
                .unwrap_or_default(),
            values: compiled.values(first),
        }
    }
}

impl Recurrence for General {
    fn step_into(&self, Self { values: next, .. }: &mut Self) {
        match self.measure {
            Measure::Distribution(_) => self.transitions.forward(&self.values, next),
            _ => self.transitions.backward(&self.values, next),
        }
        for (value, &reward) in next.iter_mut().zip(self.rewards.iter()) {
            *value = *value + reward;
        }
        if let Measure::Distribution(Label::State(_)) = self.measure {
            mark_the_certain(next);
        }
    }

    fn cost(&self) -> u64 {
        self.transitions.cost()
    }
}

impl Values for General {
    fn at(&self, state: usize) -> Scaled {
        self.values[state]
    }

    fn bytes(&self) -> usize {
        self.values.bytes()
    }

    fn holding(&self, values: &dyn Values) -> Option<Box<dyn Step>> {
        let values = (0..self.values.len()).map(|it| values.at(it)).collect();
        Some(Box::new(Self {
            values,
            ..self.clone()
        }))
    }
}

/// A measure after some number of steps.
pub(super) struct Stepping {
    pub(super) now: Box<dyn Step>,
    compiled: Rc<Compiled>,
    measure: Measure,
}

impl Stepping {
    /// Without a kernel's values to go on from, it starts the general recurrence.
    pub(super) fn new(
        compiled: &Rc<Compiled>,
        measure: Measure,
        tuned: Option<Box<dyn Step>>,
    ) -> Self {
        let now = tuned.unwrap_or_else(|| Box::new(General::new(compiled, measure)));
        let compiled = Rc::clone(compiled);
        Self {
            now,
            compiled,
            measure,
        }
    }

    pub(super) fn states(&self) -> usize {
        self.compiled.model.states()
    }

    pub(super) fn values(&self) -> impl Iterator<Item = Scaled> {
        (0..self.states()).map(|state| self.now.at(state))
    }

    fn general(&self, values: Vec<Scaled>) -> General {
        let first = General::new(&self.compiled, self.measure);
        General { values, ..first }
    }

    /// The same recurrence with other values: tuned as this one is, if that can hold them.
    pub(super) fn holding(&self, values: Vec<Scaled>) -> Self {
        let now = self
            .now
            .holding(&values)
            .unwrap_or_else(|| Box::new(self.general(values)));
        Self::new(&self.compiled, self.measure, Some(now))
    }
}

impl Clone for Stepping {
    fn clone(&self) -> Self {
        Self::new(&self.compiled, self.measure, Some(self.now.boxed()))
    }
}

impl Recurrence for Stepping {
    fn step_into(&self, next: &mut Self) {
        if !self.now.is_spent() {
            return self.now.step_over(&mut next.now);
        }
        self.general(self.values().collect())
            .step_over(&mut next.now);
    }

    fn cost(&self) -> u64 {
        self.now.step_cost()
    }
}
