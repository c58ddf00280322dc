//! What becomes of the answer as k grows: its limit, and the formulas of the two puzzles' own rules.

use std::f64::consts::E;

use serde::Serialize;
use tsify::Tsify;

use crate::board::Square;
use crate::number::Decimal;
use crate::walk::kernels::{KnightLongRun, Lifetime};
use crate::walk::model::{BoardModel, Classic};
use crate::walk::question::Walk;
use crate::walk::solver::WalkSolver;
use crate::work::{Budget, Progress, Stop};

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct LongRun {
    /// The answer in the end, if that is within the limits.
    limit: Option<Decimal>,
    /// For the knight's puzzle.
    pub(crate) lifetime: Option<Lifetime>,
    /// For the robots' puzzle.
    pub(crate) empty: Option<EmptySquares>,
}

/// Expected numbers of empty squares.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct EmptySquares {
    /// The limit; on odd boards, the limit of the even steps and then that of the odd steps.
    pub(crate) limits: Vec<f64>,
    /// If every robot picks any square at random; and its approximation n² / e.
    pub(crate) scattered: f64,
    by_e: f64,
}

impl WalkSolver {
    pub(crate) fn long_run(&mut self, walk: &Walk, budget: &mut Budget) -> Progress<LongRun> {
        let (mut lifetime, mut empty) = (None, None);
        let n = walk.model.size().width;
        match walk.classic() {
            Some(Classic::Knight) => {
                let long_run = self.chain(walk).caches.get(n, || KnightLongRun::new(n));
                lifetime = Some(long_run.lifetime(walk.start, budget)?);
            }
            Some(Classic::Robots) => empty = Some(EmptySquares::of_robots(&walk.model, n)),
            _ => {}
        }
        let endless = Walk {
            is_endless: true,
            ..walk.clone()
        };
        let limit = match endless.check_end().map(|()| self.answer(&endless, budget)) {
            Err(_) | Ok(Err(Stop::Refused(_))) => None,
            Ok(limit) => Some(limit?),
        };
        Ok(LongRun {
            limit,
            lifetime,
            empty,
        })
    }
}

impl EmptySquares {
    /// A robot ends up on each square of the right colour in proportion to the square's ways out.
    /// The ways of one colour add up to 2n(n − 1), the number of borders between squares.
    fn of_robots(model: &BoardModel, n: usize) -> Self {
        let borders = (2 * n * (n - 1)).max(1) as f64;
        let limit = |parity: usize| {
            let empty = |square: Square| {
                let robots = (n * n + 1 - (square.x + square.y + parity) % 2) / 2;
                (1.0 - model.branches(square).len() as f64 / borders).powi(robots as i32)
            };
            model.size().squares().map(empty).sum()
        };
        let parities = if n % 2 == 1 && n > 1 { 2 } else { 1 };
        let squares = (n * n) as f64;
        Self {
            limits: (0..parities).map(limit).collect(),
            scattered: squares * (1.0 - 1.0 / squares).powf(squares),
            by_e: squares / E,
        }
    }
}
