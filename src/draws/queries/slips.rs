//! The answers that the classic mistakes lead to.

use std::rc::Rc;

use super::answer::{DrawsSolver, if_possible};
use crate::draws::statement::{Bags, Draws, Formula, Op, Word};
use crate::number::slip::{Slip, Slips};
use crate::number::{Decimal, Fraction};
use crate::work::{Budget, Progress};

/// The quantity whose average is the sum of an event's chances, taken as if they did not overlap.
fn added_up(event: &Formula) -> Option<Formula> {
    let plus = |sum, part| Formula::Apply(Op::Plus, vec![sum, part]);
    match (event, event.parts()) {
        (Formula::Apply(Op::Or, _), parts) => parts.iter().cloned().reduce(plus),
        (&Formula::Apply(op, _), [count @ Formula::Word(Word::Count(_)), bound]) => {
            let at_least_one = [(Op::AtLeast, Fraction::ONE), (Op::Above, Fraction::ZERO)];
            at_least_one
                .contains(&(op, bound.constant()?))
                .then(|| count.clone())
        }
        _ => None,
    }
}

impl DrawsSolver {
    pub(crate) fn slips(&mut self, draws: &Draws, budget: &mut Budget) -> Progress<Slips> {
        let (totals, mut answers) = (self.totals(draws, budget)?, Vec::new());
        let other_way = (draws.bags.are_counts() && draws.bags.back < 2).then(|| {
            let back = 1 - draws.bags.back;
            let bags = Rc::new(Bags {
                back,
                ..Bags::clone(&draws.bags)
            });
            (
                if back == 1 {
                    Slip::PutBack
                } else {
                    Slip::NotPutBack
                },
                Draws {
                    bags,
                    ..draws.clone()
                },
            )
        });
        let overlap = added_up(&draws.ask).map(|ask| {
            (
                Slip::Overlap,
                Draws {
                    ask,
                    ..draws.clone()
                },
            )
        });
        for (slot, relative) in (1..).zip([other_way, overlap]) {
            if let Some((slip, relative)) = relative {
                let totals = if_possible(self.totals_in(slot, &relative, budget))?;
                answers.extend(
                    totals
                        .and_then(|it| it.answer(&relative).ok())
                        .map(|it| (slip, it)),
                );
            }
        }
        if let Some(truth) = totals.answer(draws).ok().filter(|_| draws.ask.is_event()) {
            answers.push((Slip::Complement, (1.0 - truth.to_f64()).into()));
            if draws.given.is_some() {
                answers.extend(totals.reversed().map(|it| (Slip::Reversed, it.into())));
                answers.push((Slip::NoCondition, totals.alone().into()));
            }
            if let Some(bars) = if_possible(self.bars(draws, budget))?.filter(|it| !it.is_empty()) {
                let counted = bars.iter().filter(|it| it.counted.mantissa > 0.0).count();
                answers.push((
                    Slip::EqualTotals,
                    Decimal::from(counted as f64 / bars.len() as f64),
                ));
            }
        }
        Ok(Slips { answers })
    }
}
