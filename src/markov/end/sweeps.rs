//! The equations of a [reduction](super::reduction) that would take too much memory, solved by
//! Gauss and Seidel's sweeps. They start from 0 and only ever add, so tiny numbers keep their digits.
//! A [`Course`] leaps over most of them.

use std::rc::Rc;

use crate::error::{Cause, Quantity};
use crate::markov::course::{Course, Map};
use crate::markov::transitions::Transitions;
use crate::number::Scaled;
use crate::work::{Budget, Progress, part_of};

const SWEEPS_IN_A_BLOCK: usize = 20;
/// What is missing fades geometrically. If twice the sweeps add only this share, that share of it is left.
const SETTLED: f64 = 1e-6;
/// Past this many blocks, rounding would spoil the ninth digit.
const FARTHEST: usize = 1 << 19;
const MOST_WORK: usize = 400;

pub(super) struct Sweeps {
    course: Course,
    /// After half of the blocks that are aimed at.
    halfway: Vec<Scaled>,
    goal: usize,
}

/// v(s) = given(s) + Σ weight · v(t), over a row. The last of the values multiplies all that is given.
struct Equations {
    rows: Rc<Transitions>,
    given: Vec<Scaled>,
    /// Each state that is taken out, and 1 over the chance that a step leaves it.
    unknowns: Vec<(usize, f64)>,
}

impl Equations {
    #[inline(never)]
    fn sweep(&self, values: &mut [Scaled], is_back: bool) {
        let (unit, count) = (values[self.given.len()], self.unknowns.len());
        for at in 0..count {
            let (state, stays) = self.unknowns[if is_back { count - 1 - at } else { at }];
            values[state] = Scaled::ZERO;
            let terms = self.rows.row(state).map(|(to, weight)| values[to] * weight);
            let sum = terms.fold(self.given[state] * unit, |sum, term| sum + term);
            values[state] = (sum * stays).lifted();
        }
    }

    fn block(self) -> Map {
        let equations = Rc::new(self);
        Rc::new(move |mut values| {
            let (equations, mut done) = (Rc::clone(&equations), 0);
            Box::new(move |budget| {
                while done < SWEEPS_IN_A_BLOCK {
                    budget.spend(equations.rows.cost(), done as u64, SWEEPS_IN_A_BLOCK as u64)?;
                    equations.sweep(&mut values, done % 2 == 1);
                    done += 1;
                }
                Ok(std::mem::take(&mut values))
            })
        })
    }
}

impl Sweeps {
    pub(super) fn new(
        transitions: &Rc<Transitions>,
        states: &[usize],
        given: &[Scaled],
        is_from_the_left: bool,
    ) -> Self {
        let leaves = |from| -> f64 {
            let away = transitions.row(from).filter(|it| it.0 != from);
            away.map(|it| it.1).sum()
        };
        let equations = Equations {
            rows: match is_from_the_left {
                true => Rc::new(transitions.transposed()),
                false => Rc::clone(transitions),
            },
            given: given.to_vec(),
            unknowns: states.iter().map(|&it| (it, leaves(it).recip())).collect(),
        };
        let start = [vec![Scaled::ZERO; given.len()], vec![Scaled::ONE]].concat();
        Self {
            course: Course::new(equations.block(), start.clone(), &[]),
            halfway: start,
            goal: 4,
        }
    }

    pub(super) fn bytes(&self) -> usize {
        self.course.bytes()
    }

    pub(super) fn finish(&mut self, budget: &mut Budget) -> Progress<Vec<Scaled>> {
        while self.goal <= FARTHEST && self.course.work() < MOST_WORK {
            let (round, rounds) = (self.goal.ilog2() as usize, FARTHEST.ilog2() as usize + 1);
            let mut values = part_of(self.course.at(self.goal, budget), round, rounds)?.values;
            let unit = values.pop().unwrap_or(Scaled::ONE);
            values.iter_mut().for_each(|it| *it = it.over(unit));
            let is_settled = |(now, then): (&Scaled, &Scaled)| {
                now.mantissa == 0.0 || (then.over(*now).to_f64() - 1.0).abs() < SETTLED
            };
            if values.iter().zip(&self.halfway).all(is_settled) {
                return Ok(values);
            }
            (self.halfway, self.goal) = (values, 2 * self.goal);
        }
        let quantity = Quantity::TangledEndSquares;
        let max = quantity.limit().max;
        Err(Cause::TooLarge { quantity, max }.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::error::Error;
    use crate::number::Ratio;
    use crate::work::finish;

    /// A walker goes to and fro, and leaves from the second state once in so many visits.
    fn steps_to_leave(visits: u64) -> Result<f64, Error> {
        let back_or_out = vec![
            (0, Ratio::new(visits - 1, visits)),
            (2, Ratio::new(1, visits)),
        ];
        let rows = [
            vec![(1, Ratio::CERTAIN)],
            back_or_out,
            vec![(2, Ratio::CERTAIN)],
        ];
        let transitions = Rc::new(Transitions::new(rows.into_iter()));
        let mut sweeps = Sweeps::new(&transitions, &[0, 1], &[Scaled::ONE; 3], false);
        Ok(finish(|budget| sweeps.finish(budget))?[0].to_f64())
    }

    #[test]
    fn a_slow_chain_keeps_nine_digits_or_is_refused() {
        for visits in [2, 1000, 100_000] {
            let steps = steps_to_leave(visits).unwrap();
            assert!((steps / (2 * visits) as f64 - 1.0).abs() < 1e-9, "{steps}");
        }
        for visits in [10u64.pow(8), 10u64.pow(15)] {
            let refusal = steps_to_leave(visits).unwrap_err().cause;
            assert!(matches!(refusal, Cause::TooLarge { .. }), "{refusal:?}");
        }
    }
}
