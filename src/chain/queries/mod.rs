//! What can be asked about a chain. Each file adds its queries to the solver.

mod exercise;
mod experiment;
mod frame;
mod matrices;
mod slips;
mod solver;
mod why;

pub(crate) use self::experiment::ChainHerd;
pub(crate) use self::frame::{ChainFrame, ChainView};
pub(crate) use self::matrices::Absorption;
pub(crate) use self::solver::ChainSolver;
pub(crate) use self::why::ChainWhy;
