//! Many independent walkers on one chain.

use super::chain::Chain;
use super::kernel::Occupancy;
use super::model::Label;
use super::teams::Teams;
use crate::work::{Budget, Cached, Progress};

impl Cached for Box<dyn Occupancy> {
    fn bytes(&self) -> usize {
        self.as_ref().bytes()
    }
}

impl Chain {
    /// `starts` says how many walkers start in each state. One that leaves the set `present` is gone.
    /// Unless `every_step` is asked for, only step k can be read.
    pub(crate) fn occupancy(
        &mut self,
        (starts, present): (Label, Label),
        k: usize,
        every_step: bool,
        budget: &mut Budget,
    ) -> Progress<&dyn Occupancy> {
        let first = self.kernel.occupancy_leap(if every_step { 0 } else { k });
        let general = || Box::new(Teams::new(&self.compiled, &*self.kernel, starts, present)) as _;
        let make = || self.kernel.occupancy(first).unwrap_or_else(general);
        let (slot, most) = if first > 0 { (1, 2) } else { (0, 1) };
        let occupancy = self
            .caches
            .among(slot, most, (starts, present, first), make);
        occupancy.work_to(k, budget)?;
        Ok(&**occupancy)
    }
}
