//! The chase: A and B race to each other's start.

mod board;
mod link;
#[cfg(test)]
mod samples;

pub(crate) use board::Board;
pub use board::Player;

/// What is remembered between queries about the chase.
#[derive(Default)]
pub(crate) struct ChaseSolver {}
