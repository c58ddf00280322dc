//! The states of one cut, taken out of a dense table of their own steps and those of their border.

use super::dissection::{Cut, Dissection, STAYS};
use crate::markov::dense::{Weight, add_rows};
use crate::markov::transitions::Transitions;
use crate::number::Scaled;
use crate::work::{Budget, Progress};

/// Columns are the cut's own states, then its border, and then all the states that stay in.
pub(super) struct Front<W> {
    width: usize,
    /// A row for each of its own. Before the diagonal: the chance of a step to each state, when that
    /// was taken out. On it: the chance that a step leaves at all. After it: where to, given that it does.
    own: Vec<W>,
    /// For each state of the border, the chances of a step to the cut's own.
    into: Vec<W>,
    /// The least chance in all of that.
    least: f64,
}

/// The steps among a border, and on to the states that stay in, that go through all that it surrounds.
struct Passing<W> {
    cut: usize,
    chances: Vec<W>,
}

pub(super) struct Fronts<W> {
    done: Vec<Front<W>>,
    passing: Vec<Passing<W>>,
    /// The front under way, and its border's rows but for their first part.
    open: Option<(Front<W>, Vec<W>)>,
    rows_done: usize,
    /// Each place's column in it.
    columns: Vec<usize>,
}

impl Cut {
    fn places(&self) -> impl Iterator<Item = usize> {
        self.own
            .clone()
            .chain(self.border.iter().map(|&it| it as usize))
    }
}

impl<W> Front<W> {
    /// The rows that are finished before this one, its steps to their states, and its other steps.
    #[inline]
    fn parts<'a>(
        &'a mut self,
        rest: &'a mut [W],
        count: usize,
        row: usize,
    ) -> (&'a [W], &'a mut [W], &'a mut [W]) {
        let (finished, later) = self.own.split_at_mut(row.min(count) * self.width);
        let others = self.width - count;
        let (through, onward) = match row.checked_sub(count) {
            None => later[..self.width].split_at_mut(row),
            Some(at) => (
                &mut self.into[at * count..][..count],
                &mut rest[at * others..][..others],
            ),
        };
        (finished, through, onward)
    }
}

/// Sends a row's steps to the finished states on to where those lead.
#[inline(never)]
fn pass_on<W: Weight>(through: &mut [W], onward: &mut [W], rows: &[W], width: usize) {
    let count = through.len();
    for first in (0..count).step_by(4) {
        let end = count.min(first + 4);
        for state in first..end {
            for later in state + 1..end {
                through[later] = through[later] + through[state] * rows[state * width + later];
            }
        }
        let (weights, later) = through[first..].split_at_mut(end - first);
        add_rows(later, weights, &rows[first * width + end..], width);
    }
    add_rows(
        onward,
        through,
        rows.get(count..).unwrap_or_default(),
        width,
    );
}

impl<W: Weight> Fronts<W> {
    pub(super) fn new() -> Self {
        Self {
            done: Vec::new(),
            passing: Vec::new(),
            open: None,
            rows_done: 0,
            columns: Vec::new(),
        }
    }

    pub(super) fn bytes(&self) -> usize {
        self.done
            .iter()
            .map(|it| it.own.len() + it.into.len())
            .sum::<usize>()
            * size_of::<W>()
    }

    /// Gathers the chain's steps that first touch this cut, and those that pass through its parts.
    fn gather(
        &mut self,
        Dissection {
            order,
            places,
            cuts,
        }: &Dissection,
        transitions: &Transitions,
    ) -> (Front<W>, Vec<W>) {
        let cut = &cuts[self.done.len()];
        let (count, border) = (cut.own.len(), cut.border.len());
        let width = count + border + 1;
        self.columns.resize(order.len(), 0);
        cut.places()
            .enumerate()
            .for_each(|(column, place)| self.columns[place] = column);
        let mut front = Front {
            width,
            own: vec![W::ZERO; count * width],
            into: vec![W::ZERO; border * count],
            least: 1.0,
        };
        let mut rest = vec![W::ZERO; border * (border + 1)];
        let mut add = |row: usize, columns: &[usize], chances: &[W]| {
            let (_, first, second) = front.parts(&mut rest, count, row);
            for (&column, &chance) in columns.iter().zip(chances) {
                let sum = first
                    .get_mut(column)
                    .unwrap_or_else(|| &mut second[column - row.min(count)]);
                *sum = *sum + chance;
            }
        };
        for from in cut
            .own
            .clone()
            .chain(cut.sources.iter().map(|&it| it as usize))
        {
            let end = if cut.own.contains(&from) {
                STAYS as usize
            } else {
                cut.own.end - 1
            };
            for (to, chance) in transitions.row(order[from]) {
                if (cut.own.start..=end).contains(&(places[to] as usize)) {
                    let column = self
                        .columns
                        .get(places[to] as usize)
                        .map_or(width - 1, |&it| it);
                    add(
                        self.columns[from],
                        &[column],
                        &[W::of(Scaled::ONE * chance)],
                    );
                }
            }
        }
        for Passing { cut: part, chances } in self.passing.split_off(self.passing.len() - cut.parts)
        {
            let columns = Vec::from_iter(
                cuts[part]
                    .border
                    .iter()
                    .map(|&it| self.columns[it as usize])
                    .chain([width - 1]),
            );
            for (&row, chances) in columns.iter().zip(chances.chunks(columns.len())) {
                add(row, &columns, chances);
            }
        }
        (front, rest)
    }

    /// Gives false if a product may be too small for this kind of weight.
    pub(super) fn finish(
        &mut self,
        dissection: &Dissection,
        transitions: &Transitions,
        budget: &mut Budget,
    ) -> Progress<bool> {
        while let Some(cut) = dissection.cuts.get(self.done.len()) {
            let open = self
                .open
                .take()
                .unwrap_or_else(|| self.gather(dissection, transitions));
            let (front, rest) = self.open.insert(open);
            let (count, width) = (cut.own.len(), front.width);
            for row in self.rows_done..width - 1 {
                let cost = (row.min(count) + 8) * width * size_of::<W>().pow(2) / 128;
                budget.spend(
                    cost as u64,
                    self.done.len() as u64,
                    dissection.cuts.len() as u64,
                )?;
                let (finished, through, onward) = front.parts(rest, count, row);
                pass_on(through, onward, finished, width);
                if row < count {
                    let leaves = onward[1..].iter().fold(W::ZERO, |sum, &it| sum + it);
                    onward.iter_mut().for_each(|it| *it = it.over(leaves));
                    onward[0] = leaves;
                }
                self.rows_done = row + 1;
            }
            if let Some((mut front, chances)) = self.open.take() {
                front.least = W::least(&front.own).min(W::least(&front.into));
                if front.least * front.least < W::LEAST {
                    return Ok(false);
                }
                self.passing.push(Passing {
                    cut: self.done.len(),
                    chances,
                });
                self.done.push(front);
            }
            self.rows_done = 0;
        }
        Ok(true)
    }

    /// Goes through the fronts and then back, in numbers of kind V, each time with that front's values
    /// side by side. Gives nothing if one is too small or too large for them.
    pub(super) fn solve<V: Weight>(
        &self,
        cuts: &[Cut],
        given: &[Scaled],
        is_from_the_left: bool,
        as_value: fn(W) -> V,
    ) -> Option<Vec<Scaled>> {
        let mut values = Vec::from_iter(given.iter().map(|&it| V::of(it)));
        given
            .iter()
            .zip(&values)
            .all(|(given, it)| it.is_zero() == (given.mantissa == 0.0))
            .then_some(())?;
        let dot = |start: V, weights: &[W], values: &[V]| {
            weights
                .iter()
                .zip(values)
                .fold(start, |sum, (&it, &value)| sum + as_value(it) * value)
        };
        let spread = |value: V, weights: &[W], sums: &mut [V]| {
            sums.iter_mut()
                .zip(weights)
                .for_each(|(sum, &it)| *sum = *sum + as_value(it) * value);
        };
        let all = cuts
            .iter()
            .zip(&self.done)
            .filter(|it| !it.0.own.is_empty());
        for ((cut, front), is_back) in all
            .clone()
            .map(|it| (it, false))
            .chain(all.rev().map(|it| (it, true)))
        {
            let (count, mut near) = (
                cut.own.len(),
                Vec::from_iter(cut.places().map(|it| values[it])),
            );
            let (rows, into) = (
                front.own.chunks(front.width).enumerate(),
                front.into.chunks(count).enumerate(),
            );
            match (is_from_the_left, is_back) {
                (false, false) => {
                    rows.for_each(|(at, row)| {
                        near[at] = dot(near[at], &row[..at], &near).over(as_value(row[at]))
                    });
                    into.for_each(|(at, row)| near[count + at] = dot(near[count + at], row, &near));
                }
                (false, true) => rows.rev().for_each(|(at, row)| {
                    near[at] = dot(near[at], &row[at + 1..], &near[at + 1..])
                }),
                (true, false) => {
                    rows.for_each(|(at, row)| spread(near[at], &row[at + 1..], &mut near[at + 1..]))
                }
                (true, true) => {
                    into.for_each(|(at, row)| spread(near[count + at], row, &mut near));
                    for (at, row) in rows.rev() {
                        near[at] = near[at].over(as_value(row[at]));
                        spread(near[at], &row[..at], &mut near);
                    }
                }
            }
            (V::least(&near) * front.least >= V::LEAST && !near.iter().any(|it| it.is_too_large()))
                .then_some(())?;
            cut.places()
                .zip(near)
                .for_each(|(place, it)| values[place] = it);
        }
        Some(values.into_iter().map(V::scaled).collect())
    }
}
