//! The short cuts that a model may offer. Each gives the same numbers as the general method, faster,
//! and by default there is none. Only a [`Chain`](super::Chain) calls these.

use super::model::Measure;
use super::step::{Step, Values};
use crate::number::Scaled;
use crate::work::{Budget, Cached, Job, Progress};

/// A number for each of several walkers, which are moved together.
pub(crate) type Lanes = wide::f64x8;

/// Gives the values from one start at every step up to some k.
pub(crate) type FarSeries = Box<dyn FnMut(usize, &mut Budget) -> Progress<Vec<f64>>>;

/// A step that can be reached without taking those before it, and that work.
pub(crate) type Leap = (usize, Job<Box<dyn Step>>);

pub(crate) trait Kernel {
    /// A measure at step 0, in a form that takes its own steps.
    fn step(&self, _: Measure) -> Option<Box<dyn Step>> {
        None
    }

    /// It ends on the way to k.
    fn leap(&self, _: Measure, _k: usize) -> Option<Leap> {
        None
    }

    /// The step after which a series from one start is better had from this work.
    fn far_series(&self, _: Measure, _start: usize, _k: usize) -> Option<(usize, FarSeries)> {
        None
    }

    /// A measure in the end, from a formula.
    fn end(&self, _: Measure) -> Option<Job<Vec<Scaled>>> {
        None
    }

    /// The step on the way to k that [`Self::occupancy`] can start from.
    fn occupancy_leap(&self, _k: usize) -> usize {
        0
    }

    /// The step after which the expected numbers of empty states, up to `last`, are better had from this work.
    fn far_empties(&self, _last: usize) -> Option<(usize, FarSeries)> {
        None
    }

    fn occupancy(&self, _first: usize) -> Option<Box<dyn Occupancy>> {
        None
    }

    fn team_step(&self) -> Option<Box<dyn TeamStep>> {
        None
    }

    /// Starts whose walkers stand for others too. The remaining starts are in no orbit's image.
    fn orbits(&self) -> Option<(Vec<Orbit>, Vec<usize>)> {
        None
    }
}

/// For many independent walkers, each state's chance of holding none of them, and of holding some.
pub(crate) trait Occupancy: Cached {
    /// After this, every step up to k can be read, but for those that a leap has passed over.
    fn work_to(&mut self, k: usize, budget: &mut Budget) -> Progress<()>;
    fn empty(&self, k: usize) -> Box<dyn Values>;
    fn occupied(&self, k: usize) -> Box<dyn Values>;
    /// Expectation is linear: the expected number of empty states is the sum of their chances.
    fn expected(&self, k: usize) -> Scaled;
}

/// A step forward, for several walkers at once.
pub(crate) trait TeamStep {
    fn forward(&self, now: &[Lanes], next: &mut [Lanes]);
    fn cost(&self) -> u64;
}

/// The walkers from these starts, and those of the orbits before, stand for their images too.
pub(crate) struct Orbit {
    pub(crate) starts: Vec<usize>,
    /// A symmetry, as the image of each state, and how many times it takes to bring them all back.
    pub(crate) image: Vec<usize>,
    pub(crate) order: usize,
}
