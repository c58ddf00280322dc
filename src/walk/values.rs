//! A number for each square, move after move: by a tuned kernel where the rules have one, and
//! otherwise by the chain's own step.

use super::Chain;
use super::kernels::{KnightPosition, KnightSurvival, RobotsSpread, Tuned};
use crate::board::{Grid, Square};
use crate::number::{Scaled, rescale};
use crate::work::Recurrence;

/// What the numbers are.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Measure {
    /// The chance of not having fallen, from each start.
    Survival,
    /// The chance of having fallen, from each start. Where it is tiny, 1 − survival is only noise.
    Fall,
    /// The chance of being on this square, from each start.
    Arrival(Square),
    /// The chance of being on each square, from this start.
    Position(Square),
    /// The expected number of robots on each square, if each square starts with one.
    Crowd,
}

impl Measure {
    /// The value before any move.
    pub(super) fn at_first(self, square: Square) -> f64 {
        match self {
            Self::Survival | Self::Crowd => 1.0,
            Self::Fall => 0.0,
            Self::Arrival(one) | Self::Position(one) => f64::from(square == one),
        }
    }
}

/// A measure after some number of moves.
#[derive(Clone)]
pub(super) enum Values {
    General(General),
    KnightSurvival(KnightSurvival),
    KnightPosition(KnightPosition),
    RobotsSpread(RobotsSpread),
}

/// Does the same to whichever kind of values it is given.
macro_rules! each_kind {
    ($values:expr, $it:ident => $action:expr) => {
        match $values {
            Values::General($it) => $action,
            Values::KnightSurvival($it) => $action,
            Values::KnightPosition($it) => $action,
            Values::RobotsSpread($it) => $action,
        }
    };
}

impl Values {
    pub(super) fn new(chain: &Chain, measure: Measure) -> Self {
        match (Tuned::matching(chain), measure) {
            (Some(Tuned::Knight(n)), Measure::Survival) => {
                Self::KnightSurvival(KnightSurvival::new(n))
            }
            (Some(Tuned::Knight(n)), Measure::Fall) => {
                Self::KnightSurvival(KnightSurvival::of_falls(n))
            }
            (Some(Tuned::Knight(n)), Measure::Position(start)) => {
                Self::KnightPosition(KnightPosition::new(n, start))
            }
            (
                Some(Tuned::Robots(_)),
                Measure::Arrival(_) | Measure::Position(_) | Measure::Crowd,
            ) => Self::RobotsSpread(RobotsSpread::new(chain, measure)),
            _ => Self::General(General::new(chain, measure)),
        }
    }

    pub(super) fn at(&self, square: Square) -> Scaled {
        each_kind!(self, values => values.at(square))
    }

    pub(super) fn grid(&self) -> Grid {
        each_kind!(self, values => values.grid())
    }

    pub(super) fn bytes(&self) -> usize {
        each_kind!(self, values => values.bytes())
    }
}

impl Recurrence for Values {
    fn step_into(&self, next: &mut Self) {
        match (self, next) {
            (Self::General(now), Self::General(next)) => now.step_into(next),
            (Self::KnightSurvival(now), Self::KnightSurvival(next)) => now.step_into(next),
            (Self::KnightPosition(now), Self::KnightPosition(next)) => now.step_into(next),
            (Self::RobotsSpread(now), Self::RobotsSpread(next)) => now.step_into(next),
            _ => unreachable!("both are steps of one recurrence"),
        }
    }

    fn cost(&self) -> u64 {
        each_kind!(self, values => values.cost())
    }
}

/// The recurrence as a lesson states it, for any rules.
#[derive(Clone)]
pub(super) struct General {
    chain: Chain,
    measure: Measure,
    grid: Grid,
}

impl General {
    pub(super) fn new(chain: &Chain, measure: Measure) -> Self {
        let grid = Grid::from_fn(chain.size(), 0, |square| measure.at_first(square));
        Self {
            chain: chain.clone(),
            measure,
            grid,
        }
    }

    fn at(&self, square: Square) -> Scaled {
        self.grid.at(square)
    }

    fn grid(&self) -> Grid {
        self.grid.clone()
    }

    fn bytes(&self) -> usize {
        size_of_val(self.grid.values.as_slice())
    }
}

impl Recurrence for General {
    fn step_into(&self, next: &mut Self) {
        let (
            values,
            Grid {
                values: next,
                exponent,
                ..
            },
        ) = (&self.grid.values, &mut next.grid);
        match self.measure {
            Measure::Survival | Measure::Arrival(_) => self.chain.backward(values, 0.0, next),
            // These chances only grow, so they need no rescaling.
            Measure::Fall => return self.chain.backward(values, 1.0, next),
            Measure::Position(_) | Measure::Crowd => self.chain.forward(values, next),
        }
        *exponent = self.grid.exponent + rescale(next);
    }

    fn cost(&self) -> u64 {
        self.chain.cost()
    }
}
