//! Survival from every square: the backward recurrence, tuned.
//!
//! Only an eighth of the board is stored. Each of its rows starts with two zeros, for the jumps
//! that fall off, and ends with copies of the three squares past the diagonal, so that the inner
//! loop has no edge cases.

use std::rc::Rc;

use bytemuck::{cast_slice, cast_slice_mut};
use wide::f64x2;

use super::counts::Odometer;
use super::rules::is_safe;
use crate::eighth;
use crate::grid::Grid;
use crate::scaled::Scaled;
use crate::square::Square;
use crate::timeline::Walk;

/// The chance of surviving some number of moves, from each square.
#[derive(Clone)]
pub(super) struct Survival {
    layout: Rc<Layout>,
    counts: Vec<f64x2>,
    odometer: Odometer,
}

/// Where things are in [`Survival::counts`].
struct Layout {
    n: usize,
    /// The first pair of each row of the eighth, with two more rows below it and two above.
    /// Those are a row of zeros if they are off the board, or else the row that they mirror.
    rows: Vec<usize>,
    /// (to, from), in single numbers: the copies that end the rows.
    copies: Vec<(usize, usize)>,
    pairs: usize,
}

impl Layout {
    /// Pairs that a row has beyond y / 2: its zeros, its copies, and what the rows above overrun.
    const MARGIN: usize = 5;

    fn new(n: usize) -> Self {
        let height = eighth::rows(n);
        let (mut rows, mut pairs) = (vec![0, 0], Self::MARGIN);
        for y in 0..height {
            rows.push(pairs);
            pairs += y / 2 + Self::MARGIN;
        }
        for y in height..height + 2 {
            rows.push(if y < n { rows[n - 1 - y + 2] } else { 0 });
        }
        let mut layout = Self {
            n,
            rows,
            copies: Vec::new(),
            pairs,
        };
        let past_diagonal = |y| (y + 1..=y + 3).map(move |x| Square::new(x, y));
        layout.copies = (0..height)
            .flat_map(past_diagonal)
            .map(|square| match square.x < n {
                true => (layout.place(square), layout.place(eighth::fold(square, n))),
                false => (layout.place(square), 0),
            })
            .collect();
        layout
    }

    fn place(&self, square: Square) -> usize {
        2 * self.rows[square.y + 2] + 2 + square.x
    }
}

impl Survival {
    /// Before any move, the knight survives from every square.
    pub(super) fn new(n: usize) -> Self {
        let layout = Rc::new(Layout::new(n));
        let mut counts = vec![f64x2::ZERO; layout.pairs];
        let numbers: &mut [f64] = cast_slice_mut(&mut counts);
        eighth::squares(n).for_each(|square| numbers[layout.place(square)] = 1.0);
        layout
            .copies
            .iter()
            .for_each(|&(to, from)| numbers[to] = numbers[from]);
        Self {
            layout,
            counts,
            odometer: Odometer::default(),
        }
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(self.counts.as_slice())
    }

    /// The chances of the eighth, padding and all, in units of 2^[`Self::exponent`].
    pub(super) fn counts(&self) -> &[f64] {
        cast_slice(&self.counts)
    }

    pub(super) fn exponent(&self) -> i32 {
        self.odometer.exponent
    }

    /// Where [`Self::counts`] has the chance from `square`.
    pub(super) fn place(&self, square: Square) -> usize {
        self.layout.place(eighth::fold(square, self.layout.n))
    }

    pub(super) fn at(&self, square: Square) -> Scaled {
        Scaled::new(self.reader()(square), self.exponent())
    }

    pub(super) fn grid(&self) -> Grid {
        Grid::from_fn(self.layout.n, self.exponent(), self.reader())
    }

    /// A float reaches 1 long before survival is certain, so the geometry decides that.
    fn reader(&self) -> impl Fn(Square) -> f64 {
        let nearly_certain = Scaled::new(1.0, -self.exponent()).to_f64().next_down();
        move |square| match self.counts()[self.place(square)] {
            count if count <= nearly_certain => count,
            count if is_safe(square, self.layout.n, self.odometer.moves) => count,
            _ => nearly_certain,
        }
    }
}

impl Walk for Survival {
    fn step_into(&self, next: &mut Self) {
        for (y, rows) in self.layout.rows.windows(5).enumerate() {
            let pairs = y / 2 + 1;
            let row = |which: usize| &self.counts[rows[which]..][..pairs + 2];
            let sums = &mut next.counts[rows[2] + 1..][..pairs];
            sum_jumps(sums, [row(1), row(3)], [row(0), row(4)]);
        }
        let counts: &mut [f64] = cast_slice_mut(&mut next.counts);
        self.layout
            .copies
            .iter()
            .for_each(|&(to, from)| counts[to] = counts[from]);
        next.odometer = self.odometer.after_move(counts);
    }

    fn cost(&self) -> u64 {
        self.counts.len() as u64 + 30
    }
}

/// The eight jumps are (±2, ±1) and (±1, ±2). So add the two rows that are one away, and the two
/// that are two away; then take the first sum at x ± 2 and the second at x ± 1.
fn sum_jumps(sums: &mut [f64x2], one_away: [&[f64x2]; 2], two_away: [&[f64x2]; 2]) {
    let near = |pair: usize| one_away[0][pair] + one_away[1][pair];
    let far = |pair: usize| two_away[0][pair] + two_away[1][pair];
    let straddle =
        |left: f64x2, right: f64x2| f64x2::from_array([left.to_array()[1], right.to_array()[0]]);

    let (mut near_left, mut near_here) = (near(0), near(1));
    let mut far_here = far(1);
    let mut far_left = straddle(far(0), far_here);
    for (pair, sum) in sums.iter_mut().enumerate() {
        let (near_right, far_next) = (near(pair + 2), far(pair + 2));
        let far_right = straddle(far_here, far_next);
        *sum = (near_left + near_right) + (far_left + far_right);
        (near_left, near_here) = (near_here, near_right);
        (far_left, far_here) = (far_right, far_next);
    }
}
