//! What can be asked about dice and bags. Each file adds its queries to the solver.

mod answer;
mod exercise;
mod experiment;
mod frame;
mod outcomes;
mod slips;
mod spread;
mod totals;
mod tree;
mod working;

pub(crate) use self::answer::DrawsSolver;
pub(crate) use self::experiment::{Played, PlayedRuns};
pub(crate) use self::frame::{DrawsFrame, DrawsView};
pub(crate) use self::tree::DrawsTree;
pub(crate) use self::working::DrawsWorking;
