//! Why input is refused. A refusal is data, so that the page can word it in any language.
//!
//! ```
//! use boardwalk::{Notation, Puzzle, solve};
//!
//! let error = solve(Puzzle::Knight, b"8,3,0,0\n8,100001,0,0", Notation::Contest).unwrap_err();
//! assert_eq!(error.line, Some(2));
//! let error: Box<dyn std::error::Error> = error.into();
//! assert_eq!(error.to_string(), "Line 2: The knight can make at most 100,000 moves.");
//! ```

mod cause;
mod limits;
mod message;

pub(crate) use self::cause::excerpt;
pub use self::cause::{Cause, Error};
pub(crate) use self::limits::Limit;
pub use self::limits::Quantity;
