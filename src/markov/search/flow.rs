//! A process, step by step: next(t) = Σ now(s) · P(s → t), over the states that can be reached.

use super::found::{Found, Process};
use super::weight::Weight;
use crate::error::Quantity;
use crate::number::Fraction;
use crate::work::{Budget, MEGABYTE, Progress};

/// Past this, the states of earlier steps are forgotten, unless most of them are still in use.
const BYTES_REMEMBERED: usize = 24 * MEGABYTE;
/// After this much work, growth that is on course to pass the limit is refused at once.
const PATIENCE: u64 = 600_000_000;
/// Neighbouring floats share an exponent, so sums are quicker in runs of this many.
const RUN: usize = 32;

pub(crate) struct Flow<P: Process, W> {
    found: Found<P>,
    rewards: Vec<W>,
    pub(crate) steps: usize,
    /// In units of a budget.
    pub(crate) work: u64,
    /// The states in which it goes on, and for each outcome, the weight of having stopped with it.
    going: Vec<(u32, W)>,
    stopped: Vec<W>,
    /// How many states it went on in after each step.
    counts: Vec<usize>,
    /// The step under way: how many states have moved, where they have led, and each one's place there.
    moved: usize,
    next: Vec<(u32, W)>,
    places: Vec<u32>,
}

impl<P: Process, W: Weight> Flow<P, W> {
    /// `limit` is on the states at one step.
    pub(crate) fn new(process: P, limit: Quantity) -> Self {
        let rewards = process.rewards().iter().map(W::of_reward).collect();
        let mut found = Found::new(process, limit);
        let mut next = Vec::new();
        for (state, chance) in found.process.starts() {
            let mut weight = W::nothing();
            weight.add_step(&W::of_reward(&Fraction::ZERO), chance, None);
            next.push((found.number(state), weight));
        }
        let mut flow = Self {
            found,
            rewards,
            steps: 0,
            work: 0,
            going: Vec::new(),
            stopped: Vec::new(),
            counts: Vec::new(),
            moved: 0,
            next,
            places: Vec::new(),
        };
        flow.arrive();
        flow
    }

    /// Takes one step on the way to `goal`.
    pub(crate) fn step(&mut self, goal: usize, budget: &mut Budget) -> Progress<()> {
        self.found.check(self.foreseen(goal))?;
        while let Some((from, weight)) = self.going.get(self.moved) {
            if self.moved.is_multiple_of(RUN) {
                self.found.check(self.next.len())?;
                budget.spend(30, self.steps as u64, goal as u64)?;
            }
            let (row, search) = self.found.row(*from, budget);
            for way in row {
                let to = way.to as usize;
                if to >= self.places.len() {
                    self.places.resize(2 * to + 1, 0);
                }
                if (self.next.get(self.places[to] as usize)).is_none_or(|it| it.0 != way.to) {
                    self.places[to] = self.next.len() as u32;
                    self.next.push((way.to, W::nothing()));
                }
                let reward = self.rewards.get(way.reward as usize);
                self.next[self.places[to] as usize]
                    .1
                    .add_step(weight, way.chance, reward);
            }
            let cost = weight.cost() * (row.len() as u64 + 2);
            budget.charge(cost);
            (self.moved, self.work) = (self.moved + 1, self.work + search + cost);
        }
        self.found.check(self.next.len())?;
        self.steps += 1;
        self.arrive();
        Ok(())
    }

    /// The states at step `goal`, if they go on growing as a power of the steps. 0 until the work is long.
    fn foreseen(&self, goal: usize) -> usize {
        // Quick growth over a few steps often turns back, as an urn's does when it is half empty.
        let has_trend = self.steps >= 30 || (3..goal / 8).contains(&self.steps);
        if self.work < PATIENCE || !has_trend {
            return 0;
        }
        let [earlier, now] =
            [self.steps - 2, self.steps].map(|step| (step as f64, self.counts[step] as f64));
        let power = (now.1 / earlier.1).ln() / (now.0 / earlier.0).ln();
        (now.1 * (goal as f64 / now.0).powf(power)) as usize
    }

    fn arrive(&mut self) {
        self.stopped.resize(self.found.outcomes.len(), W::nothing());
        self.next.retain_mut(|(state, weight)| {
            let known = &self.found.states[*state as usize];
            weight.tidy();
            if known.stops {
                self.stopped[known.outcome as usize].add(weight);
            }
            !known.stops
        });
        std::mem::swap(&mut self.going, &mut self.next);
        self.next.clear();
        self.moved = 0;
        self.counts.push(self.going.len());
        let is_mostly_idle = 2 * self.found.states.len() > 3 * self.going.len();
        if self.found.bytes() > BYTES_REMEMBERED && is_mostly_idle {
            self.found
                .forget_all_but(self.going.iter_mut().map(|it| &mut it.0).collect());
        }
    }

    pub(crate) fn outcome(&self, number: usize) -> &P::Outcome {
        &self.found.outcomes[number]
    }

    /// For each outcome by its number, the weight of having stopped with it.
    pub(crate) fn stopped(&self) -> &[W] {
        &self.stopped
    }

    pub(crate) fn going(&self) -> impl Iterator<Item = &W> {
        self.going.iter().map(|it| &it.1)
    }

    /// The weight of each outcome, if every path were to stop now.
    pub(crate) fn outcomes(&self) -> Vec<W> {
        let outcome = |it: &(u32, W)| self.found.states[it.0 as usize].outcome as usize;
        let mut weights = self.stopped.clone();
        let runs = self.going.chunks(RUN);
        for alike in runs.flat_map(|run| run.chunk_by(|a, b| outcome(a) == outcome(b))) {
            let mut sum = W::nothing();
            alike.iter().for_each(|it| sum.add(&it.1));
            weights[outcome(&alike[0])].add(&sum);
        }
        weights
    }

    pub(crate) fn bytes(&self) -> usize {
        let weights = self.going.capacity() + self.next.capacity() + self.stopped.len();
        self.found.bytes() + weights * size_of::<(u32, W)>()
    }
}
