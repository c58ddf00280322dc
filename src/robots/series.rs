//! The expected number of empty squares, step by step and in the long run.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::RobotsSolver;
use super::rules::{Problem, destinations};
use crate::board::Square;
use crate::buffer::Floats;
use crate::work::{Budget, Progress, Work};

#[derive(Deserialize, Tsify)]
pub(crate) struct RobotsSeriesQuery {
    #[tsify(type = "RobotsProblem")]
    pub(crate) problem: Problem,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct RobotsSeries {
    /// For each step from 0 to k.
    pub(crate) expected: Floats,
    /// The limit; on odd boards, the limit of the even steps and then that of the odd steps.
    pub(crate) long_run: Vec<f64>,
    /// What is expected if every robot picks any square at random, and its approximation n² / e.
    pub(crate) scattered: f64,
    pub(crate) by_e: f64,
}

/// A robot ends up on each square of the right colour in proportion to the square's ways out.
/// The ways of one colour add up to 2n(n − 1), the number of borders between squares.
fn long_run(n: usize, parity: usize) -> f64 {
    let borders = (2 * n * (n - 1)).max(1) as f64;
    let empty = |square: Square| {
        let robots = (n * n + 1 - (square.x + square.y + parity) % 2) / 2;
        (1.0 - destinations(square, n).count() as f64 / borders).powi(robots as i32)
    };
    Square::all(n).map(empty).sum()
}

impl Work<RobotsSeriesQuery> for RobotsSolver {
    type Answer = RobotsSeries;

    fn advance(
        &mut self,
        query: &RobotsSeriesQuery,
        budget: &mut Budget,
    ) -> Progress<RobotsSeries> {
        let problem @ Problem { n, k } = query.problem.checked()?;
        let emptiness = self.emptiness(problem, budget)?;
        let parities = if n % 2 == 1 && n > 1 { 2 } else { 1 };
        let squares = (n * n) as f64;
        Ok(RobotsSeries {
            expected: Floats((0..=k).map(|step| emptiness.expected(step)).collect()),
            long_run: (0..parities).map(|parity| long_run(n, parity)).collect(),
            scattered: squares * (1.0 - 1.0 / squares).powf(squares),
            by_e: squares / std::f64::consts::E,
        })
    }
}
