//! Where a question only compares a count with numbers, or takes remainders, large counts are alike.

use num_integer::Integer;

use crate::draws::statement::{Formula, Op, Word};
use crate::number::Fraction;

const LONGEST_PERIOD: i64 = 1 << 30;

/// Values from `cap` up that differ by a multiple of `period` are alike. With no cap, so are those below.
pub(super) struct Fold {
    pub(super) cap: Option<Fraction>,
    pub(super) period: i64,
}

impl Fold {
    /// Nothing if the formulas need the word's very value.
    pub(super) fn of(word: &Word, formulas: &[&Formula]) -> Option<Self> {
        let mut fold = Self {
            cap: None,
            period: 1,
        };
        formulas
            .iter()
            .try_for_each(|it| fold.allow_for(word, it))?;
        Some(fold)
    }

    fn allow_for(&mut self, word: &Word, formula: &Formula) -> Option<()> {
        let is_word = |it: &Formula| matches!(it, Formula::Word(own) if own == word);
        if let (&Formula::Apply(op, _), [left, right]) = (formula, formula.parts())
            && let Some((_, other)) = [(left, right), (right, left)]
                .into_iter()
                .find(|it| is_word(it.0))
            && let Some(number) = other.constant()
        {
            if op == Op::Mod && is_word(left) {
                let period = number
                    .small()
                    .filter(|it| (1..LONGEST_PERIOD).contains(it))?;
                self.period = self.period.lcm(&period);
                return (self.period < LONGEST_PERIOD).then_some(());
            }
            let is_settled_there = match is_word(left) {
                true => [Op::AtLeast, Op::Below].contains(&op),
                false => [Op::AtMost, Op::Above].contains(&op),
            };
            let cap = match is_settled_there && number.floor() == number {
                true => number,
                false => &number.floor() + &Fraction::ONE,
            };
            return op.compares().then(|| self.tell_apart_below(cap));
        }
        formula
            .parts()
            .iter()
            .try_for_each(|it| self.allow_for(word, it))?;
        (!is_word(formula)).then_some(())
    }

    pub(super) fn tell_apart_below(&mut self, cap: Fraction) {
        self.cap = self.cap.take().max(Some(cap.max(Fraction::ONE)));
    }

    /// The value that stands for this one.
    pub(super) fn folded(&self, value: Fraction) -> Fraction {
        let base = match &self.cap {
            Some(cap) if value < *cap => return value,
            cap => cap.as_ref().unwrap_or(&Fraction::ZERO),
        };
        (&value - base)
            .modulo(&Fraction::Whole(self.period))
            .map_or(value, |rest| base + &rest)
    }

    /// Whether a count has nothing more to tell.
    pub(super) fn is_full(&self, count: &Fraction) -> bool {
        self.period == 1 && self.cap.as_ref().is_none_or(|cap| count >= cap)
    }
}
