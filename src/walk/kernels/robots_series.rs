//! The expected number of empty squares at every far step, from a few of them.
//!
//! Over the even steps it is a sum of fading exponentials, and so over the odd ones. That makes it a
//! smooth function of log k, which a polynomial through some steps follows to about twelve digits.
//! One [series](super::chebyshev) leaps to all of those steps at once.

use std::f64::consts::PI;

use super::chebyshev::{thinned, weights};
use super::robots_arrivals::{Arrivals, LANES, LEAST_WEIGHT};
use crate::board::eighth;
use crate::work::{Budget, Progress};

/// The series serves the steps after this one.
pub(super) const LAST_PLAIN: usize = 512;
/// The leaps start here, where a grid is smooth enough for a few of their terms to stand for all.
const SMOOTHING: usize = 384;
const NODES: usize = 20;

pub(super) struct RobotsSeries {
    n: usize,
    /// Even steps, and for each the expected number after one more and after two.
    nodes: Vec<(usize, [f64; 2])>,
    /// For each node, the weights that leap there from `SMOOTHING`.
    onward: Vec<Vec<f64>>,
    groups: Vec<Arrivals>,
    counted: usize,
}

/// A wave that turns by θ a step is left with e^(−θ²k/2) of its size. Taking one even term in so many
/// mistakes it for one that turns by π / so many − θ, and the two fadings together must leave nothing.
fn onward_to(step: usize) -> Vec<f64> {
    let both = (SMOOTHING * (step - SMOOTHING)) as f64 / step as f64;
    let every = PI * (both / (-2.0 * LEAST_WEIGHT.ln())).sqrt();
    thinned(weights(step - SMOOTHING, LEAST_WEIGHT), every as usize)
}

impl RobotsSeries {
    pub(super) fn new(n: usize, last: usize) -> Self {
        // Chebyshev's points crowd towards both ends, which keeps the polynomial from swinging there.
        let node = |at: usize| {
            let share = (1.0 - (PI * at as f64 / (NODES - 1) as f64).cos()) / 2.0;
            let step = LAST_PLAIN as f64 * (last as f64 / LAST_PLAIN as f64).powf(share);
            (2 * (step / 2.0).round() as usize, [0.0; 2])
        };
        let nodes = Vec::from_iter((0..NODES).map(node));
        Self {
            n,
            onward: nodes.iter().map(|it| onward_to(it.0)).collect(),
            nodes,
            groups: Arrivals::of_an_eighth(n),
            counted: 0,
        }
    }

    /// The first `LAST_PLAIN` steps are left at 0.
    pub(super) fn up_to(&mut self, k: usize, budget: &mut Budget) -> Progress<Vec<f64>> {
        while self.counted < self.groups.len() {
            let cost = 8 * self.onward[NODES - 1].len() * self.n * self.n;
            budget.spend(cost as u64, self.counted as u64, self.groups.len() as u64)?;
            self.count_next();
        }
        let expected = |step| {
            if step > LAST_PLAIN {
                self.between(step)
            } else {
                0.0
            }
        };
        Ok((0..=k).map(expected).collect())
    }

    fn count_next(&mut self) {
        let (n, onward, group) = (self.n, &self.onward, &self.groups[self.counted]);
        self.counted += 1;
        let smooth = group
            .leaps(&[weights(SMOOTHING, LEAST_WEIGHT)], n)
            .remove(0);
        for (mut landed, (step, sums)) in smooth.leaps(onward, n).into_iter().zip(&mut self.nodes) {
            for (later, sum) in (1..).zip(sums) {
                let (empty, squares) = (landed.take_step(*step + later, n), group.squares);
                // A last group that is short repeats its squares.
                for lane in (0..LANES).filter(|&it| !squares[..it].contains(&squares[it])) {
                    *sum += eighth::copies(squares[lane], n) as f64 * empty[lane];
                }
            }
        }
    }

    /// Lagrange's polynomial, through the known steps of the same parity.
    fn between(&self, step: usize) -> f64 {
        let side = 1 - step % 2;
        let place = |step: usize| (step as f64).ln();
        let (here, places) = (
            place(step),
            Vec::from_iter(self.nodes.iter().map(|it| place(it.0 + 1 + side))),
        );
        let term = |(at, node): (&f64, &(usize, [f64; 2]))| {
            let others = places.iter().filter(|&other| other != at);
            others.fold(node.1[side], |term, other| {
                term * (here - other) / (at - other)
            })
        };
        places.iter().zip(&self.nodes).map(term).sum()
    }
}
