//! Any Markov chain, given by its table.
//!
//! ```
//! use boardwalk::{Notation, answer};
//!
//! // A gambler with 1 of the 3 coins that would win.
//! let ruin = "#/chain?matrix=1,0,0,0;1/2,0,1/2,0;0,1/2,0,1/2;0,0,0,1&start=0,1,0,0";
//! assert_eq!(answer(&format!("{ruin}&ask=reach&to=3&k=inf"), Notation::Exact)?, "1/3");
//! # Ok::<(), boardwalk::Error>(())
//! ```
//!
//! `reading` turns a table as people have it into a link, and `statement` reads and edits that.
//! `model` compiles it, `queries` turn its numbers into what the page shows, and `run` checks them.

mod model;
pub(crate) mod queries;
pub(crate) mod reading;
mod run;
pub(crate) mod statement;
mod table;
#[cfg(test)]
mod tests;

pub(crate) use self::queries::ChainSolver;
pub(crate) use self::statement::ChainProblem;
