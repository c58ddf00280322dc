//! The same reduction in whole numbers. Each row is divided by the pivot before last, which Bareiss
//! showed to leave no remainder, so the numbers grow no longer than the answer's.

use num_bigint::BigUint;

use crate::markov::classes::{Class, Classes};
use crate::markov::model::{Label, Measure, Model};
use crate::work::{Budget, Cached, Progress};

/// After a column for each state, a row has its ways to stop that count, its other ways to stop,
/// and its reward.
const COUNTED: usize = 0;
const OTHER: usize = 1;
const REWARD: usize = 2;

/// A walk from one state, which makes at least one step and stops on some states.
pub(in crate::markov) struct FirstStop {
    /// One for each state that it does not stop on, and then one for the first step.
    rows: Vec<Vec<BigUint>>,
    /// The state that is being taken out, the next row to take it out of, and the last pivot.
    pivot: usize,
    row: usize,
    divisor: BigUint,
}

impl FirstStop {
    /// `stops` says whether a stop on a state counts, if the walk stops there. Without a `reward`, each step has 1.
    fn new(
        model: &dyn Model,
        from: usize,
        reward: Option<Label>,
        stops: &dyn Fn(usize) -> Option<bool>,
    ) -> Self {
        let going: Vec<usize> = (0..model.states())
            .filter(|&it| stops(it).is_none())
            .collect();
        let row = |&state: &usize| {
            let mut row = vec![BigUint::ZERO; going.len() + 3];
            for (to, chance) in model.row(state) {
                let is_counted = stops(to) == Some(true);
                let stop = going.len() + if is_counted { COUNTED } else { OTHER };
                row[going.binary_search(&to).unwrap_or(stop)] += chance.ways;
                row[going.len() + REWARD] += chance.ways;
            }
            row[going.len() + REWARD] *= reward.map_or(1, |it| model.value(it, state));
            row
        };
        Self {
            rows: going.iter().chain([&from]).map(row).collect(),
            pivot: 0,
            row: 1,
            divisor: 1u8.into(),
        }
    }

    /// The expected reward, which is infinite if the walk may stop in a way that does not count.
    fn mean(&mut self, budget: &mut Budget) -> Progress<Fraction> {
        let ends = self.finish(budget)?;
        Ok(match ends[OTHER] == BigUint::ZERO {
            true => (ends[REWARD].clone(), ends[COUNTED].clone()),
            false => (1u8.into(), BigUint::ZERO),
        })
    }

    /// The first step's three last columns, once all the states are out.
    fn finish(&mut self, budget: &mut Budget) -> Progress<&[BigUint]> {
        let states = self.rows.len() - 1;
        while self.pivot < states {
            let (done, rest) = self.rows.split_at_mut(self.pivot + 1);
            let (pivot, onward) = (self.pivot, &done[self.pivot]);
            let leaves: BigUint = onward[pivot + 1..states + REWARD].iter().sum();
            for row in &mut rest[self.row - pivot - 1..] {
                let limbs = 4 + leaves.bits() / 32;
                let cost = 4 * limbs * limbs * (states - pivot) as u64;
                budget.spend(cost, pivot as u64, states as u64)?;
                let through = row[pivot].clone();
                for (ways, onward) in row.iter_mut().zip(onward).skip(pivot + 1) {
                    *ways = (&*ways * &leaves + &through * onward) / &self.divisor;
                }
                self.row += 1;
            }
            (self.pivot, self.row, self.divisor) = (pivot + 1, pivot + 2, leaves);
        }
        Ok(&self.rows[states][states..])
    }
}

/// A top and a bottom. The bottom is 0 for an infinite answer.
type Fraction = (BigUint, BigUint);

/// One answer in the end, as a fraction.
pub(in crate::markov) enum ExactEnd {
    Mean(FirstStop),
    /// For some closed classes each: the walk that may end in them. Where only some of a class's
    /// states count, two round trips follow, for its steps in those and for all its steps.
    Share(Vec<Vec<FirstStop>>),
}

impl Cached for ExactEnd {}

impl ExactEnd {
    pub(in crate::markov) fn new(
        model: &dyn Model,
        classes: &Classes,
        measure: Measure,
        start: usize,
    ) -> Self {
        let settling = |reward, counts: &dyn Fn(usize) -> bool| {
            FirstStop::new(model, start, reward, &|it| {
                classes.around(it).is_closed.then(|| counts(classes.of[it]))
            })
        };
        let round_trip = |home: usize, reward| {
            let is_away = |state| classes.of[state] == classes.of[home] && state != home;
            FirstStop::new(model, home, reward, &|state| {
                (!is_away(state)).then_some(state == home)
            })
        };
        let labelled = |label| {
            let count = |it: &Class| it.states.iter().filter(|&&it| model.has(label, it)).count();
            Vec::from_iter(classes.all.iter().map(count))
        };
        match measure {
            Measure::Chance(set) => {
                let inside = labelled(set);
                let mut terms = vec![vec![settling(None, &|it| {
                    inside[it] == classes.all[it].states.len()
                })]];
                for (at, class) in classes.all.iter().enumerate() {
                    if class.is_closed && (1..class.states.len()).contains(&inside[at]) {
                        let [steps_inside, steps] =
                            [Some(set), None].map(|it| round_trip(class.states[0], it));
                        terms.push(vec![settling(None, &|it| it == at), steps_inside, steps]);
                    }
                }
                Self::Share(terms)
            }
            Measure::Total(reward) => {
                let rewarded = labelled(reward);
                Self::Mean(settling(Some(reward), &|it| rewarded[it] == 0))
            }
            _ => Self::Mean(round_trip(start, None)),
        }
    }

    pub(in crate::markov) fn finish(&mut self, budget: &mut Budget) -> Progress<Fraction> {
        let terms = match self {
            Self::Mean(walk) => return walk.mean(budget),
            Self::Share(terms) => terms,
        };
        let mut sum: Fraction = (BigUint::ZERO, 1u8.into());
        for walks in terms {
            let ends = walks[0].finish(budget)?;
            let (mut top, mut bottom) = (ends[COUNTED].clone(), &ends[COUNTED] + &ends[OTHER]);
            if let [_, inside, all] = &mut walks[..] {
                let (inside, all) = (inside.mean(budget)?, all.mean(budget)?);
                (top, bottom) = (top * inside.0 * all.1, bottom * inside.1 * all.0);
            }
            sum = (sum.0 * &bottom + top * &sum.1, sum.1 * bottom);
        }
        Ok(sum)
    }
}
