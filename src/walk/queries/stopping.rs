//! How long a walk lasts: the chance of stopping on each move.

use serde::Serialize;
use tsify::Tsify;

use crate::board::{Ground, Square};
use crate::buffer::Floats;
use crate::error::Quantity;
use crate::number::{Decimal, Scaled};
use crate::walk::{Measure, Walk, WalkSolver};
use crate::work::{Budget, Progress};

/// The moves are followed until this share of the walks that ever stop have done so.
const SHARE_SHOWN: f64 = 0.99;
const FEWEST_MOVES: usize = 8;
/// A sum of floats that should be exactly a half may fall just short.
const HALF: f64 = 0.5 - 1e-12;

#[derive(Debug, Serialize, Tsify)]
pub(crate) struct Stopping {
    /// For each move from 0: the chance of falling on it, and of reaching a flag on it.
    pub(crate) falls: Floats,
    pub(crate) flags: Floats,
    /// The chance of stopping after the last of those moves, and of never stopping.
    later: f64,
    pub(crate) never: f64,
    pub(crate) mean: Decimal,
    /// The first move by which half of all walks have stopped: infinite if they never have, and
    /// missing if that is past the last move that is followed.
    pub(crate) median: Option<f64>,
}

#[derive(Default)]
pub(in crate::walk) struct StoppingSoFar {
    /// The chance of being in each state without having stopped before.
    going: Vec<Scaled>,
    falls: Vec<f64>,
    flags: Vec<f64>,
    total: f64,
    median: Option<f64>,
}

impl WalkSolver {
    pub(crate) fn stopping(&mut self, walk: &Walk, budget: &mut Budget) -> Progress<Stopping> {
        let Walk { chain, start, .. } = walk;
        let size = chain.size();
        let end = self.end(chain)?;
        let mean = end.settled(Measure::Time, budget)?.values[size.index(*start)];
        let places = || size.squares().map(Some).chain([None]);
        let ground =
            |place: Option<Square>| place.map_or(Ground::Hole, |it| chain.terrain().at(it));
        let shares = places().zip(&end.settled(Measure::Position(*start), budget)?.values);
        let (mut stops, mut never) = (0.0, 0.0);
        for (place, share) in shares {
            *if ground(place) == Ground::Open {
                &mut never
            } else {
                &mut stops
            } += share.to_f64();
        }

        let transitions = self.transitions.of(chain);
        let so_far = self
            .stopping
            .get((chain.clone(), *start), || StoppingSoFar {
                going: places()
                    .map(|it| Scaled::ONE * f64::from(it == Some(*start)))
                    .collect(),
                ..StoppingSoFar::default()
            });
        let StoppingSoFar {
            going,
            falls,
            flags,
            total,
            median,
        } = so_far;
        let has_median = stops > 0.5 + 1e-9;
        while falls.len() <= FEWEST_MOVES
            || ((*total < SHARE_SHOWN * stops || (has_median && median.is_none()))
                && Quantity::KnightMoves.check(falls.len()).is_ok())
        {
            budget.spend(2 * transitions.cost(), (1e3 * *total) as u64, 1_000)?;
            let (mut fall, mut flag) = (0.0, 0.0);
            for (place, chance) in places().zip(going.iter_mut()) {
                match ground(place) {
                    Ground::Open => continue,
                    Ground::Flag => flag += chance.to_f64(),
                    Ground::Hole | Ground::Wall => fall += chance.to_f64(),
                }
                *chance = Scaled::ZERO;
            }
            *total += fall + flag;
            *median = median.or((*total >= HALF).then_some(falls.len() as f64));
            falls.push(fall);
            flags.push(flag);
            transitions.forward(&going.clone(), going);
        }
        Ok(Stopping {
            falls: Floats(falls.clone()),
            flags: Floats(flags.clone()),
            later: (stops - *total).max(0.0),
            never,
            mean: mean.into(),
            median: median.or((!has_median).then_some(f64::INFINITY)),
        })
    }
}
