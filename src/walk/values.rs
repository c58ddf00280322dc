//! A number for each square, move after move: by a tuned kernel where the rules have one, and
//! otherwise by the chain's own step.

use std::mem::discriminant;
use std::rc::Rc;

use super::kernels::{KnightPosition, KnightSurvival, RobotsSpread, ShiftedRows, Tuned};
use super::{Chain, LazyTransitions, Transitions};
use crate::board::{Grid, Ground, Square};
use crate::number::Scaled;
use crate::work::Recurrence;

/// What the numbers are. The first five are vₖ(s) = c(s) + Σ P(s → t) vₖ₋₁(t), from each start.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Measure {
    /// The chance of not having fallen.
    Survival,
    /// The chance of having fallen. Where it is tiny, 1 − survival is only noise.
    Fall,
    /// The chance of being on a flag.
    Flag,
    /// The expected number of moves made before stopping, on a flag or by a fall.
    Time,
    /// The chance of being on this square.
    Arrival(Square),
    /// The chance of being on each square, from this start. A hole keeps what has fallen into it.
    Position(Square),
    /// The expected number of robots on each square.
    Crowd,
    /// Only in the end: the expected number of moves until the piece is back on each square.
    Return,
    /// Only in the end: the expected number of moves to this square, from the others of its class.
    Hitting(Square),
}

/// A number for each square.
pub(super) trait Numbers {
    fn at(&self, square: Square) -> Scaled;
    fn grid(&self) -> Grid;
}

impl Measure {
    /// v₀ of a square, or of being off the board. Robots that were put down by hand differ.
    pub(super) fn at_first(self, chain: &Chain, place: Option<Square>) -> bool {
        let ground = place.map(|square| chain.terrain().at(square));
        match self {
            Self::Survival => ground.is_some_and(Ground::holds_a_piece),
            Self::Fall => chain.is_fall(place),
            Self::Flag => ground == Some(Ground::Flag),
            Self::Time | Self::Return | Self::Hitting(_) => false,
            Self::Arrival(one) | Self::Position(one) => place == Some(one),
            Self::Crowd => ground == Some(Ground::Open),
        }
    }

    /// c: whether a move from this square adds 1.
    pub(super) fn counts_a_move(self, chain: &Chain, from: Square) -> bool {
        self == Self::Time && chain.terrain().at(from) == Ground::Open
    }
}

/// A measure after some number of moves.
#[derive(Clone)]
pub(super) enum Values {
    General(General),
    KnightSurvival(KnightSurvival),
    KnightPosition(KnightPosition),
    RobotsSpread(RobotsSpread),
    Shifted(Shifted),
}

/// Up to this many squares, the general step is quick enough.
const LARGEST_UNTUNED: usize = 256;

/// Does the same to whichever kind of values it is given.
macro_rules! each_kind {
    ($values:expr, $it:ident => $action:expr) => {
        match $values {
            Values::General($it) => $action,
            Values::KnightSurvival($it) => $action,
            Values::KnightPosition($it) => $action,
            Values::RobotsSpread($it) => $action,
            Values::Shifted($it) => $action,
        }
    };
}

impl Values {
    pub(super) fn new(chain: &Chain, measure: Measure, transitions: LazyTransitions) -> Self {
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
            _ if chain.size().area() > LARGEST_UNTUNED => {
                Self::shifted(chain, measure, transitions)
            }
            _ => Self::General(General::new(chain, measure, Rc::clone(&transitions))),
        }
    }

    pub(super) fn shifted(chain: &Chain, measure: Measure, transitions: LazyTransitions) -> Self {
        match ShiftedRows::new(chain, measure) {
            Some(rows) => Self::Shifted(Shifted {
                rows,
                chain: chain.clone(),
                measure,
                transitions,
            }),
            None => Self::General(General::new(chain, measure, Rc::clone(&transitions))),
        }
    }

    pub(super) fn bytes(&self) -> usize {
        each_kind!(self, values => values.bytes())
    }
}

impl Numbers for Values {
    fn at(&self, square: Square) -> Scaled {
        each_kind!(self, values => values.at(square))
    }

    fn grid(&self) -> Grid {
        each_kind!(self, values => values.grid())
    }
}

impl Recurrence for Values {
    fn step_into(&self, next: &mut Self) {
        if let Self::Shifted(now) = self
            && !now.rows.can_step()
        {
            return Self::General(now.as_general()).step_into(next);
        }
        if discriminant(self) != discriminant(next) {
            next.clone_from(self);
        }
        match (self, next) {
            (Self::Shifted(now), Self::Shifted(next)) => now.rows.step_into(&mut next.rows),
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

/// Shifted rows, and what is needed to go on without them once their numbers differ too much.
#[derive(Clone)]
pub(super) struct Shifted {
    rows: ShiftedRows,
    chain: Chain,
    measure: Measure,
    transitions: LazyTransitions,
}

impl Shifted {
    fn as_general(&self) -> General {
        let mut general = General::new(&self.chain, self.measure, Rc::clone(&self.transitions));
        for (square, value) in self.chain.size().squares().zip(&mut general.values) {
            *value = self.at(square);
        }
        general
    }

    fn at(&self, square: Square) -> Scaled {
        self.rows.at(square)
    }

    fn grid(&self) -> Grid {
        self.rows.grid()
    }

    /// As many as the general step's, which may take over.
    fn bytes(&self) -> usize {
        self.chain.size().area() * size_of::<Scaled>()
    }

    fn cost(&self) -> u64 {
        self.rows.cost()
    }
}

/// The recurrence as a lesson states it, for any rules.
#[derive(Clone)]
pub(super) struct General {
    chain: Chain,
    transitions: Rc<Transitions>,
    measure: Measure,
    /// For each state of the transitions.
    values: Vec<Scaled>,
}

impl General {
    pub(super) fn new(chain: &Chain, measure: Measure, transitions: Rc<Transitions>) -> Self {
        let places = chain.size().squares().map(Some).chain([None]);
        let counts: Vec<usize> = match measure {
            Measure::Crowd => [chain.robots(), vec![0]].concat(),
            _ => places
                .map(|it| measure.at_first(chain, it).into())
                .collect(),
        };
        Self {
            chain: chain.clone(),
            transitions,
            measure,
            values: counts.iter().map(|&it| Scaled::ONE * it as f64).collect(),
        }
    }

    fn at(&self, square: Square) -> Scaled {
        self.values[self.chain.size().index(square)]
    }

    fn grid(&self) -> Grid {
        Grid::of_scaled(self.chain.size(), |square| self.at(square))
    }

    fn bytes(&self) -> usize {
        size_of_val(self.values.as_slice())
    }
}

impl Recurrence for General {
    fn step_into(&self, Self { values: next, .. }: &mut Self) {
        match self.measure {
            Measure::Position(_) | Measure::Crowd => self.transitions.forward(&self.values, next),
            _ => self.transitions.backward(&self.values, next),
        }
        match self.measure {
            Measure::Position(_) => mark_the_certain(next),
            Measure::Time => {
                for (square, value) in self.chain.size().squares().zip(next) {
                    value.mantissa += f64::from(self.measure.counts_a_move(&self.chain, square));
                }
            }
            _ => {}
        }
    }

    fn cost(&self) -> u64 {
        self.transitions.cost()
    }
}

/// A piece is certain to be in a state only if it can be in no other, whatever rounding says.
pub(super) fn mark_the_certain(chances: &mut [Scaled]) {
    let is_alone = chances.iter().filter(|it| it.mantissa > 0.0).count() == 1;
    for chance in chances {
        *chance = chance.lifted();
        if chance.mantissa >= 0.5 {
            *chance = chance.beside(Scaled::ONE * f64::from(!is_alone));
        }
    }
}
