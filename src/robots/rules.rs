//! The robots' puzzle, and its textbook solution.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::board::Square;
use crate::error::{Cause, Quantity};

/// Every square of an n × n board holds a robot. How many squares are empty after k steps?
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[tsify(rename = "RobotsProblem")]
pub(crate) struct Problem {
    pub(crate) n: usize,
    pub(crate) k: usize,
}

impl Problem {
    pub(crate) fn new(n: usize, k: usize) -> Result<Self, Cause> {
        Self { n, k }.checked()
    }

    /// For a problem that came from outside, as part of a query.
    pub(crate) fn checked(self) -> Result<Self, Cause> {
        Quantity::RobotsSize.check(self.n)?;
        Quantity::RobotsSteps.check(self.k)?;
        Ok(self)
    }
}

/// The squares that a robot steps to, each with equal chance. On a 1 × 1 board it stays.
pub(crate) fn destinations(square: Square, n: usize) -> impl Iterator<Item = Square> {
    let steps = [(0, 1), (0, -1), (-1, 0), (1, 0)];
    let neighbours = steps
        .into_iter()
        .filter_map(move |step| square.offset(step, n));
    neighbours.chain((n == 1).then_some(square))
}

/// The literal twin of the tuned kernels: where the robot from `start` is after k steps.
#[cfg(test)]
pub(crate) fn walk_literally(start: Square, Problem { n, k }: Problem) -> Vec<f64> {
    let mut chances: Vec<f64> = Square::all(n)
        .map(|square| f64::from(square == start))
        .collect();
    for _ in 0..k {
        let mut next = vec![0.0; n * n];
        for from in Square::all(n) {
            let share = chances[from.index(n)] / destinations(from, n).count() as f64;
            destinations(from, n).for_each(|to| next[to.index(n)] += share);
        }
        chances = next;
    }
    chances
}

/// A square is empty when every robot, independently, is somewhere else.
#[cfg(test)]
pub(crate) fn empty_literally(problem: Problem) -> Vec<f64> {
    let mut empty = vec![1.0; problem.n * problem.n];
    for robot in Square::all(problem.n) {
        for (empty, chance) in empty.iter_mut().zip(walk_literally(robot, problem)) {
            *empty *= 1.0 - chance;
        }
    }
    empty
}
