//! A far step of a large chain. Its steps are taken in blocks, and a [`Course`] leaps over most of those.
//!
//! A block has to be a linear map whose numbers all fade alike. So after the states' own numbers comes
//! one that the rewards are multiplied by, and then any that are watched on the way. In a distribution,
//! an absorbing state holds only what has come in during the block, and that is tallied.

use std::rc::Rc;

use crate::markov::chain::Chain;
use crate::markov::course::{Course, Map};
use crate::markov::model::{Label, Measure};
use crate::markov::step::{Step, Stepping};
use crate::markov::transitions::mark_the_certain;
use crate::number::Scaled;
use crate::work::{Budget, Cached, Progress, Recurrence, Stepper};

/// A multiple of the usual periods, so that the same states are possible after every block.
const STEPS: usize = 120;
/// Leaps start with this block at the latest, and are never asked for before the next.
const LAST_RUN_UP: usize = 16 * STEPS;
/// Where a step costs less, plain steps are quick however many they are.
const LEAST_COST: u64 = 500;

struct Leaper {
    measure: Measure,
    /// Plain steps, until the states whose chance is certain are the same after two blocks running.
    run_up: Stepper<Stepping>,
    certain: Vec<bool>,
    /// Only in a distribution.
    absorbing: Vec<usize>,
    /// A state, its values at each step of the run-up, and at the later ones.
    watched: Option<usize>,
    early: Vec<Scaled>,
    late: Vec<Scaled>,
    is_of_use: bool,
    course: Option<Course>,
}

impl Cached for Leaper {
    fn bytes(&self) -> usize {
        2 * self.run_up.now.now.bytes() + self.course.as_ref().map_or(0, Course::bytes)
    }
}

fn block(like: Stepping, measure: Measure, absorbing: Vec<usize>, watched: Option<usize>) -> Map {
    Rc::new(move |mut values| {
        // At a quarter of its size, no chance is taken for a certain one.
        let unit = match measure {
            Measure::Total(_) => values[like.states()],
            _ => Scaled::ONE * 4.0,
        };
        let carried = values[like.states()];
        values.truncate(like.states());
        values.iter_mut().for_each(|it| *it = it.over(unit));
        absorbing.iter().for_each(|&it| values[it] = Scaled::ZERO);
        let (mut stepper, mut seen) = (Stepper::new(like.holding(values)), Vec::new());
        Box::new(move |budget| {
            while stepper.step < STEPS {
                stepper.take_step(STEPS, budget)?;
                seen.extend(watched.map(|it| stepper.now.now.at(it) * unit));
            }
            let values = stepper.now.values().map(|it| it * unit);
            Ok(values.chain([carried]).chain(seen.drain(..)).collect())
        })
    })
}

impl Leaper {
    fn new(
        first: Stepping,
        measure: Measure,
        watched: Option<usize>,
        absorbing: Vec<usize>,
    ) -> Self {
        Self {
            measure,
            is_of_use: first.cost() >= LEAST_COST && first.now.holding(&*first.now).is_some(),
            early: Vec::from_iter(watched.map(|it| first.now.at(it))),
            run_up: Stepper::new(first),
            certain: Vec::new(),
            absorbing,
            watched,
            late: Vec::new(),
            course: None,
        }
    }

    fn run_up(&mut self, k: usize, budget: &mut Budget) -> Progress<()> {
        while self.is_of_use && self.course.is_none() {
            self.run_up.take_step(k, budget)?;
            let Stepper { step, now, .. } = &self.run_up;
            self.early.extend(self.watched.map(|it| now.now.at(it)));
            if step % STEPS > 0 {
                continue;
            }
            let is_chance = matches!(self.measure, Measure::Chance(_));
            let certain = Vec::from_iter(now.values().map(|it| is_chance && it == Scaled::ONE));
            if certain == self.certain {
                self.course = Some(self.course_from(now));
            }
            self.certain = certain;
            self.is_of_use = self.course.is_some() || *step < LAST_RUN_UP;
        }
        Ok(())
    }

    fn course_from(&self, now: &Stepping) -> Course {
        let reward = Scaled::ONE * f64::from(matches!(self.measure, Measure::Total(_)));
        let seen = &self.early[self.early.len().saturating_sub(STEPS)..];
        let values = now.values().chain([reward]).chain(seen.iter().copied());
        let block = block(
            now.clone(),
            self.measure,
            self.absorbing.clone(),
            self.watched,
        );
        Course::new(block, values.collect(), &self.absorbing)
    }

    /// Whatever rounding says, a chance is certain just where it was so a block earlier.
    fn mended(&self, value: Scaled, was_certain: bool) -> Scaled {
        match self.measure {
            Measure::Chance(_) => value.beside(Scaled::ONE * f64::from(!was_certain)),
            _ => value,
        }
    }

    fn land(&mut self, landing: usize, budget: &mut Budget) -> Progress<Option<Box<dyn Step>>> {
        self.run_up(landing, budget)?;
        let Some(course) = &mut self.course else {
            return Ok(None);
        };
        let point = course.at((landing - self.run_up.step) / STEPS, budget)?;
        let mend = |(&value, &was_certain)| self.mended(value, was_certain);
        let mut values = Vec::from_iter(point.values.iter().zip(&self.certain).map(mend));
        point.tallies.iter().for_each(|it| values[it.0] = it.1);
        if let Measure::Distribution(Label::State(_)) = self.measure {
            mark_the_certain(&mut values);
        }
        Ok(Some(self.run_up.now.holding(values).now))
    }

    fn series(&mut self, k: usize, budget: &mut Budget) -> Progress<Option<Vec<Scaled>>> {
        self.run_up(k, budget)?;
        let Some(course) = &mut self.course else {
            return Ok(None);
        };
        let (before, steps) = (self.run_up.step, k - self.run_up.step);
        if self.late.len() < steps {
            let from = self.certain.len() + 1;
            course.follow(from, steps.div_ceil(STEPS), &mut self.late, budget)?;
        }
        let pattern = self.early[before + 1 - STEPS..].iter().cycle();
        let late = self.late[..steps].iter().zip(pattern);
        let late = late.map(|(&value, &earlier)| self.mended(value, earlier == Scaled::ONE));
        Ok(Some(self.early.iter().copied().chain(late).collect()))
    }
}

impl Chain {
    /// The step that a leap on the way to k ends on.
    pub(in crate::markov) fn landing(k: usize) -> Option<usize> {
        Some(k - k % STEPS).filter(|&it| it > LAST_RUN_UP)
    }

    fn leaper(&mut self, slot: u32, measure: Measure, watched: Option<usize>) -> &mut Leaper {
        self.caches.among(slot, 1, (measure, watched), || {
            let first = Stepping::new(&self.compiled, measure, self.kernel.step(measure));
            let is_absorbing = |&state: &usize| {
                matches!(measure, Measure::Distribution(_))
                    && self
                        .compiled
                        .model
                        .row(state)
                        .iter()
                        .all(|it| it.0 == state)
            };
            let absorbing = (0..first.states()).filter(is_absorbing).collect();
            Leaper::new(first, measure, watched, absorbing)
        })
    }

    /// The last step before k that leaps reach, with its values, where they are of use.
    pub(in crate::markov) fn leap_to(
        &mut self,
        measure: Measure,
        k: usize,
        budget: &mut Budget,
    ) -> Progress<Option<(usize, Box<dyn Step>)>> {
        let Some(landing) = Self::landing(k) else {
            return Ok(None);
        };
        let leaper = self.leaper(1 + measure.kind(), measure, None);
        Ok(leaper.land(landing, budget)?.map(|it| (landing, it)))
    }

    /// A state's value at every step up to k, where leaps are of use.
    pub(in crate::markov) fn leap_along(
        &mut self,
        measure: Measure,
        state: usize,
        k: usize,
        budget: &mut Budget,
    ) -> Progress<Option<Vec<Scaled>>> {
        match (Self::landing(k), measure) {
            (None, _) | (_, Measure::Distribution(_)) => Ok(None),
            _ => self.leaper(0, measure, Some(state)).series(k, budget),
        }
    }
}
