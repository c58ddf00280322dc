//! One problem's numbers.

use super::cells::Splitter;
use super::field::{Field, Layout, is_filler};
use super::line::Line;
use super::token::{is_zero_led_group, tokens};
use crate::error::{Cause, excerpt};

/// Its size and steps are within their limits.
#[derive(Clone, Copy, Default)]
pub(crate) struct Record {
    /// Where it starts.
    pub(crate) line: usize,
    slots: [Option<(Field, usize)>; 4],
}

impl Record {
    /// Reads `n = 3, k = 2`, or any part of it.
    pub(super) fn from_names(line: &str, layout: &Layout) -> Result<Self, Cause> {
        let mut record = Self::default();
        let mut unnamed = None;
        let mut tokens = tokens(line)
            .filter(|token| !is_filler(token.text))
            .peekable();
        while let Some(token) = tokens.next() {
            let text = || excerpt(token.text);
            if token.is_number() {
                unnamed = unnamed.or(Some(Cause::UnnamedNumber { text: text() }));
                continue;
            }
            let is_assigned = tokens.peek().is_some_and(|next| next.is_assigned());
            let is_followed = tokens.peek().is_some_and(|next| next.gap.trim().is_empty());
            let field = match layout.field_named(token.text) {
                Ok(field) if is_assigned || is_followed => field,
                Ok(field) if record.len() > 0 => {
                    return Err(Cause::MissingValue { name: field.name() });
                }
                Err(cause) if is_assigned => return Err(cause),
                _ => return Err(Cause::NotANumber { text: text() }),
            };
            let value =
                tokens.next_if(|next| next.is_number() || Field::named(next.text).is_none());
            let value = value.ok_or_else(|| Cause::MissingValue { name: field.name() })?;
            record.set(field, layout.value(field, value.text)?)?;
        }
        match unnamed {
            _ if record.len() == 0 => Err(Cause::NotANumber {
                text: excerpt(line),
            }),
            Some(cause) => Err(cause),
            None => Ok(record),
        }
    }

    /// Reads a row in which some cells, such as notes or answers, are to be passed over.
    pub(super) fn from_cells(
        row: Line,
        columns: &[(String, Option<Field>)],
        splitter: Splitter,
        layout: &Layout,
    ) -> Result<Self, Cause> {
        let cells = splitter.cells_under(row, columns.len());
        let cell = |at: usize| cells.get(at).map_or("", String::as_str);
        let fields = (0..columns.len()).filter_map(|at| Some((at, columns[at].1?)));
        let is_cut = |&(at, _): &(usize, Field)| {
            splitter.delimiter == ',' && is_zero_led_group(cell(at + 1))
        };
        if let Some((at, _)) = fields.clone().find(is_cut) {
            let text = excerpt(&format!("{},{}", cell(at), cell(at + 1)));
            return Err(Cause::GroupedDigits { text });
        }
        if cells.len() > columns.len() {
            let names = columns.iter().map(|(name, _)| excerpt(name)).collect();
            return Err(Cause::TooManyNumbers {
                found: cells.len(),
                names,
            });
        }
        Self::from_fields(fields.map(|(at, field)| (field, cell(at))), layout)
    }

    pub(crate) fn from_fields<'a>(
        cells: impl Iterator<Item = (Field, &'a str)>,
        layout: &Layout,
    ) -> Result<Self, Cause> {
        let mut record = Self::default();
        for (field, cell) in cells {
            if cell.is_empty() {
                return Err(Cause::MissingValue { name: field.name() });
            }
            record.set(field, layout.value(field, cell)?)?;
        }
        Ok(record)
    }

    /// The value of this field or its stand-in. A finished record has all of its layout's fields.
    pub(crate) fn value(&self, field: Field) -> usize {
        self.slots[field.slot()].map_or(0, |(_, value)| value)
    }

    /// Whether the value was given under this very name.
    pub(crate) fn names(&self, field: Field) -> bool {
        self.slots[field.slot()].is_some_and(|(given, _)| given == field)
    }

    pub(crate) fn has(&self, field: Field) -> bool {
        self.slots[field.slot()].is_some()
    }

    pub(super) fn values(&self) -> impl Iterator<Item = (Field, usize)> {
        self.slots.into_iter().flatten()
    }

    pub(super) fn len(&self) -> usize {
        self.values().count()
    }

    pub(super) fn set(&mut self, field: Field, value: usize) -> Result<(), Cause> {
        match self.slots[field.slot()].replace((field, value)) {
            Some(_) => Err(Cause::RepeatedName { name: field.name() }),
            None => Ok(()),
        }
    }
}
