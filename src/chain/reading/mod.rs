//! From a table as people have it to a chain's link.
//!
//! `code` takes the wrapping off, and the table reader gives the cells. `observed` counts a list of
//! states, `layout` finds a square table's names, and `rows` decides what its numbers are.

mod code;
mod layout;
mod observed;
mod rows;
mod sides;
mod table;
#[cfg(test)]
mod tests;
mod text;

pub(crate) use self::rows::ChainReading;
pub(crate) use self::table::ChainTable;
pub(crate) use self::text::{read_row, read_text};
