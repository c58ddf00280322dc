//! The product behind one square, and the sum behind the answer.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::RobotsSolver;
use super::rules::{Problem, destinations};
use super::spread::Spread;
use crate::board::{Square, check_square};
use crate::heat::{Heatmap, ScaleChoice};
use crate::work::{Budget, Progress, Work};

const FACTORS_SHOWN: usize = 3;

#[derive(Deserialize, Tsify)]
pub(crate) struct RobotsWhyQuery {
    #[tsify(type = "RobotsProblem")]
    pub(crate) problem: Problem,
    pub(crate) square: Square,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct RobotsWhy {
    /// On each robot's starting square, its chance of ending on the square in question.
    pub(crate) arrivals: Heatmap,
    /// How many robots have a chance, and the largest few of those chances.
    pub(crate) reaching: usize,
    pub(crate) likeliest: Vec<f64>,
    /// The product of (1 − p) over the robots, its complement, and the sum of p.
    pub(crate) empty: f64,
    pub(crate) occupied: f64,
    pub(crate) expected_robots: f64,
    pub(crate) groups: Vec<RobotsGroup>,
    /// The sum of the groups: the expected number of empty squares.
    total: f64,
}

/// The corners, the edges or the inner squares, with the sum of their chances of being empty.
#[derive(Debug, Serialize, Tsify)]
pub(crate) struct RobotsGroup {
    pub(crate) ways: usize,
    pub(crate) squares: usize,
    pub(crate) empty: f64,
}

impl Work<RobotsWhyQuery> for RobotsSolver {
    type Answer = RobotsWhy;

    fn advance(&mut self, query: &RobotsWhyQuery, budget: &mut Budget) -> Progress<RobotsWhy> {
        let problem @ Problem { n, k } = query.problem.checked()?;
        let square = check_square(query.square, n)?;
        let make = || Spread::timeline(n, |other| other == square);
        let arrivals = self
            .explained
            .get((n, square), make)
            .at(k, budget)?
            .arrivals(square);
        let empty = self.emptiness(problem, budget)?.grid(k);

        let mut chances: Vec<f64> = arrivals
            .values
            .iter()
            .copied()
            .filter(|&p| p > 0.0)
            .collect();
        chances.sort_unstable_by(|a, b| b.total_cmp(a));
        let group = |ways| {
            let members = Square::all(n).filter(|&other| destinations(other, n).count() == ways);
            let chances: Vec<f64> = members.map(|member| empty.at(member).mantissa).collect();
            RobotsGroup {
                ways,
                squares: chances.len(),
                empty: chances.iter().sum(),
            }
        };
        Ok(RobotsWhy {
            total: empty.total().mantissa,
            reaching: chances.len(),
            empty: empty.at(square).mantissa,
            occupied: 1.0 - empty.at(square).mantissa,
            expected_robots: chances.iter().sum(),
            likeliest: chances.into_iter().take(FACTORS_SHOWN).collect(),
            groups: (1..=4)
                .map(group)
                .filter(|group| group.squares > 0)
                .collect(),
            arrivals: Heatmap::new(arrivals, ScaleChoice::FITTED, 1.0),
        })
    }
}
