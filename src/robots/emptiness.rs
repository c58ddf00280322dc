//! Each square's chance of being empty, at every step.
//!
//! One backward walk from a square gives that square's chance, so only the squares of one eighth
//! of the board need a walk.

use super::walks::{LANES, Walks};
use crate::board::{Grid, Square, eighth};
use crate::work::{Budget, Progress};

/// A walk takes up to this many steps while it is in the processor's cache.
const STEPS_IN_A_ROUND: usize = 128;

pub(super) struct Emptiness {
    n: usize,
    walks: Vec<Walks>,
    /// For each step, the chances of the squares of the eighth.
    steps: Vec<Vec<f64>>,
    /// The steps before this one are complete. The rest are the round under way.
    complete: usize,
    walks_done: usize,
}

impl Emptiness {
    pub(super) fn new(n: usize) -> Self {
        let walks = [0, 1].into_iter().flat_map(|colour| {
            let squares = neighbourly(n, colour);
            let walks =
                |few: &[Square]| Walks::new(std::array::from_fn(|lane| few[lane % few.len()]));
            squares.chunks(LANES).map(walks).collect::<Vec<_>>()
        });
        Self {
            n,
            // The robot of a 1 × 1 board stays, so that square needs no walk.
            walks: if n == 1 { Vec::new() } else { walks.collect() },
            steps: vec![vec![0.0; eighth::squares(n).count()]],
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
                budget.spend((2 * round * n * n) as u64, done as u64, total as u64)?;
                let places = walk.squares.map(|square| eighth::index(square, n));
                for (step, chances) in self.steps.iter_mut().enumerate().skip(self.complete) {
                    let empty = walk.take_step(step, n);
                    places
                        .into_iter()
                        .zip(empty)
                        .for_each(|(place, empty)| chances[place] = empty);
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

/// One colour's squares of the eighth, two rows at a time and to and fro, so that squares that
/// share a vector are close together and reach alike.
fn neighbourly(n: usize, colour: usize) -> Vec<Square> {
    let mut squares = Vec::new();
    for bottom in (0..eighth::rows(n)).step_by(2) {
        let zigzag = (0..bottom + 2).map(|x| Square::new(x, bottom + (x + colour) % 2));
        let inside = zigzag.filter(|&Square { x, y }| x <= y && y < eighth::rows(n));
        if bottom % 4 == 0 {
            squares.extend(inside);
        } else {
            squares.extend(inside.rev());
        }
    }
    squares
}
