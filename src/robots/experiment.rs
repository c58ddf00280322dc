//! Real robots rolling real dice. This follows the puzzle's wording and shares no code with the
//! exact solver, so that their agreement means something.

use serde::Deserialize;
use tsify::Tsify;

use super::RobotsSolver;
use super::rules::Problem;
use crate::experiment::{Dice, Estimate, Film, Place, Plan, Repeats, Rules, Sample};
use crate::work::{Budget, Progress, Work};

impl Rules for Problem {
    fn size(&self) -> usize {
        self.n
    }

    fn steps(&self) -> usize {
        self.k
    }

    fn pieces(&self) -> usize {
        self.n * self.n
    }

    fn start(&self, robot: usize) -> Place {
        ((robot % self.n) as i32, (robot / self.n) as i32)
    }

    /// Rolling again after a step into the wall leaves the other steps equally likely.
    fn step(&self, (x, y): Place, dice: &mut Dice) -> Place {
        let board = 0..self.n as i32;
        if self.n == 1 {
            return (x, y);
        }
        loop {
            let (dx, dy) = [(1, 0), (0, 1), (-1, 0), (0, -1)][dice.roll_bits(2) as usize];
            if board.contains(&(x + dx)) && board.contains(&(y + dy)) {
                return (x + dx, y + dy);
            }
        }
    }

    /// A run scores its empty squares, and counts towards each of them.
    fn score(&self, occupied: &[usize], counts: &mut [u32]) -> usize {
        let mut empty = vec![1; counts.len()];
        occupied.iter().for_each(|&square| empty[square] = 0);
        counts
            .iter_mut()
            .zip(&empty)
            .for_each(|(count, empty)| *count += empty);
        empty.iter().sum::<u32>() as usize
    }

    fn estimate(&self, scores: &[u32]) -> Estimate {
        Estimate::of_mean(scores)
    }
}

#[derive(Deserialize, Tsify)]
pub(crate) struct RobotsSampleQuery {
    #[tsify(type = "RobotsProblem")]
    pub(crate) problem: Problem,
    pub(crate) plan: Plan,
}

#[derive(Deserialize, Tsify)]
pub(crate) struct RobotsRepeatsQuery(pub(crate) RobotsSampleQuery);

/// The run that follows those of the plan.
#[derive(Deserialize, Tsify)]
pub(crate) struct RobotsFilmQuery(pub(crate) RobotsSampleQuery);

impl Work<RobotsSampleQuery> for RobotsSolver {
    type Answer = Sample;

    fn advance(&mut self, query: &RobotsSampleQuery, budget: &mut Budget) -> Progress<Sample> {
        let problem = query.problem.checked()?;
        self.lab.run(problem, query.plan, budget)?;
        let emptiness = self.emptiness(problem, budget)?;
        let (exact, truth) = (emptiness.grid(problem.k), emptiness.expected(problem.k));
        Ok(self
            .lab
            .run(problem, query.plan, budget)?
            .beside(exact, truth.into()))
    }
}

impl Work<RobotsRepeatsQuery> for RobotsSolver {
    type Answer = Repeats;

    fn advance(&mut self, query: &RobotsRepeatsQuery, budget: &mut Budget) -> Progress<Repeats> {
        let problem = query.0.problem.checked()?;
        let truth = self.emptiness(problem, budget)?.expected(problem.k);
        self.lab.repeat(problem, query.0.plan, truth.into(), budget)
    }
}

impl Work<RobotsFilmQuery> for RobotsSolver {
    type Answer = Film;

    fn advance(&mut self, query: &RobotsFilmQuery, budget: &mut Budget) -> Progress<Film> {
        self.lab
            .film(query.0.problem.checked()?, query.0.plan, budget)
    }
}
