//! From a file of problems to the answers that the command prints.

use super::printout::{Held, Parts, Printout};
use super::problem::{Notation, Posed, Solvers};
use super::puzzle::Puzzle;
use crate::error::{Cause, Error, Quantity};
use crate::input::{Notes, Text};
use crate::work::{Listener, finish_aloud, part_of};

/// Answers some problems in turn, and keeps what is printed within its limit.
pub(super) struct Batch {
    solver: Solvers,
    notation: Notation,
    /// How many problems are done, and how many there are.
    progress: (usize, usize),
    bytes: usize,
    parts: Parts,
}

impl Batch {
    pub(super) fn new(count: usize, notation: Notation) -> Self {
        Self {
            solver: Solvers::default(),
            notation,
            progress: (0, count),
            bytes: 0,
            parts: Parts::default(),
        }
    }

    /// The answer is to be printed so many `times`.
    pub(super) fn answer(
        &mut self,
        posed: &Posed,
        times: u64,
        listener: Listener,
    ) -> Result<Held, Error> {
        let (done, count) = self.progress;
        let answer = finish_aloud(listener, |budget| {
            part_of(
                posed.answer(self.notation, &mut self.solver, budget),
                done,
                count,
            )
        })?;
        self.progress.0 += 1;
        listener((done + 1) as f64 / count as f64);
        let more = (answer.len() as u64 + 1) * times;
        self.bytes = Quantity::AnswerBytes.check(self.bytes as u64 + more)?;
        Ok(self.parts.hold(&answer))
    }

    pub(super) fn printout(self, lines: impl Iterator<Item = Held> + 'static) -> Printout {
        let (parts, lines) = (self.parts, Box::new(lines));
        Printout { parts, lines }
    }
}

/// Answers every problem in `input`, one to a line.
///
/// # Errors
///
/// The first fault in `input`. All of it is checked before any problem is solved.
pub fn solve(puzzle: Puzzle, input: &[u8], notation: Notation) -> Result<String, Error> {
    Quantity::TextBytes.check(input.len())?;
    let utf8 = boardwalk_decoder::utf8(input, "");
    Ok(solve_aloud(puzzle, &utf8, notation, &mut |_| {})?.collect())
}

pub(crate) fn solve_aloud(
    puzzle: Puzzle,
    utf8: &[u8],
    notation: Notation,
    listener: Listener,
) -> Result<Printout, Error> {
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
    let (mut batch, mut answers) = (
        Batch::new(order.len(), notation),
        vec![Held::default(); order.len()],
    );
    for place in order {
        answers[place] = batch.answer(&list.distinct[place].posed()?, repeats[place], listener)?;
    }
    Ok(batch.printout((0..list.len()).map(move |problem| answers[list.place(problem)])))
}
