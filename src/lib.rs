//! Solvers that teach probability: three board puzzles, dice and bags, and any Markov chain.
//!
//! ```
//! use boardwalk::{Notation, Puzzle, solve};
//!
//! assert_eq!(solve(Puzzle::Knight, b"5,5,1,2", Notation::Exact)?, "51/1024\n");
//! assert_eq!(solve(Puzzle::Robots, b"10", Notation::Contest)?, "23.120740\n");
//! assert_eq!(solve(Puzzle::Chase, b"A.B", Notation::Contest)?, "B\n");
//! # Ok::<(), boardwalk::Error>(())
//! ```
//!
//! A link of the page states any rules. [`answer`] gives its answer, [`grid`] its board's numbers,
//! [`steps`] those numbers move by move, and [`replay`] a chase's best play.

mod board;
mod buffer;
mod chain;
mod chase;
mod draws;
mod error;
mod exercise;
mod experiment;
mod heat;
mod input;
mod markov;
mod number;
mod order;
mod player;
mod problems;
#[cfg(test)]
mod seeded;
mod walk;
mod wasm;
mod work;

pub use error::{Cause, Error, Quantity};
pub use player::Player;
pub use problems::{
    Grid, Notation, Puzzle, Replay, Steps, Turn, answer, grid, replay, solve, steps,
};
