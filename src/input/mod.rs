//! From bytes to lines, numbers and tables. Nothing here knows a puzzle.

pub(crate) mod number;

/// The start of `text`: enough to recognise it in a message.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
