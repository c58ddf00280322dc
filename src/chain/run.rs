//! A walker that rolls real dice. It follows the table by itself, and so checks the solver.

use std::rc::Rc;

use super::model::ChainModel;
use super::statement::{ChainAsk, ChainProblem};
use crate::error::Quantity;
use crate::experiment::{Dice, Fate, Length, SHOTS, Seen, StandIn, Trial};
use crate::work::{Budget, Progress};

/// Units of [`Budget`] for a run, beside its steps.
const RUN_COST: u64 = 60;

#[derive(Clone, PartialEq)]
pub(super) struct Walker {
    pub(super) at: usize,
    /// Where it was a step earlier.
    pub(super) before: usize,
    pub(super) steps: u64,
    last: u64,
    /// Its states at the first few steps.
    pub(super) trail: Vec<usize>,
}

#[derive(Clone, PartialEq)]
pub(super) struct Runs {
    model: ChainModel,
    ask: ChainAsk,
    pub(super) stand_in: Option<StandIn>,
    length: Length,
    /// The states from which an endless run can never end. It may be empty.
    traps: Rc<[bool]>,
    /// One run can be too long for a slice, so it is kept.
    under_way: Option<Walker>,
}

impl Runs {
    pub(super) fn new(
        problem: &ChainProblem,
        k: Option<usize>,
        stand_in: Option<StandIn>,
        traps: Rc<[bool]>,
    ) -> Self {
        let length = match stand_in {
            Some(StandIn::EarlyShare { moves }) => Length::Random(moves),
            _ => k.map_or(Length::Endless, Length::Fixed),
        };
        Self {
            model: problem.model.clone(),
            ask: problem.ask,
            stand_in,
            length,
            traps,
            under_way: None,
        }
    }

    pub(super) fn begin(&self, dice: &mut Dice) -> Walker {
        let (last, at) = (self.length.last_move(dice), dice.pick(&self.model.start));
        Walker {
            at,
            before: at,
            steps: 0,
            last,
            trail: vec![at],
        }
    }

    pub(super) fn fate(&self, &Walker { at, steps, .. }: &Walker) -> Fate {
        let (is_target, is_endless) = (self.model.targets[at], self.length == Length::Endless);
        match self.model.is_ended(at) {
            true if is_target => Fate::Flagged,
            true => Fate::Fell,
            _ if is_endless && self.ask == ChainAsk::Return && is_target && steps > 0 => Fate::Back,
            _ if self.traps.get(at) == Some(&true) => Fate::Trapped,
            _ => Fate::Moving,
        }
    }

    /// If the budget runs out before the walker's last step or its fate, the same call goes on from there.
    pub(super) fn follow(
        &self,
        walker: &mut Walker,
        dice: &mut Dice,
        budget: &mut Budget,
    ) -> Progress<()> {
        let ChainModel { rows, rest, .. } = &self.model;
        while walker.steps < walker.last && self.fate(walker) == Fate::Moving {
            let row = &rows[walker.at];
            budget.spend(20 + row.weights.len() as u64, 0, 1)?;
            (walker.before, walker.steps) = (walker.at, walker.steps + 1);
            if dice.roll(rest.out_of) >= rest.ways {
                walker.at = row.targets[dice.pick(&row.weights)];
            }
            if walker.steps <= SHOTS {
                walker.trail.push(walker.at);
            }
        }
        Ok(())
    }

    pub(super) fn score(&self, walker: &Walker) -> f64 {
        let is_there = self.model.targets[walker.at];
        match (self.ask, self.stand_in) {
            (_, Some(StandIn::ComesBack)) => f64::from(self.fate(walker) == Fate::Back),
            // One that has ended elsewhere waits for all the steps that it has.
            (ChainAsk::Time, None) => (if is_there { walker.steps } else { walker.last }) as f64,
            (ChainAsk::Return, None) => walker.steps.max(1) as f64,
            _ => f64::from(is_there),
        }
    }
}

impl Trial for Runs {
    fn steps(&self) -> Option<usize> {
        match self.length {
            Length::Fixed(steps) | Length::Random(steps) => Some(steps.max(1)),
            Length::Endless => None,
        }
    }

    /// Its endings are outside the targets, and in them.
    fn run(
        &mut self,
        dice: &mut Dice,
        seen: &mut Seen,
        budget: &mut Budget,
    ) -> Progress<Option<f64>> {
        let mut walker = self.under_way.take().unwrap_or_else(|| self.begin(dice));
        let followed = self.follow(&mut walker, dice, budget);
        if let Err(stop) = followed.and_then(|()| budget.spend(RUN_COST, 0, 1)) {
            self.under_way = Some(walker);
            return Err(stop);
        }
        let fate = self.fate(&walker);
        if let (Fate::Fell | Fate::Flagged, Ok(steps)) =
            (fate, Quantity::ChainSteps.check(walker.steps))
        {
            seen.stop(usize::from(fate == Fate::Flagged), steps);
        }
        seen.trapped += usize::from(
            self.length == Length::Endless
                && self.stand_in.is_some()
                && matches!(fate, Fate::Trapped | Fate::Fell),
        );
        Ok(Some(self.score(&walker)))
    }
}
