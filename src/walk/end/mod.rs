//! What happens in the end, solved and not iterated.
//!
//! In the end a piece is in some closed class. One state of each such class is its *root*, and
//! `reduction` takes out all the others. Which root comes first, how long that takes, and the visits
//! between two visits to a root then give every answer.

mod classes;
mod fractions;
mod reduction;

use std::ops::Add;
use std::rc::Rc;

pub(super) use self::classes::{Class, Classes};
pub(super) use self::fractions::ExactEnd;
use self::reduction::Reduction;
use super::values::{Numbers, mark_the_certain};
use super::{Chain, Measure, Transitions};
use crate::board::{Grid, Ground, Size, Square};
use crate::number::Scaled;
use crate::work::{Budget, Latest, Progress};

/// Enough for the measures of one screen.
const MEASURES_KEPT: usize = 6;

/// A measure in the end, for each state.
pub(super) struct Settled {
    pub(super) size: Size,
    pub(super) values: Vec<Scaled>,
}

impl Numbers for Settled {
    fn grid(&self) -> Grid {
        Grid::of_scaled(self.size, |square| self.at(square))
    }

    fn at(&self, square: Square) -> Scaled {
        self.values[self.size.index(square)]
    }
}

pub(super) struct End {
    ends: Ends,
    reduction: Reduction,
    /// The same within one class, for the moves that it takes to come to one square.
    hitting: Latest<Square, Reduction>,
    settled: Vec<(Measure, Settled)>,
}

/// A chain with its classes.
pub(super) struct Ends {
    pub(super) chain: Chain,
    transitions: Rc<Transitions>,
    pub(super) classes: Classes,
}

impl End {
    pub(super) fn new(chain: &Chain, transitions: Rc<Transitions>) -> Self {
        let ends = Ends {
            chain: chain.clone(),
            classes: Classes::new(&transitions),
            transitions,
        };
        Self {
            reduction: ends.reduction(|state| !ends.is_root(state)),
            ends,
            hitting: Latest::default(),
            settled: Vec::new(),
        }
    }

    pub(super) fn ends(&self) -> &Ends {
        &self.ends
    }

    pub(super) fn settled(&mut self, measure: Measure, budget: &mut Budget) -> Progress<&Settled> {
        let settled = match self.settled.iter().position(|it| it.0 == measure) {
            Some(place) => self.settled.remove(place).1,
            None => Settled {
                size: self.ends.chain.size(),
                values: self.solve(measure, budget)?,
            },
        };
        self.settled.truncate(MEASURES_KEPT - 1);
        self.settled.insert(0, (measure, settled));
        Ok(&self.settled[0].1)
    }

    /// The chance that a piece is ever on its start again, where that is in no closed class.
    pub(super) fn chance_of_return(
        &mut self,
        start: Square,
        budget: &mut Budget,
    ) -> Progress<Scaled> {
        let Ends {
            chain, transitions, ..
        } = &self.ends;
        let start = chain.size().index(start);
        let at_first = self
            .ends
            .each(|state| Scaled::ONE * f64::from(state == start));
        let visits = self
            .reduction
            .finish(transitions, budget)?
            .expected_visits(&at_first);
        // Every visit but the first follows another, with that chance.
        let mut later_visits = at_first;
        transitions.forward(&visits, &mut later_visits);
        Ok(later_visits[start].over(visits[start]).beside(Scaled::ONE))
    }

    /// The first four moments of the moves from `start` until the piece stops, or else `returns`.
    /// That must be certain. Solving r times gives the mean of T (T + 1) … (T + r − 1) / r!.
    pub(super) fn moments(
        &mut self,
        start: Square,
        returns: bool,
        budget: &mut Budget,
    ) -> Progress<[f64; 4]> {
        let (ends, home) = (&self.ends, self.ends.chain.size().index(start));
        let reduction = match returns {
            true => self.hitting.get(start, || ends.reduction_towards(home)),
            false => &mut self.reduction,
        };
        let reduction = reduction.finish(&ends.transitions, budget)?;
        let mut values = ends.each(|state| Scaled::ONE * f64::from(ends.is_open(state)));
        let [a, b, c, d] = [(); 4].map(|()| {
            let own = values[home];
            values = reduction.expected_totals(&values);
            if returns {
                let onward = ends.transitions.row(home);
                values[home] = onward.fold(own, |sum, (to, chance)| sum + values[to] * chance);
            }
            values[home].to_f64()
        });
        Ok([
            a,
            2.0 * b - a,
            6.0 * c - 6.0 * b + a,
            24.0 * d - 36.0 * c + 14.0 * b - a,
        ])
    }

    fn solve(&mut self, measure: Measure, budget: &mut Budget) -> Progress<Vec<Scaled>> {
        let ends @ Ends {
            chain,
            transitions,
            classes,
        } = &self.ends;
        let index = |square| chain.size().index(square);
        let moves = ends.each(|state| Scaled::ONE * f64::from(ends.is_open(state)));
        if let Measure::Hitting(home) = measure {
            let reduction = self
                .hitting
                .get(home, || ends.reduction_towards(index(home)));
            return Ok(reduction
                .finish(transitions, budget)?
                .expected_totals(&moves));
        }
        let reduction = self.reduction.finish(transitions, budget)?;
        Ok(match measure {
            Measure::Time => {
                let never_stops = ends.chance_of_root(reduction, &|root| ends.is_open(root));
                let totals = reduction.expected_totals(&moves);
                ends.each(|state| match never_stops[state].mantissa {
                    0.0 => totals[state],
                    _ => Scaled::INFINITE,
                })
            }
            Measure::Return => {
                let shares = ends.shares(reduction);
                ends.each(|state| match shares[state].mantissa {
                    _ if !Measure::Survival.at_first(chain, ends.square(state)) => Scaled::ZERO,
                    0.0 => Scaled::INFINITE,
                    _ => Scaled::ONE.over(shares[state]),
                })
            }
            Measure::Arrival(to) => {
                let is_its_root = |root| classes.of[root] == classes.of[index(to)];
                let (reached, share) = (
                    ends.chance(reduction, &is_its_root),
                    ends.shares(reduction)[index(to)],
                );
                ends.each(|state| reached[state] * share)
            }
            Measure::Position(start) => ends.shares_from(reduction, index(start)),
            _ => ends.chance(reduction, &|root| {
                measure.at_first(chain, ends.square(root))
            }),
        })
    }
}

impl Ends {
    fn each(&self, value: impl FnMut(usize) -> Scaled) -> Vec<Scaled> {
        (0..self.transitions.states()).map(value).collect()
    }

    /// `None` for being off the board.
    pub(super) fn square(&self, state: usize) -> Option<Square> {
        let size = self.chain.size();
        (state < size.area()).then(|| Square::at(state, size.width))
    }

    fn is_open(&self, state: usize) -> bool {
        self.square(state)
            .is_some_and(|it| self.chain.terrain().at(it) == Ground::Open)
    }

    fn is_root(&self, state: usize) -> bool {
        let class = self.classes.around(state);
        class.is_closed && class.states[0] == state
    }

    /// Goes along the longer side, so that a state's moves stay near it in the order. Where the
    /// edges are joined, it goes from both ends at once.
    fn reduction(&self, is_taken_out: impl Fn(usize) -> bool) -> Reduction {
        let (size, states) = (self.chain.size(), self.transitions.states());
        let (length, breadth) = (size.longer_side(), size.width.min(size.height));
        let line = |at: usize| match at % 2 {
            _ if !self.chain.wraps() => at,
            0 => at / 2,
            _ => length - 1 - at / 2,
        };
        let state = |place: usize| {
            let (along, across) = (line(place / breadth), place % breadth);
            size.index(match size.width > size.height {
                true => Square::new(along, across),
                false => Square::new(across, along),
            })
        };
        let order = (0..size.area()).map(state).filter(|&it| is_taken_out(it));
        Reduction::new(order.collect(), states)
    }

    /// Takes out the other states of this one's class.
    fn reduction_towards(&self, home: usize) -> Reduction {
        self.reduction(|state| self.classes.of[state] == self.classes.of[home] && state != home)
    }

    /// From each state, the chance that the first root to come is one that counts.
    fn chance_of_root(&self, reduction: &Reduction, counts: &dyn Fn(usize) -> bool) -> Vec<Scaled> {
        let roots = self.each(|it| Scaled::ONE * f64::from(self.is_root(it) && counts(it)));
        let mut at_once = roots.clone();
        self.transitions.backward(&roots, &mut at_once);
        let later = reduction.expected_totals(&at_once);
        self.each(|state| later[state] + roots[state])
    }

    /// The same, which is certain exactly where no other root can come first.
    fn chance(&self, reduction: &Reduction, counts: &dyn Fn(usize) -> bool) -> Vec<Scaled> {
        let chances = self.chance_of_root(reduction, counts);
        let others = self.chance_of_root(reduction, &|root| !counts(root));
        self.each(|state| chances[state].beside(others[state]))
    }

    /// Each state's long-run share of the time that is spent in its class, if that is closed.
    fn shares(&self, reduction: &Reduction) -> Vec<Scaled> {
        let roots = self.each(|state| Scaled::ONE * f64::from(self.is_root(state)));
        let mut first_moves = roots.clone();
        self.transitions.forward(&roots, &mut first_moves);
        let between = reduction.expected_visits(&first_moves);
        let mut shares = self.each(|state| between[state] + roots[state]);
        for Class { states, .. } in &self.classes.all {
            let total = states
                .iter()
                .map(|&it| shares[it])
                .fold(Scaled::ZERO, Add::add);
            let others = Scaled::ONE * (states.len() - 1) as f64;
            for &state in states.iter().filter(|_| total.mantissa > 0.0) {
                shares[state] = shares[state].over(total).beside(others);
            }
        }
        shares
    }

    /// Each state's expected long-run share of all the time, from one start.
    fn shares_from(&self, reduction: &Reduction, start: usize) -> Vec<Scaled> {
        let at_first = self.each(|state| Scaled::ONE * f64::from(state == start));
        let mut arrivals = at_first.clone();
        self.transitions
            .forward(&reduction.expected_visits(&at_first), &mut arrivals);
        let shares = self.shares(reduction);
        let mut values = self.each(|state| {
            let root = self.classes.around(state).states[0];
            (arrivals[root] + at_first[root]) * shares[state]
        });
        mark_the_certain(&mut values);
        values
    }
}
