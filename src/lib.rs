//! Solvers for three board puzzles that teach probability.
//!
//! ```
//! use boardwalk::{Notation, Puzzle, solve};
//!
//! assert_eq!(solve(Puzzle::Knight, b"5,5,1,2", Notation::Exact)?, "51/1024\n");
//! assert_eq!(solve(Puzzle::Robots, b"10", Notation::Contest)?, "23.120740\n");
//! assert_eq!(solve(Puzzle::Chase, b"A.B", Notation::Contest)?, "B\n");
//! # Ok::<(), boardwalk::Error>(())
//! ```

mod buffer;
mod cache;
mod chase;
mod eighth;
mod error;
mod experiment;
mod grid;
mod guess;
mod heat;
mod input;
mod knight;
mod limits;
mod listing;
mod puzzle;
mod robots;
mod scaled;
#[cfg(test)]
mod seeded;
mod solve;
mod square;
mod timeline;
mod variants;
mod wasm;
mod work;

pub use chase::Player;
pub use error::{Cause, Error};
pub use limits::Quantity;
pub use puzzle::Puzzle;
pub use solve::{Notation, solve};
