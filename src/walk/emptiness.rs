//! Each square's chance of being empty, at every step, where every square starts with a robot.

use super::Chain;
use super::kernels::{RobotsEmptiness, Tuned};
use super::values::Measure;
use crate::board::Grid;
use crate::work::{Budget, Progress};

pub(super) enum Emptiness {
    General(GeneralEmptiness),
    Robots(RobotsEmptiness),
}

impl Emptiness {
    pub(super) fn new(chain: &Chain) -> Self {
        match Tuned::matching(chain) {
            Some(Tuned::Robots(n)) => Self::Robots(RobotsEmptiness::new(n)),
            _ => Self::General(GeneralEmptiness::new(chain)),
        }
    }

    /// After this, every step up to k can be read.
    pub(super) fn work_to(&mut self, k: usize, budget: &mut Budget) -> Progress<&Self> {
        match self {
            Self::General(general) => general.work_to(k, budget)?,
            Self::Robots(robots) => robots.work_to(k, budget)?,
        }
        Ok(self)
    }

    pub(super) fn grid(&self, k: usize) -> Grid {
        match self {
            Self::General(general) => general.steps[k].clone(),
            Self::Robots(robots) => robots.grid(k),
        }
    }

    /// Expectation is linear: the expected number of empty squares is the sum of their chances.
    pub(super) fn expected(&self, k: usize) -> f64 {
        match self {
            Self::General(general) => general.steps[k].total().to_f64(),
            Self::Robots(robots) => robots.expected(k),
        }
    }
}

/// The textbook method, for any rules: walk every robot forward. A square is empty when every robot,
/// independently, is somewhere else.
pub(super) struct GeneralEmptiness {
    chain: Chain,
    /// Each robot's chance of being on each square.
    positions: Vec<Vec<f64>>,
    /// How many of the robots have taken the step under way.
    moved: usize,
    steps: Vec<Grid>,
}

impl GeneralEmptiness {
    pub(super) fn new(chain: &Chain) -> Self {
        let size = chain.size();
        let position = |start| {
            Grid::from_fn(size, 0, |square| Measure::Position(start).at_first(square)).values
        };
        Self {
            chain: chain.clone(),
            positions: size.squares().map(position).collect(),
            moved: 0,
            steps: vec![Grid::from_fn(size, 0, |_| 0.0)],
        }
    }

    fn work_to(&mut self, k: usize, budget: &mut Budget) -> Progress<()> {
        let size = self.chain.size();
        while self.steps.len() <= k {
            for position in &mut self.positions[self.moved..] {
                budget.spend(self.chain.cost(), self.steps.len() as u64 - 1, k as u64)?;
                self.chain.forward(&position.clone(), position);
                self.moved += 1;
            }
            self.moved = 0;
            self.steps.push(Grid::from_fn(size, 0, |square| {
                let chances = self.positions.iter().map(|robot| robot[size.index(square)]);
                chances.map(|here| (1.0 - here).max(0.0)).product()
            }));
        }
        Ok(())
    }
}
