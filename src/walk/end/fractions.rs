//! The same reduction in whole numbers. Each row is divided by the pivot before last, which Bareiss
//! showed to leave no remainder, so the numbers grow no longer than the answer's.

use num_bigint::BigUint;

use super::Ends;
use crate::board::Square;
use crate::walk::Measure;
use crate::work::{Budget, Progress};

/// After a column for each state, a row has its ways to stop that count, its other ways to stop,
/// and its moves.
const COUNTED: usize = 0;
const OTHER: usize = 1;
const MOVES: usize = 2;

/// A walk from one state, which makes at least one move and stops on some states.
struct FirstStop {
    /// One for each state that it does not stop on, and then one for the first move.
    rows: Vec<Vec<BigUint>>,
    /// The state that is being taken out, the next row to take it out of, and the last pivot.
    pivot: usize,
    row: usize,
    divisor: BigUint,
}

impl FirstStop {
    /// `stops` says whether a stop on a state counts, if the walk stops there.
    fn new(ends: &Ends, from: usize, stops: &dyn Fn(usize) -> Option<bool>) -> Self {
        let size = ends.chain.size();
        let going: Vec<usize> = (0..size.area()).filter(|&it| stops(it).is_none()).collect();
        let row = |&state: &usize| {
            let mut row = vec![BigUint::ZERO; going.len() + 3];
            for branch in ends.chain.row(Square::at(state, size.width)) {
                let to = branch.to.map_or(size.area(), |it| size.index(it));
                let stop = going.len()
                    + if stops(to) == Some(true) {
                        COUNTED
                    } else {
                        OTHER
                    };
                row[going.binary_search(&to).unwrap_or(stop)] += branch.chance.ways;
                row[going.len() + MOVES] += branch.chance.ways;
            }
            row
        };
        Self {
            rows: going.iter().chain([&from]).map(row).collect(),
            pivot: 0,
            row: 1,
            divisor: 1u8.into(),
        }
    }

    /// The first move's three last columns, once all the states are out.
    fn finish(&mut self, budget: &mut Budget) -> Progress<&[BigUint]> {
        let states = self.rows.len() - 1;
        while self.pivot < states {
            let (done, rest) = self.rows.split_at_mut(self.pivot + 1);
            let (pivot, onward) = (self.pivot, &done[self.pivot]);
            let leaves: BigUint = onward[pivot + 1..states + MOVES].iter().sum();
            for row in &mut rest[self.row - pivot - 1..] {
                let limbs = 4 + leaves.bits() / 32;
                budget.spend(
                    4 * limbs * limbs * (states - pivot) as u64,
                    pivot as u64,
                    states as u64,
                )?;
                let through = row[pivot].clone();
                for (ways, onward) in row.iter_mut().zip(onward).skip(pivot + 1) {
                    *ways = (&*ways * &leaves + &through * onward) / &self.divisor;
                }
                self.row += 1;
            }
            (self.pivot, self.row, self.divisor) = (pivot + 1, pivot + 2, leaves);
        }
        Ok(&self.rows[states][states..])
    }
}

/// One answer in the end, as a fraction.
pub(in crate::walk) struct ExactEnd {
    /// Until the piece is in a closed class, and then from a square of one until it is back.
    settling: Option<FirstStop>,
    round_trip: Option<FirstStop>,
}

impl ExactEnd {
    pub(in crate::walk) fn new(ends: &Ends, measure: Measure, start: Square) -> Self {
        let (classes, index) = (&ends.classes, |square| ends.chain.size().index(square));
        let counts = |state| match measure {
            Measure::Arrival(to) => classes.of[state] == classes.of[index(to)],
            Measure::Time => !ends.is_open(state),
            _ => measure.at_first(&ends.chain, ends.square(state)),
        };
        let settles = |state| classes.around(state).is_closed.then(|| counts(state));
        let home = match measure {
            Measure::Arrival(to) => Some(index(to)),
            Measure::Return => Some(index(start)),
            _ => None,
        };
        let round_trip = |home: usize| {
            let is_away = |state| classes.of[state] == classes.of[home] && state != home;
            FirstStop::new(ends, home, &|state| {
                (!is_away(state)).then_some(state == home)
            })
        };
        Self {
            settling: (measure != Measure::Return)
                .then(|| FirstStop::new(ends, index(start), &settles)),
            round_trip: home.map(round_trip),
        }
    }

    /// The top and the bottom, which is 0 for an infinite answer. A walk that `starts_stopped` makes
    /// no move at all.
    pub(in crate::walk) fn finish(
        &mut self,
        measure: Measure,
        starts_stopped: bool,
        budget: &mut Budget,
    ) -> Progress<(BigUint, BigUint)> {
        // A mean number of moves is infinite if the walk may stop in a way that does not count.
        let moves = |ends: &[BigUint]| match ends[OTHER] == BigUint::ZERO {
            true => (ends[MOVES].clone(), ends[COUNTED].clone()),
            false => (1u8.into(), BigUint::ZERO),
        };
        let trip = self
            .round_trip
            .as_mut()
            .map(|it| it.finish(budget))
            .transpose()?
            .map(moves);
        let Some(settling) = &mut self.settling else {
            return Ok(trip.unwrap_or_default());
        };
        let ends = settling.finish(budget)?;
        let (counted, all) = (ends[COUNTED].clone(), &ends[COUNTED] + &ends[OTHER]);
        Ok(match (measure, trip) {
            (Measure::Time, _) if starts_stopped => (BigUint::ZERO, 1u8.into()),
            (Measure::Time, _) => moves(ends),
            // Within its class, a square's share of the time is 1 over its mean round trip.
            (_, Some((moves, trips))) => (counted * trips, all * moves),
            _ => (counted, all),
        })
    }
}
