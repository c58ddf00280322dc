//! Each square's chance of holding no robot, and of holding some, at every step.

use std::rc::Rc;

use super::kernels::{RobotsEmptiness, Slides, Tuned};
use super::teams::{Step, Teams};
use super::{Chain, Transitions};
use crate::board::{Grid, Square};
use crate::number::Scaled;
use crate::work::{Budget, Progress};

pub(super) enum Emptiness {
    General(Teams),
    Robots(RobotsEmptiness),
}

impl Emptiness {
    pub(super) fn new(chain: &Chain, transitions: impl FnOnce() -> Rc<Transitions>) -> Self {
        match Tuned::matching(chain) {
            Some(Tuned::Robots(n)) => Self::Robots(RobotsEmptiness::new(n, 0)),
            _ => {
                let step =
                    Slides::new(chain).map_or_else(|| Step::Rows(transitions()), Step::Slides);
                Self::General(Teams::new(chain, step))
            }
        }
    }

    /// After this, every step up to k can be read, but for those that a leap has passed over.
    pub(super) fn work_to(&mut self, k: usize, budget: &mut Budget) -> Progress<&Self> {
        match self {
            Self::General(general) => general.work_to(k, budget)?,
            Self::Robots(robots) => robots.work_to(k, budget)?,
        }
        Ok(self)
    }

    /// Walls and holes are neither empty nor occupied.
    pub(super) fn empty(&self, k: usize) -> Grid {
        match self {
            Self::General(general) => general.grid(k, |it| it.empty),
            Self::Robots(robots) => robots.grid(k),
        }
    }

    pub(super) fn occupied(&self, k: usize) -> Grid {
        match self {
            Self::General(general) => general.grid(k, |it| it.occupied),
            // With a robot on every square no square is nearly sure to be empty, so no digit is lost.
            Self::Robots(robots) => {
                let empty = robots.grid(k);
                Grid::from_fn(empty.size, 0, |it: Square| 1.0 - empty.at(it).to_f64())
            }
        }
    }

    /// Expectation is linear: the expected number of empty squares is the sum of their chances.
    pub(super) fn expected(&self, k: usize) -> Scaled {
        match self {
            Self::General(general) => general.expected(k),
            Self::Robots(robots) => Scaled::ONE * robots.expected(k),
        }
    }
}
