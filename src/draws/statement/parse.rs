//! Reads a formula, and checks it against the bags. A refusal says where the mistake is.

use super::bags::Bags;
use super::formula::{Formula, Op, Word};
use super::value::{Value, split, with_plain_quotes};
use crate::error::{Cause, Quantity, excerpt};
use crate::number::whole;

/// The cause, and the text from the mistake on.
type Parsed<'a, T> = Result<T, (Cause, &'a str)>;

struct Parser<'a> {
    bags: &'a Bags,
    rest: &'a str,
    depth: usize,
}

pub(super) fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric() || "_.".contains(letter)
}

impl Formula {
    /// It must be an event, or if it `may_be_a_quantity`, something that has an average.
    pub(super) fn read(text: &str, bags: &Bags, may_be_a_quantity: bool) -> Result<Self, Cause> {
        Quantity::FormulaLength.check(text.trim().chars().count())?;
        let text = with_plain_quotes(text.trim());
        let (rest, depth) = (text.as_str(), 0);
        let mut parser = Parser { bags, rest, depth };
        let formula = parser.at_level(0).and_then(|formula| {
            match (parser.rest.trim_start(), may_be_a_quantity) {
                ("", true) => parser.need_number(&formula, rest),
                ("", false) => need_event(&formula, rest),
                (more, _) => Err((Cause::expected("operator"), more)),
            }?;
            Ok(formula)
        });
        formula.map_err(|(why, after)| Cause::BadFormula {
            before: text[..text.len() - after.trim_start().len()].to_owned(),
            after: after.trim_start().to_owned(),
            why: Box::new(why.into()),
        })
    }
}

fn need_event<'a>(formula: &Formula, at: &'a str) -> Parsed<'a, ()> {
    formula
        .is_event()
        .then_some(())
        .ok_or((Cause::expected("event"), at))
}

fn unknown(label: &Value) -> Cause {
    let text = excerpt(&label.to_string());
    Cause::UnknownLabel { text }
}

/// The one that is meant. A phone may have changed a letter's case.
fn find<'a>(label: &Value, among: impl Iterator<Item = &'a Value> + Clone) -> Option<&'a Value> {
    let lower = label.to_string().to_lowercase();
    let mut alike = among
        .clone()
        .filter(|it| matches!(it, Value::Text(it) if it.to_lowercase() == lower));
    (among.clone().find(|it| *it == label))
        .or_else(|| alike.next().filter(|_| alike.next().is_none()))
}

impl<'a> Parser<'a> {
    fn word(&self) -> &'a str {
        self.rest
            .trim_start()
            .split(|it| !is_in_word(it))
            .next()
            .unwrap_or_default()
    }

    /// Whether the next word is this keyword. In another case it is not, where a label is written so.
    fn is_at(&self, keyword: &str) -> bool {
        let (word, mut known) = (self.word(), self.bags.labels.iter().chain(&self.bags.names));
        word == keyword
            || word.eq_ignore_ascii_case(keyword)
                && !known.any(|it| *it == Value::Text(word.into()))
    }

    fn take(&mut self, spelling: &str) -> bool {
        let rest = self.rest.trim_start();
        let is_next = match spelling.starts_with(char::is_alphabetic) {
            true => self.is_at(spelling),
            false => rest.starts_with(spelling),
        };
        self.rest = &rest[if is_next { spelling.len() } else { 0 }..];
        is_next
    }

    fn need(&mut self, sign: &'static str) -> Parsed<'a, ()> {
        self.take(sign)
            .then_some(())
            .ok_or((Cause::expected(sign), self.rest))
    }

    fn operator(&mut self, level: u8) -> Option<Op> {
        let mut those = Op::ALL.iter().filter(|it| it.1 == level);
        those
            .find(|it| it.2.iter().rev().any(|it| self.take(it)))
            .map(|it| it.0)
    }

    fn nested(&mut self, level: u8) -> Parsed<'a, Formula> {
        self.depth =
            (Quantity::FormulaDepth.check(self.depth + 1)).map_err(|it| (it, self.rest))?;
        let formula = self.at_level(level)?;
        self.depth -= 1;
        Ok(formula)
    }

    fn at_level(&mut self, level: u8) -> Parsed<'a, Formula> {
        let first = self.rest;
        if level == Op::Abs.level() {
            return self.atom();
        }
        if [Op::Not.level(), Op::Negative.level()].contains(&level) {
            let Some(op) = self.operator(level) else {
                return self.at_level(level + 1);
            };
            let at = self.rest;
            return self
                .nested(level)
                .and_then(|part| self.apply(op, vec![(part, at)]));
        }
        let mut formula = self.at_level(level + 1)?;
        while let (sign, Some(op)) = (self.rest, self.operator(level)) {
            let at = self.rest;
            let next = self.at_level(level + 1)?;
            formula = self.apply(op, vec![(formula, first), (next, at)])?;
            if op.compares() && self.operator(level).is_some() {
                return Err((Cause::TwoComparisons, sign));
            }
        }
        Ok(formula)
    }

    /// Checks the parts, each of which comes with the text from its start.
    fn apply(&self, op: Op, mut parts: Vec<(Formula, &'a str)>) -> Parsed<'a, Formula> {
        for at in 0..parts.len() {
            let (part, place) = &parts[at];
            match op {
                Op::Or | Op::And | Op::Not => need_event(part, place)?,
                Op::Is | Op::IsNot => parts[at].0 = self.compared(part, &parts[1 - at].0, place)?,
                _ => self.need_number(part, place)?,
            }
        }
        let flattened = |(part, _)| match part {
            Formula::Apply(own @ (Op::And | Op::Or), parts) if own == op => parts,
            part => vec![part],
        };
        let formula = Formula::Apply(op, parts.into_iter().flat_map(flattened).collect());
        Ok(match formula.parts() {
            [Formula::Constant(Value::Number(it))] if op == Op::Negative => Formula::number(-it),
            _ => formula,
        })
    }

    /// The labels or the names that a formula may come to, unless it is always a number.
    fn labels_of(&self, formula: &Formula) -> Option<Vec<&'a Value>> {
        let Bags {
            labels,
            contents,
            names,
            ..
        } = self.bags;
        Some(match formula {
            Formula::Word(Word::Bag) => names.iter().collect(),
            Formula::Word(Word::Draw(place)) if !self.bags.is_picked() => contents
                [(place - 1) % contents.len()]
            .iter()
            .map(|it| &labels[it.0])
            .collect(),
            Formula::Word(Word::Draw(_) | Word::Last | Word::Matches) => labels.iter().collect(),
            _ => None?,
        })
    }

    fn need_number(&self, formula: &Formula, at: &'a str) -> Parsed<'a, ()> {
        let labels = match formula {
            Formula::Constant(value) => vec![value],
            _ => self.labels_of(formula).unwrap_or_default(),
        };
        match labels
            .first()
            .filter(|_| labels.iter().all(|it| it.number().is_none()))
        {
            Some(label) => Err((
                Cause::NotNumbers {
                    text: excerpt(&label.to_string()),
                },
                at,
            )),
            None => Ok(()),
        }
    }

    /// One side of `=`. A label must be one that the other side can be.
    fn compared(&self, side: &Formula, other: &Formula, at: &'a str) -> Parsed<'a, Formula> {
        match (side, self.labels_of(other)) {
            (Formula::Constant(label), Some(possible)) => {
                let is_number = label.number().is_some() && self.need_number(other, at).is_ok();
                let found = find(label, possible.into_iter()).or(is_number.then_some(label));
                Ok(Formula::Constant(
                    found.ok_or_else(|| (unknown(label), at))?.clone(),
                ))
            }
            (_, Some(_)) if self.labels_of(side).is_some() => Ok(side.clone()),
            _ if matches!(other, Formula::Constant(_)) && self.labels_of(side).is_some() => {
                Ok(side.clone())
            }
            _ => self.need_number(side, at).map(|()| side.clone()),
        }
    }

    fn atom(&mut self) -> Parsed<'a, Formula> {
        let is_abs = self.operator(Op::Abs.level()).is_some();
        let at = self.rest;
        if is_abs || at.starts_with('(') {
            self.need("(")?;
            let inside = self.nested(0)?;
            self.need(")")?;
            return if is_abs {
                self.apply(Op::Abs, vec![(inside, at)])
            } else {
                Ok(inside)
            };
        }
        if let Some((_, word)) = Word::ALL.iter().find(|it| self.take(it.0)) {
            return self.completed(word.clone(), at).map(Formula::Word);
        }
        let mut is_quoted = false;
        let is_after = |it: char| {
            is_quoted ^= it == '"';
            !is_quoted && it != '"'
        };
        let written = match at.starts_with('"') {
            true => at.split(is_after).next().unwrap_or_default(),
            false => self.word(),
        };
        if written.is_empty() || ["and", "or", "not", "mod"].contains(&written) {
            return Err((Cause::expected("value"), at));
        }
        self.rest = &at[written.len()..];
        let value = Value::read(written).map_err(|it| (it, at))?;
        let among = [
            self.bags.labels.iter().collect(),
            Vec::from_iter(&self.bags.names),
        ];
        match value.number().is_some()
            || among
                .iter()
                .any(|it| find(&value, it.iter().copied()).is_some())
        {
            true => Ok(Formula::Constant(value)),
            false => Err((unknown(&value), at)),
        }
    }

    /// A word, with what follows it in brackets.
    fn completed(&mut self, word: Word, at: &'a str) -> Parsed<'a, Word> {
        let first_text = self.bags.labels.iter().find(|it| it.number().is_none());
        Ok(match word {
            Word::Sum | Word::Product | Word::Max | Word::Min => {
                let text = first_text.cloned().map(Formula::Constant);
                text.map_or(Ok(()), |it| self.need_number(&it, at))?;
                word
            }
            Word::Bag if !self.bags.is_picked() => return Err((Cause::NoPick, at)),
            Word::Seen(_) => Word::Seen(self.labels()?),
            Word::Count(_) => {
                let mut is_counted = vec![false; self.bags.labels.len()];
                self.labels()?
                    .into_iter()
                    .for_each(|it| is_counted[it] = true);
                Word::Count((0..is_counted.len()).filter(|&it| is_counted[it]).collect())
            }
            Word::Streak(_) if self.rest.trim_start().starts_with('(') => {
                match self.labels()?[..] {
                    [label] => Word::Streak(Some(label)),
                    _ => return Err((Cause::expected("label"), at)),
                }
            }
            Word::Draw(_) => {
                let (inside, at) = self.in_brackets()?;
                match whole::within(inside, Quantity::Draws).map_err(|it| (it, at))? {
                    0 => return Err((Cause::expected("place"), at)),
                    place => Word::Draw(place),
                }
            }
            word => word,
        })
    }

    /// What is inside, and the text from there on.
    fn in_brackets(&mut self) -> Parsed<'a, (&'a str, &'a str)> {
        self.need("(")?;
        let at = self.rest;
        let inside = split(at, ')').next().unwrap_or_default();
        self.rest = &at[inside.len()..];
        self.need(")").map(|()| (inside, at))
    }

    fn labels(&mut self) -> Parsed<'a, Vec<usize>> {
        let ((inside, mut at), mut places) = (self.in_brackets()?, Vec::new());
        let known = &self.bags.labels;
        for item in split(inside, ',') {
            for label in Value::read_all(item).map_err(|it| (it, at))? {
                let place = known
                    .get_index_of(&label)
                    .or_else(|| known.get_index_of(find(&label, known.iter())?));
                places.push(place.ok_or_else(|| (unknown(&label), at))?);
            }
            at = &at[item.len() + 1..];
        }
        Ok(places)
    }
}
