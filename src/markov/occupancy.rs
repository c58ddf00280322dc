//! Many independent walkers on one chain.

use super::chain::Chain;
use super::kernel::Occupancy;
use super::model::Label;
use super::series::Series;
use super::teams::Teams;
use crate::number::Scaled;
use crate::work::{Budget, Cached, Progress};

/// A kernel's far series ends on a multiple of this, so that it serves the next values of k too.
const SERIES_STRIDE: usize = 1024;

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

    /// The expected number of empty states, at every step up to k.
    pub(crate) fn empties(
        &mut self,
        walkers: (Label, Label),
        k: usize,
        budget: &mut Budget,
    ) -> Progress<Series> {
        let last = k.next_multiple_of(SERIES_STRIDE);
        let (stepped, far) = self.kernel.far_empties(last).unzip();
        let stepped = stepped.unwrap_or(k);
        self.occupancy(walkers, stepped, true, budget)?;
        let mut later = Vec::new();
        if let Some(far) = far {
            later = self.caches.get((walkers, last), || far)(k, budget)?.split_off(stepped + 1);
        }
        let occupancy = self.occupancy(walkers, stepped, true, budget)?;
        let early = (0..=stepped).map(|step| occupancy.expected(step));
        let later = later.into_iter().map(|it| Scaled::ONE * it);
        Ok(early.chain(later).map(Into::into).collect())
    }
}
