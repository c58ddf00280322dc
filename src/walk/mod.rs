//! A random walk on a board. The knight's puzzle and the robots' are two questions about one.
//!
//! ```
//! use boardwalk::{Notation, Puzzle, solve};
//!
//! // Two of a cornered knight's eight jumps stay on the board.
//! assert_eq!(solve(Puzzle::Knight, b"n=8 k=1 x=0 y=0", Notation::Exact)?, "1/4\n");
//! // On 2 × 2 a square is empty if both neighbours step away: 4 × ½ × ½.
//! assert_eq!(solve(Puzzle::Robots, b"n=2 k=1", Notation::Contest)?, "1.000000\n");
//! # Ok::<(), boardwalk::Error>(())
//! ```
//!
//! `model` compiles [`Rules`] to a Markov chain, and `kernels` has tuned forms of its step. `queries`
//! turn its numbers into what the page shows, and `runs` checks them by rolling dice. `statement`
//! reads, writes and edits a question.

mod kernels;
mod model;
pub(crate) mod queries;
mod question;
mod rules;
pub(crate) mod runs;
mod solver;
pub(crate) mod statement;
#[cfg(test)]
mod tests;

pub(crate) use self::model::BoardModel;
pub(crate) use self::question::{Ask, Question, Walk};
pub(crate) use self::rules::Rules;
pub(crate) use self::solver::WalkSolver;
#[cfg(test)]
pub(crate) use self::tests::questions;
