//! A model with all that has been worked out about it, and its measures.

use std::rc::Rc;

use super::end::End;
use super::kernel::{Kernel, Leap};
use super::model::{Measure, Model};
use super::step::{Compiled, Step, Stepping, Values};
use crate::error::Cause;
use crate::number::Scaled;
use crate::work::{Budget, Cached, Caches, Job, MEGABYTE, Progress, Timeline};

pub(crate) struct Chain {
    pub(super) compiled: Rc<Compiled>,
    pub(super) kernel: Box<dyn Kernel>,
    /// The problem that the chain is of may keep its own work here too.
    pub(crate) caches: Caches,
}

enum Steps {
    Leaping(Job<Box<dyn Step>>),
    Landed(Timeline<Stepping>),
}

impl Cached for Steps {
    fn bytes(&self) -> usize {
        match self {
            Self::Leaping(_) => 0,
            Self::Landed(timeline) => timeline.bytes(),
        }
    }
}

struct Formula(Job<Vec<Scaled>>, Option<Vec<Scaled>>);

impl Cached for Formula {
    fn bytes(&self) -> usize {
        self.1.as_ref().map_or(0, Values::bytes)
    }
}

impl Chain {
    pub(crate) fn new(model: Box<dyn Model>, kernel: Box<dyn Kernel>) -> Self {
        let (compiled, caches) = (Rc::new(Compiled::new(model)), Caches::default());
        Self {
            compiled,
            kernel,
            caches,
        }
    }

    pub(super) fn model(&self) -> &dyn Model {
        &*self.compiled.model
    }

    /// After k steps, or without a k, in the end.
    pub(crate) fn values(
        &mut self,
        measure: Measure,
        k: Option<usize>,
        budget: &mut Budget,
    ) -> Progress<&dyn Values> {
        match (k, self.kernel.end(measure)) {
            (Some(k), _) => self.after(measure, k, budget),
            (None, None) => Ok(self.end()?.values(measure, budget)?),
            (None, Some(job)) => {
                let Formula(job, known) = self.caches.among(0, 3, measure, || Formula(job, None));
                Ok(match known {
                    Some(values) => values,
                    None => known.insert(job(budget)?),
                })
            }
        }
    }

    fn short_cut(
        &mut self,
        measure: Measure,
        k: usize,
        budget: &mut Budget,
    ) -> Progress<Option<Leap>> {
        if let Some(tuned) = self.kernel.leap(measure, k) {
            return Ok(Some(tuned));
        }
        let landed = match self.stride_to(measure, k, budget)? {
            None => self.leap_to(measure, k, budget)?,
            stride => stride,
        };
        Ok(landed
            .map(|(landing, it)| (landing, Box::new(move |_: &mut Budget| Ok(it.boxed())) as _)))
    }

    fn after(&mut self, measure: Measure, k: usize, budget: &mut Budget) -> Progress<&dyn Values> {
        // A leap's own work may have been dropped since, and would be long to do again.
        let (landing, leap) = match Self::landing(k) {
            held @ Some(_) if self.caches.holds::<Steps>(&(measure, held)) => (held, None),
            _ => self.short_cut(measure, k, budget)?.unzip(),
        };
        // There is room for two landings, since one query may need the steps on both sides of one.
        let (slot, most, megabytes) = match (landing, measure.kind()) {
            (Some(_), kind) => (2 * kind + 1, 2, 8),
            (None, 0) => (0, 1, 32),
            (None, 1) => (2, 1, 2),
            (None, kind) => (2 * kind, 1, 16),
        };
        let timeline = |tuned| {
            let first = Stepping::new(&self.compiled, measure, tuned);
            let bytes = first.now.bytes();
            Steps::Landed(Timeline::new(first, bytes, megabytes * MEGABYTE))
        };
        let begin = || leap.map_or_else(|| timeline(self.kernel.step(measure)), Steps::Leaping);
        let steps = self.caches.among(slot, most, (measure, landing), begin);
        loop {
            match steps {
                Steps::Leaping(job) => *steps = timeline(Some(job(budget)?)),
                Steps::Landed(timeline) => {
                    return Ok(&*timeline.at(k - landing.unwrap_or(0), budget)?.now);
                }
            }
        }
    }

    pub(crate) fn end(&mut self) -> Result<&mut End, Cause> {
        self.model().check_end()?;
        Ok(self.caches.get((), || End::new(&self.compiled)))
    }
}
