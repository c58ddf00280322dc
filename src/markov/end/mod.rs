//! What happens in the end.
//!
//! In the end a walker is in some closed class. Taking out the states of the other classes tells which,
//! and after how long. Within a class, all but one state are taken out, and the visits to each between two
//! visits to that *root* give their shares.

mod dissection;
mod floats;
mod fractions;
mod front;
mod reduction;
mod sweeps;

pub(super) use self::floats::End;
pub(super) use self::fractions::ExactEnd;
