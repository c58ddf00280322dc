//! A chain's rows as a sparse matrix of floats, and the two recurrences of a lesson.
//!
//! Every value has an exponent of its own, so one that is tiny beside the others keeps its digits.

use crate::number::{Ratio, Scaled};

pub(super) struct Transitions {
    /// Where each state's row starts in `targets` and `chances`, and where the last one ends.
    starts: Vec<u32>,
    targets: Vec<u32>,
    chances: Vec<f64>,
}

impl Transitions {
    pub(super) fn new(rows: impl Iterator<Item = Vec<(usize, Ratio)>>) -> Self {
        let (mut starts, mut targets, mut chances) = (vec![0], Vec::new(), Vec::new());
        for row in rows {
            targets.extend(row.iter().map(|it| it.0 as u32));
            chances.extend(row.iter().map(|it| it.1.to_f64()));
            starts.push(targets.len() as u32);
        }
        Self {
            starts,
            targets,
            chances,
        }
    }

    /// From a full table, by rows.
    pub(super) fn of_dense(rows: &[f64], states: usize) -> Self {
        let (mut starts, mut targets, mut chances) = (vec![0], Vec::new(), Vec::new());
        for row in rows.chunks(states) {
            for (to, &chance) in (0..).zip(row).filter(|it| *it.1 > 0.0) {
                targets.push(to);
                chances.push(chance);
            }
            starts.push(targets.len() as u32);
        }
        Self {
            starts,
            targets,
            chances,
        }
    }

    /// With each step turned round. Its rows need not add up to 1.
    pub(super) fn transposed(&self) -> Self {
        let mut starts = vec![0; self.starts.len()];
        self.targets.iter().for_each(|&to| starts[to as usize] += 1);
        (1..starts.len()).for_each(|it| starts[it] += starts[it - 1]);
        let (mut targets, mut chances) = (self.targets.clone(), self.chances.clone());
        for from in (0..self.states()).rev() {
            for (to, chance) in self.row(from) {
                starts[to] -= 1;
                (targets[starts[to] as usize], chances[starts[to] as usize]) =
                    (from as u32, chance);
            }
        }
        Self {
            starts,
            targets,
            chances,
        }
    }

    pub(super) fn states(&self) -> usize {
        self.starts.len() - 1
    }

    /// Each state that a step from `from` can lead to, with that step's chance. Some come twice.
    #[inline]
    pub(super) fn row(&self, from: usize) -> impl Iterator<Item = (usize, f64)> {
        let row = self.starts[from] as usize..self.starts[from + 1] as usize;
        let targets = self.targets[row.clone()].iter().map(|&to| to as usize);
        targets.zip(self.chances[row].iter().copied())
    }

    /// Conditions on the first step: next(s) = Σ P(s → t) · values(t).
    pub(super) fn backward(&self, values: &[Scaled], next: &mut [Scaled]) {
        let shared = shared_exponent(values);
        for (from, next) in next.iter_mut().enumerate() {
            let terms = self.row(from).map(|(to, chance)| values[to] * chance);
            let sum = match shared {
                Some(exponent) => Scaled::new(self.mean_mantissa(from, values), exponent),
                None => terms.fold(Scaled::ZERO, |sum, term| sum + term),
            };
            let first = values[self.targets[self.starts[from] as usize] as usize];
            // Whatever rounding says, equal values average to themselves, and no others to 1.
            *next = match sum.lifted() {
                _ if self.row(from).all(|(to, _)| values[to] == first) => first,
                sum if sum.mantissa >= 1.0 && self.is_at_most_one(from, values) => {
                    Scaled::NEARLY_ONE
                }
                sum => sum,
            };
        }
    }

    #[inline]
    fn mean_mantissa(&self, from: usize, values: &[Scaled]) -> f64 {
        let row = self.starts[from] as usize..self.starts[from + 1] as usize;
        let term = |to: u32, chance: f64| values[to as usize].mantissa * chance;
        // Four sums, so that no addition has to wait for the last.
        let (targets, last_targets) = self.targets[row.clone()].as_chunks::<4>();
        let (chances, last_chances) = self.chances[row].as_chunks::<4>();
        let mut sums = [0.0; 4];
        for (to, chances) in targets.iter().zip(chances) {
            (0..4).for_each(|at| sums[at] += term(to[at], chances[at]));
        }
        let last = last_targets.iter().zip(last_chances);
        last.fold(sums.iter().sum(), |sum, (&to, &chance)| {
            sum + term(to, chance)
        })
    }

    fn is_at_most_one(&self, from: usize, values: &[Scaled]) -> bool {
        self.row(from).all(|(to, _)| values[to].mantissa <= 1.0)
    }

    /// Conditions on the last step: next(t) = Σ values(s) · P(s → t). This equals
    /// [`Self::backward`] only if every step is as likely as its reverse.
    pub(super) fn forward(&self, values: &[Scaled], next: &mut [Scaled]) {
        let shared = shared_exponent(values);
        next.fill(Scaled::new(0.0, shared.unwrap_or(0)));
        let held = values
            .iter()
            .enumerate()
            .filter(|(_, it)| it.mantissa > 0.0);
        for (from, &value) in held {
            for (to, chance) in self.row(from) {
                match shared {
                    Some(_) => next[to].mantissa += value.mantissa * chance,
                    None => next[to] = next[to] + value * chance,
                }
            }
        }
        next.iter_mut().for_each(|it| *it = it.lifted());
    }

    /// The work of one step, in units of a budget.
    pub(super) fn cost(&self) -> u64 {
        (2 * self.targets.len() + 4 * self.starts.len()) as u64 + 30
    }
}

/// Most often all the values have one exponent, and can then be added as plain floats.
fn shared_exponent(values: &[Scaled]) -> Option<i32> {
    let mut held = values.iter().filter(|it| it.mantissa > 0.0);
    let exponent = held.next()?.exponent;
    held.all(|it| it.exponent == exponent).then_some(exponent)
}

/// A walker is certain to be in a state only if it can be in no other, whatever rounding says.
pub(super) fn mark_the_certain(chances: &mut [Scaled]) {
    let is_alone = chances
        .iter()
        .filter(|it| it.mantissa > 0.0)
        .nth(1)
        .is_none();
    for chance in chances {
        *chance = chance.lifted();
        if chance.mantissa >= 0.5 {
            *chance = chance.beside(Scaled::ONE * f64::from(!is_alone));
        }
    }
}
