//! How much may be done at once, and the drivers that finish work.

use crate::error::{Cause, Error};

const UNITS_BETWEEN_REPORTS: u64 = 30_000_000;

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

/// The progress of one of `total` like pieces of work, as a share of them all.
pub(crate) fn part_of<T>(piece: Progress<T>, before: usize, total: usize) -> Progress<T> {
    piece.map_err(|stop| match stop {
        Stop::Pending { done } => Stop::Pending {
            done: (before as f64 + done) / total as f64,
        },
        refused => refused,
    })
}

/// Long work that owns its progress.
pub(crate) type Job<T> = Box<dyn FnMut(&mut Budget) -> Progress<T>>;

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
        self.charge(units.max(1));
        Ok(())
    }

    /// Pays for work that is done, whose size could not be known before.
    pub(crate) fn charge(&mut self, units: u64) {
        self.left = self.left.saturating_sub(units);
    }
}

/// Does all of some work without giving way.
pub(crate) fn finish<T>(work: impl FnOnce(&mut Budget) -> Progress<T>) -> Result<T, Error> {
    work(&mut Budget::new(u64::MAX)).map_err(|stop| match stop {
        Stop::Refused(error) => error,
        Stop::Pending { .. } => unreachable!("this budget lasts for centuries"),
    })
}

/// Hears the share that is done of some long work, many times a second.
pub(crate) type Listener<'a> = &'a mut dyn FnMut(f64);

/// [`finish`], with pauses in which `listener` is told how far the work has come.
pub(crate) fn finish_aloud<T>(
    listener: Listener,
    mut work: impl FnMut(&mut Budget) -> Progress<T>,
) -> Result<T, Error> {
    loop {
        match work(&mut Budget::new(UNITS_BETWEEN_REPORTS)) {
            Ok(answer) => return Ok(answer),
            Err(Stop::Refused(error)) => return Err(error),
            Err(Stop::Pending { done }) => listener(done),
        }
    }
}

/// [`finish`], for work that cannot be refused.
pub(crate) fn at_once<T>(work: impl FnOnce(&mut Budget) -> Progress<T>) -> T {
    work(&mut Budget::new(u64::MAX)).expect("the budget cannot run out")
}

/// Does some work in the smallest slices there are, to test that slicing changes nothing.
#[cfg(test)]
pub(crate) fn finish_in_slices<T>(mut work: impl FnMut(&mut Budget) -> Progress<T>) -> T {
    loop {
        match work(&mut Budget::new(1)) {
            Ok(answer) => return answer,
            Err(Stop::Refused(error)) => panic!("refused: {error}"),
            Err(Stop::Pending { done }) => assert!((0.0..=1.0).contains(&done)),
        }
    }
}
