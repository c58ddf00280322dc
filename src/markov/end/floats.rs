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
/// After so many steps from everywhere, walkers have gathered wherever a drift takes them.
const GATHERING_STEPS: usize = 64;

pub(crate) struct End {
    compiled: Rc<Compiled>,
    transitions: Rc<Transitions>,
    pub(crate) classes: Classes,
    /// It takes out the states that are in no closed class.
    transient: Reduction,
    /// It takes out the others, but for one root in each class.
    recurrent: Reduction,
    roots: Vec<usize>,
    /// Where sweeps are needed: the steps taken in search of roots that are often visited, and their values.
    gathering: (usize, Vec<Scaled>),
    stationary: Option<Rc<[Scaled]>>,
    /// It takes out a class but for one state, for the steps that it takes to come to that.
    hitting: Option<(usize, Reduction)>,
    known: Vec<(Measure, Vec<Scaled>)>,
}

impl Cached for End {
    fn bytes(&self) -> usize {
        let hitting = self.hitting.as_ref().map_or(0, |it| it.1.bytes());
        self.transient.bytes() + self.recurrent.bytes() + hitting
    }
}

fn one_if(condition: bool) -> Scaled {
    Scaled::ONE * f64::from(condition)
}

fn all_but_roots(compiled: &Rc<Compiled>, classes: &Classes, roots: &[usize]) -> Reduction {
    let is_taken_out = |it| classes.around(it).is_closed && roots[classes.of[it]] != it;
    Reduction::new(compiled, &is_taken_out)
}

impl End {
    pub(in crate::markov) fn new(compiled: &Rc<Compiled>) -> Self {
        let transitions = compiled.transitions();
        let classes = Classes::new(&transitions);
        let roots = Vec::from_iter(classes.all.iter().map(|it| it.states[0]));
        Self {
            transient: Reduction::new(compiled, &|it| !classes.around(it).is_closed),
            recurrent: all_but_roots(compiled, &classes, &roots),
            compiled: Rc::clone(compiled),
            transitions,
            classes,
            roots,
            gathering: (0, Vec::new()),
            stationary: None,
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
        match measure {
            Measure::Chance(set) => self.share_of(set, budget),
            Measure::Distribution(start) => self.shares_from(start, budget),
            Measure::Total(reward) => {
                let never_ends = self.can_end_in(reward, true);
                let (of, mut rewards) = (&self.classes.of, self.compiled.values(Some(reward)));
                let endless = || (0..of.len()).filter(|&it| never_ends[of[it]]);
                endless().for_each(|it| rewards[it] = Scaled::ZERO);
                let mut totals = self.transient.expected_totals(rewards, budget)?;
                endless().for_each(|it| totals[it] = Scaled::INFINITE);
                Ok(totals)
            }
            Measure::Return => {
                let shares = self.stationary(budget)?;
                Ok(self.each(|state| match shares[state].mantissa {
                    0.0 => Scaled::INFINITE,
                    _ => Scaled::ONE.over(shares[state]),
                }))
            }
            Measure::Hitting(home) => {
                let steps = self.each(|_| Scaled::ONE);
                self.towards(home).expected_totals(steps, budget)
            }
        }
    }

    /// The chance that a walker is ever in its start again, where that is in no closed class.
    pub(crate) fn chance_of_return(
        &mut self,
        start: usize,
        budget: &mut Budget,
    ) -> Progress<Scaled> {
        let at_first = self.each(|state| one_if(state == start));
        let visits = self.transient.expected_visits(at_first, budget)?;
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
        let (transitions, mut means) = (Rc::clone(&self.transitions), [0.0; 4]);
        let reduction = match going {
            Some(_) => &mut self.transient,
            None => self.towards(start),
        };
        for mean in &mut means {
            let own = values[start];
            values = reduction.expected_totals(values, budget)?;
            if going.is_none() {
                values[start] = transitions
                    .row(start)
                    .fold(own, |sum, (to, chance)| sum + values[to] * chance);
            }
            *mean = values[start].to_f64();
        }
        let [a, b, c, d] = means;
        let (third, fourth) = (6.0 * (c - b) + a, 24.0 * d - 36.0 * c + 14.0 * b - a);
        Ok([a, 2.0 * b - a, third, fourth])
    }

    fn towards(&mut self, home: usize) -> &mut Reduction {
        self.hitting.take_if(|it| it.0 != home);
        let is_away = |state| self.classes.of[state] == self.classes.of[home] && state != home;
        let make = || (home, Reduction::new(&self.compiled, &is_away));
        &mut self.hitting.get_or_insert_with(make).1
    }

    fn each(&self, value: impl FnMut(usize) -> Scaled) -> Vec<Scaled> {
        (0..self.transitions.states()).map(value).collect()
    }

    fn forward(&self, values: &[Scaled]) -> Vec<Scaled> {
        let mut next = values.to_vec();
        self.transitions.forward(values, &mut next);
        next
    }

    /// For each class, whether it leads to a closed one that has a state in this set, or else outside it.
    fn can_end_in(&self, set: Label, is_in: bool) -> Vec<bool> {
        let (Classes { all, of }, mut can) = (&self.classes, Vec::new());
        for Class {
            states, is_closed, ..
        } in all
        {
            let leads_there = |(to, _): (usize, _)| can.get(of[to]) == Some(&true);
            can.push(states.iter().any(|&state| match is_closed {
                true => self.compiled.model.has(set, state) == is_in,
                false => self.transitions.row(state).any(leads_there),
            }));
        }
        can
    }

    /// From each state, the long-run share of the time in a set.
    fn share_of(&mut self, set: Label, budget: &mut Budget) -> Progress<Vec<Scaled>> {
        let [inside, outside] = [true, false].map(|is_in| self.can_end_in(set, is_in));
        let is_in_doubt = |class: usize| inside[class] && outside[class];
        let mut shares = self.each(|_| Scaled::ZERO);
        for class in (0..inside.len()).filter(|&it| inside[it]) {
            let share = match self.classes.all[class].is_closed {
                _ if !outside[class] => Scaled::ONE,
                false => continue,
                true => {
                    let (stationary, states) =
                        (self.stationary(budget)?, &self.classes.all[class].states);
                    let counted = states
                        .iter()
                        .filter(|&&it| self.compiled.model.has(set, it));
                    counted.map(|&it| stationary[it]).sum()
                }
            };
            self.classes.all[class]
                .states
                .iter()
                .for_each(|&it| shares[it] = share);
        }
        if (0..inside.len()).any(|it| is_in_doubt(it) && !self.classes.all[it].is_closed) {
            let closed = self.each(|it| shares[it] * f64::from(self.classes.around(it).is_closed));
            let mut at_once = closed.clone();
            self.transitions.backward(&closed, &mut at_once);
            let later = self.transient.expected_totals(at_once, budget)?;
            shares = self.each(|state| later[state] + closed[state]);
        }
        Ok(self.each(|state| shares[state].beside(one_if(outside[self.classes.of[state]]))))
    }

    /// Sweeps settle only as fast as walkers come to a root, so each class gets one where they gather.
    fn choose_busy_roots(&mut self, budget: &mut Budget) -> Progress<()> {
        while self.gathering.0 < GATHERING_STEPS {
            budget.spend(self.transitions.cost(), 0, 1)?;
            let (steps, walkers) = &self.gathering;
            let walkers = if *steps == 0 {
                &self.each(|_| Scaled::ONE)
            } else {
                walkers
            };
            self.gathering = (steps + 1, self.forward(walkers));
        }
        if let walkers @ [_, ..] = &std::mem::take(&mut self.gathering.1)[..] {
            for (state, &class) in self.classes.of.iter().enumerate() {
                if walkers[state].to_f64() > walkers[self.roots[class]].to_f64() {
                    self.roots[class] = state;
                }
            }
            self.recurrent = all_but_roots(&self.compiled, &self.classes, &self.roots);
        }
        Ok(())
    }

    /// Each state's long-run share of the time that is spent in its class, if that is closed.
    fn stationary(&mut self, budget: &mut Budget) -> Progress<Rc<[Scaled]>> {
        if let Some(known) = &self.stationary {
            return Ok(Rc::clone(known));
        }
        if !self.recurrent.finish(budget)? {
            self.choose_busy_roots(budget)?;
        }
        let is_root =
            |it| self.classes.around(it).is_closed && self.roots[self.classes.of[it]] == it;
        let roots = self.each(|state| one_if(is_root(state)));
        let between = self
            .recurrent
            .expected_visits(self.forward(&roots), budget)?;
        let mut shares = self.each(|state| between[state] + roots[state]);
        for Class { states, .. } in self.classes.all.iter().filter(|it| it.is_closed) {
            let total: Scaled = states.iter().map(|&it| shares[it]).sum();
            let others = one_if(states.len() > 1);
            for &state in states {
                shares[state] = shares[state].over(total).beside(others);
            }
        }
        self.recurrent = Reduction::new(&self.compiled, &|_| false);
        Ok(Rc::clone(self.stationary.insert(shares.into())))
    }

    /// Each state's expected long-run share of all the time, from some starts.
    fn shares_from(&mut self, start: Label, budget: &mut Budget) -> Progress<Vec<Scaled>> {
        let (shares, at_first) = (self.stationary(budget)?, self.compiled.values(Some(start)));
        let visits = self.transient.expected_visits(at_first.clone(), budget)?;
        let arrivals = self.forward(&visits);
        let entered = |class: &Class| {
            class
                .states
                .iter()
                .map(|&it| arrivals[it] + at_first[it])
                .sum()
        };
        let entered: Vec<Scaled> = self.classes.all.iter().map(entered).collect();
        let mut values = self.each(|state| entered[self.classes.of[state]] * shares[state]);
        if let Label::State(_) = start {
            mark_the_certain(&mut values);
        }
        Ok(values)
    }
}
