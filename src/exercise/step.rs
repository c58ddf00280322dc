//! One step of a recurrence, with the step before it given.

use std::iter::repeat_n;

use super::sheet::{CellTerm, Part, Sheet, total};
use crate::markov::{Label, Measure, Model};
use crate::number::slip::Slip;
use crate::number::{Fraction, Ratio};

pub(crate) const MOST_STEPS: usize = 20;
/// Among more cells than this, those that no walker can reach are filled in already.
const FEW: usize = 12;

/// For each state, where a step from it can go.
pub(crate) type Rows = Vec<Vec<(usize, Ratio)>>;

pub(crate) struct Recurrence {
    pub(crate) rows: Rows,
    pub(crate) before: Vec<Fraction>,
    /// What a step from each state adds, in a sum over the first step. Without, it is over the last.
    pub(crate) rewards: Option<Vec<Fraction>>,
    /// The states that have a cell, a step earlier and now.
    pub(crate) listed: [Vec<usize>; 2],
    pub(crate) in_decimals: bool,
}

impl Recurrence {
    /// For step k, which is at least 1.
    pub(crate) fn of(
        model: &dyn Model,
        measure: Measure,
        k: usize,
        listed: Vec<usize>,
        in_decimals: bool,
    ) -> Self {
        let values = |label: Option<Label>| {
            let value = |state| label.map_or(0, |it| model.value(it, state)) as usize;
            Vec::from_iter((0..model.states()).map(|it| Fraction::from(value(it))))
        };
        let (first, reward) = measure.first_and_reward();
        let mut recurrence = Self {
            rows: (0..model.states()).map(|it| model.row(it)).collect(),
            before: values(first),
            rewards: (!matches!(measure, Measure::Distribution(_))).then(|| values(reward)),
            listed: [listed.clone(), listed],
            in_decimals,
        };
        for _ in 1..k {
            recurrence.before = (0..model.states())
                .map(|it| recurrence.value(it, &recurrence.terms(it)))
                .collect();
        }
        recurrence
    }

    fn terms(&self, state: usize) -> Vec<(usize, Ratio)> {
        if self.rewards.is_some() {
            return self.rows[state].clone();
        }
        let rows = self
            .rows
            .iter()
            .enumerate()
            .filter(|it| self.before[it.0] != Fraction::ZERO);
        rows.flat_map(|(from, row)| {
            row.iter()
                .filter(|it| it.0 == state)
                .map(move |it| (from, it.1))
        })
        .collect()
    }

    fn reward(&self, state: usize) -> &Fraction {
        self.rewards
            .as_ref()
            .map_or(&Fraction::ZERO, |it| &it[state])
    }

    fn value(&self, state: usize, terms: &[(usize, Ratio)]) -> Fraction {
        terms.iter().fold(self.reward(state).clone(), |sum, it| {
            &sum + &(&self.before[it.0] * &it.1.into())
        })
    }

    /// A sheet with the step before, and for each state its cell there.
    fn given(&self, whole: Option<u32>) -> (Sheet, Vec<Option<usize>>) {
        let (mut sheet, mut cells) = (Sheet::new(self.in_decimals), vec![None; self.rows.len()]);
        for &state in &self.listed[0] {
            cells[state] = Some(sheet.cells.len());
            sheet
                .push(Part::Before, state, self.before[state].clone(), whole)
                .is_given = true;
        }
        (sheet, cells)
    }

    /// `whole` is 1 if the cells are chances.
    pub(crate) fn sheet(&self, whole: Option<u32>) -> Sheet {
        let (mut sheet, cells) = self.given(whole);
        for &state in &self.listed[1] {
            let used = Vec::from_iter(
                self.terms(state)
                    .into_iter()
                    .filter(|it| cells[it.0].is_some()),
            );
            let reward = (*self.reward(state) != Fraction::ZERO)
                .then(|| CellTerm::of(&[]).times(self.reward(state)));
            let terms = used
                .iter()
                .map(|it| sheet.term(&[it.1], cells[it.0].as_slice()));
            let terms = reward.into_iter().chain(terms).collect();
            let cell = sheet.sum(Part::Now, state, terms, whole);
            let is_stuck = self.rows[state].iter().all(|it| it.0 == state);
            cell.is_given = match self.rewards {
                Some(_) => is_stuck,
                None => used.is_empty() && self.listed[1].len() > FEW,
            };
            cell.may_slip(Slip::MoveTooFew, &self.before[state]);
            cell.may_slip(
                Slip::Unweighted,
                &total(used.iter().map(|it| &self.before[it.0])),
            );
            if self.rewards.is_none() {
                cell.may_slip(Slip::Transposed, &self.value(state, &self.rows[state]));
            } else if let Some(among_safe) = cell
                .exact
                .over(&total(&Vec::from_iter(used.iter().map(|it| it.1.into()))))
            {
                cell.may_slip(Slip::OnlySafe, &among_safe);
            }
        }
        sheet.on_one_denominator(Part::Before);
        sheet.on_one_denominator(Part::Now);
        sheet
    }

    /// From the numbers of walkers that start in each state, the chance that none is there a step later.
    pub(crate) fn emptiness(&self) -> Sheet {
        let (mut sheet, cells) = self.given(None);
        for &state in &self.listed[1] {
            let terms = self.terms(state);
            let misses = terms.chunk_by(|a, b| a.0 == b.0).flat_map(|ways| {
                let (hits, sides) = (
                    ways.iter().map(|it| it.1.ways).sum::<u64>(),
                    ways[0].1.out_of,
                );
                repeat_n(
                    Ratio::new(sides - hits, sides),
                    self.before[ways[0].0].small().unwrap_or(0) as usize,
                )
            });
            let product = sheet.term(&Vec::from_iter(misses), &[]);
            let cell = sheet.sum(Part::Now, state, vec![product], Some(1));
            cell.sources = terms.iter().filter_map(|it| cells[it.0]).collect();
            cell.may_slip(Slip::Complement, &(&Fraction::ONE - &cell.exact));
            cell.may_slip(
                Slip::Overlap,
                &(&Fraction::ONE - &self.value(state, &terms)),
            );
        }
        sheet
    }
}

impl Sheet {
    /// Ends with the sum of the step's cells, each times its state's weight, unless that is one of them.
    pub(crate) fn summed(
        mut self,
        is_answer: bool,
        weight: &dyn Fn(usize) -> Fraction,
        whole: Option<u32>,
    ) -> Self {
        let now = self
            .cells
            .iter()
            .enumerate()
            .filter(|(_, it)| it.part == Part::Now && !it.is_given);
        let terms = now.map(|(at, it)| CellTerm::of(&[at]).times(&weight(it.state)));
        let terms = Vec::from_iter(terms.filter(|it| it.weight != Fraction::ZERO));
        if terms.len() > 1 || terms.iter().any(|it| it.weight != Fraction::ONE) {
            self.sum(
                if is_answer { Part::Answer } else { Part::Total },
                0,
                terms,
                whole,
            );
        }
        self
    }
}
