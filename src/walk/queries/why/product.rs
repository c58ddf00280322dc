//! A square's chance of being empty, as a product over the robots; and the sum behind the answer.

use std::iter::repeat_n;

use serde::Serialize;
use tsify::Tsify;

use crate::board::{Square, SquareValues};
use crate::heat::{Heatmap, ScaleChoice};
use crate::number::{Decimal, Scaled};
use crate::order::sort;
use crate::walk::model::{BoardModel, Classic};
use crate::walk::question::Walk;
use crate::walk::solver::WalkSolver;
use crate::work::{Budget, Progress};

const FACTORS_SHOWN: usize = 3;

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ProductOverRobots {
    /// On each robot's starting square, its chance of ending on the square in question.
    pub(crate) arrivals: Heatmap,
    /// How many robots have a chance, and the largest few of those chances.
    pub(crate) reaching: usize,
    likeliest: Vec<Decimal>,
    /// The product of (1 − p) over the robots, its complement, and the sum of p.
    pub(crate) empty: Decimal,
    occupied: Decimal,
    pub(crate) expected_robots: f64,
    /// Only for the robots' own puzzle, where they are the corners, the edges and the rest.
    pub(crate) groups: Vec<SquareGroup>,
    /// The expected number of empty squares.
    total: f64,
}

/// The squares that have so many ways out, such as the corners, with the sum of their chances of
/// being empty.
#[derive(Debug, Serialize, Tsify)]
pub(crate) struct SquareGroup {
    ways: usize,
    squares: usize,
    pub(crate) empty: f64,
}

impl WalkSolver {
    pub(super) fn product(
        &mut self,
        walk: &Walk,
        square: Square,
        budget: &mut Budget,
    ) -> Progress<ProductOverRobots> {
        let Walk { model, k, .. } = walk;
        let occupancy = self.robots(walk, budget)?;
        let [empty, occupied] =
            [occupancy.empty(*k), occupancy.occupied(*k)].map(|it| model.grid(&*it));
        let size = model.size();
        let robots = Vec::from_iter(size.squares().map(|it| model.robots_on(it)));
        let values = self.values(walk, model.arrival(square), budget)?;
        let has_robots = |start| robots[size.index(start)] > 0;
        let arrivals = SquareValues::of_scaled(size, |it| {
            values.at(size.index(it)) * f64::from(has_robots(it))
        });
        let each = arrivals.values.iter().zip(&robots);
        let each = each.flat_map(|(&chance, &count)| repeat_n(chance, count));
        let mut chances: Vec<f64> = each.filter(|&chance| chance > 0.0).collect();
        sort(&mut chances, |a, b| b.total_cmp(a));
        let scaled = |mantissa| Scaled::new(mantissa, arrivals.exponent);
        Ok(ProductOverRobots {
            reaching: chances.len(),
            expected_robots: scaled(chances.iter().sum()).to_f64(),
            likeliest: chances
                .iter()
                .take(FACTORS_SHOWN)
                .map(|&it| scaled(it).into())
                .collect(),
            arrivals: Heatmap::new(arrivals, ScaleChoice::FITTED, 1.0),
            empty: empty.at(square).into(),
            occupied: occupied.at(square).into(),
            groups: match walk.classic() {
                Some(Classic::Robots) => groups(model, &empty),
                _ => Vec::new(),
            },
            total: empty.total().to_f64(),
        })
    }
}

/// In order of their ways out.
fn groups(model: &BoardModel, empty: &SquareValues) -> Vec<SquareGroup> {
    let group = |ways| SquareGroup {
        ways,
        squares: 0,
        empty: 0.0,
    };
    let mut groups: Vec<SquareGroup> = (0..=4).map(group).collect();
    for (square, chance) in model.size().squares().zip(&empty.values) {
        let group = &mut groups[model.branches(square).len()];
        group.squares += 1;
        group.empty += Scaled::new(*chance, empty.exponent).to_f64();
    }
    groups.retain(|group| group.squares > 0);
    groups
}
