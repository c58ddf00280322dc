//! Stretches of a text, and their numbered lines.

use super::note::Note;
use super::token::tokens;
use crate::error::{Cause, Error, excerpt};

/// A stretch of text that is read by itself: a whole file, or one example's input.
#[derive(Clone, Copy)]
pub(crate) struct Passage<'a> {
    pub(super) text: &'a str,
    /// The number of the line that it starts in.
    pub(super) first_line: usize,
    /// Whether its lines start with the `>` of a Markdown quotation.
    pub(super) is_quoted: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Line<'a> {
    /// Counted from 1, as an editor does.
    pub(crate) number: usize,
    /// Trimmed.
    pub(crate) text: &'a str,
    /// Not trimmed, since a tab at either end may divide blank cells.
    pub(crate) raw: &'a str,
    /// The passage from the start of this line on.
    pub(crate) onward: Passage<'a>,
}

impl<'a> Passage<'a> {
    /// The lines that hold something. A gap in their numbers shows where others were.
    pub(crate) fn lines(self) -> impl Iterator<Item = Line<'a>> + Clone {
        self.every_line()
            .filter(|line| !line.is_blank() && !line.is_markup())
    }

    /// Those lines, and a spreadsheet's rows of blank cells.
    pub(crate) fn rows(self) -> impl Iterator<Item = Line<'a>> + Clone {
        let is_row = |line: &Line| !line.is_blank() || line.raw.contains([',', ';', '\t']);
        self.every_line()
            .filter(move |line| is_row(line) && !line.is_markup())
    }

    fn every_line(self) -> impl Iterator<Item = Line<'a>> + Clone {
        let mut start = 0;
        (self.first_line..)
            .zip(self.text.split('\n'))
            .map(move |(number, whole)| {
                let raw = if self.is_quoted {
                    whole.trim_start_matches(['>', ' '])
                } else {
                    whole
                };
                let text = &self.text[start + whole.len() - raw.len()..];
                start += whole.len() + 1;
                let onward = Self {
                    text,
                    first_line: number,
                    ..self
                };
                Line {
                    number,
                    text: raw.trim(),
                    raw,
                    onward,
                }
            })
    }
}

impl<'a> Line<'a> {
    pub(crate) fn refuse(self, cause: Cause) -> Error {
        cause.at(self.number)
    }

    /// The rest of the passage.
    pub(crate) fn after(self) -> Passage<'a> {
        let text = &self.onward.text[self.raw.len()..];
        Passage {
            text,
            ..self.onward
        }
    }

    /// Whether it has at most the punctuation of empty cells and lists.
    pub(crate) fn is_blank(self) -> bool {
        let is_padding = |c: char| {
            c.is_whitespace() || matches!(c, ',' | ';' | '"' | '[' | ']' | '{' | '}' | '(' | ')')
        };
        self.text.chars().all(is_padding)
    }

    /// A Markdown fence, or a spreadsheet's `sep=;` hint.
    fn is_markup(self) -> bool {
        let text = self.text;
        text.starts_with("```") && !text.contains(|c: char| c.is_ascii_digit())
            || text.starts_with("sep=") && text.len() <= "sep=;".len()
    }

    /// Whether it begins as a title does.
    pub(crate) fn starts_with_word(self) -> bool {
        let first = tokens(self.text).next();
        first.is_some_and(|token| token.text.starts_with(char::is_alphabetic))
    }

    pub(crate) fn as_title(self) -> Note {
        let is_padding = |c: char| c.is_whitespace() || ",;\"".contains(c);
        let text = excerpt(self.text.trim_matches(is_padding));
        Note::Title { text }
    }
}
