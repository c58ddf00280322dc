//! From a text to lines, numbers and tables. Nothing here knows a puzzle.
//!
//! ```
//! use boardwalk::{Notation, Puzzle, solve};
//!
//! // A title, a header that sets the order, semicolons and a decimal comma.
//! let saved = "Homework 3\r\nk;n\r\n10,0;8\r\n";
//! assert_eq!(solve(Puzzle::Robots, saved.as_bytes(), Notation::Contest)?, "23.120740\n");
//! # Ok::<(), boardwalk::Error>(())
//! ```

mod cells;
mod example;
mod field;
mod header;
mod heading;
mod line;
pub(crate) mod link;
mod note;
mod outputs;
mod record;
mod sheet;
pub(crate) mod states;
mod table;
mod text;
mod token;
mod words;

pub(crate) use self::note::{Note, Notes};
pub(crate) use cells::read_cells;
pub(crate) use field::{Field, Layout};
pub(crate) use line::{Line, Passage};
pub(crate) use outputs::outputs;
pub(crate) use record::Record;
pub(crate) use sheet::{Columns, Role, Row, Sheet, is_no_answer};
pub(crate) use table::read_table;
pub(crate) use text::Text;
pub(crate) use token::{is_quote, tokens};
pub(crate) use words::{Words, is_total};
