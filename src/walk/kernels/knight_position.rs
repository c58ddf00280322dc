//! Where the knight is: the forward recurrence, tuned.
//!
//! Every move changes the knight's colour, so only the squares of one colour are stored: square
//! (x, y) is number x / 2 of its row. Zeros surround the board, for the jumps that come from outside.

use super::count_scale::CountScale;
use super::knight_leap::Counts;
use crate::board::{Size, Square, SquareValues};
use crate::markov::Values;
use crate::number::Scaled;
use crate::work::Recurrence;

/// The chance of being on each square after some number of moves.
#[derive(Clone)]
pub(crate) struct KnightPosition {
    n: usize,
    start: Square,
    counts: Vec<f64>,
    scale: CountScale,
}

impl KnightPosition {
    pub(crate) fn new(n: usize, start: Square) -> Self {
        let mut position = Self {
            n,
            start,
            counts: Vec::new(),
            scale: CountScale::default(),
        };
        position.counts = vec![0.0; position.stride() * (n + 4)];
        let place = position.place(start);
        position.counts[place] = 1.0;
        position
    }

    pub(super) fn on(&self, square: Square) -> Scaled {
        let reachable = square.x % 2 == self.first_x(square.y);
        let count = if reachable {
            self.counts[self.place(square)]
        } else {
            0.0
        };
        Scaled::new(count, self.scale.exponent)
    }

    fn stride(&self) -> usize {
        self.n.div_ceil(2) + 2
    }

    fn place(&self, square: Square) -> usize {
        (square.y + 2) * self.stride() + square.x / 2 + 1
    }

    /// 0 or 1: the first square of row y that has the knight's colour.
    fn first_x(&self, y: usize) -> usize {
        (self.start.x + self.start.y + self.scale.moves + y) % 2
    }
}

impl Counts for KnightPosition {
    const RUN_UP: usize = 512;

    fn counts_and_scale(&mut self) -> (&mut [f64], &mut CountScale) {
        (&mut self.counts, &mut self.scale)
    }
}

impl Values for KnightPosition {
    fn at(&self, state: usize) -> Scaled {
        self.on(Square::at(state, self.n))
    }

    fn in_one_unit(&self, _: usize) -> (Vec<f64>, i32) {
        let grid = SquareValues::from_fn(Size::n_by_n(self.n), self.scale.exponent, |it| {
            self.on(it).mantissa
        });
        (grid.values, grid.exponent)
    }

    fn bytes(&self) -> usize {
        size_of_val(self.counts.as_slice())
    }
}

impl Recurrence for KnightPosition {
    fn step_into(&self, next: &mut Self) {
        let stride = self.stride();
        let reach = 2 * (self.scale.moves + 1);
        for y in 0..self.n {
            let first_x = 1 - self.first_x(y);
            let sums = &mut next.counts[(y + 2) * stride + 1..][..stride - 1];
            let reached = y.abs_diff(self.start.y) <= reach;
            let (sums, rest) = sums.split_at_mut(if reached {
                (self.n - first_x).div_ceil(2)
            } else {
                0
            });
            rest.fill(0.0);

            // Rows are numbered from two below this one.
            let squares = sums.len();
            let from =
                |row: usize, first: usize| &self.counts[(y + row) * stride + first..][..squares];
            let near = [from(1, 0), from(1, 2), from(3, 0), from(3, 2)];
            let far = [
                from(0, first_x),
                from(0, first_x + 1),
                from(4, first_x),
                from(4, first_x + 1),
            ];
            for (i, sum) in sums.iter_mut().enumerate() {
                let four =
                    |rows: [&[f64]; 4]| (rows[0][i] + rows[1][i]) + (rows[2][i] + rows[3][i]);
                *sum = four(near) + four(far);
            }
        }
        next.scale = self.scale.after_move(&mut next.counts);
    }

    fn cost(&self) -> u64 {
        self.counts.len() as u64 + 30
    }
}
