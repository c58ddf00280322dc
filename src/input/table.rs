//! Problems that are a few numbers each: one to a line, in columns, or by name.

use super::cells::Splitter;
use super::field::{Field, Layout, names};
use super::header::{Header, is_title};
use super::line::{Line, Passage};
use super::note::{Note, Notes};
use super::record::Record;
use super::token::{Token, check_punctuation, split, tokens};
use super::words::is_total;
use crate::error::{Cause, Error, excerpt};

/// Hands each problem's numbers to `take`, and stops at the first fault.
pub(crate) fn read_table(
    passage: Passage,
    layout: &Layout,
    notes: &mut Notes,
    take: impl FnMut(Record) -> Result<(), Cause>,
) -> Result<(), Error> {
    let mut table = Table {
        layout,
        notes,
        take,
        header: None,
        open: Record::default(),
        style: None,
        sizes_are_given: false,
    };
    let mut lines = Splitter::of_table(passage).rows(passage);
    let mut first_row = None;
    let mut header_text = None;
    for may_be_title in [true, false] {
        let Some(line) = lines.find(|line| !is_comment(line.text)) else {
            break;
        };
        match Header::read(line, lines.clone().find(|it| !is_comment(it.text)), layout)
            .map_err(|cause| line.refuse(cause))?
        {
            Some(header) => {
                table.set_header(header);
                header_text = Some(line.text);
            }
            None if may_be_title && is_title(line) => table.notes.add(line.as_title()),
            None => {
                first_row = Some(line);
                break;
            }
        }
    }
    // Files that were joined end to end repeat their header.
    let rows = first_row.into_iter().chain(lines);
    for line in rows.filter(|line| Some(line.text) != header_text) {
        // Under a header with other columns, "# 13" and "Suma" may be students.
        let is_complete = || table.has_other_columns() && table.parse(line).is_ok();
        let label = first_label(line.text);
        if label.len() > 2 && is_total(label, false) && is_total(label, is_complete()) {
            let text = excerpt(label);
            table.notes.add(Note::Total { text });
        } else if !is_comment(line.text) || is_complete() {
            table.read_line(line)?;
        }
    }
    table.close()
}

/// In `# , n , k` the sign heads a column.
fn is_comment(text: &str) -> bool {
    text.strip_prefix('#').is_some_and(|rest| {
        rest.starts_with([' ', '#']) && !rest.trim_start().starts_with([',', ';'])
    })
}

/// The words that a row starts with.
fn first_label(row: &str) -> &str {
    let is_wrapping = |c: char| c.is_whitespace() || ",;|\"*".contains(c);
    let ends_label = |c: char| c.is_ascii_digit() || "\t,;|:=".contains(c);
    let label = row.trim_start_matches(is_wrapping).split(ends_label).next();
    label.unwrap_or_default().trim_matches(is_wrapping)
}

/// How a line gives its numbers.
#[derive(Clone, Copy, PartialEq)]
enum Style {
    Row,
    Named,
    OneNumber,
}

struct Table<'a, Take> {
    layout: &'a Layout,
    notes: &'a mut Notes,
    take: Take,
    header: Option<Header>,
    /// The problem being read, which may go on over several lines.
    open: Record,
    style: Option<Style>,
    /// Whether an earlier problem gave its size.
    sizes_are_given: bool,
}

impl<'a, Take: FnMut(Record) -> Result<(), Cause>> Table<'a, Take> {
    fn set_header(&mut self, header: Header) {
        let names = names(&header.order);
        self.notes.add(Note::Header { names });
        for (name, field) in &header.columns {
            if field.is_none() && !name.is_empty() {
                let text = excerpt(name);
                self.notes.add(Note::IgnoredColumn { text });
            }
        }
        self.header = Some(header);
    }

    fn has_other_columns(&self) -> bool {
        self.header.as_ref().is_some_and(|it| it.splitter.is_some())
    }

    fn order(&self) -> &[Field] {
        self.header
            .as_ref()
            .map_or(self.layout.fields, |header| &header.order)
    }

    fn read_line(&mut self, line: Line) -> Result<(), Error> {
        let refuse = |cause| line.refuse(cause);
        let (style, part) = self.parse(line).map_err(refuse)?;
        if self.style != Some(style) {
            self.close()?;
            self.begin(style);
        } else if part.values().any(|(field, _)| self.open.has(field)) {
            self.close()?;
        }
        if self.open.len() == 0 {
            self.open.line = line.number;
        }
        for (field, value) in part.values() {
            self.open.set(field, value).map_err(refuse)?;
        }
        if style == Style::Row || self.open.len() == self.layout.fields.len() {
            self.close()?;
        }
        Ok(())
    }

    fn begin(&mut self, style: Style) {
        self.style = Some(style);
        match style {
            Style::Named => self.notes.add(Note::Named),
            Style::OneNumber => self.notes.add(Note::OneNumberALine),
            Style::Row => {}
        }
        if style != Style::Named && self.header.is_none() {
            let names = names(self.layout.fields);
            self.notes.add(Note::Order { names });
        }
    }

    /// Hands over the open problem, if there is one.
    fn close(&mut self) -> Result<(), Error> {
        let record = std::mem::take(&mut self.open);
        if record.len() == 0 {
            return Ok(());
        }
        let taken = self.complete(record).and_then(&mut self.take);
        taken.map_err(|cause| cause.at(record.line))
    }

    fn complete(&mut self, mut record: Record) -> Result<Record, Cause> {
        // After `n = 5, k = 1`, a lone `k = 2` may well mean the same board.
        let needed = match self.style {
            Some(Style::Named) if self.sizes_are_given => self.layout.fields,
            _ => self.layout.required(),
        };
        if let Some(field) = needed.iter().find(|&&field| !record.has(field)) {
            return Err(match self.style {
                Some(Style::Named) => Cause::MissingValue { name: field.name() },
                _ => self.miscount(record.len()),
            });
        }
        self.sizes_are_given |= record.has(Field::Size);
        if let Some(n) = self
            .layout
            .default_size
            .filter(|_| !record.has(Field::Size))
        {
            record.set(Field::Size, n)?;
            self.notes.add(Note::DefaultSize { n });
        }
        if record.names(Field::Row) {
            self.notes.add(Note::RowsFromTop);
        }
        Ok(record)
    }

    fn miscount(&self, found: usize) -> Cause {
        let names = names(self.order());
        if found < names.len() {
            Cause::TooFewNumbers { found, names }
        } else {
            Cause::TooManyNumbers { found, names }
        }
    }

    fn parse(&self, row: Line) -> Result<(Style, Record), Cause> {
        if let Some(Header {
            columns,
            splitter: Some(splitter),
            ..
        }) = &self.header
        {
            return Ok((
                Style::Row,
                Record::from_cells(row, columns, *splitter, self.layout)?,
            ));
        }
        let line = row.text;
        check_punctuation(line)?;
        if tokens(line).all(Token::is_number) {
            self.parse_numbers(line)
        } else {
            Ok((Style::Named, Record::from_names(line, self.layout)?))
        }
    }

    fn parse_numbers(&self, line: &str) -> Result<(Style, Record), Cause> {
        let order = self.order();
        let count = tokens(line).count();
        // Where something else divides the cells, surplus commas are decimal commas.
        let decimal_comma = count > order.len()
            && line.contains([';', '\t', '"'])
            && split(line, true).count() == order.len();
        // After a row that gave its size, a row such as `5,` could lack either n or k.
        let has_lost_cell = self.sizes_are_given && line.contains([',', ';']);
        let (style, fields) = match count {
            _ if decimal_comma || count == order.len() => (Style::Row, order),
            1 if self.layout.default_size.is_none() => {
                let is_going_on = self.style == Some(Style::OneNumber);
                (
                    Style::OneNumber,
                    &order[if is_going_on { self.open.len() } else { 0 }..],
                )
            }
            1 if self.header.is_none() && !has_lost_cell => (Style::Row, self.layout.required()),
            _ => return Err(self.miscount(count)),
        };
        let mut record = Record::default();
        for (&field, token) in fields.iter().zip(split(line, decimal_comma)) {
            record.set(field, self.layout.value(field, token.text)?)?;
        }
        Ok((style, record))
    }
}
