//! The way from one square to another.

use std::cmp::Ordering;
use std::f64::consts::TAU;
use std::ops::Neg;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// `dx` squares to the right and `dy` up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub(crate) struct Jump {
    pub(crate) dx: isize,
    pub(crate) dy: isize,
}

impl Jump {
    pub(crate) const fn new(dx: isize, dy: isize) -> Self {
        Self { dx, dy }
    }

    /// How far it goes along either axis.
    pub(crate) fn reach(self) -> usize {
        self.dx.unsigned_abs().max(self.dy.unsigned_abs())
    }

    /// The order in which jumps are listed: clockwise from the top, and shorter ones first.
    pub(crate) fn clockwise(self, other: Self) -> Ordering {
        let bearing = |Self { dx, dy }| (dx as f64).atan2(dy as f64).rem_euclid(TAU);
        let by_bearing = bearing(self).total_cmp(&bearing(other));
        by_bearing.then(self.reach().cmp(&other.reach()))
    }
}

impl Neg for Jump {
    type Output = Self;

    fn neg(self) -> Self {
        Self::new(-self.dx, -self.dy)
    }
}
