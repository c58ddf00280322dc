//! The one way in for text: the page, the command and the module all read through [`Puzzle::read`].

mod chase;
mod knight;
mod robots;
#[cfg(test)]
mod tests;

use super::list::ProblemList;
use super::problem::Problem;
use super::puzzle::Puzzle;
use crate::error::{Cause, Error, excerpt};
use crate::input::{Field, Layout, Line, Note, Notes, Passage, Record, Text, tokens};

impl Puzzle {
    pub(crate) const ALL: [Self; 3] = [Self::Knight, Self::Robots, Self::Chase];

    /// Every problem of the text. There is at least one.
    pub(super) fn read(self, text: &Text, notes: &mut Notes) -> Result<ProblemList, Error> {
        let mut list = ProblemList::default();
        for passage in text.passages(notes) {
            let before = list.len();
            let outcome = self.read_passage(passage, notes, &mut |line, it| list.push(line, it));
            let fault = match (outcome, passage.lines().next()) {
                (Ok(()), _) if list.len() > before => continue,
                (Ok(()), None) => Cause::Empty.into(),
                (Ok(()), Some(first)) => first.refuse(Cause::NoProblem {
                    text: excerpt(first.text),
                }),
                (Err(fault), _) => fault,
            };
            return Err(self.mixture(passage, &list, &fault).unwrap_or(fault));
        }
        Ok(list)
    }

    /// The numbers of its problems, if they fit in a row of a table.
    pub(super) fn layout(self) -> Option<&'static Layout> {
        match self {
            Self::Knight => Some(&knight::LAYOUT),
            Self::Robots => Some(&robots::LAYOUT),
            Self::Chase => None,
        }
    }

    /// The problem in such a row.
    pub(super) fn problem_in<'a>(
        self,
        cells: impl Iterator<Item = (Field, &'a str)>,
    ) -> Result<Problem, Cause> {
        let record = Record::from_fields(cells, self.layout().ok_or(Cause::NoAnswers)?)?;
        match self {
            Self::Knight => knight::problem(&record),
            _ => Ok(robots::problem(&record)),
        }
    }

    /// Hands each problem to `take` with its line, and stops at the first fault.
    fn read_passage(
        self,
        passage: Passage,
        notes: &mut Notes,
        take: &mut dyn FnMut(usize, Problem),
    ) -> Result<(), Error> {
        match self {
            Self::Knight => knight::read(passage, notes, take),
            Self::Robots => robots::read(passage, notes, take),
            Self::Chase => chase::read(passage, notes, take),
        }
    }

    /// The better message, if good problems of this puzzle are followed at `fault` by another's.
    fn mixture(self, passage: Passage, so_far: &ProblemList, fault: &Error) -> Option<Error> {
        let (last_good, _) = so_far.places().last()?;
        let line_at = |number| passage.lines().find(|line| line.number == number);
        let faulty = line_at(fault.line?)?;
        // A lone number may be a quarter of a knight's problem or a board's size, and then says nothing.
        let is_lone_number =
            |line: Line| tokens(line.text).map(|token| token.is_number()).eq([true]);
        let is_unclear = match self {
            Self::Knight => line_at(last_good).is_some_and(is_lone_number),
            Self::Robots => {
                last_good + 1 == faulty.number
                    && line_at(last_good).is_some_and(is_lone_number)
                    && chase::recognises(faulty.onward)
            }
            Self::Chase => {
                last_good > faulty.number
                    || chase::recognises(faulty.onward) && !knight::recognises(faulty.onward)
            }
        };
        let fits = |other: &Self| {
            let (mut notes, mut found) = (Notes::default(), false);
            _ = other.read_passage(faulty.onward, &mut notes, &mut |_, _| found = true);
            found && !notes.0.contains(&Note::OneNumberALine)
        };
        let others = Self::ALL
            .into_iter()
            .rev()
            .filter(|&other| other != self && !is_unclear);
        let other = others.into_iter().find(fits)?;
        let (above, here) = (self.name(), other.name());
        Some(faulty.refuse(Cause::MixedPuzzles { above, here }))
    }

    /// The puzzle that a text looks meant for, even if it is faulty.
    pub(super) fn resembling(text: &Text) -> Self {
        let first = text.passages(&mut Notes::default())[0];
        if chase::recognises(first) {
            Self::Chase
        } else if knight::recognises(first) {
            Self::Knight
        } else {
            Self::Robots
        }
    }
}
