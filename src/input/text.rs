//! The text that is to be read.

use super::example;
use super::line::Passage;
use super::note::{Note, Notes};
use crate::error::{Cause, Error, Quantity};
use crate::number::narrowed;

/// What DOS programs put after the last line.
const END_OF_FILE: char = '\u{1A}';

/// Input with `\n` between its lines, and no other control character but the tab.
pub(crate) struct Text(String);

impl Text {
    /// Without invisible and full-width characters.
    pub(crate) fn new(utf8: &[u8]) -> Result<Self, Error> {
        let Self(text) = Self::as_written(utf8)?;
        Ok(Self(match text.is_ascii() {
            true => text,
            false => text.chars().filter_map(narrowed).collect(),
        }))
    }

    /// With those, which some names need.
    pub(crate) fn as_written(utf8: &[u8]) -> Result<Self, Error> {
        Quantity::TextBytes.check(utf8.len())?;
        let text = str::from_utf8(utf8).or(Err(Cause::Binary))?;
        let mut text = text.trim_end_matches(END_OF_FILE).to_owned();
        // Written without an early exit, so that it compiles to SIMD.
        let is_plain = |plain, byte| plain & matches!(byte, b' '..=b'~' | b'\n');
        if text.bytes().fold(true, is_plain) {
            return Ok(Self(text));
        }
        if text.contains(|c: char| c.is_ascii_control() && !c.is_whitespace()) {
            return Err(Cause::Binary.into());
        }
        // The first form is what Windows makes of a CRLF that is written in text mode.
        for (form, plain) in [
            ("\r\r\n", "\n"),
            ("\r\n", "\n"),
            ("\r", "\n"),
            ("\u{2028}", "\n"),
            ("\u{FEFF}", ""),
            ("，", ","),
        ] {
            if text.contains(form) {
                text = text.replace(form, plain);
            }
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
