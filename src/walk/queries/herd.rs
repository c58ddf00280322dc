//! A hundred pieces that leave the start together, or one run of all the robots.

use serde::Serialize;
use tsify::Tsify;

use crate::board::Ground;
use crate::buffer::Ints;
use crate::experiment::{Dice, Fate};
use crate::walk::model::{FLAG, SURVIVAL};
use crate::walk::question::{Ask, Walk};
use crate::walk::runs::{Simulator, Walker};
use crate::walk::solver::WalkSolver;
use crate::work::{Budget, Progress};

const PIECES: usize = 100;
/// In the end, a piece that can never stop is shown where it is after so many moves.
const MOVES_OF_THE_TRAPPED: usize = 10_000;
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

        let simulator = self.simulator(&plain, budget)?;
        let wandering = Simulator::new(&plain.with_k(MOVES_OF_THE_TRAPPED));
        let pieces: &mut Vec<_> = self.chain(walk).caches.get((simulator.clone(), seed), || {
            let starts = simulator.starts.repeat(if is_robots { 1 } else { PIECES });
            let piece = |(run, start)| (Walker::on(start), Dice::of_run(seed, 0, run));
            starts.into_iter().enumerate().map(piece).collect()
        });
        let total = pieces.len();
        for (done, (walker, dice)) in pieces.iter_mut().enumerate() {
            let last = simulator.length.last_move(dice);
            simulator.follow(walker, last, dice, budget, (done, total))?;
            if simulator.fate(*walker) == Fate::Trapped {
                let last = MOVES_OF_THE_TRAPPED as u64;
                wandering.follow(walker, last, dice, budget, (done, total))?;
            }
        }
        let endings: Vec<Walker> = pieces.iter().map(|it| it.0).collect();

        let is_in = |outcome, &walker: &Walker| match outcome {
            Outcome::Fell { moves: within } => {
                simulator.fate(walker) == Fate::Fell
                    && within.is_none_or(|(_, last)| walker.moves <= last as u64)
            }
            Outcome::Flagged => simulator.fate(walker) == Fate::Flagged,
            Outcome::OnTarget => simulator
                .square(walker.at)
                .is_some_and(|it| walk.ask == Ask::At(it)),
            Outcome::Left => true,
        };
        let pile_of = |ending| chances.iter().position(|it| is_in(it.0, ending));
        let piles = Vec::from_iter(endings.iter().map(pile_of));
        let pile = |(place, &(outcome, chance)): (usize, &(Outcome, f64))| Pile {
            outcome,
            count: piles.iter().filter(|&&it| it == Some(place)).count(),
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
        let survival = self.at_start(walk, SURVIVAL, budget)?.to_f64();
        let mut outcomes = Vec::new();
        if walk.model.can_fall() && walk.is_endless {
            outcomes.push((Outcome::Fell { moves: None }, 1.0 - survival));
        } else if walk.model.can_fall() {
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
            Ask::At(to) if !walk.is_endless => Some((Outcome::OnTarget, walk.model.arrival(to))),
            _ => (walk.model.terrain().count(Ground::Flag) > 0).then_some((Outcome::Flagged, FLAG)),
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
