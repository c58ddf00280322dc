//! From a file of problems to the answers that the command prints.

use super::Puzzle;
use crate::error::{Cause, Error, Quantity};
use crate::input::{Notes, Text};
use crate::walk::WalkSolver;
use crate::work::{Listener, finish_aloud};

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
    Quantity::TextBytes.check(input.len())?;
    let utf8 = boardwalk_decoder::utf8(input, "");
    solve_aloud(puzzle, &utf8, notation, &mut |_| {})
}

pub(crate) fn solve_aloud(
    puzzle: Puzzle,
    utf8: &[u8],
    notation: Notation,
    listener: Listener,
) -> Result<String, Error> {
    if notation == Notation::Exact && puzzle != Puzzle::Knight {
        return Err(Cause::NoExactForm.into());
    }
    let list = puzzle.read(&Text::new(utf8)?, &mut Notes::default())?;
    let mut repeats = vec![0; list.distinct.len()];
    for (line, place) in list.places() {
        if notation == Notation::Exact && repeats[place] == 0 {
            let posed = list.distinct[place].posed();
            posed
                .and_then(|it| it.check(notation))
                .map_err(|cause| cause.at(line))?;
        }
        repeats[place] += 1;
    }

    let order = list.in_working_order();
    let mut solver = WalkSolver::default();
    let (mut answers, mut length) = (vec![String::new(); order.len()], 0);
    for (done, &place) in order.iter().enumerate() {
        let posed = list.distinct[place].posed()?;
        let mut report = |share| listener((done as f64 + share) / order.len() as f64);
        answers[place] = finish_aloud(&mut report, |budget| {
            posed.answer(notation, &mut solver, budget)
        })?;
        report(1.0);
        let more = (answers[place].len() as u64 + 1) * repeats[place];
        length = Quantity::AnswerBytes.check(length as u64 + more)?;
    }

    let mut printed = String::with_capacity(length);
    for (_, place) in list.places() {
        printed.extend([&answers[place], "\n"]);
    }
    Ok(printed)
}
