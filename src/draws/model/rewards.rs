//! Expectation is linear, so the average of `draws`, `sum` or a `count` is added up draw by draw, and
//! no state has to remember it.

use crate::draws::statement::{Bags, Formula, Op, Word};
use crate::number::Fraction;

/// A quantity as a reward for each label that is drawn, and a rest that depends on all the draws.
pub(super) struct Split {
    pub(super) rewards: Vec<Fraction>,
    pub(super) rest: Formula,
}

impl Split {
    pub(super) fn of(quantity: &Formula, bags: &Bags) -> Self {
        let mut split = Self {
            rewards: vec![Fraction::ZERO; bags.labels.len()],
            rest: Formula::number(Fraction::ZERO),
        };
        split.add(quantity, &Fraction::ONE, bags);
        split
    }

    fn add(&mut self, formula: &Formula, factor: &Fraction, bags: &Bags) {
        let mut reward = |label: usize, value: &Fraction| {
            self.rewards[label] = &self.rewards[label] + &(factor * value);
        };
        let labels = bags.labels.iter().enumerate();
        let constants = Vec::from_iter(formula.parts().iter().map(Formula::constant));
        match (formula, formula.parts(), &constants[..]) {
            (Formula::Word(Word::Draws), ..) => labels.for_each(|it| reward(it.0, &Fraction::ONE)),
            (Formula::Word(Word::Sum), ..) => {
                labels.for_each(|it| reward(it.0, it.1.number().unwrap_or(&Fraction::ZERO)));
            }
            (Formula::Word(Word::Count(counted)), ..) => {
                counted.iter().for_each(|&it| reward(it, &Fraction::ONE))
            }
            (Formula::Apply(op @ (Op::Plus | Op::Minus), _), [left, right], _) => {
                self.add(left, factor, bags);
                self.add(
                    right,
                    &if *op == Op::Plus {
                        factor.clone()
                    } else {
                        -factor
                    },
                    bags,
                );
            }
            (Formula::Apply(Op::Negative, _), [part], _) => self.add(part, &-factor, bags),
            (Formula::Apply(Op::Times, _), [part, _], [_, Some(by)])
            | (Formula::Apply(Op::Times, _), [_, part], [Some(by), _]) => {
                self.add(part, &(factor * by), bags)
            }
            (Formula::Apply(Op::Over, _), [part, _], [_, Some(by)])
                if let Some(factor) = factor.over(by) =>
            {
                self.add(part, &factor, bags);
            }
            _ => {
                let term = Formula::Apply(
                    Op::Times,
                    vec![Formula::number(factor.clone()), formula.clone()],
                );
                self.rest = Formula::Apply(Op::Plus, vec![self.rest.clone(), term]);
            }
        }
    }
}
