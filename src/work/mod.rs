//! Long work, done a slice at a time.
//!
//! Long work is a function that takes a [`Budget`] and gives [`Progress`].
//! A solver keeps its progress in its own caches, so work resumes by asking the same query again,
//! and is dropped by asking another.

mod budget;
mod caches;
mod latest;
mod timeline;

pub(crate) use self::budget::*;
pub(crate) use self::caches::{Cached, Caches, MEGABYTE};
pub(crate) use self::latest::Latest;
pub(crate) use self::timeline::{Recurrence, Stepper, Timeline};
