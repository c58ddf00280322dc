//! An event or a quantity, and what it comes to.

use super::value::Value;
use crate::number::Fraction;

/// Something about all the draws that were made. Labels are given by their places.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Word {
    Draws,
    Sum,
    Product,
    Max,
    Min,
    Count(Vec<usize>),
    /// From 1.
    Draw(usize),
    Last,
    Different,
    Alike,
    Streak(Option<usize>),
    Matches,
    Seen(Vec<usize>),
    Bag,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Op {
    Or,
    And,
    Not,
    AtMost,
    AtLeast,
    IsNot,
    Is,
    Below,
    Above,
    Plus,
    Minus,
    Times,
    Over,
    Mod,
    Negative,
    Abs,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Formula {
    Constant(Value),
    Word(Word),
    /// `and` and `or` take any number of parts.
    Apply(Op, Vec<Formula>),
}

impl Word {
    /// One of each, with its name.
    pub(super) const ALL: [(&str, Self); 14] = [
        ("draws", Self::Draws),
        ("sum", Self::Sum),
        ("product", Self::Product),
        ("max", Self::Max),
        ("min", Self::Min),
        ("count", Self::Count(Vec::new())),
        ("draw", Self::Draw(0)),
        ("last", Self::Last),
        ("different", Self::Different),
        ("alike", Self::Alike),
        ("streak", Self::Streak(None)),
        ("matches", Self::Matches),
        ("seen", Self::Seen(Vec::new())),
        ("bag", Self::Bag),
    ];
}

impl Op {
    /// The level of the comparisons.
    pub(super) const COMPARISON: u8 = 3;

    /// In their own order: each with how tightly it binds, and its spellings, the usual one first.
    /// No spelling comes after one that it starts with.
    pub(super) const ALL: [(Self, u8, &[&str]); 16] = [
        (Self::Or, 0, &["or"]),
        (Self::And, 1, &["and"]),
        (Self::Not, 2, &["not"]),
        (Self::AtMost, 3, &["<=", "≤", "=<"]),
        (Self::AtLeast, 3, &[">=", "≥", "=>"]),
        (Self::IsNot, 3, &["!=", "≠", "<>"]),
        (Self::Is, 3, &["=", "=="]),
        (Self::Below, 3, &["<"]),
        (Self::Above, 3, &[">"]),
        (Self::Plus, 4, &["+"]),
        (Self::Minus, 4, &["-", "−", "–"]),
        (Self::Times, 5, &["*", "×", "·"]),
        (Self::Over, 5, &["/", "÷"]),
        (Self::Mod, 5, &["mod"]),
        (Self::Negative, 6, &["-", "−", "–"]),
        (Self::Abs, 7, &["abs"]),
    ];

    pub(super) fn level(self) -> u8 {
        Self::ALL[self as usize].1
    }

    pub(crate) fn compares(self) -> bool {
        self.level() == Self::COMPARISON
    }

    fn of(self, one: &Fraction, other: &Fraction) -> Option<Value> {
        Some(match self {
            Self::AtMost => (one <= other).into(),
            Self::AtLeast => (one >= other).into(),
            Self::Below => (one < other).into(),
            Self::Above => (one > other).into(),
            Self::Plus => Value::Number(one + other),
            Self::Minus => Value::Number(one - other),
            Self::Times => Value::Number(one * other),
            Self::Over => Value::Number(one.over(other)?),
            _ => Value::Number(one.modulo(other)?),
        })
    }
}

impl Formula {
    pub(crate) fn number(number: Fraction) -> Self {
        Self::Constant(Value::Number(number))
    }

    pub(crate) fn is_event(&self) -> bool {
        match self {
            Self::Apply(op, _) => op.level() <= Op::COMPARISON,
            formula => matches!(formula, Self::Word(Word::Seen(_))),
        }
    }

    /// Arithmetic on what is no number has no value, and a comparison with no value is false.
    pub(crate) fn value(&self, of_word: &dyn Fn(&Word) -> Value) -> Value {
        let (op, parts) = match self {
            Self::Constant(value) => return value.clone(),
            Self::Word(word) => return of_word(word),
            Self::Apply(op, parts) => (*op, parts),
        };
        let part = |at: usize| parts[at].value(of_word);
        let of_one =
            |work: fn(&Fraction) -> Fraction| part(0).number().map(work).map(Value::Number);
        let value = match op {
            Op::Or => Some((0..parts.len()).any(|at| part(at).happens()).into()),
            Op::And => Some((0..parts.len()).all(|at| part(at).happens()).into()),
            Op::Not => Some((!part(0).happens()).into()),
            Op::Negative => of_one(|it| -it),
            Op::Abs => of_one(Fraction::abs),
            Op::Is | Op::IsNot => match [part(0), part(1)] {
                both if both.contains(&Value::Missing) => None,
                [one, other] => Some(((one == other) == (op == Op::Is)).into()),
            },
            _ => {
                (part(0).number().zip(part(1).number())).and_then(|(one, other)| op.of(one, other))
            }
        };
        value.unwrap_or_else(|| {
            if op.compares() {
                false.into()
            } else {
                Value::Missing
            }
        })
    }

    pub(crate) fn parts(&self) -> &[Self] {
        match self {
            Self::Apply(_, parts) => parts,
            _ => &[],
        }
    }

    /// With repeats.
    pub(crate) fn words(&self) -> Vec<&Word> {
        match self {
            Self::Word(word) => vec![word],
            _ => self.parts().iter().flat_map(Self::words).collect(),
        }
    }

    /// If it is a number whatever is drawn.
    pub(crate) fn constant(&self) -> Option<Fraction> {
        let value = self
            .words()
            .is_empty()
            .then(|| self.value(&|_| Value::Missing))?;
        value.number().cloned()
    }

    /// The quantity that it is about: itself, or the first that an event compares.
    pub(crate) fn subject(&self) -> Option<&Self> {
        match self {
            _ if self.is_event() => self.parts().iter().find_map(Self::subject),
            _ => (!self.words().is_empty()).then_some(self),
        }
    }
}
