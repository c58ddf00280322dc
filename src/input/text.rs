//! Bytes to text, whatever saved them.

use yore::code_pages::CP1252;

use super::{Note, Notes, Passage, example};
use crate::error::{Cause, Error, Quantity};
use crate::number::narrow;

/// What DOS programs put after the last line.
const END_OF_FILE: char = '\u{1A}';

/// Decoded input, with `\n` between lines and no invisible characters.
pub(crate) struct Text(String);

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

    pub(crate) fn whole(&self) -> Passage<'_> {
        Passage {
            text: &self.0,
            first_line: 1,
            is_quoted: false,
        }
    }

    /// The input of each example, if the text is made of examples, and otherwise all of it.
    pub(crate) fn passages(&self, notes: &mut Notes) -> Vec<Passage<'_>> {
        let whole = self.whole();
        let inputs = example::inputs(whole);
        if inputs.is_empty() {
            return vec![whole];
        }
        notes.add(Note::Examples);
        inputs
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
        _ => Some(narrow(c)),
    }
}
