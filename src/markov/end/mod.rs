//! What happens in the end, solved and not iterated.
//!
//! In the end a walker is in some closed class. One state of each such class is its *root*, and
//! `reduction` takes out all the others. Which root comes first, how long that takes, and the visits
//! between two visits to a root then give every answer.

mod dissection;
mod floats;
mod fractions;
mod front;
mod reduction;

pub(super) use self::floats::End;
pub(super) use self::fractions::ExactEnd;
