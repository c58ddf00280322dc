//! Each square's chance of being empty, at every step: the tuned kernel.
//!
//! One backward walk from a square gives every robot's chance of ending there: a robot's chance is
//! the average of its neighbours' chances with one step fewer. So only the squares of one eighth of
//! the board need a walk. Two walks share each SIMD vector. After j steps only the robots of one
//! colour, at most j squares away, have a chance, so a step overwrites that colour from the other.

use wide::f64x2;

use crate::eighth;
use crate::grid::Grid;
use crate::square::Square;
use crate::work::{Budget, Progress};

/// A walk takes up to this many steps while it is in the processor's cache.
const STEPS_IN_A_ROUND: usize = 128;

pub(super) struct Emptiness {
    n: usize,
    walks: Vec<TwoWalks>,
    /// For each step, the chances of the squares of the eighth.
    steps: Vec<Vec<f64>>,
    /// The steps before this one are complete. The rest are the round under way.
    complete: usize,
    walks_done: usize,
}

impl Emptiness {
    pub(super) fn new(n: usize) -> Self {
        let mut squares: Vec<Square> = eighth::squares(n).collect();
        // Rows run to and fro, so that the two squares of a pair are close and reach alike.
        squares
            .sort_by_key(|&Square { x, y }| (colour(x, y), y, if y % 2 == 0 { x } else { n - x }));
        let walks = squares
            .chunk_by(|a, b| colour(a.x, a.y) == colour(b.x, b.y))
            .flat_map(|alike| alike.chunks(2))
            .map(|pair| TwoWalks {
                squares: [pair[0], pair[pair.len() - 1]],
                chances: Vec::new(),
            });
        // The robot of a 1 × 1 board stays, so that square needs no walk.
        let walks = if n == 1 { Vec::new() } else { walks.collect() };
        Self {
            n,
            walks,
            steps: vec![vec![0.0; squares.len()]],
            complete: 1,
            walks_done: 0,
        }
    }

    pub(super) fn work_to(&mut self, k: usize, budget: &mut Budget) -> Progress<&Self> {
        let n = self.n;
        while self.complete <= k {
            if self.steps.len() == self.complete {
                let end = (k + 1).min(self.complete + STEPS_IN_A_ROUND);
                self.steps.resize(end, self.steps[0].clone());
            }
            let (round, walks) = (self.steps.len() - self.complete, self.walks.len());
            for walk in &mut self.walks[self.walks_done..] {
                let done = (self.complete - 1) * walks + self.walks_done * round;
                let total = k.max(self.steps.len()) * walks;
                budget.spend((round * n * n) as u64, done as u64, total as u64)?;
                let places = walk.squares.map(|square| eighth::index(square, n));
                for (step, chances) in self.steps.iter_mut().enumerate().skip(self.complete) {
                    [chances[places[0]], chances[places[1]]] = walk.take_step(step, n).to_array();
                }
                self.walks_done += 1;
            }
            (self.complete, self.walks_done) = (self.steps.len(), 0);
        }
        Ok(self)
    }

    pub(super) fn grid(&self, k: usize) -> Grid {
        Grid::from_fn(self.n, 0, |square| {
            self.steps[k][eighth::index(square, self.n)]
        })
    }

    /// Expectation is linear: the expected number of empty squares is the sum of their chances.
    pub(super) fn expected(&self, k: usize) -> f64 {
        let copies = eighth::squares(self.n).map(|square| eighth::copies(square, self.n) as f64);
        copies
            .zip(&self.steps[k])
            .map(|(copies, chance)| copies * chance)
            .sum()
    }
}

fn colour(x: usize, y: usize) -> usize {
    (x + y) % 2
}

/// The backward walks from two squares of one colour.
struct TwoWalks {
    squares: [Square; 2],
    /// For each robot, its chances of ending on the two squares. Zeros surround the board.
    chances: Vec<f64x2>,
}

impl TwoWalks {
    /// Takes step number `step`, and gives the chances that the two squares are then empty.
    fn take_step(&mut self, step: usize, n: usize) -> f64x2 {
        let stride = n + 2;
        let [first, second] = self.squares;
        if step == 1 {
            let place = |Square { x, y }| (y + 1) * stride + x + 1;
            self.chances = vec![f64x2::ZERO; stride * stride];
            self.chances[place(first)] += f64x2::from_array([1.0, 0.0]);
            self.chances[place(second)] += f64x2::from_array([0.0, 1.0]);
        }
        // The two squares are an even distance apart, so the rim of this diamond has the right colour.
        let reach = step + first.x.abs_diff(second.x) + first.y.abs_diff(second.y);
        let mut empty = f64x2::ONE;
        for y in first.y.saturating_sub(reach)..n.min(first.y + reach + 1) {
            let across = reach - y.abs_diff(first.y);
            let start = first
                .x
                .checked_sub(across)
                .unwrap_or(colour(first.x, across));
            let end = n.min(first.x + across + 1);
            let (below, rest) = self.chances[y * stride..].split_at_mut(stride);
            let (row, above) = rest.split_at_mut(stride);
            let ways = if y == 0 || y == n - 1 { 3.0 } else { 4.0 };
            empty *= step_row(row, [below, &above[..stride]], start, end, ways);
        }
        empty
    }
}

/// Updates every other robot of a row from `start` to `end`, and gives the product of their chances
/// of being elsewhere. They have `ways` to step, or one fewer at the ends of the row.
fn step_row(
    row: &mut [f64x2],
    [below, above]: [&[f64x2]; 2],
    mut start: usize,
    mut end: usize,
    ways: f64,
) -> f64x2 {
    let n = row.len() - 2;
    let mut at_wall = |x: usize| {
        let sum = (below[x + 1] + above[x + 1]) + (row[x] + row[x + 2]);
        row[x + 1] = sum * if ways == 4.0 { 1.0 / 3.0 } else { 0.5 };
        f64x2::ONE - row[x + 1]
    };
    // Two products in turn, so that each multiplication need not wait for the last.
    let mut products = (f64x2::ONE, f64x2::ONE);
    if end == n && colour(start, n - 1) == 0 {
        products.1 = at_wall(n - 1);
        end -= 1;
    }
    if start == 0 {
        products.0 = at_wall(0);
        start = 2;
    }
    let robots = (end + 1).saturating_sub(start) / 2;
    let share = f64x2::splat(if ways == 4.0 { 0.25 } else { 1.0 / 3.0 });
    let mut left = row[start];
    let here = &mut row[start + 1..].as_chunks_mut::<2>().0[..robots];
    let below = &below[start + 1..].as_chunks::<2>().0[..robots];
    let above = &above[start + 1..].as_chunks::<2>().0[..robots];
    for (([robot, right], [below, _]), [above, _]) in here.iter_mut().zip(below).zip(above) {
        *robot = ((*below + *above) + (left + *right)) * share;
        products = (products.1, products.0 * (f64x2::ONE - *robot));
        left = *right;
    }
    products.0 * products.1
}
