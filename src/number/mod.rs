//! Numbers that a float alone would get wrong: chances that underflow, fractions, and guesses that
//! are right to the digits given.
//!
//! ```
//! use boardwalk::{Notation, Puzzle, solve};
//!
//! // Far below the smallest float, a chance keeps its twelve digits.
//! let printed = solve(Puzzle::Knight, b"8,10000,0,0", Notation::Contest)?;
//! assert_eq!(printed, "6.36729632322e-1243\n");
//! # Ok::<(), boardwalk::Error>(())
//! ```

mod answer;
mod chance;
mod fraction;
pub(crate) mod guess;
mod ratio;
mod scaled;
pub(crate) mod slip;
mod typed;
pub(crate) mod whole;

pub(crate) use self::answer::Answer;
pub(crate) use self::chance::{Chance, WrittenChance};
pub(crate) use self::fraction::{Fraction, Quotient};
pub(crate) use self::ratio::Ratio;
pub(crate) use self::scaled::{Decimal, FLOOR, Scaled, in_one_unit, rescale};
pub(crate) use self::typed::{is_digits, narrowed, starts_as_number};
