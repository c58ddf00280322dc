//! Works out the [`Strategy`]: out from both starts to the halfway layer, then back again.
//!
//! On the way back, each layer keeps the squares that lead on to the layer after it. Those are the
//! squares on shortest paths. Each of A's also gets its *threats*: the squares from which B, to
//! move, can force landing on A.
//!
//! - At the halfway layer, they are the squares with a step onto A.
//! - Before it, they are those with a step that threatens every square that A can go to next.

use std::ops::Range;

use super::arcs::{Arc, Sets, Steps};
use super::strategy::{Paths, Strategy};
use super::waves::{PaddedBoard, SQUARE_COST, Visit, Waves};
use crate::chase::boards::Board;
use crate::chase::rules::Position;
use crate::player::Player;
use crate::work::{Budget, Progress, at_once};

/// B's half is numbered apart, so that A's numbers have no gaps and can index the threats.
const FIRST_NUMBER_OF_B: u32 = 1 << 30;

/// The exact winner, or `None` if no path joins the starts.
pub(crate) fn winner(board: &Board) -> Option<Player> {
    let mut search = Search::new(board);
    if at_once(|budget| search.waves.meet(budget))? % 2 == 1 {
        return Some(Player::A);
    }
    at_once(|budget| search.advance(budget)).map(|strategy| strategy.winner())
}

impl Strategy {
    /// Searches in one go. There is no strategy if no path joins the starts.
    pub(crate) fn of(board: &Board) -> Option<Self> {
        at_once(|budget| Search::new(board).advance(budget))
    }
}

pub(crate) struct Search {
    waves: Waves,
    way_back: Option<WayBack>,
    opening: Position,
}

impl Search {
    pub(crate) fn new(board: &Board) -> Self {
        let opening = Position::opening(board);
        Self {
            waves: Waves::new(board),
            way_back: None,
            opening,
        }
    }

    /// Do not call this again once it has given its answer.
    pub(crate) fn advance(&mut self, budget: &mut Budget) -> Progress<Option<Strategy>> {
        let Some(distance) = self.waves.meet(budget)? else {
            return Ok(None);
        };
        let waves = &mut self.waves;
        let way_back = self
            .way_back
            .get_or_insert_with(|| WayBack::new(waves, distance));
        way_back.advance(waves, budget)?;
        Ok(self.way_back.take().map(
            |WayBack {
                 layers, threats, ..
             }| {
                let paths = Paths::new(std::mem::take(&mut waves.grid), layers, self.opening);
                Strategy::new(paths, threats)
            },
        ))
    }
}

struct WayBack {
    /// The numbers of the kept squares, by distance from A's start.
    layers: Vec<Range<u32>>,
    threats: Sets,
    steps: Steps,
    /// A's layers below this depth are still to do.
    remaining: usize,
    next_number_of_b: u32,
}

impl WayBack {
    fn new(waves: &mut Waves, distance: usize) -> Self {
        for (number, &place) in (0..).zip(&waves.halfway) {
            waves.grid.cells[place] = number;
        }
        let halfway = distance.div_ceil(2);
        let mut layers = vec![0..0; distance + 1];
        layers[halfway] = 0..waves.halfway.len() as u32;
        Self {
            layers,
            threats: Sets::with_capacity(waves.from[0].squares()),
            steps: Steps::default(),
            remaining: halfway + 1,
            next_number_of_b: FIRST_NUMBER_OF_B,
        }
    }

    fn advance(&mut self, waves: &mut Waves, budget: &mut Budget) -> Progress<()> {
        let [a, b] = &waves.from;
        let halfway = a.depth();
        while let Some(depth) = self.remaining.checked_sub(1) {
            let has_layer_of_b = (1..=b.depth()).contains(&depth);
            let layer_of_b = if has_layer_of_b {
                b.layer(depth - 1)
            } else {
                &[]
            };
            let cost = (a.layer(depth).len() + layer_of_b.len()) as u64 * 2 * SQUARE_COST;
            budget.spend(cost, (2 * halfway - depth) as u64, 2 * halfway as u64)?;
            if has_layer_of_b {
                self.keep_for_b(&mut waves.grid, layer_of_b, depth - 1);
            }
            // With an odd distance B never lands on A, so nothing threatens it.
            let is_threatened = a.depth() == b.depth() && depth > 0;
            if depth < halfway {
                self.keep_for_a(&mut waves.grid, a.layer(depth), depth, is_threatened);
            } else if is_threatened {
                for rank in 0..waves.halfway.len() as u32 {
                    self.threats.add_before_arc(Arc::single(rank), &self.steps);
                }
            }
            self.remaining = depth;
        }
        Ok(())
    }

    fn keep_for_b(&mut self, grid: &mut PaddedBoard, layer: &[Visit], depth: usize) {
        let from_a = self.layers.len() - 1 - depth;
        let onward = self.layers[from_a - 1].clone();
        self.steps.reset(onward.len());
        let kept = keep(
            grid,
            layer,
            &onward,
            self.next_number_of_b,
            |rank, touched| {
                touched.each(|next| self.steps.add(rank, next));
            },
        );
        self.next_number_of_b = kept.end;
        self.layers[from_a] = kept;
    }

    fn keep_for_a(
        &mut self,
        grid: &mut PaddedBoard,
        layer: &[Visit],
        depth: usize,
        is_threatened: bool,
    ) {
        let onward = self.layers[depth + 1].clone();
        self.layers[depth] = keep(grid, layer, &onward, onward.end, |_, touched| {
            if is_threatened {
                // Nearly every set is one arc or none, and that case needs no lists.
                let mut common = Some(Arc::ALL);
                touched.each(|next| common = self.threats.narrow(common, onward.start + next));
                match common {
                    Some(arc) => self.threats.add_before_arc(arc, &self.steps),
                    None => {
                        let mut sets = Vec::new();
                        touched.each(|next| sets.push(onward.start + next));
                        self.threats.add_before_common(&sets, &self.steps);
                    }
                }
            }
        });
    }
}

/// Numbers, from `first`, the squares of `layer` that touch a square numbered within `onward`.
/// `kept` is called with each one's rank, and the onward squares that it touches.
// Browsers optimise a function only between calls, so the work on a layer is a call of its own.
#[inline(never)]
fn keep(
    grid: &mut PaddedBoard,
    layer: &[Visit],
    onward: &Range<u32>,
    first: u32,
    mut kept: impl FnMut(u32, Touched),
) -> Range<u32> {
    let [up, right, down, left] = grid.offsets();
    let cells = grid.cells.as_mut_slice();
    let (lowest, length) = (onward.start, onward.end - onward.start);
    let mut rank = 0;
    for visit in layer {
        let place = visit.place();
        let beside = |offset| cells[place.wrapping_add(offset)].wrapping_sub(lowest);
        let ranks = [beside(up), beside(right), beside(down), beside(left)];
        if ranks.iter().any(|&rank| rank < length) {
            cells[place] = first + rank;
            kept(rank, Touched { ranks, length });
            rank += 1;
        }
    }
    first..first + rank
}

/// A square's neighbours, of which those ranked below `length` are in the onward layer.
#[derive(Clone, Copy)]
struct Touched {
    ranks: [u32; 4],
    length: u32,
}

impl Touched {
    #[inline(always)]
    fn each(self, mut action: impl FnMut(u32)) {
        for rank in self.ranks {
            if rank < self.length {
                action(rank);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use proptest::{prop_oneof, proptest};

    use super::*;
    use crate::chase::boards::samples::{boards, corner_boards, known, ring_boards};
    use crate::chase::solver::table::Table;
    use crate::seeded::cases;

    #[test]
    fn known_boards_have_their_winners() {
        assert_eq!(known().count(), 13);
        for known in known() {
            assert_eq!(winner(&known.board), known.winner, "{}", known.name);
            let literal = Table::of(&known.board).winner(&known.board);
            assert_eq!(literal, known.winner, "{}", known.name);
        }
    }

    /// Compares every position that shortest paths can reach, not only the first.
    fn check_against_the_literal_rules(board: &Board) {
        let table = Table::of(board);
        assert_eq!(winner(board), table.winner(board), "\n{board}");
        let Some(strategy) = Strategy::of(board) else {
            return;
        };
        let mut open = vec![strategy.paths.opening];
        let mut seen = HashSet::new();
        while let Some(race) = open.pop() {
            let position = race.position();
            let literal = table.outcome(position).winner;
            assert_eq!(strategy.winner_from(race), literal, "{position:?}\n{board}");
            if position.arrived(board).is_none() {
                let next = strategy.paths.steps(race).map(|(_, next)| next);
                open.extend(next.filter(|next| seen.insert((next.spots, next.mover as u8))));
            }
        }
    }

    proptest! {
        #![proptest_config(cases(2_000))]

        #[test]
        fn arcs_agree_with_the_literal_rules(
            board in prop_oneof![boards(10), corner_boards(10), ring_boards(12)],
        ) {
            check_against_the_literal_rules(&board);
        }
    }
}
