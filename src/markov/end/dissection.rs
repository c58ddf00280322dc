//! The order in which states are taken out: nested dissection. A cut parts the states in two halves
//! that no step joins. Each half is taken out by itself, in the same way, and the cut last. So only
//! the states of a cut, and those round the part that it cuts, ever come to lead to each other.

use std::ops::Range;

use crate::markov::model::Model;
use crate::markov::transitions::Transitions;

/// So few states are not worth cutting.
const FEW: usize = 12;
pub(super) const STAYS: u32 = u32::MAX;

/// States that are taken out together.
pub(super) struct Cut {
    /// Their places in the order.
    pub(super) own: Range<usize>,
    /// The later places that they can lead to, or be reached from, by then. In order.
    pub(super) border: Vec<u32>,
    /// How many parts it cuts apart. They come just before it.
    pub(super) parts: usize,
    /// The later states that have a step to one of its own.
    pub(super) sources: Vec<u32>,
}

pub(super) struct Dissection {
    pub(super) order: Vec<usize>,
    /// Each state's place in that order, unless it `STAYS`.
    pub(super) places: Vec<u32>,
    pub(super) cuts: Vec<Cut>,
}

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Low,
    High,
    Cut,
    Outside,
}

struct Cutter<'a> {
    transitions: &'a Transitions,
    positions: Vec<[usize; 2]>,
    sides: Vec<Side>,
    done: Dissection,
}

impl Cutter<'_> {
    /// Halves the states across their longer extent. Of each step that crosses, the high end is in the cut.
    fn split(&mut self, states: &[usize]) -> Option<[Vec<usize>; 3]> {
        let span = |axis: usize| {
            let along = states.iter().map(|&it| self.positions[it][axis]);
            Some((along.clone().min()?, along.max()?))
        };
        let spans = [span(0)?, span(1)?];
        let axis = usize::from(spans[1].1 - spans[1].0 > spans[0].1 - spans[0].0);
        let (low, high) = spans[axis];
        (states.len() > FEW && low < high).then_some(())?;
        for &state in states {
            let is_low = self.positions[state][axis] < (low + high).div_ceil(2);
            self.sides[state] = if is_low { Side::Low } else { Side::High };
        }
        for &from in states {
            for (to, _) in self.transitions.row(from) {
                match (self.sides[from], self.sides[to]) {
                    (Side::Low, Side::High) => self.sides[to] = Side::Cut,
                    (Side::High, Side::Low) => self.sides[from] = Side::Cut,
                    _ => {}
                }
            }
        }
        let mut parts = [(); 3].map(|()| Vec::with_capacity(states.len()));
        for &state in states {
            parts[std::mem::replace(&mut self.sides[state], Side::Outside) as usize].push(state);
        }
        Some(parts)
    }

    fn dissect(&mut self, states: Vec<usize>) {
        let (own, parts) = match self.split(&states) {
            Some([low, high, cut]) => {
                self.dissect(low);
                self.dissect(high);
                (cut, 2)
            }
            None => (states, 0),
        };
        let Dissection { order, cuts, .. } = &mut self.done;
        let (border, sources) = (Vec::new(), Vec::new());
        cuts.push(Cut {
            own: order.len()..order.len() + own.len(),
            border,
            parts,
            sources,
        });
        order.extend(own);
    }
}

impl Dissection {
    pub(super) fn new(model: &dyn Model, transitions: &Transitions, states: Vec<usize>) -> Self {
        let mut cutter = Cutter {
            transitions,
            positions: (0..model.states())
                .map(|it| model.position_of(it))
                .collect(),
            sides: vec![Side::Outside; model.states()],
            done: Self {
                order: Vec::new(),
                places: vec![STAYS; model.states()],
                cuts: Vec::new(),
            },
        };
        cutter.dissect(states);
        let mut done = cutter.done;
        for (place, &state) in (0..).zip(&done.order) {
            done.places[state] = place;
        }
        done.find_borders(transitions);
        done
    }

    fn find_borders(&mut self, transitions: &Transitions) {
        let Self {
            order,
            places,
            cuts,
        } = self;
        let owners = Vec::from_iter(
            cuts.iter()
                .enumerate()
                .flat_map(|(at, cut)| cut.own.clone().map(move |_| at)),
        );
        let targets = |place: usize| {
            transitions
                .row(order[place])
                .map(|it| places[it.0])
                .filter(|&it| it != STAYS)
        };
        for from in 0..order.len() {
            for owner in targets(from)
                .map(|it| owners[it as usize])
                .filter(|&it| it < owners[from])
            {
                if cuts[owner].sources.last() != Some(&(from as u32)) {
                    cuts[owner].sources.push(from as u32);
                }
            }
        }
        let (mut waiting, mut last_seen_by) = (Vec::new(), vec![usize::MAX; order.len()]);
        for at in 0..cuts.len() {
            let Cut {
                own,
                parts,
                sources,
                ..
            } = &cuts[at];
            let inherited = waiting
                .split_off(waiting.len() - parts)
                .into_iter()
                .flat_map(|it: usize| &cuts[it].border);
            let near = inherited
                .chain(sources)
                .copied()
                .chain(own.clone().flat_map(targets));
            let is_new = |&it: &u32| {
                it as usize >= own.end
                    && std::mem::replace(&mut last_seen_by[it as usize], at) != at
            };
            let mut border = Vec::from_iter(near.filter(is_new));
            border.sort_unstable();
            cuts[at].border = border;
            waiting.push(at);
        }
    }

    /// How many chances the reduction keeps, and about how many more it needs at its fullest.
    pub(super) fn size(&self) -> u64 {
        let sides = self
            .cuts
            .iter()
            .map(|it| (it.own.len() as u64, it.border.len() as u64));
        let kept: u64 = sides
            .clone()
            .map(|(own, border)| own * (own + 2 * border + 1))
            .sum();
        kept + sides
            .map(|(_, border)| 2 * border * border)
            .max()
            .unwrap_or(0)
    }
}
