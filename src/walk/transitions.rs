//! A chain's rows as a sparse matrix of floats, and the two recurrences of a lesson.
//!
//! The states are the squares, in their grid's order, and then one more for being off the board.
//! Every value has an exponent of its own, so one that is tiny beside the others keeps its digits.

use super::Chain;
use crate::number::Scaled;

pub(super) struct Transitions {
    /// Where each state's row starts in `targets` and `chances`, and where the last one ends.
    starts: Vec<u32>,
    targets: Vec<u32>,
    chances: Vec<f64>,
}

impl Transitions {
    pub(super) fn new(chain: &Chain) -> Self {
        let size = chain.size();
        let off_board = size.area() as u32;
        let (mut starts, mut targets, mut chances) = (vec![0], Vec::new(), Vec::new());
        for from in size.squares() {
            for branch in chain.row(from) {
                targets.push(branch.to.map_or(off_board, |to| size.index(to) as u32));
                chances.push(branch.chance.to_f64());
            }
            starts.push(targets.len() as u32);
        }
        targets.push(off_board);
        chances.push(1.0);
        starts.push(targets.len() as u32);
        Self {
            starts,
            targets,
            chances,
        }
    }

    pub(super) fn states(&self) -> usize {
        self.starts.len() - 1
    }

    /// Each state that a move from `from` can lead to, with that move's chance. Some come twice.
    pub(super) fn row(&self, from: usize) -> impl Iterator<Item = (usize, f64)> {
        let row = self.starts[from] as usize..self.starts[from + 1] as usize;
        let targets = self.targets[row.clone()].iter().map(|&to| to as usize);
        targets.zip(self.chances[row].iter().copied())
    }

    /// Conditions on the first move: next(s) = Σ P(s → t) · values(t).
    pub(super) fn backward(&self, values: &[Scaled], next: &mut [Scaled]) {
        let shared = shared_exponent(values);
        for (from, next) in next.iter_mut().enumerate() {
            let terms = self.row(from).map(|(to, chance)| values[to] * chance);
            let sum = match shared {
                Some(exponent) => Scaled::new(terms.map(|it| it.mantissa).sum(), exponent),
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

    fn is_at_most_one(&self, from: usize, values: &[Scaled]) -> bool {
        self.row(from).all(|(to, _)| values[to].mantissa <= 1.0)
    }

    /// Conditions on the last move: next(t) = Σ values(s) · P(s → t). This equals
    /// [`Self::backward`] only if every move is as likely as its reverse.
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
