//! From a file of problems to the answers that the command prints.

use serde::Serialize;
use tsify::Tsify;

use super::{AnyProblem, Puzzle};
use crate::chase;
use crate::error::{Cause, Error, Quantity};
use crate::input::{Notes, Text};
use crate::knight::KnightSolver;
use crate::robots::RobotsSolver;
use crate::work::{Budget, Progress, Work};

/// How an answer is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// As in the puzzle's contest.
    Contest,
    /// As a fraction in lowest terms. Only the knight has one.
    Exact,
}

/// Answers every problem in `input`, one to a line.
///
/// # Errors
///
/// The first fault in `input`. All of it is checked before any problem is solved.
pub fn solve(puzzle: Puzzle, input: &[u8], notation: Notation) -> Result<String, Error> {
    if notation == Notation::Exact && puzzle != Puzzle::Knight {
        return Err(Cause::NoExactForm.into());
    }
    let notes = &mut Notes::default();
    let text = Text::decode(input, notes)?;
    let mut problems = Vec::new();
    puzzle.read(&text, notes, |line, problem| problems.push((line, problem)))?;
    for (line, problem) in &problems {
        check(problem, notation).map_err(|cause| cause.at(*line))?;
    }

    // A solver remembers one board size, and only ever steps forward cheaply.
    let mut order: Vec<usize> = (0..problems.len()).collect();
    order.sort_by_key(|&index| problems[index].1.size_and_steps());
    let mut solvers = Solvers {
        knight: &mut KnightSolver::default(),
        robots: &mut RobotsSolver::default(),
    };
    let mut answers = vec![String::new(); problems.len()];
    for index in order {
        answers[index] = match (&problems[index].1, notation) {
            (AnyProblem::Knight(problem), Notation::Exact) => solvers.knight.fraction(problem)?,
            (problem, _) => solvers.finish(problem)?.printed,
        };
    }
    Ok(answers.join("\n") + "\n")
}

fn check(problem: &AnyProblem, notation: Notation) -> Result<(), Cause> {
    if notation == Notation::Exact {
        let (n, k) = problem.size_and_steps();
        Quantity::ExactSize.check(n)?;
        Quantity::ExactMoves.check(k)?;
    }
    Ok(())
}

/// The solvers of every puzzle, on loan.
pub(crate) struct Solvers<'a> {
    pub(crate) knight: &'a mut KnightSolver,
    pub(crate) robots: &'a mut RobotsSolver,
}

/// An answer in its contest's notation.
#[derive(Serialize, Tsify)]
pub(crate) struct InputAnswer {
    printed: String,
}

impl Work<AnyProblem> for Solvers<'_> {
    type Answer = InputAnswer;

    fn advance(&mut self, problem: &AnyProblem, budget: &mut Budget) -> Progress<InputAnswer> {
        let printed = match problem {
            AnyProblem::Knight(problem) => self.knight.advance(problem, budget)?,
            AnyProblem::Robots(problem) => self.robots.advance(problem, budget)?,
            AnyProblem::Chase(board) => {
                chase::winner(board).map_or("none".to_owned(), |player| player.to_string())
            }
        };
        Ok(InputAnswer { printed })
    }
}
