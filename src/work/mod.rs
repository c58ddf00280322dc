//! Long work, done a slice at a time.
//!
//! A solver keeps its progress in its own caches, so work resumes by asking the same query again,
//! and is dropped by asking another.

mod cache;
mod timeline;

pub(crate) use self::cache::Latest;
pub(crate) use self::timeline::{Recurrence, Stepper, Timeline};
use crate::error::{Cause, Error};

/// A solver that can answer `Query`, given enough slices.
pub(crate) trait Work<Query> {
    type Answer;

    /// Works on `query` until it is answered or `budget` is spent.
    fn advance(&mut self, query: &Query, budget: &mut Budget) -> Progress<Self::Answer>;

    /// Answers `query` in one go.
    fn finish(&mut self, query: &Query) -> Result<Self::Answer, Error> {
        loop {
            match self.advance(query, &mut Budget::new(u64::MAX)) {
                Ok(answer) => return Ok(answer),
                Err(Stop::Refused(error)) => return Err(error),
                Err(Stop::Pending { .. }) => {}
            }
        }
    }
}

/// An answer, or the reason to stop without one. `?` hands either reason up to the driver.
pub(crate) type Progress<T> = Result<T, Stop>;

#[derive(Debug, PartialEq)]
pub(crate) enum Stop {
    /// The budget ran out with this share of the work `done`.
    Pending { done: f64 },
    /// The query has no answer.
    Refused(Error),
}

impl From<Cause> for Stop {
    fn from(cause: Cause) -> Self {
        Self::Refused(cause.into())
    }
}

/// How much may be done before the driver looks at the clock again. A unit is about a nanosecond
/// of work: one square of one step.
pub(crate) struct Budget {
    left: u64,
}

impl Budget {
    pub(crate) fn new(units: u64) -> Self {
        Self { left: units }
    }

    /// Pays for the next piece of work, or stops with `done` out of `total` finished.
    /// The last piece may overdraw, so that even the smallest budget makes progress.
    pub(crate) fn spend(&mut self, units: u64, done: u64, total: u64) -> Progress<()> {
        if self.left == 0 {
            let done = done as f64 / total.max(1) as f64;
            return Err(Stop::Pending { done });
        }
        self.left = self.left.saturating_sub(units.max(1));
        Ok(())
    }
}

/// Runs work that cannot be refused, without giving way.
pub(crate) fn at_once<T>(work: impl FnOnce(&mut Budget) -> Progress<T>) -> T {
    work(&mut Budget::new(u64::MAX)).expect("the budget cannot run out")
}

/// Answers `query` in the smallest slices there are, to test that slicing changes nothing.
#[cfg(test)]
pub(crate) fn finish_in_slices<Q, W: Work<Q>>(solver: &mut W, query: &Q) -> W::Answer {
    loop {
        match solver.advance(query, &mut Budget::new(1)) {
            Ok(answer) => return answer,
            Err(Stop::Refused(error)) => panic!("refused: {error:?}"),
            Err(Stop::Pending { done }) => assert!((0.0..=1.0).contains(&done)),
        }
    }
}
