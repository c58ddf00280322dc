//! A hundred pieces that leave the start together, or one run of all the robots.

use serde::Serialize;
use tsify::Tsify;

use crate::board::Ground;
use crate::buffer::Ints;
use crate::experiment::{Dice, Ending, Fate, Trial};
use crate::walk::{Ask, Measure, Simulator, Walk, WalkSolver};
use crate::work::{Budget, Progress};

const PIECES: usize = 100;
const MOST_PILES_OF_FALLEN: u32 = 4;

#[derive(Debug, PartialEq, Serialize, Tsify)]
pub(crate) struct Herd {
    /// x, then y, for each piece in turn. One that has fallen off is where it landed.
    pub(crate) places: Ints,
    /// Each piece is in one. Robots have none.
    pub(crate) piles: Vec<Pile>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(crate) enum Outcome {
    /// On one of these moves, or in the end, on any.
    Fell {
        moves: Option<(usize, usize)>,
    },
    Flagged,
    OnTarget,
    /// None of those.
    Left,
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
pub(crate) struct Pile {
    pub(crate) outcome: Outcome,
    pub(crate) count: usize,
    pub(crate) expected: f64,
}

impl WalkSolver {
    /// Each piece has dice of its own, so a larger k goes on with the same paths. A lone piece's are
    /// those of the experiment's first hundred runs.
    pub(crate) fn herd(&mut self, walk: &Walk, seed: u32, budget: &mut Budget) -> Progress<Herd> {
        let is_robots = walk.ask == Ask::Empty;
        let ask = if is_robots { Ask::Empty } else { Ask::Survive };
        let plain = Walk {
            ask,
            ..walk.clone()
        };
        let chances = if is_robots {
            Vec::new()
        } else {
            self.outcomes(walk, &plain, budget)?
        };

        let simulator = Simulator::new(&plain);
        let starts = simulator
            .starts()
            .repeat(if is_robots { 1 } else { PIECES });
        let endings = self.herd.get((simulator.clone(), seed), Vec::new);
        while let Some(&start) = starts.get(endings.len()) {
            let (done, cost) = (
                endings.len(),
                simulator.move_cost() * simulator.steps() as u64,
            );
            budget.spend(cost, done as u64, starts.len() as u64)?;
            endings.push(simulator.follow(start, &mut Dice::of_run(seed, 0, done), |_| ()));
        }

        let is_in = |outcome, &Ending { at, moves, .. }: &Ending| match outcome {
            Outcome::Fell { moves: within } => {
                simulator.fate(at) == Fate::Fell && within.is_none_or(|(_, last)| moves <= last)
            }
            Outcome::Flagged => simulator.fate(at) == Fate::Flagged,
            Outcome::OnTarget => simulator
                .square(at)
                .is_some_and(|it| walk.ask == Ask::At(it)),
            Outcome::Left => true,
        };
        let pile_of = |ending| {
            chances
                .iter()
                .position(|&(outcome, _)| is_in(outcome, ending))
        };
        let pile = |(place, &(outcome, chance)): (usize, &(Outcome, f64))| Pile {
            outcome,
            count: endings
                .iter()
                .filter(|&it| pile_of(it) == Some(place))
                .count(),
            expected: PIECES as f64 * chance,
        };
        Ok(Herd {
            places: Ints(endings.iter().flat_map(|it| [it.at.0, it.at.1]).collect()),
            piles: chances.iter().enumerate().map(pile).collect(),
        })
    }

    /// With their chances. A piece has the first that fits it. `plain` asks about survival.
    fn outcomes(
        &mut self,
        walk: &Walk,
        plain: &Walk,
        budget: &mut Budget,
    ) -> Progress<Vec<(Outcome, f64)>> {
        let survival = self.at_start(walk, Measure::Survival, budget)?.to_f64();
        let mut outcomes = Vec::new();
        if walk.chain.can_fall() && walk.is_endless {
            outcomes.push((Outcome::Fell { moves: None }, 1.0 - survival));
        } else if walk.chain.can_fall() {
            let series = self.series(plain, budget)?;
            let left = |k: usize| series.mantissas.0[k] * 10f64.powi(series.exponents.0[k]);
            // Early moves get piles of their own, and later ones share ever more.
            let mut before = 0;
            for pile in 1..=MOST_PILES_OF_FALLEN {
                let end = (walk.k as f64).powf(f64::from(pile) / f64::from(MOST_PILES_OF_FALLEN));
                let last = (end.round() as usize).max(before + 1);
                if last <= walk.k {
                    let moves = Some((before + 1, last));
                    outcomes.push((Outcome::Fell { moves }, left(before) - left(last)));
                    before = last;
                }
            }
        }
        let special = match walk.ask {
            Ask::At(to) if !walk.is_endless => Some((Outcome::OnTarget, Measure::Arrival(to))),
            _ => (walk.chain.terrain().count(Ground::Flag) > 0)
                .then_some((Outcome::Flagged, Measure::Flag)),
        };
        let mut left = survival;
        if let Some((outcome, measure)) = special {
            let chance = self.at_start(walk, measure, budget)?.to_f64();
            outcomes.push((outcome, chance));
            left = (survival - chance).max(0.0);
        }
        outcomes.push((Outcome::Left, left));
        Ok(outcomes)
    }
}
