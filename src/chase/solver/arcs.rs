//! Sets of squares of one of B's layers, kept as arcs of the layer's circular order.
//!
//! A square's *rank* is its place in that order, among the squares on shortest paths. The circle
//! is cut open before rank 0, so an arc across the cut is kept as two.

/// The ranks from `first` to `last`, both included. A set's arcs are sorted and do not overlap.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Arc {
    first: u32,
    last: u32,
}

impl Arc {
    pub(crate) const ALL: Self = Self {
        first: 0,
        last: u32::MAX,
    };
    const EMPTY: Self = Self {
        first: u32::MAX,
        last: 0,
    };

    pub(crate) fn single(rank: u32) -> Self {
        Self {
            first: rank,
            last: rank,
        }
    }

    fn is_empty(self) -> bool {
        self.first > self.last
    }

    fn overlap(self, other: Self) -> Self {
        let (first, last) = (self.first.max(other.first), self.last.min(other.last));
        Self { first, last }
    }
}

/// The steps that lead to one of B's layers from the layer before it.
///
/// Steps never cross, so the squares that lead to an arc are themselves an arc, and its two ends
/// are enough to find them. Only steps to rank 0 can pass over the cut, so those are listed.
#[derive(Default)]
pub(crate) struct Steps {
    sources: Vec<Arc>,
    sources_of_first: Vec<u32>,
}

impl Steps {
    pub(crate) fn reset(&mut self, layer_length: usize) {
        self.sources.clear();
        self.sources.resize(layer_length, Arc::EMPTY);
        self.sources_of_first.clear();
    }

    /// Steps must be added in order of `from`.
    pub(crate) fn add(&mut self, from: u32, to: u32) {
        let sources = &mut self.sources[to as usize];
        *sources = Arc {
            first: sources.first.min(from),
            last: from,
        };
        if to == 0 {
            self.sources_of_first.push(from);
        }
    }

    /// The squares that lead to `arc`, which must not hold rank 0.
    fn before(&self, arc: Arc) -> Arc {
        let first = self.sources[arc.first as usize].first;
        Arc {
            first,
            last: self.sources[arc.last as usize].last,
        }
    }
}

/// Many sets, end to end, numbered in the order that they were added.
pub(crate) struct Sets {
    arcs: Vec<Arc>,
    /// Set `i` runs from `bounds[i]` to `bounds[i + 1]`.
    bounds: Vec<u32>,
    scratch: [Vec<Arc>; 2],
}

impl Sets {
    pub(crate) fn with_capacity(sets: usize) -> Self {
        let mut bounds = Vec::with_capacity(sets + 1);
        bounds.push(0);
        Self {
            arcs: Vec::with_capacity(sets),
            bounds,
            scratch: Default::default(),
        }
    }

    #[inline]
    fn get(&self, set: u32) -> &[Arc] {
        let set = set as usize;
        &self.arcs[self.bounds[set] as usize..self.bounds[set + 1] as usize]
    }

    pub(crate) fn contains(&self, set: u32, rank: u32) -> bool {
        self.get(set)
            .iter()
            .any(|arc| (arc.first..=arc.last).contains(&rank))
    }

    /// Adds the set of squares that have a step into `targets`.
    fn add_before(&mut self, targets: &[Arc], steps: &Steps) {
        let start = self.arcs.len();
        for &(mut arc) in targets {
            if arc.first == 0 {
                self.arcs
                    .extend(steps.sources_of_first.iter().map(|&rank| Arc::single(rank)));
                arc.first = 1;
            }
            if !arc.is_empty() {
                self.arcs.push(steps.before(arc));
            }
        }
        self.join_from(start);
        self.bounds.push(self.arcs.len() as u32);
    }

    /// What `arc` shares with a set, unless the set has several arcs.
    #[inline(always)]
    pub(crate) fn narrow(&self, arc: Option<Arc>, set: u32) -> Option<Arc> {
        match *self.get(set) {
            [] => Some(Arc::EMPTY),
            [only] => Some(arc?.overlap(only)),
            _ => None,
        }
    }

    /// Adds the set of squares that have a step into `target`, which may be empty.
    #[inline(always)]
    pub(crate) fn add_before_arc(&mut self, target: Arc, steps: &Steps) {
        if target.first == 0 {
            return self.add_before(&[target], steps);
        }
        if !target.is_empty() {
            self.arcs.push(steps.before(target));
        }
        self.bounds.push(self.arcs.len() as u32);
    }

    /// Adds the set of squares that have a step into every one of `sets` at once.
    pub(crate) fn add_before_common(&mut self, sets: &[u32], steps: &Steps) {
        let [mut common, mut narrower] = std::mem::take(&mut self.scratch);
        common.clear();
        common.extend_from_slice(self.get(sets[0]));
        for &set in &sets[1..] {
            narrower.clear();
            for &arc in &common {
                let overlaps = self.get(set).iter().map(|&other| arc.overlap(other));
                narrower.extend(overlaps.filter(|overlap| !overlap.is_empty()));
            }
            std::mem::swap(&mut common, &mut narrower);
        }
        self.add_before(&common, steps);
        self.scratch = [common, narrower];
    }

    /// Sorts the arcs from `start` on, and joins those that touch.
    fn join_from(&mut self, start: usize) {
        self.arcs[start..].sort_unstable_by_key(|arc| arc.first);
        let mut end = start;
        for index in start..self.arcs.len() {
            let arc = self.arcs[index];
            match self.arcs[start..end].last_mut() {
                Some(open) if arc.first <= open.last + 1 => open.last = open.last.max(arc.last),
                _ => {
                    self.arcs[end] = arc;
                    end += 1;
                }
            }
        }
        self.arcs.truncate(end);
    }
}
