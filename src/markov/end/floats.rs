//! The measures in the end, in floats.

use std::rc::Rc;

use super::reduction::Reduction;
use crate::markov::classes::{Class, Classes};
use crate::markov::model::{Label, Measure};
use crate::markov::step::Compiled;
use crate::markov::transitions::{Transitions, mark_the_certain};
use crate::number::Scaled;
use crate::work::{Budget, Cached, Progress};

/// Enough for the measures of one screen.
const MEASURES_KEPT: usize = 6;

pub(crate) struct End {
    compiled: Rc<Compiled>,
    transitions: Rc<Transitions>,
    pub(crate) classes: Classes,
    /// It takes out every state but the roots.
    reduction: Reduction,
    /// The same within one class, for the steps that it takes to come to one state.
    hitting: Option<(usize, Reduction)>,
    known: Vec<(Measure, Vec<Scaled>)>,
}

impl Cached for End {
    fn bytes(&self) -> usize {
        self.reduction.bytes() + self.hitting.as_ref().map_or(0, |it| it.1.bytes())
    }
}

fn is_root(classes: &Classes, state: usize) -> bool {
    let class = classes.around(state);
    class.is_closed && class.states[0] == state
}

fn one_if(condition: bool) -> Scaled {
    Scaled::ONE * f64::from(condition)
}

impl End {
    pub(in crate::markov) fn new(compiled: &Rc<Compiled>) -> Self {
        let transitions = compiled.transitions();
        let classes = Classes::new(&transitions);
        Self {
            reduction: Reduction::new(compiled, |state| !is_root(&classes, state)),
            compiled: Rc::clone(compiled),
            transitions,
            classes,
            hitting: None,
            known: Vec::new(),
        }
    }

    pub(in crate::markov) fn values(
        &mut self,
        measure: Measure,
        budget: &mut Budget,
    ) -> Progress<&Vec<Scaled>> {
        let values = match self.known.iter().position(|it| it.0 == measure) {
            Some(place) => self.known.remove(place).1,
            None => self.solve(measure, budget)?,
        };
        self.known.truncate(MEASURES_KEPT - 1);
        self.known.insert(0, (measure, values));
        Ok(&self.known[0].1)
    }

    fn solve(&mut self, measure: Measure, budget: &mut Budget) -> Progress<Vec<Scaled>> {
        if let Measure::Hitting(home) = measure {
            let steps = self.each(|_| Scaled::ONE);
            return Ok(self.towards(home, budget)?.expected_totals(&steps));
        }
        self.reduction.finish(budget)?;
        Ok(match measure {
            Measure::Chance(set) => {
                let [inside, outside] = [true, false].map(|is_in| self.share_of(set, is_in));
                self.each(|state| inside[state].beside(outside[state]))
            }
            Measure::Total(reward) => {
                let never_ends = self.share_of(reward, true);
                let rewards = self.compiled.values(Some(reward));
                let totals = self.reduction.expected_totals(&rewards);
                self.each(|it| match never_ends[it].mantissa {
                    0.0 => totals[it],
                    _ => Scaled::INFINITE,
                })
            }
            Measure::Distribution(start) => self.shares_from(start),
            _ => {
                let shares = self.stationary();
                self.each(|state| match shares[state].mantissa {
                    0.0 => Scaled::INFINITE,
                    _ => Scaled::ONE.over(shares[state]),
                })
            }
        })
    }

    /// The chance that a walker is ever in its start again, where that is in no closed class.
    pub(crate) fn chance_of_return(
        &mut self,
        start: usize,
        budget: &mut Budget,
    ) -> Progress<Scaled> {
        let at_first = self.each(|state| one_if(state == start));
        let reduction = self.reduction.finish(budget)?;
        let visits = reduction.expected_visits(&at_first);
        // Every visit but the first follows another, with that chance.
        let later = self.forward(&visits)[start];
        Ok(later.over(visits[start]).beside(Scaled::ONE))
    }

    /// The first four moments of the steps from `start` until it leaves the set `going`, or without one,
    /// until it is back. That must be certain. Solving r times gives the mean of T (T + 1) … (T + r − 1) / r!.
    pub(crate) fn moments(
        &mut self,
        start: usize,
        going: Option<Label>,
        budget: &mut Budget,
    ) -> Progress<[f64; 4]> {
        let mut values =
            self.each(|state| one_if(going.is_none_or(|it| self.compiled.model.has(it, state))));
        let transitions = Rc::clone(&self.transitions);
        let reduction = match going {
            Some(_) => self.reduction.finish(budget)?,
            None => self.towards(start, budget)?,
        };
        let [a, b, c, d] = [(); 4].map(|()| {
            let own = values[start];
            values = reduction.expected_totals(&values);
            if going.is_none() {
                values[start] = transitions
                    .row(start)
                    .fold(own, |sum, (to, chance)| sum + values[to] * chance);
            }
            values[start].to_f64()
        });
        let (third, fourth) = (6.0 * (c - b) + a, 24.0 * d - 36.0 * c + 14.0 * b - a);
        Ok([a, 2.0 * b - a, third, fourth])
    }

    /// Takes out the other states of this one's class.
    fn towards(&mut self, home: usize, budget: &mut Budget) -> Progress<&Reduction> {
        self.hitting.take_if(|it| it.0 != home);
        let is_away = |state| self.classes.of[state] == self.classes.of[home] && state != home;
        let make = || (home, Reduction::new(&self.compiled, is_away));
        let (_, reduction) = self.hitting.get_or_insert_with(make);
        reduction.finish(budget)
    }

    fn each(&self, value: impl FnMut(usize) -> Scaled) -> Vec<Scaled> {
        (0..self.transitions.states()).map(value).collect()
    }

    fn forward(&self, values: &[Scaled]) -> Vec<Scaled> {
        let mut next = values.to_vec();
        self.transitions.forward(values, &mut next);
        next
    }

    /// From each state, the long-run share of the time in a set, or else outside it.
    fn share_of(&self, set: Label, is_in: bool) -> Vec<Scaled> {
        let counts = |state: &&usize| self.compiled.model.has(set, **state) == is_in;
        let (mut roots, mut shares) = (self.each(|_| Scaled::ZERO), None);
        for Class { states, .. } in self.classes.all.iter().filter(|it| it.is_closed) {
            let mut share = |&state: &usize| shares.get_or_insert_with(|| self.stationary())[state];
            roots[states[0]] = match states.iter().all(|it| counts(&it)) {
                true => Scaled::ONE,
                false => states.iter().filter(counts).map(&mut share).sum(),
            };
        }
        let mut at_once = roots.clone();
        self.transitions.backward(&roots, &mut at_once);
        let later = self.reduction.expected_totals(&at_once);
        self.each(|state| later[state] + roots[state])
    }

    /// Each state's long-run share of the time that is spent in its class, if that is closed.
    fn stationary(&self) -> Vec<Scaled> {
        let roots = self.each(|state| one_if(is_root(&self.classes, state)));
        let between = self.reduction.expected_visits(&self.forward(&roots));
        let mut shares = self.each(|state| between[state] + roots[state]);
        for Class { states, .. } in &self.classes.all {
            let total: Scaled = states.iter().map(|&it| shares[it]).sum();
            let others = one_if(states.len() > 1);
            for &state in states.iter().filter(|_| total.mantissa > 0.0) {
                shares[state] = shares[state].over(total).beside(others);
            }
        }
        shares
    }

    /// Each state's expected long-run share of all the time, from some starts.
    fn shares_from(&self, start: Label) -> Vec<Scaled> {
        let at_first = self.compiled.values(Some(start));
        let arrivals = self.forward(&self.reduction.expected_visits(&at_first));
        let shares = self.stationary();
        let mut values = self.each(|state| {
            let root = self.classes.around(state).states[0];
            (arrivals[root] + at_first[root]) * shares[state]
        });
        if let Label::State(_) = start {
            mark_the_certain(&mut values);
        }
        values
    }
}
