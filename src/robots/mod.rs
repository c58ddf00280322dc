//! A robot on every square takes k random steps. How many squares do we expect to be empty?
//!
//! `rules` has the textbook method, `walks` and `emptiness` are its tuned form, and `spread` follows robots
//! forward. The other files each answer one query of the page.

mod emptiness;
pub(crate) mod experiment;
pub(crate) mod frame;
mod rules;
pub(crate) mod series;
mod spread;
#[cfg(test)]
mod tests;
mod walks;
pub(crate) mod why;

use self::emptiness::Emptiness;
pub(crate) use self::rules::Problem;
use self::spread::Spread;
use crate::board::Square;
use crate::experiment::Lab;
use crate::work::{Budget, Latest, Progress, Timeline, Work};

/// What is remembered between queries about the robots.
#[derive(Default)]
pub(crate) struct RobotsSolver {
    emptiness: Latest<usize, Emptiness>,
    crowd: Latest<usize, Timeline<Spread>>,
    followed: Latest<(usize, Square), Timeline<Spread>>,
    explained: Latest<(usize, Square), Timeline<Spread>>,
    lab: Lab<Problem>,
}

impl RobotsSolver {
    fn emptiness(
        &mut self,
        Problem { n, k }: Problem,
        budget: &mut Budget,
    ) -> Progress<&Emptiness> {
        self.emptiness
            .get(n, || Emptiness::new(n))
            .work_to(k, budget)
    }
}

fn print(expected: f64) -> String {
    format!("{expected:.6}")
}

/// The bare answer, as the command prints it.
impl Work<Problem> for RobotsSolver {
    type Answer = String;

    fn advance(&mut self, problem: &Problem, budget: &mut Budget) -> Progress<String> {
        Ok(print(
            self.emptiness(problem.checked()?, budget)?
                .expected(problem.k),
        ))
    }
}
