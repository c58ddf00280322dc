//! Rules, checked and compiled to a Markov chain.

mod check;
mod rows;
mod states;

pub(crate) use self::rows::BoardModel;
pub(super) use self::rows::{Branch, Classic};
pub(super) use self::states::*;
