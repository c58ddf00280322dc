//! The working behind one square, with its real numbers.

mod product;
mod query;
mod sum;

pub(crate) use self::query::Why;
