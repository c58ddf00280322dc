//! Work for a student: cells to fill in, each of which knows the cells that it comes from.
//!
//! `step`, `tree` and `table` lay the cells out for any chain, in exact fractions, and `marking` marks
//! them. A tab only says what its states are.

mod marking;
mod offer;
mod sheet;
mod step;
mod table;
#[cfg(test)]
mod tests;
mod tree;

pub(crate) use self::offer::{Exercise, Form, Showing, Wanted};
pub(crate) use self::sheet::Sheet;
pub(crate) use self::step::{MOST_STEPS, Recurrence, Rows};
pub(crate) use self::table::TwoWay;
pub(crate) use self::tree::Twig;
