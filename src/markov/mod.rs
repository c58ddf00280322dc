//! Markov chains as a textbook has them: numbered states, and a row of chances for each.
//!
//! A [`Model`] gives the rows, and says what its states mean through labels. A [`Chain`] holds a
//! model with all that has been worked out about it, and each file here adds one question to that.
//! `search` is for chains whose states have to be found as they go.

mod chain;
mod classes;
mod counting;
mod course;
mod dense;
mod end;
mod far;
mod kernel;
mod mixing;
mod model;
mod occupancy;
mod power;
pub(crate) mod search;
mod series;
mod step;
mod stopping;
mod teams;
#[cfg(test)]
mod tests;
mod transitions;
mod tree;
mod working;

pub(crate) use self::chain::Chain;
#[cfg(test)]
pub(crate) use self::classes::ClassKind;
pub(crate) use self::classes::ClassList;
pub(crate) use self::counting::ExactChance;
pub(crate) use self::kernel::{FarSeries, Kernel, Leap, Occupancy, Orbit, TeamStep};
pub(crate) use self::mixing::Mixing;
pub(crate) use self::model::{Label, Measure, Model};
pub(crate) use self::series::Series;
pub(crate) use self::step::{Step, Values};
pub(crate) use self::stopping::Stopping;
pub(crate) use self::tree::TreeNode;
