//! A class's answers as a form, a spreadsheet or a chat gives them: rows of cells under headings.

mod chat;
mod columns;
mod header;
mod row;
mod rows;

pub(crate) use self::columns::{Columns, Role};
pub(crate) use self::row::{Row, is_no_answer};
pub(crate) use self::rows::Sheet;
