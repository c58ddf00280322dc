//! Survival from every square: the backward recurrence, tuned.
//!
//! Only an eighth of the board is stored. Each of its rows starts with two zeros, for the jumps
//! that fall off, and ends with copies of the three squares past the diagonal, so that the inner
//! loop has no edge cases. With 1 in place of those zeros, the same loop gives the chance of a fall.

use std::rc::Rc;

use bytemuck::{cast_slice, cast_slice_mut};
use wide::f64x2;

use super::count_scale::CountScale;
use super::knight_leap::Counts;
use crate::board::{Size, Square, SquareValues, eighth};
use crate::markov::Values;
use crate::number::Scaled;
use crate::work::Recurrence;

/// A row is worked out in blocks of this many pairs of squares, which shares the loop's overhead.
const BLOCK: usize = 4;
/// The place of the number that a jump off the board counts.
const OFF_BOARD: usize = 0;
type Block = [f64x2; BLOCK];

fn pairs_in_row(y: usize) -> usize {
    (y / 2 + 1).next_multiple_of(BLOCK)
}

/// Whether no k moves can take a knight from `square` off the board.
fn is_safe(Square { x, y }: Square, n: usize, k: usize) -> bool {
    x.min(y).min(n - 1 - x).min(n - 1 - y) >= 2 * k
}

/// The chance of surviving some number of moves, from each square.
#[derive(Clone)]
pub(crate) struct KnightSurvival {
    layout: Rc<Layout>,
    counts: Vec<f64x2>,
    scale: CountScale,
}

/// Where things are in [`KnightSurvival::counts`].
struct Layout {
    n: usize,
    /// The first pair of each row of the eighth, with two more rows below it and two above.
    /// Those are a row of zeros if they are off the board, or else the row that they mirror.
    rows: Vec<usize>,
    /// (to, from), in single numbers: the copies that end the rows, and zeros for what a block overruns.
    copies: Vec<(usize, usize)>,
    pairs: usize,
}

impl Layout {
    /// The pairs that a row needs for its zeros and its copies.
    const MARGIN: usize = 3;

    fn new(n: usize) -> Self {
        let height = eighth::rows(n);
        let (mut rows, mut pairs) = (vec![0, 0], BLOCK + Self::MARGIN);
        for y in 0..height {
            rows.push(pairs);
            pairs += pairs_in_row(y) + Self::MARGIN;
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
        let end = |y: usize| (y + 4).max(2 * pairs_in_row(y));
        let past_diagonal = |y| (y + 1..end(y)).map(move |x| Square::new(x, y));
        layout.copies = (0..height)
            .flat_map(past_diagonal)
            .map(|square| match square.x < n.min(square.y + 4) {
                true => (layout.place(square), layout.place(eighth::fold(square, n))),
                false => (layout.place(square), OFF_BOARD),
            })
            .collect();
        layout
    }

    fn fill_copies(&self, counts: &mut [f64], off_board: f64) {
        counts[OFF_BOARD] = off_board;
        self.copies
            .iter()
            .for_each(|&(to, from)| counts[to] = counts[from]);
    }

    fn place(&self, square: Square) -> usize {
        2 * self.rows[square.y + 2] + 2 + square.x
    }
}

impl KnightSurvival {
    /// Before any move, the knight survives from every square.
    pub(crate) fn new(n: usize) -> Self {
        let layout = Rc::new(Layout::new(n));
        let mut counts = vec![f64x2::ZERO; layout.pairs];
        let numbers: &mut [f64] = cast_slice_mut(&mut counts);
        eighth::squares(n).for_each(|square| numbers[layout.place(square)] = 1.0);
        layout.fill_copies(numbers, 0.0);
        Self {
            layout,
            counts,
            scale: CountScale::default(),
        }
    }

    /// The chances of having fallen: 0 on the board at first, and always 1 off it.
    pub(crate) fn of_falls(n: usize) -> Self {
        let mut layout = Layout::new(n);
        let margins = layout.rows[2..][..eighth::rows(n)]
            .iter()
            .flat_map(|row| [2 * row, 2 * row + 1]);
        let off_board = (1..2 * layout.rows[2]).chain(margins);
        layout
            .copies
            .extend(off_board.map(|place| (place, OFF_BOARD)));
        let mut counts = vec![f64x2::ZERO; layout.pairs];
        layout.fill_copies(cast_slice_mut(&mut counts), 1.0);
        Self {
            layout: Rc::new(layout),
            counts,
            scale: CountScale::default(),
        }
    }

    /// The chances of the eighth, padding and all, in units of 2^[`Self::exponent`].
    pub(super) fn counts(&self) -> &[f64] {
        cast_slice(&self.counts)
    }

    pub(super) fn exponent(&self) -> i32 {
        self.scale.exponent
    }

    /// Where [`Self::counts`] has the chance from `square`.
    pub(super) fn place(&self, square: Square) -> usize {
        self.layout.place(eighth::fold(square, self.layout.n))
    }

    pub(super) fn on(&self, square: Square) -> Scaled {
        Scaled::new(self.reader()(square), self.exponent())
    }

    /// A float rounds to 1 long before survival is certain, so 1 is kept only far from every edge.
    fn reader(&self) -> impl Fn(Square) -> f64 {
        let nearly_certain = Scaled::new(1.0, -self.exponent()).to_f64().next_down();
        move |square| match self.counts()[self.place(square)] {
            count if count <= nearly_certain => count,
            count if is_safe(square, self.layout.n, self.scale.moves) => count,
            _ => nearly_certain,
        }
    }
}

impl Counts for KnightSurvival {
    const RUN_UP: usize = 0;

    fn counts_and_scale(&mut self) -> (&mut [f64], &mut CountScale) {
        (cast_slice_mut(&mut self.counts), &mut self.scale)
    }
}

impl Values for KnightSurvival {
    fn at(&self, state: usize) -> Scaled {
        self.on(Square::at(state, self.layout.n))
    }

    fn in_one_unit(&self, _: usize) -> (Vec<f64>, i32) {
        let grid =
            SquareValues::from_fn(Size::n_by_n(self.layout.n), self.exponent(), self.reader());
        (grid.values, grid.exponent)
    }

    fn bytes(&self) -> usize {
        size_of_val(self.counts.as_slice())
    }
}

impl Recurrence for KnightSurvival {
    fn step_into(&self, next: &mut Self) {
        for (y, rows) in self.layout.rows.windows(5).enumerate() {
            let sums = &mut next.counts[rows[2] + 1..][..pairs_in_row(y)];
            sum_jumps(
                sums.as_chunks_mut().0,
                [0, 1, 3, 4].map(|row| &self.counts[rows[row]..]),
            );
        }
        let counts: &mut [f64] = cast_slice_mut(&mut next.counts);
        self.layout
            .fill_copies(counts, 8.0 * self.counts()[OFF_BOARD]);
        next.scale = self.scale.after_move(counts);
    }

    fn cost(&self) -> u64 {
        self.counts.len() as u64 + 30
    }
}

/// The eight jumps are (±2, ±1) and (±1, ±2). So add the two rows that are one away, and the two
/// that are two away; then take the first sum at x ± 2 and the second at x ± 1.
fn sum_jumps(sums: &mut [Block], rows: [&[f64x2]; 4]) {
    let straddle =
        |left: f64x2, right: f64x2| f64x2::from_array([left.to_array()[1], right.to_array()[0]]);
    let [far_below, below, above, far_above] = rows;
    let (mut near_left, mut near_here) = (below[0] + above[0], below[1] + above[1]);
    let mut far_here = far_below[1] + far_above[1];
    let mut far_left = straddle(far_below[0] + far_above[0], far_here);

    let blocks = sums.len();
    let [far_below, below, above, far_above] =
        rows.map(|row| &row[2..].as_chunks::<BLOCK>().0[..blocks]);
    for block in 0..blocks {
        for pair in 0..BLOCK {
            let near_right = below[block][pair] + above[block][pair];
            let far_next = far_below[block][pair] + far_above[block][pair];
            let far_right = straddle(far_here, far_next);
            sums[block][pair] = (near_left + near_right) + (far_left + far_right);
            (near_left, near_here) = (near_here, near_right);
            (far_left, far_here) = (far_right, far_next);
        }
    }
}
