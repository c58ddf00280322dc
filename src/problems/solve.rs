//! From a file of problems to the answers that the command prints.

use super::Puzzle;
use crate::error::{Cause, Error};
use crate::input::{Notes, Text};
use crate::walk::WalkSolver;
use crate::work::finish;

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
    if notation == Notation::Exact {
        for (line, problem) in &problems {
            problem.exact_walk().map_err(|cause| cause.at(*line))?;
        }
    }

    // A solver remembers one board size, and only ever steps forward cheaply.
    let mut order: Vec<usize> = (0..problems.len()).collect();
    order.sort_by_key(|&index| {
        let (size, steps) = problems[index].1.size_and_steps();
        (size.width, steps)
    });
    let mut solver = WalkSolver::default();
    let mut answers = vec![String::new(); problems.len()];
    for index in order {
        let (_, problem) = &problems[index];
        answers[index] = finish(|budget| match notation {
            Notation::Contest => problem.answer(&mut solver, budget),
            Notation::Exact => Ok(solver.exact(&problem.exact_walk()?, budget)?.fraction),
        })?;
    }
    Ok(answers.join("\n") + "\n")
}
