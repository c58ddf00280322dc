//! The chase: A and B race to each other's start.

mod arcs;
mod board;
mod line;
mod link;
mod replay;
mod rules;
#[cfg(test)]
mod samples;
mod search;
mod strategy;
mod table;
mod waves;

pub(crate) use board::Board;
pub use board::Player;
pub(crate) use search::winner;

/// What is remembered between queries about the chase.
#[derive(Default)]
pub(crate) struct ChaseSolver {}
