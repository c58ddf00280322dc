//! Solvers for three board puzzles that teach probability.

mod buffer;
mod chase;
mod error;
mod input;
mod limits;
#[cfg(test)]
mod seeded;
mod square;
mod wasm;
mod work;

pub use chase::Player;
pub use error::{Cause, Error};
pub use limits::Quantity;
