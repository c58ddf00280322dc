//! The chase: A and B race to each other's start.
//!
//! ```
//! use boardwalk::{Notation, Puzzle, solve};
//!
//! // On an open board B lands on A halfway, and the extra step puts it in front.
//! assert_eq!(solve(Puzzle::Chase, b"A..\n...\n..B", Notation::Contest)?, "B\n");
//! // A wall in the middle lets A take the side that B does not.
//! assert_eq!(solve(Puzzle::Chase, b"A...\n....\n..#.\n...B", Notation::Contest)?, "A\n");
//! # Ok::<(), boardwalk::Error>(())
//! ```
//!
//! `rules` states the game, and `solver` finds its strategy. `game` and `shortcut` are built on that
//! strategy, and `frame` hands them to the page.

pub(crate) mod boards;
pub(crate) mod frame;
pub(crate) mod game;
mod rules;
pub(crate) mod shortcut;
mod solver;

pub(crate) use self::boards::Board;
pub(crate) use self::boards::drawing::Drawing;
pub(crate) use self::frame::ChaseSolver;
pub(crate) use self::solver::search::winner;
