//! A process in the end. Its states are taken out one by one, as in `end/reduction.rs`, but each step
//! carries its reward along, so the rewards of the paths to each outcome are known apart.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::found::{Found, Process};
use super::weight::{Mass, Number, Weight};
use crate::error::Quantity;
use crate::number::Fraction;
use crate::work::{Budget, Progress};

/// Some 80 MB of floats.
const MOST_ENTRIES: usize = 1_500_000;

/// Where a step can lead: column 2s is state s, column 1 is never stopping, and 2o + 3 is outcome o.
type Column = usize;
const NEVER: Column = 1;

pub(crate) struct Settling<P: Process, N> {
    found: Found<P>,
    rewards: Vec<Mass<N>>,
    /// In units of a budget.
    pub(crate) work: u64,
    /// For each state that has been searched from, the first state that it leads to.
    earliest: Vec<usize>,
    /// For each state that is out, where it leads among the later ones and the ends.
    rows: Vec<Vec<(Column, Mass<N>)>>,
    /// How many of those rows are no longer needed, and the entries in the others.
    dropped: usize,
    entries: usize,
    /// The paths from the start to each column, through states that are out.
    arrived: Vec<Mass<N>>,
    /// The row that is being worked out.
    row: Vec<Option<Mass<N>>>,
}

impl<P: Process, N: Number> Settling<P, N> {
    /// `limit` is on all the states.
    pub(crate) fn new(process: P, limit: Quantity) -> Self {
        Self {
            rewards: process.rewards().iter().map(Mass::of_reward).collect(),
            found: Found::new(process, limit),
            work: 0,
            earliest: Vec::new(),
            rows: Vec::new(),
            dropped: 0,
            entries: 0,
            arrived: Vec::new(),
            row: Vec::new(),
        }
    }

    /// Does a part of the work, and says whether there was none left.
    pub(crate) fn go_on(&mut self, budget: &mut Budget) -> Progress<bool> {
        let states = self.found.states.len();
        if states > 0 && self.rows.len() == states {
            return Ok(true);
        }
        self.found.check(if self.entries > MOST_ENTRIES {
            usize::MAX
        } else {
            states
        })?;
        let done = self.earliest.len() + self.rows.len();
        budget.spend(20, done as u64, 2 * states as u64)?;
        if states == 0 {
            for (state, _) in self.found.process.starts() {
                self.found.number(state);
            }
        } else if self.earliest.len() < states {
            self.search(budget);
        } else if self.arrived.is_empty() {
            self.begin();
        } else {
            self.take_out(budget);
        }
        Ok(false)
    }

    fn search(&mut self, budget: &mut Budget) {
        let (from, mut earliest) = (self.earliest.len(), usize::MAX);
        if !self.found.states[from].stops {
            let (row, cost) = self.found.row(from as u32, budget);
            let targets = Vec::from_iter(row.iter().map(|it| it.to as usize));
            let going = targets
                .into_iter()
                .filter(|&it| !self.found.states[it].stops);
            (earliest, self.work) = (going.fold(earliest, usize::min), self.work + cost);
        }
        self.earliest.push(earliest);
    }

    /// From here on, `earliest` is over each state and all that come after it.
    fn begin(&mut self) {
        for state in (1..self.earliest.len()).rev() {
            self.earliest[state - 1] = self.earliest[state - 1].min(self.earliest[state]);
        }
        let columns = 2 * self.found.states.len() + 2;
        (self.arrived, self.row) = (vec![Mass::nothing(); columns], vec![None; columns]);
        for (state, chance) in self.found.process.starts() {
            let state = self.found.number(state);
            let column = self.column(state);
            self.arrived[column].add_step(&Mass::of_reward(&Fraction::ZERO), chance, None);
        }
    }

    fn column(&self, state: u32) -> Column {
        match &self.found.states[state as usize] {
            known if known.stops => 2 * known.outcome as usize + 3,
            _ => 2 * state as usize,
        }
    }

    fn take_out(&mut self, budget: &mut Budget) {
        let own = self.rows.len();
        while self.dropped < own.min(self.earliest[own]) {
            self.entries -= std::mem::take(&mut self.rows[self.dropped]).len();
            self.dropped += 1;
        }
        if self.found.states[own].stops {
            return self.rows.push(Vec::new());
        }
        let (mut onward, cost) = self.past_those_out(own, budget);
        let round = onward
            .iter()
            .position(|it| it.0 == 2 * own)
            .map(|at| onward.remove(at).1);
        let mut leaves = N::of(&Fraction::ZERO);
        onward.iter().for_each(|it| leaves.add(&it.1.chance));
        if onward.is_empty() {
            onward.push((NEVER, Mass::of_reward(&Fraction::ZERO)));
        } else if let Some(rounds) = round.map(|it| it.repeated(&leaves)) {
            onward
                .iter_mut()
                .for_each(|it| it.1 = rounds.then(&it.1).reduced());
        }
        let here = std::mem::replace(&mut self.arrived[2 * own], Mass::nothing()).reduced();
        for (column, mass) in &onward {
            self.arrived[*column].add(&here.then(mass));
        }
        let cost = cost + Self::cost_of(&here) * onward.len() as u64;
        budget.charge(cost);
        (self.work, self.entries) = (self.work + cost, self.entries + onward.len());
        self.rows.push(onward);
    }

    /// Of a product and a sum. For fractions that is quadratic in their length.
    fn cost_of(mass: &Mass<N>) -> u64 {
        mass.cost().pow(2) / 16 + 40
    }

    /// A state's row, in which each step to a state that is out goes on from there; and the work.
    fn past_those_out(&mut self, own: usize, budget: &mut Budget) -> (Vec<(Column, Mass<N>)>, u64) {
        let (ways, certain) = (
            self.found.row(own as u32, budget).0.to_vec(),
            Mass::of_reward(&Fraction::ZERO),
        );
        let mut waiting = BinaryHeap::new();
        let add =
            |row: &mut [Option<Mass<N>>], waiting: &mut BinaryHeap<_>, column: Column, mass| {
                let sum = row[column].get_or_insert_with(|| {
                    waiting.push(Reverse(column));
                    Mass::nothing()
                });
                sum.add(&mass);
            };
        for way in ways {
            let (column, mut step) = (self.column(way.to), Mass::nothing());
            step.add_step(&certain, way.chance, self.rewards.get(way.reward as usize));
            add(&mut self.row, &mut waiting, column, step);
        }
        let (mut onward, mut cost) = (Vec::new(), 0);
        // An end may be reached again after it has been passed, so the ends stay in the row until last.
        while let Some(Reverse(column)) = waiting.pop() {
            if column % 2 == 1 || column >= 2 * own {
                onward.push(column);
            } else if let Some(through) = self.row[column].take().map(Mass::reduced) {
                for (next, mass) in &self.rows[column / 2] {
                    add(&mut self.row, &mut waiting, *next, through.then(mass));
                    cost += Self::cost_of(&through);
                }
            }
        }
        let entry = |column: Column| Some((column, self.row[column].take()?.reduced()));
        (onward.into_iter().filter_map(entry).collect(), cost)
    }

    /// Once the work is done: each outcome that it may stop with, and the paths that do.
    pub(crate) fn outcomes(&self) -> impl Iterator<Item = (&P::Outcome, &Mass<N>)> {
        self.found
            .outcomes
            .iter()
            .zip(self.arrived.iter().skip(3).step_by(2))
    }

    pub(crate) fn never(&self) -> &N {
        &self.arrived[NEVER].chance
    }

    pub(crate) fn bytes(&self) -> usize {
        self.found.bytes() + (self.entries + 2 * self.arrived.len()) * size_of::<Mass<N>>()
    }
}
