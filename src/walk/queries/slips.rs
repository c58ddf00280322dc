//! The answers that known mistakes lead to, worked out from the rules.

use std::f64::consts::E;

use crate::board::{Ground, Jump};
use crate::markov::{Label, Measure, Model};
use crate::number::slip::{Slip, Slips};
use crate::number::{Decimal, Scaled};
use crate::walk::question::{Ask, Walk};
use crate::walk::solver::WalkSolver;
use crate::work::{Budget, Progress};

/// Nobody counts the outcomes of a larger tree.
const MOST_COUNTED_MOVES: usize = 12;
const MOST_COUNTED_SQUARES: usize = 400;

impl WalkSolver {
    pub(crate) fn slips(&mut self, walk: &Walk, budget: &mut Budget) -> Progress<Slips> {
        self.slips_of_rows(walk, false, budget)
    }

    /// Where rows count `from_the_top`, counting them from 1 is a slip in the other direction.
    pub(crate) fn slips_of_rows(
        &mut self,
        walk: &Walk,
        from_the_top: bool,
        budget: &mut Budget,
    ) -> Progress<Slips> {
        let (model, k) = (&walk.model, walk.moves());
        let mut answers = Vec::new();
        if let Some(fewer) = k.and_then(|k| k.checked_sub(1)) {
            answers.push((Slip::MoveTooFew, self.answer(&walk.with_k(fewer), budget)?));
        }
        let truth = self.answer(walk, budget)?.to_f64();
        let shifted = model
            .size()
            .offset(walk.start, Jump::new(-1, if from_the_top { 1 } else { -1 }));
        if let Some((measure, start)) = walk.measure().zip(shifted)
            && !matches!(walk.ask, Ask::At(_))
        {
            let value = self.values(walk, measure, budget)?.at(model.state(start));
            answers.push((Slip::FromOne, value.into()));
        }
        if let Some(more) = k.and_then(|k| walk.limits().2.check(k + 1).ok()) {
            answers.push((Slip::MoveTooMany, self.answer(&walk.with_k(more), budget)?));
        }

        let mut add = |slip, value: Option<Decimal>| answers.extend(value.map(|it| (slip, it)));
        let squares = [Ground::Open, Ground::Flag].map(|it| model.terrain().count(it));
        let squares = squares.iter().sum::<usize>() as f64;
        match walk.ask {
            Ask::At(_) if k.is_none() => add(Slip::EqualShares, Some((1.0 / squares).into())),
            Ask::Return => add(Slip::EqualShares, Some(squares.into())),
            _ => {}
        }
        match walk.measure() {
            None => {
                add(Slip::Occupied, Some((squares - truth).into()));
                add(Slip::ByE, Some((squares / E).into()));
            }
            Some(Measure::Chance(event)) => {
                add(Slip::Complement, Some((1.0 - truth).into()));
                let power = k.map(|k| first_move_to_the(k, walk, event));
                add(Slip::Power, power.map(Decimal::from));
                let share = k.and_then(|k| share_of_outcomes(k, walk, event));
                add(Slip::UnequalOutcomes, share.map(Decimal::from));
            }
            Some(_) => {}
        }
        Ok(Slips { answers })
    }
}

fn first_move_to_the(power: usize, walk: &Walk, event: Label) -> Scaled {
    let moves = walk.model.row(walk.start_state()).into_iter();
    let chance: f64 = moves
        .filter(|it| walk.model.has(event, it.0))
        .map(|it| it.1.to_f64())
        .sum();
    (0..power).fold(Scaled::ONE, |product, _| (product * chance).lifted())
}

/// The share of the tree's leaves in which the event happens, however likely each is.
fn share_of_outcomes(k: usize, walk: &Walk, event: Label) -> Option<f64> {
    let mut paths = (k <= MOST_COUNTED_MOVES).then(|| vec![(walk.start_state(), 1.0)])?;
    for _ in 0..k {
        // A piece that has stopped has one way to go, which is to stay.
        for (state, count) in std::mem::take(&mut paths) {
            for (end, _) in walk.model.row(state) {
                match paths.iter_mut().find(|it| it.0 == end) {
                    Some((_, total)) => *total += count,
                    None => paths.push((end, count)),
                }
            }
            if paths.len() > MOST_COUNTED_SQUARES {
                return None;
            }
        }
    }
    let counted = paths.iter().filter(|it| walk.model.has(event, it.0));
    Some(counted.map(|it| it.1).sum::<f64>() / paths.iter().map(|it| it.1).sum::<f64>())
}
