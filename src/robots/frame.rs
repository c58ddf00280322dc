//! The heatmap and the answer.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::rules::Problem;
use super::spread::Spread;
use super::{RobotsSolver, print};
use crate::board::{Square, check_square};
use crate::experiment::most_runs;
use crate::heat::{Heatmap, ScaleChoice};
use crate::work::{Budget, Progress, Work};

/// No square ever expects more robots than the 4/3 in the centre of 3 × 3.
const MOST_ROBOTS: f64 = 1.5;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum RobotsView {
    /// The chance that each square is empty.
    Empty,
    /// The chance that each square holds a robot.
    Occupied,
    /// The expected number of robots on each square.
    Crowd,
    /// The chance that one chosen robot is on each square.
    Follow,
}

#[derive(Deserialize, Tsify)]
pub(crate) struct RobotsFrameQuery {
    #[tsify(type = "RobotsProblem")]
    pub(crate) problem: Problem,
    pub(crate) view: RobotsView,
    /// Where the robot to follow starts.
    pub(crate) robot: Square,
    pub(crate) scale: ScaleChoice,
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct RobotsFrame {
    pub(crate) heatmap: Heatmap,
    /// What the squares of this view add up to.
    pub(crate) total: f64,
    /// The expected number of empty squares.
    pub(crate) expected: f64,
    /// That number as the command prints it.
    pub(crate) printed: String,
    most_runs: usize,
}

impl Work<RobotsFrameQuery> for RobotsSolver {
    type Answer = RobotsFrame;

    fn advance(&mut self, query: &RobotsFrameQuery, budget: &mut Budget) -> Progress<RobotsFrame> {
        let problem @ Problem { n, k } = query.problem.checked()?;
        let robot = check_square(query.robot, n)?;
        let emptiness = self.emptiness(problem, budget)?;
        let expected = emptiness.expected(k);
        let grid = match query.view {
            RobotsView::Empty => emptiness.grid(k),
            RobotsView::Occupied => {
                let mut grid = emptiness.grid(k);
                grid.values
                    .iter_mut()
                    .for_each(|chance| *chance = 1.0 - *chance);
                grid
            }
            RobotsView::Crowd => self
                .crowd
                .get(n, || Spread::timeline(n, |_| true))
                .at(k, budget)?
                .grid(),
            RobotsView::Follow => {
                let make = || Spread::timeline(n, |square| square == robot);
                self.followed.get((n, robot), make).at(k, budget)?.grid()
            }
        };
        let ceiling = if query.view == RobotsView::Crowd {
            MOST_ROBOTS
        } else {
            1.0
        };
        Ok(RobotsFrame {
            total: grid.total().to_f64(),
            heatmap: Heatmap::new(grid, query.scale, ceiling),
            expected,
            printed: print(expected),
            most_runs: most_runs(&problem),
        })
    }
}
