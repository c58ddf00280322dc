//! A chain's communicating classes and their periods, found from its graph alone.

use num_integer::Integer;
use serde::Serialize;
use tsify::Tsify;

use super::transitions::Transitions;
use crate::buffer::Ints;
use crate::order::sort;

const STATES_NAMED: usize = 8;

/// States that can all reach each other.
pub(crate) struct Class {
    /// In order.
    pub(crate) states: Vec<usize>,
    /// Whether no step leaves it.
    pub(crate) is_closed: bool,
    /// The greatest number that divides the length of every round trip, or 0 if there is none.
    pub(crate) period: usize,
}

pub(crate) struct Classes {
    /// A step never leads to a later one.
    pub(crate) all: Vec<Class>,
    /// Each state's place in `all`.
    pub(crate) of: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum ClassKind {
    /// One state that is never left.
    Absorbing,
    /// Several that are never left, and to each of which a walker keeps coming back.
    Recurrent,
    /// Left for good, sooner or later.
    Transient,
}

#[derive(Debug, Serialize, Tsify)]
pub(crate) struct ListedClass {
    pub(crate) kind: ClassKind,
    pub(crate) size: usize,
    /// The first few.
    states: Vec<usize>,
    pub(crate) period: usize,
}

/// The classes as the page lists them, in the order of their first states.
#[derive(Debug, Serialize, Tsify)]
pub(crate) struct ClassList {
    pub(crate) classes: Vec<ListedClass>,
    /// Each state's place among them, or −1.
    of: Ints,
}

const UNSEEN: usize = usize::MAX;

impl Classes {
    /// Tarjan's search, with a path of its own in place of recursion.
    pub(super) fn new(transitions: &Transitions) -> Self {
        let states = transitions.states();
        let (mut all, mut of) = (Vec::new(), vec![UNSEEN; states]);
        // When each state was first seen, the earliest waiting state that it leads to, and its depth.
        let (mut seen, mut low, mut depth) =
            (vec![UNSEEN; states], vec![0; states], vec![0; states]);
        let (mut waiting, mut path, mut clock) = (Vec::new(), Vec::new(), 0);
        for first in 0..states {
            let mut next = (seen[first] == UNSEEN).then_some(first);
            loop {
                if let Some(state) = next.take() {
                    (seen[state], low[state], depth[state]) = (clock, clock, path.len());
                    clock += 1;
                    path.push((state, waiting.len(), transitions.row(state)));
                    waiting.push(state);
                }
                let Some(&mut (state, below, ref mut row)) = path.last_mut() else {
                    break;
                };
                match row.next() {
                    Some((to, _)) if seen[to] == UNSEEN => next = Some(to),
                    Some((to, _)) if of[to] == UNSEEN => low[state] = low[state].min(seen[to]),
                    Some(_) => {}
                    None => {
                        path.pop();
                        if let Some(&(parent, ..)) = path.last() {
                            low[parent] = low[parent].min(low[state]);
                        }
                        if low[state] == seen[state] {
                            let states = waiting.split_off(below);
                            states.iter().for_each(|&it| of[it] = all.len());
                            all.push(Class::new(states, transitions, &of, &depth));
                        }
                    }
                }
            }
        }
        all.iter_mut().for_each(|it: &mut Class| it.states.clear());
        (0..states).for_each(|state| all[of[state]].states.push(state));
        Self { all, of }
    }

    /// Those whose first state `is_listed`.
    pub(crate) fn list(&self, is_listed: &dyn Fn(usize) -> bool) -> ClassList {
        let mut listed = Vec::from_iter(self.all.iter().filter(|it| is_listed(it.states[0])));
        sort(&mut listed, |a, b| a.states[0].cmp(&b.states[0]));
        let mut of = vec![-1; self.of.len()];
        let list = |(place, class): (i32, &Class)| {
            class.states.iter().for_each(|&it| of[it] = place);
            ListedClass {
                kind: match class.states.len() {
                    _ if !class.is_closed => ClassKind::Transient,
                    1 => ClassKind::Absorbing,
                    _ => ClassKind::Recurrent,
                },
                size: class.states.len(),
                states: class.states.iter().take(STATES_NAMED).copied().collect(),
                period: class.period,
            }
        };
        let classes = (0..).zip(listed).map(list).collect();
        ClassList {
            classes,
            of: Ints(of),
        }
    }

    pub(crate) fn around(&self, state: usize) -> &Class {
        &self.all[self.of[state]]
    }
}

impl Class {
    /// A round trip's length is the sum of how far each of its steps strays from the search's depths.
    fn new(states: Vec<usize>, transitions: &Transitions, of: &[usize], depth: &[usize]) -> Self {
        let (mut is_closed, mut period) = (true, 0);
        for &from in &states {
            for (to, _) in transitions.row(from) {
                match of[to] == of[from] {
                    true if period == 1 => {}
                    true => period = (depth[from] + 1).abs_diff(depth[to]).gcd(&period),
                    false => is_closed = false,
                }
            }
        }
        Self {
            states,
            is_closed,
            period,
        }
    }
}
