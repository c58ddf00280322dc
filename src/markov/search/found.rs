//! The states that a search has found, numbered in that order, and the rows of those it has left.

use std::hash::Hash;
use std::ops::Range;

use foldhash::fast::FixedState;
use indexmap::{IndexMap, IndexSet};

use crate::error::{Cause, Quantity};
use crate::number::{Fraction, Ratio};
use crate::work::{Budget, MEGABYTE};

/// Past so many ways, a row is worked out again each time.
const MOST_KEPT_WAYS: usize = 1 << 20;
const MOST_BYTES: usize = 120 * MEGABYTE;
/// Units of a budget for making a state and looking it up, and for a new one's outcome.
const COST_OF_A_WAY: u64 = 200;
const COST_OF_A_STATE: u64 = 400;

/// One way that a step can go.
#[derive(Clone, Copy)]
pub(crate) struct Way<State> {
    pub(crate) to: State,
    pub(crate) chance: Ratio,
    /// Its place among the process's rewards, if that has any.
    pub(crate) reward: u32,
}

pub(crate) trait Process: 'static {
    type State: Clone + Eq + Hash;
    /// All that is asked about a state.
    type Outcome: Eq + Hash;

    /// Each state that it may start in, with its chance.
    fn starts(&self) -> Vec<(Self::State, Ratio)>;
    fn stops(&self, state: &Self::State) -> bool;
    /// From a state that does not stop. The chances add up to 1.
    fn row(&self, from: &Self::State) -> Vec<Way<Self::State>>;
    fn outcome(&self, state: &Self::State) -> Self::Outcome;
    fn rewards(&self) -> &[Fraction];
    /// The memory that a state takes beyond its own size.
    fn bytes(state: &Self::State) -> usize;
}

#[derive(Clone)]
pub(super) struct Known {
    pub(super) outcome: u32,
    pub(super) stops: bool,
    /// Empty unless it is kept.
    row: Range<u32>,
}

pub(super) struct Found<P: Process> {
    pub(super) process: P,
    pub(super) states: IndexMap<P::State, Known, FixedState>,
    pub(super) outcomes: IndexSet<P::Outcome, FixedState>,
    /// The rows that are kept, and then the last one that was not.
    ways: Vec<Way<u32>>,
    kept: usize,
    state_bytes: usize,
    limit: Quantity,
}

impl<P: Process> Found<P> {
    pub(super) fn new(process: P, limit: Quantity) -> Self {
        Self {
            process,
            states: IndexMap::default(),
            outcomes: IndexSet::default(),
            ways: Vec::new(),
            kept: 0,
            state_bytes: 0,
            limit,
        }
    }

    pub(super) fn number(&mut self, state: P::State) -> u32 {
        let entry = self.states.entry(state);
        let number = entry.index() as u32;
        entry.or_insert_with_key(|state| {
            self.state_bytes += Self::bytes_of(state);
            Known {
                outcome: self.outcomes.insert_full(self.process.outcome(state)).0 as u32,
                stops: self.process.stops(state),
                row: 0..0,
            }
        });
        number
    }

    fn bytes_of(state: &P::State) -> usize {
        size_of::<(P::State, Known)>() + 32 + P::bytes(state)
    }

    /// Gives the work that it took, too.
    pub(super) fn row(&mut self, from: u32, budget: &mut Budget) -> (&[Way<u32>], u64) {
        let Range { start, end } = self.states[from as usize].row;
        if start < end {
            return (&self.ways[start as usize..end as usize], 0);
        }
        let (start, states) = (self.kept, self.states.len());
        self.ways.truncate(start);
        let state = self.states.get_index(from as usize).map(|it| it.0);
        for Way { to, chance, reward } in self.process.row(state.expect("it has been numbered")) {
            let to = self.number(to);
            self.ways.push(Way { to, chance, reward });
        }
        if self.ways.len() + 1_000 < MOST_KEPT_WAYS {
            self.kept = self.ways.len();
            self.states[from as usize].row = start as u32..self.kept as u32;
        }
        let cost = COST_OF_A_WAY * (self.ways.len() - start) as u64
            + COST_OF_A_STATE * (self.states.len() - states) as u64;
        budget.charge(cost);
        (&self.ways[start..], cost)
    }

    /// Keeps only these states, and gives them their new numbers.
    pub(super) fn forget_all_but(&mut self, kept: Vec<&mut u32>) {
        let mut is_kept = vec![None; self.states.len()];
        for (place, state) in kept.iter().enumerate() {
            is_kept[**state as usize] = Some(place);
        }
        let (mut kept, mut places, mut count) = (kept, is_kept.into_iter(), 0);
        self.states.retain(|_, known| {
            known.row = 0..0;
            let place = places.next().flatten();
            if let Some(place) = place {
                (*kept[place], count) = (count, count + 1);
            }
            place.is_some()
        });
        self.ways.clear();
        (self.kept, self.state_bytes) = (0, self.states.keys().map(Self::bytes_of).sum());
    }

    pub(super) fn bytes(&self) -> usize {
        let outcomes = self.outcomes.len() * (size_of::<P::Outcome>() + 100);
        self.state_bytes + outcomes + size_of_val(self.ways.as_slice())
    }

    /// Refuses so many states at once, or states that take too much memory.
    pub(super) fn check(&self, states: usize) -> Result<(), Cause> {
        let is_too_large = self.bytes() > MOST_BYTES;
        (self
            .limit
            .check(if is_too_large { usize::MAX } else { states }))
        .map(drop)
    }
}
