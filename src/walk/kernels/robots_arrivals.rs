//! Arrival at four squares at once, in a SIMD vector.
//!
//! A robot's chance of ending on a square is the
//! average of its neighbours' chances with one step fewer. After j steps only the robots of one
//! colour, at most j squares away, have a chance, so a step overwrites that colour from the other.

use std::hint::black_box;

use wide::f64x4;

use crate::board::{Square, eighth};

pub(super) const LANES: usize = 4;
/// A square's chance of being empty needs only an absolute accuracy from each robot's chance.
pub(super) const LEAST_WEIGHT: f64 = 1e-13;

pub(super) struct Arrivals {
    /// All of one colour, and best close together.
    pub(super) squares: [Square; LANES],
    /// For each robot, its chances of ending on those squares. Zeros surround the board.
    chances: Vec<f64x4>,
}

impl Arrivals {
    /// The robot of a 1 × 1 board stays, so that square needs none.
    pub(super) fn of_an_eighth(n: usize) -> Vec<Self> {
        let group = |few: &[Square]| Self {
            squares: std::array::from_fn(|lane| few[lane % few.len()]),
            chances: Vec::new(),
        };
        let of_colour = |colour| Vec::from_iter(neighbourly(n, colour).chunks(LANES).map(group));
        (0..2).filter(|_| n > 1).flat_map(of_colour).collect()
    }

    fn at_first(&self, n: usize) -> Vec<f64x4> {
        let mut chances = vec![f64x4::ZERO; (n + 2) * (n + 2)];
        for (lane, Square { x, y }) in self.squares.into_iter().enumerate() {
            chances[(y + 1) * (n + 2) + x + 1].as_mut_array()[lane] = 1.0;
        }
        chances
    }

    /// Goes on by an even number of steps, for each [Chebyshev series](super::chebyshev) of these weights.
    /// One grid holds two polynomials, since the even ones and the odd ones are on different colours.
    pub(super) fn leaps(&self, series: &[Vec<f64>], n: usize) -> Vec<Self> {
        let mut terms = if self.chances.is_empty() {
            self.at_first(n)
        } else {
            self.chances.clone()
        };
        let first = |weights: &Vec<f64>| Self {
            squares: self.squares,
            chances: terms.iter().map(|&it| it * weights[0]).collect(),
        };
        let mut sums = Vec::from_iter(series.iter().map(first));
        let colour = (self.squares[0].x + self.squares[0].y) % 2;
        for half in 1..series.iter().map(Vec::len).max().unwrap_or(0) {
            let weighted = sums.iter_mut().zip(series).filter_map(|(sum, weights)| {
                Some((
                    &mut sum.chances[..],
                    *weights.get(half).filter(|&&it| it > 0.0)?,
                ))
            });
            // T₁ = P·T₀, without the 2 of the later ones.
            next_term(
                &mut terms,
                n,
                1 - colour,
                if half == 1 { 1.0 } else { 2.0 },
                &mut [],
            );
            next_term(&mut terms, n, colour, 2.0, &mut Vec::from_iter(weighted));
        }
        sums
    }

    /// Takes step number `step`, and gives the chances that the squares are then empty.
    // Browsers optimise a wasm function only between calls, so a hot one must be called often.
    #[inline(never)]
    pub(super) fn take_step(&mut self, step: usize, n: usize) -> [f64; LANES] {
        let stride = n + 2;
        if step == 1 {
            self.chances = self.at_first(n);
        }
        // The robots in reach lie between two pairs of diagonals, which have the right colour.
        let between = |slope: isize| {
            let diagonals = self
                .squares
                .map(|Square { x, y }| x as isize + slope * y as isize);
            let (low, high) = diagonals
                .into_iter()
                .fold((isize::MAX, isize::MIN), |(low, high), at| {
                    (low.min(at), high.max(at))
                });
            (low - step as isize, high + step as isize)
        };
        let (falling, rising) = (between(1), between(-1));
        let rows =
            ((falling.0 - rising.1) / 2).max(0)..((falling.1 - rising.0) / 2 + 1).min(n as isize);

        let mut empty = f64x4::ONE;
        for y in rows {
            let start = (falling.0 - y).max(rising.0 + y);
            let end = (falling.1 - y).min(rising.1 + y).min(n as isize - 1) + 1;
            let columns = (start.max(start & 1) as usize, end.max(0) as usize);
            let (below, rest) = self.chances[y as usize * stride..].split_at_mut(stride);
            let (row, above) = rest.split_at_mut(stride);
            let is_edge = y == 0 || y as usize == n - 1;
            empty *= step_row(row, [below, &above[..stride]], columns, is_edge);
        }
        empty.to_array()
    }
}

/// Overwrites one colour with `factor` × its neighbours' average, less what it held, and adds that to `sums`.
#[inline(never)]
fn next_term(
    terms: &mut [f64x4],
    n: usize,
    colour: usize,
    factor: f64,
    sums: &mut [(&mut [f64x4], f64)],
) {
    let stride = n + 2;
    for y in 0..n {
        let (below, rest) = terms[y * stride..].split_at_mut(stride);
        let (row, above) = rest.split_at_mut(stride);
        let ways = 4 - usize::from(y == 0) - usize::from(y == n - 1);
        let [inner, at_wall] = [ways, ways - 1].map(|it| f64x4::splat(factor / it as f64));
        let start = (colour + y) % 2;
        let robots = (n + 1 - start) / 2;
        let mut left = row[start];
        let here = &mut row[start + 1..].as_chunks_mut::<2>().0[..robots];
        let below = &below[start + 1..].as_chunks::<2>().0[..robots];
        let above = &above[start + 1..].as_chunks::<2>().0[..robots];
        for (at, (([robot, right], [below, _]), [above, _])) in
            here.iter_mut().zip(below).zip(above).enumerate()
        {
            let x = start + 2 * at;
            let share = if x == 0 || x == n - 1 { at_wall } else { inner };
            *robot = ((*below + *above) + (left + *right)) * share - *robot;
            left = *right;
        }
        for (sum, weight) in &mut *sums {
            let sums = sum[(y + 1) * stride + start + 1..].as_chunks_mut::<2>().0;
            for ([sum, _], [robot, _]) in sums.iter_mut().zip(&*here) {
                *sum += *robot * *weight;
            }
        }
    }
}

/// Updates every other robot of a row from `start` up to `end`, and gives the product of their
/// chances of being elsewhere.
fn step_row(
    row: &mut [f64x4],
    [below, above]: [&[f64x4]; 2],
    (mut start, mut end): (usize, usize),
    is_edge: bool,
) -> f64x4 {
    let n = row.len() - 2;
    let (share, share_at_wall) = if is_edge {
        (1.0 / 3.0, 0.5)
    } else {
        (0.25, 1.0 / 3.0)
    };
    // A plain constant would be rebuilt on every turn of the loop.
    let one = f64x4::splat(black_box(1.0));
    let mut at_wall = |x: usize| {
        row[x + 1] = ((below[x + 1] + above[x + 1]) + (row[x] + row[x + 2])) * share_at_wall;
        one - row[x + 1]
    };
    let mut product = one;
    if end == n && (start + n) % 2 == 1 {
        product = at_wall(n - 1);
        end -= 1;
    }
    if start == 0 {
        product *= at_wall(0);
        start = 2;
    }
    let robots = (end + 1).saturating_sub(start) / 2;
    let share = f64x4::splat(share);
    let mut left = row[start];
    let here = &mut row[start + 1..].as_chunks_mut::<2>().0[..robots];
    let below = &below[start + 1..].as_chunks::<2>().0[..robots];
    let above = &above[start + 1..].as_chunks::<2>().0[..robots];
    for (([robot, right], [below, _]), [above, _]) in here.iter_mut().zip(below).zip(above) {
        *robot = ((*below + *above) + (left + *right)) * share;
        product *= one - *robot;
        left = *right;
    }
    product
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
