//! Robots spreading over the whole board: one of them, or all together.

use std::rc::Rc;

use super::rules::destinations;
use crate::board::{Grid, Square};
use crate::work::{Recurrence, Timeline};

const MEMORY: usize = 2 << 20;

/// The expected number of robots on each square, divided by the square's number of ways out.
/// That is what it sends each neighbour, and a step replaces it by the neighbours' average.
#[derive(Clone)]
pub(super) struct Spread {
    n: usize,
    /// Both grids have a border of zeros.
    ways: Rc<[f64]>,
    sent: Vec<f64>,
}

impl Spread {
    /// Starts with a robot on each square for which `has_robot` holds.
    pub(super) fn timeline(n: usize, has_robot: impl Fn(Square) -> bool) -> Timeline<Self> {
        let mut ways = vec![f64::INFINITY; (n + 2) * (n + 2)];
        let mut sent = vec![0.0; ways.len()];
        for square in Square::all(n) {
            let place = place(square, n);
            ways[place] = destinations(square, n).count() as f64;
            sent[place] = f64::from(has_robot(square)) / ways[place];
        }
        let bytes = size_of_val(sent.as_slice());
        Timeline::new(
            Self {
                n,
                ways: ways.into(),
                sent,
            },
            bytes,
            MEMORY,
        )
    }

    pub(super) fn grid(&self) -> Grid {
        Grid::from_fn(self.n, 0, |square| {
            self.sent[place(square, self.n)] * self.ways[place(square, self.n)]
        })
    }

    /// For the spread of the one robot from `target`: each robot's chance of ending on `target`.
    /// A path walked backward is as likely as walked forward, but for the ways out of its two ends.
    pub(super) fn arrivals(&self, target: Square) -> Grid {
        let ways = self.ways[place(target, self.n)];
        Grid::from_fn(self.n, 0, |robot| self.sent[place(robot, self.n)] * ways)
    }
}

fn place(Square { x, y }: Square, n: usize) -> usize {
    (y + 1) * (n + 2) + x + 1
}

impl Recurrence for Spread {
    fn step_into(&self, next: &mut Self) {
        if self.n == 1 {
            return;
        }
        // The border has infinitely many ways out, which keeps it at zero.
        let stride = self.n + 2;
        let squares = self.n * stride;
        let from = |first: usize| &self.sent[first..][..squares];
        let (below, left, right, above) = (
            from(0),
            from(stride - 1),
            from(stride + 1),
            from(2 * stride),
        );
        let ways = &self.ways[stride..][..squares];
        for (i, sent) in next.sent[stride..][..squares].iter_mut().enumerate() {
            *sent = ((below[i] + above[i]) + (left[i] + right[i])) / ways[i];
        }
    }

    fn cost(&self) -> u64 {
        self.sent.len() as u64 + 30
    }
}
