//! What an experiment observes, and what the theory says of that. The runs themselves learn only
//! which squares can be reached from which.

use crate::error::Quantity;
use crate::experiment::{EARLY_STEPS, Scoring, StandIn, early_share, gains, moments_of};
use crate::markov::Model;
use crate::number::{Decimal, Scaled};
use crate::walk::model::{FALL, FLAG, OPEN};
use crate::walk::question::{Ask, Walk};
use crate::walk::runs::Simulator;
use crate::walk::solver::WalkSolver;
use crate::work::{Budget, Progress};

#[derive(Clone, Copy)]
pub(in crate::walk) struct Aim {
    pub(super) truth: Decimal,
    pub(super) scoring: Scoring,
}

/// Only the knight's own rules may pass the limit. It has no traps, and is sure to fall.
fn is_solved(walk: &Walk) -> bool {
    walk.model.check_end().is_ok()
}

impl WalkSolver {
    pub(super) fn simulator(&mut self, walk: &Walk, budget: &mut Budget) -> Progress<Simulator> {
        let (simulator, size) = (Simulator::new(walk), walk.model.size());
        if !walk.is_endless {
            return Ok(simulator);
        }
        if !is_solved(walk) {
            return Ok(simulator.observing((walk.ask == Ask::Return).then_some(StandIn::Stops)));
        }
        let is_infinite = self.answer(walk, budget)?.mantissa.is_infinite();
        let classes = &self.chain(walk).end()?.classes;
        let class = |square| classes.around(size.index(square));
        let stand_in = match walk.ask {
            Ask::Time if is_infinite => Some(StandIn::Stops),
            Ask::Return if is_infinite => Some(StandIn::ComesBack),
            // The share of any other square is the chance of staying on it for good.
            Ask::At(to) if class(to).is_closed && class(to).states.len() > 1 => {
                Some(StandIn::EarlyShare { moves: EARLY_STEPS })
            }
            _ => None,
        };
        let leads_home = walk.ask == Ask::Return && !is_infinite;
        let traps = size.squares().map(|it| class(it).is_closed && !leads_home);
        Ok(simulator.with_traps(traps.collect()).observing(stand_in))
    }

    pub(super) fn aim(
        &mut self,
        walk: &Walk,
        stand_in: Option<StandIn>,
        budget: &mut Budget,
    ) -> Progress<Aim> {
        if let Some(known) = *self.chain(walk).caches.get(walk.clone(), || None::<Aim>) {
            return Ok(known);
        }
        let truth = match stand_in {
            Some(stand_in) => self.chance_of(stand_in, walk, budget)?.into(),
            None => self.answer(walk, budget)?,
        };
        let scoring = match walk.ask {
            Ask::Empty => Scoring::Count {
                out_of: walk.model.size().area(),
            },
            Ask::Time | Ask::Return if stand_in.is_none() => {
                Scoring::of_steps(self.moments(walk, budget)?, walk.moves())
            }
            _ => Scoring::Event,
        };
        Ok(*(self.chain(walk).caches.get(walk.clone(), || None)).insert(Aim { truth, scoring }))
    }

    fn chance_of(&mut self, event: StandIn, walk: &Walk, budget: &mut Budget) -> Progress<Scaled> {
        Ok(match event {
            StandIn::ComesBack => self
                .chain(walk)
                .end()?
                .chance_of_return(walk.start_state(), budget)?,
            StandIn::Cut { steps } => self.answer(&walk.with_k(steps), budget)?.into(),
            StandIn::Stops if !is_solved(walk) => Scaled::ONE,
            StandIn::Stops => {
                let falls = self.at_start(walk, FALL, budget)?;
                (falls + self.at_start(walk, FLAG, budget)?).beside(Scaled::ONE)
            }
            StandIn::EarlyShare { moves } => {
                early_share(&self.series(&walk.with_k(moves), budget)?.answers())
            }
        })
    }

    /// The first four moments of the number of moves in a run.
    fn moments(&mut self, walk: &Walk, budget: &mut Budget) -> Progress<[f64; 4]> {
        // For each j from 0, the chance of making more than j moves.
        let going_on: Vec<f64> = if !walk.is_endless {
            gains(&self.series(walk, budget)?.answers())
        } else if is_solved(walk) {
            let going = (walk.ask != Ask::Return).then_some(OPEN);
            return self
                .chain(walk)
                .end()?
                .moments(walk.start_state(), going, budget);
        } else {
            // By then, all but about one knight in ten thousand have fallen.
            let k = (walk.model.size().area() / 2).min(Quantity::KnightMoves.limit().max as usize);
            let survival = Walk {
                ask: Ask::Survive,
                ..walk.with_k(k)
            };
            let chances = self.series(&survival, budget)?.answers();
            chances.iter().map(|it| it.to_f64()).collect()
        };
        Ok(moments_of(&going_on))
    }
}
