//! Robots spreading over the whole board: one of them, or all together.

use std::rc::Rc;

use crate::board::{Grid, Size, Square};
use crate::number::Scaled;
use crate::walk::{Chain, Measure};
use crate::work::Recurrence;

/// The expected number of robots on each square, divided by the square's number of ways out.
/// That is what it sends each neighbour, and a step replaces it by the neighbours' average.
#[derive(Clone)]
pub(crate) struct RobotsSpread {
    n: usize,
    /// Both grids have a border of zeros.
    ways: Rc<[f64]>,
    sent: Vec<f64>,
    /// Set if the values are to be read as chances of ending on this square.
    target: Option<Square>,
}

impl RobotsSpread {
    pub(in crate::walk) fn new(chain: &Chain, measure: Measure) -> Self {
        let n = chain.size().width;
        let mut ways = vec![f64::INFINITY; (n + 2) * (n + 2)];
        let mut sent = vec![0.0; ways.len()];
        for square in chain.size().squares() {
            let place = place(square, n);
            ways[place] = chain.row(square).len() as f64;
            sent[place] = f64::from(measure.at_first(chain, Some(square))) / ways[place];
        }
        let target = match measure {
            Measure::Arrival(target) => Some(target),
            _ => None,
        };
        Self {
            n,
            ways: ways.into(),
            sent,
            target,
        }
    }

    pub(crate) fn bytes(&self) -> usize {
        size_of_val(self.sent.as_slice())
    }

    /// A robot's path is as likely backward as forward, but for the ways out of its two ends. So the
    /// spread of the one robot from the target gives every robot's chance of ending there.
    pub(crate) fn at(&self, square: Square) -> Scaled {
        let ways = self.ways[place(self.target.unwrap_or(square), self.n)];
        Scaled::new(self.sent[place(square, self.n)] * ways, 0)
    }

    pub(crate) fn grid(&self) -> Grid {
        Grid::from_fn(Size::n_by_n(self.n), 0, |square| self.at(square).mantissa)
    }
}

fn place(Square { x, y }: Square, n: usize) -> usize {
    (y + 1) * (n + 2) + x + 1
}

impl Recurrence for RobotsSpread {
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
