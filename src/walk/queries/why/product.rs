//! A square's chance of being empty, as a product over the robots; and the sum behind the answer.

use serde::Serialize;
use tsify::Tsify;

use crate::board::{Grid, Square};
use crate::heat::{Heatmap, ScaleChoice};
use crate::walk::{Chain, Measure, Walk, WalkSolver};
use crate::work::{Budget, Progress};

const FACTORS_SHOWN: usize = 3;

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ProductOverRobots {
    /// On each robot's starting square, its chance of ending on the square in question.
    pub(crate) arrivals: Heatmap,
    /// How many robots have a chance, and the largest few of those chances.
    pub(crate) reaching: usize,
    likeliest: Vec<f64>,
    /// The product of (1 − p) over the robots, its complement, and the sum of p.
    pub(crate) empty: f64,
    occupied: f64,
    pub(crate) expected_robots: f64,
    pub(crate) groups: Vec<SquareGroup>,
    /// The sum of the groups: the expected number of empty squares.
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
        let Walk { chain, k, .. } = walk;
        let empty = self.emptiness(walk, budget)?.grid(*k);
        let arrivals = self
            .values(chain, Measure::Arrival(square), *k, budget)?
            .grid();
        let chances = chain
            .size()
            .squares()
            .map(|robot| arrivals.at(robot).to_f64());
        let mut chances: Vec<f64> = chances.filter(|&chance| chance > 0.0).collect();
        chances.sort_unstable_by(|a, b| b.total_cmp(a));
        Ok(ProductOverRobots {
            arrivals: Heatmap::new(arrivals, ScaleChoice::FITTED, 1.0),
            reaching: chances.len(),
            expected_robots: chances.iter().sum(),
            likeliest: chances.into_iter().take(FACTORS_SHOWN).collect(),
            empty: empty.at(square).to_f64(),
            occupied: 1.0 - empty.at(square).to_f64(),
            groups: groups(chain, &empty),
            total: empty.total().to_f64(),
        })
    }
}

/// In order of their ways out.
fn groups(chain: &Chain, empty: &Grid) -> Vec<SquareGroup> {
    let group = |ways| SquareGroup {
        ways,
        squares: 0,
        empty: 0.0,
    };
    let mut groups: Vec<SquareGroup> = (0..=chain.die().count()).map(group).collect();
    for (square, chance) in chain.size().squares().zip(&empty.values) {
        let group = &mut groups[chain.row(square).count()];
        group.squares += 1;
        group.empty += chance;
    }
    groups.retain(|group| group.squares > 0);
    groups
}
