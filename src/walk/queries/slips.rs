//! The answers that known mistakes lead to, worked out from the rules.

use std::f64::consts::E;

use crate::board::{Ground, Jump, Square};
use crate::number::slip::{Slip, Slips};
use crate::number::{Decimal, Scaled};
use crate::walk::{Ask, Measure, Walk, WalkSolver};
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
        let (chain, k) = (&walk.chain, walk.moves());
        let mut answers = Vec::new();
        if let Some(fewer) = k.and_then(|k| k.checked_sub(1)) {
            answers.push((Slip::MoveTooFew, self.answer(&walk.with_k(fewer), budget)?));
        }
        let truth = self.answer(walk, budget)?.to_f64();
        let shifted = chain
            .size()
            .offset(walk.start, Jump::new(-1, if from_the_top { 1 } else { -1 }));
        if let Some((measure, start)) = walk.ask.measure().zip(shifted)
            && !matches!(walk.ask, Ask::At(_))
        {
            answers.push((
                Slip::FromOne,
                self.numbers(walk, measure, budget)?.at(start).into(),
            ));
        }
        if let Some(more) = k.and_then(|k| walk.limits().2.check(k + 1).ok()) {
            answers.push((Slip::MoveTooMany, self.answer(&walk.with_k(more), budget)?));
        }

        let mut add = |slip, value: Option<Decimal>| answers.extend(value.map(|it| (slip, it)));
        match walk.ask.measure() {
            None => {
                let squares = [Ground::Open, Ground::Flag].map(|it| chain.terrain().count(it));
                let squares = squares.iter().sum::<usize>() as f64;
                add(Slip::Occupied, Some((squares - truth).into()));
                add(Slip::ByE, Some((squares / E).into()));
            }
            Some(Measure::Time | Measure::Return) => {}
            Some(measure) => {
                add(Slip::Complement, Some((1.0 - truth).into()));
                add(
                    Slip::Power,
                    k.map(|k| first_move_to_the(k, walk, measure).into()),
                );
                add(
                    Slip::UnequalOutcomes,
                    k.and_then(|k| share_of_outcomes(k, walk, measure))
                        .map(Decimal::from),
                );
            }
        }
        Ok(Slips { answers })
    }
}

fn first_move_to_the(power: usize, Walk { chain, start, .. }: &Walk, measure: Measure) -> Scaled {
    let moves = chain.row(*start).into_iter();
    let chance: f64 = moves
        .filter(|it| measure.at_first(chain, it.to))
        .map(|it| it.chance.to_f64())
        .sum();
    (0..power).fold(Scaled::ONE, |product, _| (product * chance).lifted())
}

/// The share of the tree's leaves in which the event happens, however likely each is.
fn share_of_outcomes(k: usize, Walk { chain, start, .. }: &Walk, measure: Measure) -> Option<f64> {
    if k > MOST_COUNTED_MOVES {
        return None;
    }
    let mut paths: Vec<(Option<Square>, f64)> = vec![(Some(*start), 1.0)];
    for _ in 0..k {
        for (place, count) in std::mem::take(&mut paths) {
            let moving = place.filter(|&it| chain.terrain().at(it) == Ground::Open);
            let ends = moving.map_or(vec![place], |from| {
                chain.row(from).iter().map(|it| it.to).collect()
            });
            for end in ends {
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
    let counted = paths.iter().filter(|it| measure.at_first(chain, it.0));
    Some(counted.map(|it| it.1).sum::<f64>() / paths.iter().map(|it| it.1).sum::<f64>())
}
