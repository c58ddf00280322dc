//! The one way in for text: the page, the command and the module all read through [`Puzzle::read`].

mod chase;
mod knight;
mod robots;
#[cfg(test)]
mod tests;

use super::{Problem, Puzzle};
use crate::error::{Cause, Error, excerpt};
use crate::input::{Notes, Text};

impl Puzzle {
    pub(crate) const ALL: [Self; 3] = [Self::Knight, Self::Robots, Self::Chase];

    /// Hands each problem to `take` with its line. There is at least one.
    pub(crate) fn read(
        self,
        text: &Text,
        notes: &mut Notes,
        mut take: impl FnMut(usize, Problem),
    ) -> Result<(), Error> {
        let mut is_empty = true;
        let take = |line, problem| {
            is_empty = false;
            take(line, problem);
        };
        match self {
            Self::Knight => knight::read(text, notes, take),
            Self::Robots => robots::read(text, notes, take),
            Self::Chase => chase::read(text, notes, take),
        }?;
        match text.lines().next() {
            _ if !is_empty => Ok(()),
            Some(first) => Err(first.refuse(Cause::NoProblem {
                text: excerpt(first.text),
            })),
            None => Err(Cause::Empty.into()),
        }
    }

    /// The puzzle that a text looks meant for, even if it is faulty.
    pub(crate) fn resembling(text: &Text) -> Self {
        if chase::recognises(text) {
            Self::Chase
        } else if knight::recognises(text) {
            Self::Knight
        } else {
            Self::Robots
        }
    }
}
