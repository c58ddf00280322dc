//! The chase: A and B race to each other's start.
//!
//! `rules` states the game, and `table` solves it literally. The fast solver runs from `waves`
//! through `search` and `arcs` to a `strategy`, on which the replay, chance and shortcut are built.

mod arcs;
mod board;
mod chance;
pub(crate) mod edit;
pub(crate) mod line;
mod link;
mod odds;
mod play;
pub(crate) mod presets;
mod random;
pub(crate) mod reader;
mod replay;
mod rules;
#[cfg(test)]
mod samples;
mod search;
mod shortcut;
mod strategy;
pub(crate) mod study;
pub(crate) mod survey;
mod table;
mod waves;

pub(crate) use board::Board;
pub use board::Player;
pub(crate) use search::winner;

/// What is remembered between queries about the chase: the work on one board, and on one survey.
#[derive(Default)]
pub(crate) struct ChaseSolver {
    study: Option<study::Study>,
    surveyor: Option<survey::Surveyor>,
}
