//! The numbers that describe a problem, and what people call them.

use crate::error::{Cause, Quantity, excerpt};
use crate::number::whole;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Field {
    Size,
    Steps,
    X,
    Y,
    /// Stands in for `X`.
    Column,
    /// Stands in for `Y`, but counts from the top.
    Row,
}

/// Words that add nothing to a name, as in "number of moves" or LeetCode's "Input: n = 3".
const FILLERS: [&str; 12] = [
    "board", "input", "initial", "knight", "number", "num", "of", "and", "position", "starting",
    "start", "the",
];

impl Field {
    /// The field that a name such as `N`, `board_size`, `startX` or `k (moves)` stands for.
    pub(crate) fn named(name: &str) -> Option<Self> {
        if let Some(field) = Self::of_word(name) {
            return Some(field);
        }
        let name = name.to_lowercase();
        let mut fields = name
            .split(|c: char| !c.is_alphanumeric())
            .filter(|word| !word.is_empty() && !is_filler(word))
            .map(|word| Self::of_word(word).or_else(|| Self::of_word(after_filler(word)?)));
        let first = fields.next()??;
        fields
            .all(|other| other.map(Self::slot) == Some(first.slot()))
            .then_some(first)
    }

    /// Knows the names in each of the page's languages.
    fn of_word(word: &str) -> Option<Self> {
        Some(match word {
            "n" | "l" | "size" | "side" | "length" => Self::Size,
            "tamanho" | "lado" | "mărime" | "dimensiune" | "cỡ" => Self::Size,
            "k" | "moves" | "steps" | "jumps" | "turns" => Self::Steps,
            "movimentos" | "passos" | "mutări" | "pași" | "bước" => Self::Steps,
            "x" => Self::X,
            "y" => Self::Y,
            "column" | "col" | "c" | "coluna" | "coloană" | "cột" => Self::Column,
            "row" | "r" | "linha" | "rând" | "linie" | "hàng" => Self::Row,
            _ => return None,
        })
    }

    pub(crate) fn name(self) -> String {
        let name = match self {
            Self::Size => "n",
            Self::Steps => "k",
            Self::X => "x",
            Self::Y => "y",
            Self::Column => "column",
            Self::Row => "row",
        };
        name.to_owned()
    }

    /// Fields that stand in for each other share a slot.
    pub(super) fn slot(self) -> usize {
        match self {
            Self::Size => 0,
            Self::Steps => 1,
            Self::X | Self::Column => 2,
            Self::Y | Self::Row => 3,
        }
    }
}

pub(super) fn is_filler(word: &str) -> bool {
    FILLERS
        .iter()
        .any(|filler| filler.eq_ignore_ascii_case(word))
}

fn after_filler(word: &str) -> Option<&str> {
    FILLERS.iter().find_map(|filler| word.strip_prefix(filler))
}

pub(super) fn names(fields: &[Field]) -> Vec<String> {
    fields.iter().map(|field| field.name()).collect()
}

/// What a puzzle expects of each line.
pub(crate) struct Layout {
    /// In the order of unnamed numbers, `Size` first.
    pub(crate) fields: &'static [Field],
    pub(crate) size: Quantity,
    pub(crate) steps: Quantity,
    /// The size of a problem that gives none, if it may.
    pub(crate) default_size: Option<usize>,
}

impl Layout {
    pub(super) fn required(&self) -> &[Field] {
        &self.fields[usize::from(self.default_size.is_some())..]
    }

    pub(super) fn field_named(&self, name: &str) -> Result<Field, Cause> {
        let is_used = |field: &Field| self.fields.iter().any(|own| own.slot() == field.slot());
        Field::named(name)
            .filter(is_used)
            .ok_or_else(|| Cause::UnknownName {
                text: excerpt(name),
                names: names(self.fields),
            })
    }

    /// Refuses columns that do not make a problem. While the size is missing, a `stranger` among the
    /// other columns may be that misspelt.
    pub(crate) fn check_names<'a>(
        &self,
        names: impl Iterator<Item = &'a str>,
        stranger: Option<&str>,
    ) -> Result<(), Cause> {
        let fields = names
            .map(|it| self.field_named(it))
            .collect::<Result<Vec<_>, _>>()?;
        let lacks = |field: &&Field| fields.iter().all(|it| it.slot() != field.slot());
        match (self.required().iter().find(lacks), stranger) {
            (Some(field), _) => Err(Cause::MissingValue { name: field.name() }),
            (None, Some(name)) if lacks(&&Field::Size) => self.field_named(name).map(drop),
            _ => Ok(()),
        }
    }

    pub(super) fn value(&self, field: Field, text: &str) -> Result<usize, Cause> {
        match field {
            Field::Size => whole::within(text, self.size),
            Field::Steps => whole::within(text, self.steps),
            _ => Ok(whole::read(text)? as usize),
        }
    }
}
