//! Two breadth-first searches, one from each start, that stop where they meet.

use crate::board::Square;
use crate::chase::boards::Board;
use crate::player::Player;
use crate::work::{Budget, Progress};

/// Cells below this value are numbers, which squares get once the waves have met.
pub(crate) const FREE: u32 = 1 << 31;
/// The bit that each wave sets in the cells that it reaches. A wall has both, so neither enters it.
const REACHED_BY: [u32; 2] = [1, 2];
const WALL: u32 = FREE | REACHED_BY[0] | REACHED_BY[1];
/// What a square of a wave costs, in units of [`Budget`].
pub(crate) const SQUARE_COST: u64 = 12;

/// A cell for each square, inside a border of walls so that no step needs an edge check.
#[derive(Default)]
pub(crate) struct PaddedBoard {
    stride: usize,
    pub(crate) cells: Vec<u32>,
}

impl PaddedBoard {
    fn new(board: &Board) -> Self {
        let stride = board.width() + 2;
        let mut cells = Vec::with_capacity(stride * (board.height() + 2));
        cells.resize(stride, WALL);
        for row in board.walls().chunks(board.width()) {
            cells.push(WALL);
            cells.extend(row.iter().map(|&wall| if wall { WALL } else { FREE }));
            cells.push(WALL);
        }
        cells.resize(cells.len() + stride, WALL);
        Self { stride, cells }
    }

    /// Where a square's cell is. Squares one step off the board have one too.
    pub(crate) fn place(&self, square: Square) -> usize {
        square.y.wrapping_add(1) * self.stride + square.x.wrapping_add(1)
    }

    /// The cells of the board itself, from the bottom.
    pub(crate) fn rows(&self) -> impl Iterator<Item = &[u32]> {
        let inside = &self.cells[self.stride..self.cells.len() - self.stride];
        inside.chunks(self.stride).map(|row| &row[1..row.len() - 1])
    }

    /// What a step adds to a place, for each heading, clockwise.
    pub(crate) fn offsets(&self) -> [usize; 4] {
        [
            self.stride,
            1,
            self.stride.wrapping_neg(),
            1usize.wrapping_neg(),
        ]
    }
}

// Quarter turns, clockwise from a heading.
const AHEAD: usize = 0;
const RIGHT: usize = 1;
const BEHIND: usize = 2;
const LEFT: usize = 3;

/// A place, and the heading on which the wave entered it.
#[derive(Clone, Copy)]
pub(crate) struct Visit(u32);

impl Visit {
    fn new(place: usize, heading: usize) -> Self {
        Self((place * 4 + heading) as u32)
    }

    pub(crate) fn place(self) -> usize {
        self.0 as usize / 4
    }

    fn heading(self) -> usize {
        self.0 as usize % 4
    }
}

/// The squares around one start, layer by layer.
///
/// Each square adds its new neighbours from left to right, as seen on entering it. Paths on a flat
/// board cannot cross, so every layer comes out in its circular order around the start.
pub(crate) struct Wave {
    visits: Vec<Visit>,
    /// Layer `d` runs from `bounds[d]` to `bounds[d + 1]`.
    bounds: Vec<u32>,
}

impl Wave {
    pub(crate) fn depth(&self) -> usize {
        self.bounds.len() - 2
    }

    pub(crate) fn squares(&self) -> usize {
        self.visits.len()
    }

    pub(crate) fn layer(&self, depth: usize) -> &[Visit] {
        &self.visits[self.bounds[depth] as usize..self.bounds[depth + 1] as usize]
    }

    /// Adds a layer, and lists in `met` those of its squares that the other wave has reached.
    #[inline(never)] // So that browsers can optimise it after a few layers.
    fn spread(&mut self, grid: &mut PaddedBoard, player: Player, met: &mut Vec<usize>) {
        let own = REACHED_BY[player as usize];
        let front = self.bounds[self.depth()] as usize..self.visits.len();
        let is_start = front.start == 0;
        let offsets = grid.offsets();
        let cells = grid.cells.as_mut_slice();
        // Room is made first, so that the loop keeps its lengths in registers.
        self.visits
            .resize(front.end + 3 * front.len() + 1, Visit(0));
        let (old, new) = self.visits.split_at_mut(front.end);
        let (mut count, mut entered) = (0, FREE);
        for &visit in &old[front] {
            let mut look = |turn: usize| {
                let heading = (visit.heading() + turn) % 4;
                let next = visit.place().wrapping_add(offsets[heading]);
                let cell = cells[next];
                if cell & own == 0 {
                    entered |= cell;
                    cells[next] = cell | own;
                    new[count] = Visit::new(next, heading);
                    count += 1;
                }
            };
            look(LEFT);
            look(AHEAD);
            look(RIGHT);
            if is_start {
                look(BEHIND);
            }
        }
        // This is done afterwards, since a call would crowd the loop's registers.
        if entered != FREE {
            let places = new[..count].iter().map(|visit| visit.place());
            met.extend(places.filter(|&place| cells[place] != FREE | own));
        }
        let length = old.len() + count;
        self.visits.truncate(length);
        self.bounds.push(self.visits.len() as u32);
    }
}

/// The waves take turns as the players do, so they meet just where the pieces can.
pub(crate) struct Waves {
    pub(crate) grid: PaddedBoard,
    pub(crate) from: [Wave; 2],
    /// The places where they met: in the circular order of B's wave, if the distance is even.
    pub(crate) halfway: Vec<usize>,
}

impl Waves {
    pub(crate) fn new(board: &Board) -> Self {
        let mut grid = PaddedBoard::new(board);
        let from = [Player::A, Player::B].map(|player| {
            let place = grid.place(board.start(player));
            grid.cells[place] |= REACHED_BY[player as usize];
            let mut visits = Vec::with_capacity(board.walls().len());
            visits.push(Visit::new(place, 0));
            Wave {
                visits,
                bounds: vec![0, 1],
            }
        });
        Self {
            grid,
            from,
            halfway: Vec::new(),
        }
    }

    /// The distance between the starts, if a path joins them.
    pub(crate) fn meet(&mut self, budget: &mut Budget) -> Progress<Option<usize>> {
        loop {
            let [a, b] = &self.from;
            if !self.halfway.is_empty() {
                return Ok(Some(a.depth() + b.depth()));
            }
            let player = if a.depth() == b.depth() {
                Player::A
            } else {
                Player::B
            };
            let reached = (a.squares() + b.squares()) as u64;
            let wave = &mut self.from[player as usize];
            let front = wave.layer(wave.depth()).len() as u64;
            if front == 0 {
                return Ok(None);
            }
            // This is the first half of the work, and walking back is the second.
            budget.spend(
                front * SQUARE_COST,
                reached,
                2 * self.grid.cells.len() as u64,
            )?;
            wave.spread(&mut self.grid, player, &mut self.halfway);
        }
    }
}
