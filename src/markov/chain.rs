//! A model with all that has been worked out about it, and its measures.

use std::rc::Rc;

use super::end::End;
use super::kernel::Kernel;
use super::model::{Label, Measure, Model};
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

    fn after(&mut self, measure: Measure, k: usize, budget: &mut Budget) -> Progress<&dyn Values> {
        let leap = match self.kernel.leap(measure, k) {
            None => self
                .stride_to(measure, k, budget)?
                .map(|(landing, values)| {
                    (
                        landing,
                        Box::new(move |_: &mut Budget| Ok(values.boxed())) as Job<_>,
                    )
                }),
            tuned => tuned,
        };
        let (landing, leap) = leap.unzip();
        // A measure takes the place of the last one like it. There is room for two landings, since one
        // query may need the steps on both sides of one.
        let (kind, megabytes) = match measure {
            Measure::Chance(Label::Named(label)) | Measure::Total(Label::Named(label)) => {
                (3 + u32::from(label), 16)
            }
            Measure::Distribution(Label::State(_)) => (0, 32),
            Measure::Distribution(_) => (1, 2),
            _ => (2, 16),
        };
        let (slot, most, megabytes) = match landing {
            Some(_) => (2 * kind + 1, 2, 12),
            None => (2 * kind, 1, megabytes),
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
