//! State reduction, after Grassmann, Taksar and Heyman. States are taken out of the chain one by one,
//! and each step through one becomes a step past it. The chance of leaving a state is found by adding
//! up the ways to leave, never as 1 less the chance of staying. Nothing is subtracted, so every number
//! keeps its digits, and is 0 only if no path gives it.

use std::ops::{Add, Mul};

use crate::markov::transitions::Transitions;
use crate::number::Scaled;
use crate::work::{Budget, Progress};

/// A chance in the reduced chain: a float, for speed, unless some product would underflow.
trait Weight: Copy + Add<Output = Self> + Mul<Output = Self> {
    /// The least product that can be trusted.
    const LEAST: f64;

    fn of(chance: Scaled) -> Self;
    fn scaled(self) -> Scaled;
}

impl Weight for f64 {
    const LEAST: f64 = 1e-290;

    fn of(chance: Scaled) -> Self {
        chance.to_f64()
    }

    fn scaled(self) -> Scaled {
        Scaled::new(self, 0).lifted()
    }
}

impl Weight for Scaled {
    const LEAST: f64 = 0.0;

    fn of(chance: Scaled) -> Self {
        chance
    }

    fn scaled(self) -> Scaled {
        self.lifted()
    }
}

/// A state's steps once all the states before it are out. Only the band that holds any is kept.
struct Row<W> {
    /// The chance of a step to each of the states just before it, when that one was taken out.
    before: Vec<W>,
    /// The chance that a step leaves this state at all.
    leaves: Scaled,
    /// Given that it does: the chance of each of the states just after it, the least of those that
    /// are possible, and the chance of a state that is never taken out.
    after: Vec<W>,
    least: f64,
    escapes: Scaled,
}

impl<W> Row<W> {
    fn bytes(&self) -> usize {
        (self.before.len() + self.after.len()) * size_of::<W>()
    }
}

enum Rows {
    Plain(Vec<Row<f64>>),
    Wide(Vec<Row<Scaled>>),
}

pub(super) struct Reduction {
    /// The states to take out. From each of them, some other state must be within reach.
    order: Vec<usize>,
    /// Each state's place in that order.
    places: Vec<Option<usize>>,
    rows: Rows,
}

impl Reduction {
    pub(super) fn new(order: Vec<usize>, states: usize) -> Self {
        let mut places = vec![None; states];
        for (place, &state) in order.iter().enumerate() {
            places[state] = Some(place);
        }
        let rows = Rows::Plain(Vec::new());
        Self {
            order,
            places,
            rows,
        }
    }

    pub(super) fn finish(
        &mut self,
        transitions: &Transitions,
        budget: &mut Budget,
    ) -> Progress<&Self> {
        let moves = |place: usize| {
            let row = transitions.row(self.order[place]);
            row.map(|(to, chance)| (self.places[to], chance)).collect()
        };
        if let Rows::Plain(rows) = &mut self.rows
            && !reduce(rows, self.order.len(), &moves, budget)?
        {
            self.rows = Rows::Wide(Vec::new());
        }
        if let Rows::Wide(rows) = &mut self.rows {
            reduce(rows, self.order.len(), &moves, budget)?;
        }
        Ok(self)
    }

    pub(super) fn bytes(&self) -> usize {
        match &self.rows {
            Rows::Plain(rows) => rows.iter().map(Row::bytes).sum(),
            Rows::Wide(rows) => rows.iter().map(Row::bytes).sum(),
        }
    }

    /// Solves v(s) = c(s) + Σ P(s → t) v(t), where v is 0 on the states that stay in.
    pub(super) fn expected_totals(&self, c: &[Scaled]) -> Vec<Scaled> {
        self.solved(c, |values| match &self.rows {
            Rows::Plain(rows) => from_the_right(rows, values),
            Rows::Wide(rows) => from_the_right(rows, values),
        })
    }

    /// Solves x(t) = b(t) + Σ x(s) P(s → t): the expected visits to each state, by walkers that
    /// start as `b` says, until they come to a state that stays in.
    pub(super) fn expected_visits(&self, b: &[Scaled]) -> Vec<Scaled> {
        self.solved(b, |values| match &self.rows {
            Rows::Plain(rows) => from_the_left(rows, values),
            Rows::Wide(rows) => from_the_left(rows, values),
        })
    }

    fn solved(&self, given: &[Scaled], solve: impl FnOnce(&mut [Scaled])) -> Vec<Scaled> {
        let mut values = Vec::from_iter(self.order.iter().map(|&it| given[it].lifted()));
        solve(&mut values);
        let value = |place: &Option<usize>| place.map_or(Scaled::ZERO, |it| values[it]);
        self.places.iter().map(value).collect()
    }
}

/// The places that the state in a place moves to, with their chances.
type Moves<'a> = &'a dyn Fn(usize) -> Vec<(Option<usize>, f64)>;

/// Adds rows until there are `count`. Gives false if a product is too small for this kind of weight.
fn reduce<W: Weight>(
    rows: &mut Vec<Row<W>>,
    count: usize,
    moves: Moves,
    budget: &mut Budget,
) -> Progress<bool> {
    let zero = W::of(Scaled::ZERO);
    let mut row = vec![zero; count];
    while let own = rows.len()
        && own < count
    {
        let band = rows.last().map_or(0, |it| it.before.len() * it.after.len());
        let cost = 200 + band * size_of::<W>() / 16;
        budget.spend(cost as u64, own as u64, count as u64)?;
        let (mut first, mut end, mut escapes) = (own, own + 1, Scaled::ZERO);
        for (to, chance) in moves(own) {
            let chance = Scaled::ONE * chance;
            match to {
                Some(to) => {
                    (row[to], first, end) =
                        (row[to] + W::of(chance), first.min(to), end.max(to + 1))
                }
                None => escapes = escapes + chance,
            }
        }
        for (place, through) in rows.iter().enumerate().skip(first) {
            let (weight, chance) = (row[place], row[place].scaled());
            if chance.mantissa == 0.0 {
                continue;
            }
            if chance.to_f64() * through.least < W::LEAST {
                return Ok(false);
            }
            for (sum, &onward) in row[place + 1..].iter_mut().zip(&through.after) {
                *sum = *sum + weight * onward;
            }
            end = end.max(place + 1 + through.after.len());
            escapes = escapes + chance * through.escapes;
        }
        let onward = row[own + 1..end].iter().map(|it| it.scaled());
        let leaves = onward.clone().fold(escapes, Add::add).lifted();
        let shares: Vec<Scaled> = onward.map(|it| it.over(leaves)).collect();
        let possible = shares.iter().filter(|it| it.mantissa > 0.0);
        rows.push(Row {
            before: row[first..own].to_vec(),
            leaves,
            least: possible.map(|it| it.to_f64()).fold(1.0, f64::min),
            after: shares.into_iter().map(W::of).collect(),
            escapes: escapes.over(leaves),
        });
        row[first..end].fill(zero);
    }
    Ok(true)
}

fn dot<W: Weight>(start: Scaled, weights: &[W], values: &[Scaled]) -> Scaled {
    let terms = weights.iter().zip(values);
    (terms.fold(start, |sum, (it, &value)| sum + it.scaled() * value)).lifted()
}

fn spread<W: Weight>(value: Scaled, weights: &[W], sums: &mut [Scaled]) {
    for (sum, weight) in sums.iter_mut().zip(weights) {
        *sum = *sum + weight.scaled() * value;
    }
}

fn from_the_right<W: Weight>(rows: &[Row<W>], values: &mut [Scaled]) {
    for (own, row) in rows.iter().enumerate() {
        values[own] =
            dot(values[own], &row.before, &values[own - row.before.len()..]).over(row.leaves);
    }
    for (own, row) in rows.iter().enumerate().rev() {
        values[own] = dot(values[own], &row.after, &values[own + 1..]);
    }
}

fn from_the_left<W: Weight>(rows: &[Row<W>], values: &mut [Scaled]) {
    for (own, row) in rows.iter().enumerate() {
        spread(values[own], &row.after, &mut values[own + 1..]);
    }
    for (own, row) in rows.iter().enumerate().rev() {
        values[own] = values[own].over(row.leaves);
        let first = own - row.before.len();
        spread(values[own], &row.before, &mut values[first..]);
    }
}
