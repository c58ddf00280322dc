//! A chain's communicating classes and their periods, found from its graph alone.

use num_integer::Integer;

use crate::walk::Transitions;

/// States that can all reach each other.
pub(in crate::walk) struct Class {
    pub(in crate::walk) states: Vec<usize>,
    /// Whether no move leaves it.
    pub(in crate::walk) is_closed: bool,
    /// The greatest number that divides the length of every round trip, or 0 if there is none.
    pub(in crate::walk) period: usize,
}

pub(in crate::walk) struct Classes {
    pub(in crate::walk) all: Vec<Class>,
    /// Each state's place in `all`.
    pub(in crate::walk) of: Vec<usize>,
}

const UNSEEN: usize = usize::MAX;

impl Classes {
    /// Tarjan's search, with a path of its own in place of recursion.
    pub(in crate::walk) fn new(transitions: &Transitions) -> Self {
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
        Self { all, of }
    }

    pub(in crate::walk) fn around(&self, state: usize) -> &Class {
        &self.all[self.of[state]]
    }
}

impl Class {
    /// A round trip's length is the sum of how far each of its moves strays from the search's depths.
    fn new(
        mut states: Vec<usize>,
        transitions: &Transitions,
        of: &[usize],
        depth: &[usize],
    ) -> Self {
        let (mut is_closed, mut period) = (true, 0);
        for &from in &states {
            for (to, _) in transitions.row(from) {
                match of[to] == of[from] {
                    true => period = (depth[from] + 1).abs_diff(depth[to]).gcd(&period),
                    false => is_closed = false,
                }
            }
        }
        states.sort_unstable();
        Self {
            states,
            is_closed,
            period,
        }
    }
}
