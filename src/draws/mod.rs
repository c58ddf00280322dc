//! Dice and bags. A coin, a die, a spinner, a deck and an urn are all a bag.
//!
//! ```
//! use boardwalk::{Notation, answer};
//!
//! let link = "#/draws?bag=red:3,blue:2&back=0&k=2&ask=draw(1)=red&given=draw(2)=red";
//! assert_eq!(answer(link, Notation::Exact)?, "1/2");
//! # Ok::<(), boardwalk::Error>(())
//! ```
//!
//! `statement` reads a link. `model` compiles that to a Markov process whose states keep only what
//! the question can tell apart. `run` makes the draws one by one, as the independent check.

mod model;
pub(crate) mod queries;
mod run;
mod statement;
#[cfg(test)]
mod tests;

pub(crate) use self::queries::DrawsSolver;
pub(crate) use self::statement::{Draws, DrawsSetting};
