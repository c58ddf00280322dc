//! A table, compiled. After its own states comes one more, which is before the start: its row is the
//! start's weights. So a mix of starts is one start, a step earlier.

use std::rc::Rc;

use super::table::Row;
use crate::markov::{Label, Model};
use crate::number::Ratio;

/// The states that the question is about, and the others.
pub(super) const TARGETS: Label = Label::Named(0);
pub(super) const OTHERS: Label = Label::Named(1);
/// The states that can be left, and those with the one before the start.
pub(super) const GOING: Label = Label::Named(2);
pub(super) const BRANCHING: Label = Label::Named(3);
/// The states that cannot be left: among the targets, and among the others.
pub(super) const ENDED_IN: Label = Label::Named(4);
pub(super) const ENDED_OUT: Label = Label::Named(5);
pub(super) const LOST: Label = Label::Named(6);

#[derive(Clone, Debug, PartialEq)]
pub(super) struct ChainModel {
    pub(super) rows: Rc<[Rc<Row>]>,
    /// The chance of staying put instead of following the row, in lowest terms.
    pub(super) rest: Ratio,
    /// A weight for each state, on the smallest die.
    pub(super) start: Vec<u64>,
    pub(super) targets: Vec<bool>,
    /// The states that count as out of the game.
    pub(super) lost: Vec<bool>,
    /// Whether a walker stays in a target once it is there. Then being there is having been there.
    pub(super) stops: bool,
}

impl ChainModel {
    /// Its own states, which is also the number of the one before the start.
    pub(super) fn count(&self) -> usize {
        self.rows.len()
    }

    pub(super) fn starts(&self) -> impl Iterator<Item = usize> {
        (0..self.count()).filter(|&it| self.start[it] > 0)
    }

    /// The one state to start from, and how many steps it is before step 0.
    pub(super) fn origin(&self) -> (usize, usize) {
        match Vec::from_iter(self.starts())[..] {
            [only] => (only, 0),
            _ => (self.count(), 1),
        }
    }

    pub(super) fn is_absorbing(&self, state: usize) -> bool {
        self.rest == Ratio::CERTAIN || self.rows[state].targets.iter().all(|&to| to == state)
    }

    pub(super) fn is_ended(&self, state: usize) -> bool {
        self.stops && self.targets[state] || self.is_absorbing(state)
    }

    /// The chain as it is given, whatever is asked.
    pub(super) fn unstopped(&self) -> Self {
        Self {
            stops: false,
            ..self.clone()
        }
    }

    /// A row with each state once, in order.
    pub(super) fn arrows(&self, from: usize) -> Vec<(usize, Ratio)> {
        let (row, mut ways) = (self.row(from), vec![0; self.count()]);
        row.iter().for_each(|it| ways[it.0] += it.1.ways);
        let possible = ways.into_iter().enumerate().filter(|it| it.1 > 0);
        possible
            .map(|(to, ways)| (to, Ratio::new(ways, row[0].1.out_of)))
            .collect()
    }

    /// A chance of a step from this state, in the notation of its row.
    pub(super) fn written(&self, from: usize, chance: Ratio) -> String {
        chance.written(self.rows.get(from).is_some_and(|it| it.is_in_decimals()))
    }
}

impl Model for ChainModel {
    fn states(&self) -> usize {
        self.count() + 1
    }

    fn row(&self, from: usize) -> Vec<(usize, Ratio)> {
        let Some(row) = self.rows.get(from) else {
            let sides = self.start.iter().sum();
            return self
                .starts()
                .map(|to| (to, Ratio::new(self.start[to], sides)))
                .collect();
        };
        if self.is_ended(from) {
            return vec![(from, Ratio::CERTAIN)];
        }
        let Ratio {
            ways: rests,
            out_of,
        } = self.rest;
        let chance = |ways| Ratio::new(ways, out_of * row.sides);
        let resting = (rests > 0).then(|| (from, chance(rests * row.sides)));
        let moving = row.weights.iter().map(|it| chance(it * (out_of - rests)));
        resting
            .into_iter()
            .chain(row.targets.iter().copied().zip(moving))
            .collect()
    }

    fn named(&self, label: u8, state: usize) -> u64 {
        let label = Label::Named(label);
        u64::from(match label {
            _ if state == self.count() => label == BRANCHING,
            TARGETS => self.targets[state],
            OTHERS => !self.targets[state],
            GOING | BRANCHING => !self.is_ended(state),
            ENDED_IN => self.is_ended(state) && self.targets[state],
            ENDED_OUT => self.is_ended(state) && !self.targets[state],
            _ => self.lost[state],
        })
    }
}
