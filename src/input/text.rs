//! Bytes to numbered lines, whatever saved them.

use yore::code_pages::CP1252;

use super::{Note, Notes};
use crate::error::{Cause, Error, Quantity};

/// What DOS programs put after the last line.
const END_OF_FILE: char = '\u{1A}';

/// Decoded input, with `\n` between lines and no invisible characters.
pub(crate) struct Text(String);

/// A line that holds something, trimmed.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Line<'a> {
    /// Counted from 1, as an editor does.
    pub(crate) number: usize,
    pub(crate) text: &'a str,
}

impl Text {
    pub(crate) fn decode(bytes: &[u8], notes: &mut Notes) -> Result<Self, Error> {
        Quantity::TextBytes.check(bytes.len())?;
        let (mut text, encoding) = match bytes {
            [0xFF, 0xFE, ..] | [1..=255, 0, ..] => {
                (utf16(bytes, u16::from_le_bytes)?, Some("UTF-16"))
            }
            [0xFE, 0xFF, ..] | [0, 1..=255, ..] => {
                (utf16(bytes, u16::from_be_bytes)?, Some("UTF-16"))
            }
            _ => match str::from_utf8(bytes) {
                Ok(text) => (text.to_owned(), None),
                Err(_) => (windows_1252(bytes), Some("Windows-1252")),
            },
        };
        if let Some(name) = encoding {
            notes.add(Note::Encoding { name });
        }
        // Written without an early exit, so that it compiles to SIMD.
        let is_plain = |plain, byte| plain & matches!(byte, b' '..=b'~' | b'\n');
        if text.bytes().fold(true, is_plain) {
            return Ok(Self(text));
        }
        if !text.is_ascii() || text.ends_with(END_OF_FILE) {
            text = text
                .trim_end_matches(END_OF_FILE)
                .chars()
                .filter_map(plain)
                .collect();
        }
        if text.contains(|c: char| c.is_control() && !c.is_whitespace()) {
            return Err(Cause::Binary.into());
        }
        if text.contains(['\r', '\u{2028}']) {
            // The first form is what Windows makes of a CRLF that is written in text mode.
            text = text.replace("\r\r\n", "\n").replace("\r\n", "\n");
            text = text.replace(['\r', '\u{2028}'], "\n");
        }
        Ok(Self(text))
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }

    /// Skips blank lines, a spreadsheet's empty rows and its `sep=;` hint, and Markdown's fences.
    /// A gap in the numbers shows where they were.
    pub(crate) fn lines(&self) -> impl Iterator<Item = Line<'_>> + Clone {
        let is_padding = |c: char| c.is_whitespace() || ",;\"[]{}()".contains(c);
        let is_markup = |text: &str| {
            text.starts_with("```") && !text.contains(|c: char| c.is_ascii_digit())
                || text.starts_with("sep=") && text.len() <= "sep=;".len()
        };
        (1..)
            .zip(self.0.split('\n').map(str::trim))
            .filter(|(_, text)| !text.is_empty())
            .filter(move |(_, text)| !text.chars().all(is_padding) && !is_markup(text))
            .map(|(number, text)| Line { number, text })
    }
}

impl Line<'_> {
    pub(crate) fn refuse(self, cause: Cause) -> Error {
        cause.at(self.number)
    }

    /// Whether it begins as a title does.
    pub(crate) fn starts_with_word(self) -> bool {
        let first = super::tokens(self.text).next();
        first.is_some_and(|token| token.text.starts_with(char::is_alphabetic))
    }

    pub(crate) fn as_title(self) -> Note {
        let is_padding = |c: char| c.is_whitespace() || ",;\"".contains(c);
        let text = crate::error::excerpt(self.text.trim_matches(is_padding));
        Note::Title { text }
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, Cause> {
    let (pairs, []) = bytes.as_chunks() else {
        return Err(Cause::Binary);
    };
    let units: Vec<u16> = pairs.iter().copied().map(unit).collect();
    String::from_utf16(&units).map_err(|_| Cause::Binary)
}

/// Its curly quotes enclose cells as straight ones do. Its five unused bytes are letters in other
/// code pages, so they are no sign of a binary file.
fn windows_1252(bytes: &[u8]) -> String {
    let text = CP1252.decode(bytes).replace(['“', '”'], "\"");
    text.replace(|c| ('\u{81}'..='\u{9D}').contains(&c), "\u{FFFD}")
}

/// Drops byte-order, zero-width and direction marks, and narrows full-width characters.
fn plain(c: char) -> Option<char> {
    match c {
        '\u{FEFF}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}' => None,
        '！'..='～' => char::from_u32(c as u32 - '！' as u32 + '!' as u32),
        _ => Some(c),
    }
}
