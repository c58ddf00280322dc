//! Robots spreading over the whole board: one of them, or all together.

use std::rc::Rc;

use crate::board::{Size, Square, SquareValues};
use crate::markov::{Label, Measure, Model, Step, Values};
use crate::number::Scaled;
use crate::walk::model::BoardModel;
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
    pub(in crate::walk) fn new(model: &BoardModel, measure: Measure) -> Self {
        let (n, (first, _)) = (model.size().width, measure.first_and_reward());
        let mut ways = vec![f64::INFINITY; (n + 2) * (n + 2)];
        let mut sent = vec![0.0; ways.len()];
        for square in model.size().squares() {
            let place = place(square, n);
            ways[place] = model.branches(square).len() as f64;
            sent[place] =
                first.map_or(0, |it| model.value(it, model.state(square))) as f64 / ways[place];
        }
        let target = match measure {
            Measure::Chance(Label::State(target)) => model.square(target),
            _ => None,
        };
        Self {
            n,
            ways: ways.into(),
            sent,
            target,
        }
    }

    /// A robot's path is as likely backward as forward, but for the ways out of its two ends. So the
    /// spread of the one robot from the target gives every robot's chance of ending there.
    pub(super) fn on(&self, square: Square) -> Scaled {
        Scaled::new(self.sent[place(square, self.n)] * self.ways_for(square), 0)
    }

    fn ways_for(&self, square: Square) -> f64 {
        self.ways[place(self.target.unwrap_or(square), self.n)]
    }
}

fn place(Square { x, y }: Square, n: usize) -> usize {
    (y + 1) * (n + 2) + x + 1
}

impl Values for RobotsSpread {
    fn at(&self, state: usize) -> Scaled {
        match state < self.n * self.n {
            true => self.on(Square::at(state, self.n)).lifted(),
            false => Scaled::ZERO,
        }
    }

    fn holding(&self, values: &dyn Values) -> Option<Box<dyn Step>> {
        let mut held = self.clone();
        for (state, square) in Size::n_by_n(self.n).squares().enumerate() {
            held.sent[place(square, self.n)] = values.at(state).to_f64() / self.ways_for(square);
        }
        Some(Box::new(held))
    }

    fn in_one_unit(&self, _: usize) -> (Vec<f64>, i32) {
        let grid = SquareValues::from_fn(Size::n_by_n(self.n), 0, |it| self.on(it).mantissa);
        (grid.values, grid.exponent)
    }

    fn bytes(&self) -> usize {
        size_of_val(self.sent.as_slice())
    }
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
