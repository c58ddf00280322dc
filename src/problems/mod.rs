//! From a text to its problems, and from a problem to its answer.
//!
//! ```
//! use boardwalk::{Notation, Puzzle, solve};
//!
//! let homework = "name,n,k,x,y\nfirst,8,3,0,0\nsecond,3,2,0,0";
//! assert_eq!(solve(Puzzle::Knight, homework.as_bytes(), Notation::Exact)?, "1/8\n1/16\n");
//! # Ok::<(), boardwalk::Error>(())
//! ```

mod entry;
mod grids;
mod links;
mod list;
pub(crate) mod listing;
pub(crate) mod marking;
mod printout;
mod problem;
mod puzzle;
mod read;
mod replay;
mod solve;
pub(crate) mod variants;

pub use self::grids::{Grid, Steps, grid, steps};
pub use self::links::answer;
pub(crate) use self::links::answer_links;
pub(crate) use self::printout::Printout;
pub use self::problem::Notation;
pub(crate) use self::problem::{Problem, Solvers};
pub use self::puzzle::Puzzle;
pub use self::replay::{Replay, Turn, replay};
pub use self::solve::solve;
pub(crate) use self::solve::solve_aloud;
