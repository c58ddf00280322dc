//! Solvers for three board puzzles that teach probability.

mod buffer;
mod cache;
mod chase;
mod eighth;
mod error;
mod experiment;
mod grid;
mod heat;
mod input;
mod knight;
mod limits;
mod robots;
mod scaled;
#[cfg(test)]
mod seeded;
mod square;
mod timeline;
mod wasm;
mod work;

pub use chase::Player;
pub use error::{Cause, Error};
pub use limits::Quantity;
