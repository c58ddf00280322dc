//! Changing a chain so that every row still adds up to 1.

use serde::Deserialize;
use tsify::Tsify;

use super::problem::{ChainAsk, ChainProblem};
use crate::error::{Cause, Quantity};
use crate::input::states::{tidy_name, write_row};
use crate::number::{Fraction, Quotient, Ratio};

#[derive(Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum ChainEdit {
    /// From, to, and the chance as it was typed. The rest of the row keeps its proportions.
    Chance(usize, usize, String),
    Name(usize, String),
    /// The new state leads only to itself.
    Add,
    /// What led there is shared among the rest of each row.
    Remove(usize),
}

type Ways = Vec<(usize, Ratio)>;

impl ChainProblem {
    /// The link after the edit, without k.
    pub(crate) fn edited(mut self, edit: ChainEdit) -> Result<String, Cause> {
        let (model, states) = (self.model.unstopped(), self.model.count());
        let is_decimal = |from: usize| model.rows[from].is_in_decimals();
        let rewritten = |from, states| write_row(&model.arrows(from), states, is_decimal(from));
        let rows = match edit {
            ChainEdit::Name(state, name) => {
                let state = self.check(state)?;
                self.names[state] = tidy_name(&name)?;
                return Ok(self.link(&self.row_texts()));
            }
            ChainEdit::Chance(from, to, typed) => {
                let (from, to) = (self.check(from)?, self.check(to)?);
                let mut rows = match model.rest.ways {
                    0 => self.row_texts(),
                    _ => (0..states).map(|it| rewritten(it, states)).collect(),
                };
                let spare = if to == from {
                    (from + 1) % states
                } else {
                    from
                };
                let ways = with_chance(
                    &model.arrows(from),
                    to,
                    Ratio::read_or_percentage(&typed)?,
                    spare,
                );
                rows[from] = write_row(&ways, states, !typed.contains('/'));
                rows
            }
            ChainEdit::Add => {
                let more = Quantity::States.check(states + 1)?;
                self.names.push(String::new());
                self.weights.push(Fraction::ZERO);
                let new = write_row(&[(states, Ratio::CERTAIN)], more, true);
                (0..states)
                    .map(|it| rewritten(it, more))
                    .chain([new])
                    .collect()
            }
            ChainEdit::Remove(gone) => {
                self.forget(self.check(gone)?)?;
                let row = |from| {
                    let ways = with_chance(&model.arrows(from), gone, Ratio::NEVER, from);
                    let renumbered = ways
                        .into_iter()
                        .map(|(to, it)| (to - usize::from(to > gone), it));
                    write_row(&Vec::from_iter(renumbered), states - 1, is_decimal(from))
                };
                (0..states).filter(|&it| it != gone).map(row).collect()
            }
        };
        // The rows now hold the resting.
        self.model.rest = Ratio::NEVER;
        Ok(self.link(&rows))
    }

    /// If it was the only start, the first state takes its place, and if the only target, the last.
    fn forget(&mut self, state: usize) -> Result<(), Cause> {
        let last = self.model.count().checked_sub(2).ok_or(Cause::NoChain)?;
        self.names.remove(state);
        self.weights.remove(state);
        self.model.lost.remove(state);
        if self.weights.iter().all(|it| *it == Fraction::ZERO) {
            self.weights[0] = Fraction::ONE;
        }
        if self.model.targets.remove(state) && self.ask != ChainAsk::Return {
            self.model.targets[last] |= !self.model.targets.contains(&true);
        }
        Ok(())
    }
}

/// If the row leads nowhere else, what is left over goes to `spare`.
fn with_chance(row: &[(usize, Ratio)], to: usize, chance: Ratio, spare: usize) -> Ways {
    let mut others = Vec::from_iter(
        row.iter()
            .filter(|it| it.0 != to)
            .map(|it| (it.0, it.1.ways)),
    );
    if others.is_empty() {
        others.extend((spare != to).then_some((spare, 1)));
    }
    let total: u64 = others.iter().map(|it| it.1).sum();
    if total == 0 {
        return row.to_vec();
    }
    let fraction = |top, bottom| Fraction::from(Quotient::new(top, bottom));
    let left = fraction(chance.out_of - chance.ways, chance.out_of);
    let mut exact = Vec::from_iter(
        others
            .iter()
            .map(|it| (it.0, &left * &fraction(it.1, total))),
    );
    exact.insert(
        others.partition_point(|it| it.0 < to),
        (to, &Fraction::ONE - &left),
    );
    let (targets, exact): (Vec<_>, Vec<_>) = exact.into_iter().unzip();
    let rounded = || Ratio::rounded(&Vec::from_iter(exact.iter().map(Fraction::to_f64)));
    let chances = Fraction::shares(&exact).unwrap_or_else(rounded);
    targets
        .into_iter()
        .zip(chances)
        .filter(|it| it.1.ways > 0)
        .collect()
}
