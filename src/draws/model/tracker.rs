//! What a state remembers for one word of the question.

use foldhash::fast::FixedState;
use indexmap::IndexMap;

use super::fold::Fold;
use crate::draws::statement::{Bags, Formula, Value, Word};
use crate::number::Fraction;
use crate::order::sort;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Memory {
    pub(super) count: Fraction,
    label: Option<u16>,
    /// The length of the present streak, or how much of a row of labels has been seen.
    run: u32,
}

/// A draw, as the trackers see it.
pub(super) struct Draw<'a> {
    pub(super) label: usize,
    /// How many draws came before it, and how many of those had its label.
    pub(super) before: &'a Fraction,
    pub(super) times: u32,
}

pub(super) struct Tracker {
    pub(super) word: Word,
    pub(super) fold: Option<Fold>,
    /// For each label, the first that this word's uses cannot tell from it.
    pub(super) stand_ins: Vec<usize>,
}

/// The largest parts of a formula that are about this word alone.
fn uses<'a>(word: &Word, formula: &'a Formula) -> Vec<&'a Formula> {
    match formula.words() {
        words if !words.is_empty() && words.iter().all(|it| *it == word) => vec![formula],
        _ => formula
            .parts()
            .iter()
            .flat_map(|it| uses(word, it))
            .collect(),
    }
}

fn stand_ins(word: &Word, formulas: &[&Formula], labels: &[&Value]) -> Vec<usize> {
    let uses = Vec::from_iter(formulas.iter().flat_map(|it| uses(word, it)));
    let of_uses =
        |label: usize| Vec::from_iter(uses.iter().map(|it| it.value(&|_| labels[label].clone())));
    let mut stand_ins = Vec::from_iter(0..labels.len());
    if matches!(word, Word::Max | Word::Min) {
        // Which of two is larger matters too, so only neighbours in size can be alike.
        let mut sorted = stand_ins.clone();
        sort(&mut sorted, |&a, &b| labels[a].cmp(labels[b]));
        for alike in sorted.chunk_by(|&a, &b| of_uses(a) == of_uses(b)) {
            alike.iter().for_each(|&it| stand_ins[it] = alike[0]);
        }
        return stand_ins;
    }
    let mut firsts = IndexMap::<Vec<Value>, usize, FixedState>::default();
    for (label, stand_in) in stand_ins.iter_mut().enumerate() {
        let told = match word {
            Word::Last | Word::Draw(_) => of_uses(label),
            Word::Sum | Word::Product | Word::Matches | Word::Streak(None) => vec![label.into()],
            Word::Count(counted) => vec![counted.binary_search(&label).is_ok().into()],
            Word::Streak(Some(only)) => vec![(label == *only).into()],
            Word::Seen(row) if row.contains(&label) => vec![label.into()],
            _ => Vec::new(),
        };
        *stand_in = *firsts.entry(told).or_insert(label);
    }
    stand_ins
}

impl Tracker {
    pub(super) fn new(word: Word, formulas: &[&Formula], bags: &Bags) -> Self {
        let numbers = || bags.labels.iter().filter_map(Value::number);
        let never_falls = numbers().all(|it| !it.is_negative());
        let is_sound = |fold: &Fold| match word {
            Word::Sum => never_falls || fold.cap.is_none(),
            Word::Product => {
                (never_falls || fold.cap.is_none()) && numbers().all(|it| it.floor() == *it)
            }
            Word::Alike | Word::Streak(_) => fold.period == 1,
            _ => true,
        };
        Self {
            fold: Fold::of(&word, formulas).filter(is_sound),
            stand_ins: stand_ins(&word, formulas, &Vec::from_iter(&bags.labels)),
            word,
        }
    }

    pub(super) fn first(&self) -> Memory {
        Memory {
            count: usize::from(self.word == Word::Product).into(),
            label: None,
            run: 0,
        }
    }

    pub(super) fn is_full(&self, memory: &Memory) -> bool {
        self.fold
            .as_ref()
            .is_some_and(|it| it.is_full(&memory.count))
    }

    pub(super) fn after(&self, memory: &Memory, draw: &Draw, bags: &Bags) -> Memory {
        let (label, own) = (self.stand_ins[draw.label], &bags.labels[draw.label]);
        let number = own.number().unwrap_or(&Fraction::ZERO);
        let place = || draw.before + &Fraction::ONE;
        let plus = |counts: bool| &memory.count + &usize::from(counts).into();
        let at_least = |count: u32| memory.count.clone().max((count as usize).into());
        let held = memory.label.map(|it| &bags.labels[usize::from(it)]);
        let remembered = |is_new: bool| Memory {
            label: if is_new {
                Some(label as u16)
            } else {
                memory.label
            },
            ..self.first()
        };
        let mut next = self.first();
        let count = match &self.word {
            Word::Last => return remembered(true),
            &Word::Draw(wanted) => return remembered(place() == wanted.into()),
            Word::Max => return remembered(held.is_none_or(|it| bags.labels[label] > *it)),
            Word::Min => return remembered(held.is_none_or(|it| bags.labels[label] < *it)),
            Word::Bag => return next,
            Word::Seen(row) => {
                next.run = seen_after(row, memory.run as usize, label) as u32;
                return next;
            }
            Word::Draws => plus(true),
            Word::Sum => &memory.count + number,
            Word::Product => &memory.count * number,
            Word::Count(counted) => plus(counted.binary_search(&label).is_ok()),
            Word::Matches => plus(*number == place()),
            Word::Different => plus(draw.times == 0),
            Word::Alike => at_least(draw.times + 1),
            Word::Streak(only) => {
                if only.is_none_or(|it| it == label) {
                    next.label = Some(label as u16);
                    next.run = if next.label == memory.label {
                        memory.run + 1
                    } else {
                        1
                    };
                }
                at_least(next.run)
            }
        };
        next.count = match &self.fold {
            Some(fold) => fold.folded(count),
            None => count,
        };
        if next.run > 0 && self.is_full(&next) {
            (next.label, next.run) = (None, 0);
        }
        next
    }

    pub(super) fn value(&self, memory: &Memory, bags: &Bags) -> Value {
        match &self.word {
            Word::Last | Word::Draw(_) | Word::Max | Word::Min => memory
                .label
                .map_or(Value::Missing, |it| bags.labels[usize::from(it)].clone()),
            Word::Seen(row) => (memory.run as usize == row.len()).into(),
            _ => Value::Number(memory.count.clone()),
        }
    }
}

/// How much of `row` the draws end with, where they ended with `seen` of it before this label.
fn seen_after(row: &[usize], seen: usize, label: usize) -> usize {
    let ends_with =
        |&length: &usize| row[length - 1] == label && row[..seen].ends_with(&row[..length - 1]);
    match seen == row.len() {
        true => seen,
        false => (1..=seen + 1).rev().find(ends_with).unwrap_or(0),
    }
}
