//! Squares, and a number for each of them.
//!
//! ```
//! use boardwalk::{Cause, Notation, Puzzle, solve};
//!
//! // Squares are (x, y), counted from 0 at the bottom left, so 8 × 8 ends at (7, 7).
//! let error = solve(Puzzle::Knight, b"n=8 k=1 x=8 y=0", Notation::Contest).unwrap_err();
//! assert_eq!(error.cause, Cause::OffBoard { x: 8, y: 0, n: 8 });
//! ```

pub(crate) mod eighth;
mod jump;
mod size;
mod square;
mod stroke;
mod terrain;
mod values;

pub(crate) use self::jump::Jump;
pub(crate) use self::size::Size;
pub(crate) use self::square::Square;
pub(crate) use self::stroke::Stroke;
pub(crate) use self::terrain::{Ground, Terrain};
pub(crate) use self::values::SquareValues;
