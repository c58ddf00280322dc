//! A problem written out: as a link, and as data for the page to word and draw.

use std::mem::discriminant;

use serde::Serialize;
use tsify::Tsify;

use super::bags::{Bags, Share};
use super::draws::Draws;
use super::formula::{Formula, Op, Word};
use super::parse::is_in_word;
use super::value::Value;
use crate::input::link::joined;
use crate::number::is_digits;

/// A formula for the page. `op` is as a formula has it, or `constant` or `negative`.
#[derive(Debug, Serialize, Tsify)]
pub(crate) struct Phrase {
    op: &'static str,
    /// A word's labels or place, or a constant's value.
    labels: Vec<String>,
    parts: Vec<Phrase>,
}

#[derive(Debug, Serialize, Tsify)]
pub(crate) struct Weighted {
    /// A label, or a bag's name.
    name: String,
    weight: String,
    /// In proportion to the weight, and whole.
    ways: f64,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct DrawsSetting {
    /// Its link, without k.
    pub(crate) problem: String,
    /// Infinite where there is no limit.
    k: f64,
    bags: Vec<Vec<Weighted>>,
    /// Of all the bags, in the order that queries number them.
    labels: Vec<String>,
    back: u32,
    /// Empty where the bags take turns.
    pick: Vec<Weighted>,
    until: Option<Phrase>,
    ask: Phrase,
    given: Option<Phrase>,
    subject: Phrase,
    is_event: bool,
}

fn in_a_list(label: &Value) -> String {
    match label.to_string() {
        text if text.contains([',', ';', ':', '"']) || text.contains("..") => label.quoted(),
        text => text,
    }
}

fn in_a_formula(label: &Value) -> String {
    let text = label.to_string();
    let mut keywords = (Word::ALL.into_iter().map(|it| it.0)).chain(Op::ALL.map(|it| it.2[0]));
    let is_plain = match label {
        Value::Number(_) => !text.contains('/'),
        _ => text.chars().all(|it| is_in_word(it) && it != '.') && keywords.all(|it| it != text),
    };
    if is_plain { text } else { label.quoted() }
}

/// Labels, each with what follows it. Three or more whole numbers in a row become a range.
fn with_ranges(labels: &[(&Value, String)], write: fn(&Value) -> String) -> Vec<String> {
    let whole = |label: &Value| label.number()?.small().map(i128::from);
    let follows = |a: &(&Value, _), b: &(&Value, _)| {
        a.1 == b.1 && whole(a.0).is_some_and(|it| whole(b.0) == Some(it + 1))
    };
    let written = |run: &[(&Value, String)]| match run {
        [first, _, .., last] => vec![format!("{}..{}{}", first.0, last.0, last.1)],
        _ => run
            .iter()
            .map(|(label, after)| write(label) + after)
            .collect(),
    };
    labels.chunk_by(follows).flat_map(written).collect()
}

impl Bags {
    fn written(&self, bag: &[(usize, Share)]) -> String {
        let entry = |(label, share): &(usize, Share)| match share.written.as_str() {
            "1" => (&self.labels[*label], String::new()),
            weight => (&self.labels[*label], format!(":{weight}")),
        };
        let mut items = with_ranges(&Vec::from_iter(bag.iter().map(entry)), in_a_list);
        for at in 1..items.len() {
            // Without its weight, it could be taken for the decimals of the weight before.
            let follows_text =
                !items[at - 1].starts_with(|it: char| it == '-' || it.is_ascii_digit());
            if is_digits(&items[at]) && items[at - 1].contains(':') && follows_text {
                items[at] += ":1";
            }
        }
        items.join(",")
    }

    /// A word's name, and what it has in brackets.
    fn spelt(&self, word: &Word) -> (&'static str, Vec<Value>) {
        let named = Word::ALL
            .into_iter()
            .find(|it| discriminant(&it.1) == discriminant(word));
        let label = |&place: &usize| self.labels[place].clone();
        let inside = match word {
            Word::Count(labels) | Word::Seen(labels) => labels.iter().map(label).collect(),
            Word::Streak(only) => only.iter().map(label).collect(),
            &Word::Draw(place) => vec![place.into()],
            _ => Vec::new(),
        };
        (named.map_or("", |it| it.0), inside)
    }

    /// In brackets if it binds less tightly than `least`.
    fn formula(&self, formula: &Formula, least: u8) -> String {
        let (op, parts) = match formula {
            Formula::Constant(value) => return in_a_formula(value),
            Formula::Apply(op, parts) => (*op, parts),
            Formula::Word(word) => {
                let (name, inside) = self.spelt(word);
                let inside = Vec::from_iter(inside.iter().map(|it| (it, String::new())));
                return match with_ranges(&inside, in_a_formula).join(",").as_str() {
                    "" => name.to_owned(),
                    inside => format!("{name}({inside})"),
                };
            }
        };
        let (_, level, spellings) = Op::ALL[op as usize];
        let sign = match spellings[0] {
            word if word.starts_with(char::is_alphabetic) => format!(" {word} "),
            sign => sign.to_owned(),
        };
        let part = |(at, part)| self.formula(part, level + u8::from(at > 0 || op.compares()));
        let text = match &parts[..] {
            [only] if op == Op::Abs => format!("abs({})", self.formula(only, 0)),
            [only] => sign.trim_start().to_owned() + &self.formula(only, level),
            _ => Vec::from_iter(parts.iter().enumerate().map(part)).join(&sign),
        };
        if level < least {
            format!("({text})")
        } else {
            text
        }
    }

    fn phrase(&self, formula: &Formula) -> Phrase {
        let (op, labels) = match formula {
            Formula::Constant(value) => ("constant", vec![value.clone()]),
            Formula::Word(word) => self.spelt(word),
            Formula::Apply(Op::Negative, _) => ("negative", Vec::new()),
            Formula::Apply(op, _) => (Op::ALL[*op as usize].2[0], Vec::new()),
        };
        Phrase {
            op,
            labels: labels.iter().map(Value::to_string).collect(),
            parts: formula.parts().iter().map(|it| self.phrase(it)).collect(),
        }
    }
}

impl Draws {
    fn problem(&self) -> String {
        let bags = &*self.bags;
        let list = |items: Vec<String>, mark| Some(items.join(mark)).filter(|it| !it.is_empty());
        let is_named = (1..)
            .zip(&bags.names)
            .any(|(place, name): (usize, _)| *name != place.into());
        let formula = |it: &Formula| bags.formula(it, 0);
        let params = [
            (
                "bag",
                list(
                    bags.contents.iter().map(|it| bags.written(it)).collect(),
                    ";",
                ),
            ),
            ("back", (bags.back != 1).then(|| bags.back.to_string())),
            (
                "pick",
                list(bags.pick.iter().map(|it| it.written.clone()).collect(), ","),
            ),
            (
                "names",
                list(bags.names.iter().map(in_a_list).collect(), ",").filter(|_| is_named),
            ),
            ("until", self.until.as_ref().map(formula)),
            ("ask", Some(formula(&self.ask))),
            ("given", self.given.as_ref().map(formula)),
        ];
        joined("draws", &params)
    }

    pub(crate) fn setting(&self) -> DrawsSetting {
        let bags = &*self.bags;
        let weighted = |name: &Value, share: &Share| Weighted {
            name: name.to_string(),
            weight: share.written.clone(),
            ways: share.ways as f64,
        };
        let bag = |all: &Vec<(usize, Share)>| {
            all.iter()
                .map(|it| weighted(&bags.labels[it.0], &it.1))
                .collect()
        };
        DrawsSetting {
            problem: self.problem(),
            k: self.k.map_or(f64::INFINITY, |k| k as f64),
            bags: bags.contents.iter().map(bag).collect(),
            labels: bags.labels.iter().map(Value::to_string).collect(),
            back: bags.back,
            pick: bags
                .names
                .iter()
                .zip(&bags.pick)
                .map(|it| weighted(it.0, it.1))
                .collect(),
            until: self.until.as_ref().map(|it| bags.phrase(it)),
            ask: bags.phrase(&self.ask),
            given: self.given.as_ref().map(|it| bags.phrase(it)),
            subject: bags.phrase(&self.subject()),
            is_event: self.ask.is_event(),
        }
    }
}
