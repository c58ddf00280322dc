//! What the page asks about a walk. Each file adds its queries to [`WalkSolver`](super::WalkSolver).

mod aim;
mod classes;
mod exact;
mod experiment;
mod frame;
mod herd;
mod history;
mod long_run;
mod matrix;
mod series;
mod slips;
mod stopping;
mod tree;
mod why;

pub(super) use self::aim::Aim;
#[cfg(test)]
pub(super) use self::classes::ClassKind;
pub(super) use self::classes::MixingSoFar;
pub(crate) use self::classes::{Mixing, SquareClasses};
pub(super) use self::exact::CountedRolls;
pub(crate) use self::exact::ExactChance;
pub(crate) use self::experiment::WalkSample;
pub(crate) use self::frame::{BoardView, WalkFrame};
pub(crate) use self::herd::Herd;
pub(crate) use self::history::History;
pub(super) use self::history::HistoryKey;
pub(crate) use self::long_run::LongRun;
pub(crate) use self::matrix::Matrix;
pub(super) use self::matrix::Power;
pub(super) use self::series::AnswerSeries;
pub(crate) use self::series::Series;
pub(crate) use self::stopping::Stopping;
pub(super) use self::stopping::StoppingSoFar;
pub(crate) use self::tree::TreeNode;
pub(crate) use self::why::Why;
