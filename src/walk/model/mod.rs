//! Rules, checked and compiled to a Markov chain.

mod check;
mod rows;
mod states;

pub(super) use self::check::row_weights;
pub(crate) use self::rows::BoardModel;
pub(super) use self::rows::{Branch, Classic};
pub(super) use self::states::*;
