//! Questions like a given one, but small enough to work by hand.

use serde::Serialize;
use tsify::Tsify;

use super::problem::{ChainAsk, ChainProblem};
use crate::experiment::Dice;
use crate::input::states::write_row;
use crate::number::Fraction;

const TRIES: usize = 60;
/// A larger chain keeps its chances.
const MOST_REDEALT: usize = 4;

#[derive(Debug, PartialEq, Serialize, Tsify)]
pub(crate) struct ChainPractice {
    problem: String,
    /// None in the end.
    k: Option<usize>,
    /// For a question about one state.
    state: usize,
}

impl ChainProblem {
    /// Worksheets name their seed, so what it gives must never change.
    pub(crate) fn practice(&self, seed: u32) -> Vec<ChainPractice> {
        let mut dice = Dice::of_board(seed);
        (0..TRIES).filter_map(|_| self.varied(&mut dice)).collect()
    }

    fn varied(&self, dice: &mut Dice) -> Option<ChainPractice> {
        let (model, states, mut next) = (self.model.unstopped(), self.model.count(), self.clone());
        let mut rows = self.row_texts();
        for (from, row) in rows
            .iter_mut()
            .enumerate()
            .filter(|_| states <= MOST_REDEALT)
        {
            let targets = Vec::from_iter(model.arrows(from).iter().map(|it| it.0));
            let chances = dice.sixths(targets.len());
            *row = write_row(
                &Vec::from_iter(targets.into_iter().zip(chances)),
                states,
                false,
            );
        }
        let k = if self.k.is_none_or(|k| k > 1) {
            2 + dice.below(2)
        } else {
            1
        };
        let going = Vec::from_iter((0..states).filter(|&it| !self.model.is_ended(it)));
        let mut pick = || going.get(dice.below(going.len())).copied();
        let (state, start) = (pick()?, pick()?);
        if model.starts().count() == 1 {
            next.weights = (0..states)
                .map(|it| Fraction::from(usize::from(it == start)))
                .collect();
        }
        if self.ask == ChainAsk::At && model.targets.iter().filter(|&&it| it).count() == 1 {
            next.model.targets = (0..states).map(|it| it == state).collect();
        }
        Some(ChainPractice {
            problem: next.link(&rows),
            k: self.k.map(|_| k),
            state,
        })
    }
}
