//! Any step of a recurrence on demand, forward or back, within a memory budget.

use super::budget::{Budget, Progress};
use super::caches::Cached;

/// Each step follows from the one before.
pub(crate) trait Recurrence: Clone {
    /// Overwrites `next`, which holds some other step of the same recurrence, with the step after this.
    fn step_into(&self, next: &mut Self);

    /// The work of one step, in units of [`Budget`].
    fn cost(&self) -> u64;

    /// A step that may be too long for one slice is taken in so many parts.
    fn parts(&self) -> usize {
        1
    }

    /// Does one part of [`Self::step_into`], after those before it.
    fn step_part_into(&self, _part: usize, next: &mut Self) {
        self.step_into(next);
    }
}

/// Goes through a recurrence, forward only.
pub(crate) struct Stepper<R> {
    pub(crate) step: usize,
    pub(crate) now: R,
    /// The step before `now`, once a step has been taken.
    pub(crate) before: R,
    /// Of the step under way, which `before` is being overwritten with.
    parts_done: usize,
}

impl<R: Recurrence> Stepper<R> {
    pub(crate) fn new(start: R) -> Self {
        Self {
            step: 0,
            before: start.clone(),
            now: start,
            parts_done: 0,
        }
    }

    /// Takes one step on the way to `goal`.
    pub(crate) fn take_step(&mut self, goal: usize, budget: &mut Budget) -> Progress<()> {
        let (parts, cost) = (self.now.parts(), self.now.cost());
        while self.parts_done < parts {
            budget.spend(cost / parts as u64, self.step as u64, goal as u64)?;
            self.now.step_part_into(self.parts_done, &mut self.before);
            self.parts_done += 1;
        }
        self.parts_done = 0;
        std::mem::swap(&mut self.now, &mut self.before);
        self.step += 1;
        Ok(())
    }
}

/// A recurrence with checkpoints, dense near the step last asked for and ever sparser away from it.
/// A step is always rebuilt by the same arithmetic, so going back gives the identical frame.
pub(crate) struct Timeline<R> {
    stepper: Stepper<R>,
    /// Each with its step. Step 0 comes first, and is never dropped.
    checkpoints: Vec<(usize, R)>,
    capacity: usize,
    bytes_of_each: usize,
}

impl<R: 'static> Cached for Timeline<R> {
    fn bytes(&self) -> usize {
        self.checkpoints.len() * self.bytes_of_each
    }
}

/// The distance to `goal`, in units of the largest power of two that divides `step`.
/// Round steps stay near for longer, and step 0 always does.
fn remoteness(step: usize, goal: usize) -> usize {
    step.abs_diff(goal)
        .checked_shr(step.trailing_zeros())
        .unwrap_or(0)
}

impl<R: Recurrence> Timeline<R> {
    /// Keeps at most `memory` bytes of checkpoints, each of which takes `bytes`.
    pub(crate) fn new(start: R, bytes: usize, memory: usize) -> Self {
        Self {
            checkpoints: vec![(0, start.clone())],
            stepper: Stepper::new(start),
            capacity: (memory / bytes).clamp(2, 256),
            bytes_of_each: bytes,
        }
    }

    pub(crate) fn at(&mut self, goal: usize, budget: &mut Budget) -> Progress<&R> {
        let earlier = self.checkpoints.iter().filter(|&&(step, _)| step <= goal);
        if let Some(&(step, ref checkpoint)) = earlier.max_by_key(|&&(step, _)| step)
            && !(step..=goal).contains(&self.stepper.step)
        {
            (self.stepper.step, self.stepper.parts_done) = (step, 0);
            self.stepper.now.clone_from(checkpoint);
        }
        while self.stepper.step < goal {
            self.stepper.take_step(goal, budget)?;
            if remoteness(self.stepper.step, goal) < 2 {
                self.keep_checkpoint(goal);
            }
        }
        Ok(&self.stepper.now)
    }

    fn keep_checkpoint(&mut self, goal: usize) {
        let held = self.checkpoints.len();
        if held >= self.capacity
            && let Some(remotest) =
                (1..held).max_by_key(|&at| remoteness(self.checkpoints[at].0, goal))
        {
            self.checkpoints.swap_remove(remotest);
        }
        self.checkpoints
            .push((self.stepper.step, self.stepper.now.clone()));
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;
    use std::rc::Rc;

    use super::*;

    /// Counts its own step, and all the steps that any copy has taken.
    #[derive(Clone, Default)]
    struct Counter {
        step: usize,
        taken: Rc<Cell<usize>>,
    }

    impl Recurrence for Counter {
        fn step_into(&self, next: &mut Self) {
            next.step = self.step + 1;
            self.taken.set(self.taken.get() + 1);
        }

        fn cost(&self) -> u64 {
            1
        }
    }

    /// The steps taken to visit `goals` in turn.
    fn visit(timeline: &mut Timeline<Counter>, goals: impl IntoIterator<Item = usize>) -> usize {
        let taken = timeline.stepper.now.taken.clone();
        taken.set(0);
        for goal in goals {
            let counter = timeline.at(goal, &mut Budget::new(u64::MAX)).unwrap();
            assert_eq!(counter.step, goal);
            assert!(timeline.checkpoints.len() <= timeline.capacity);
        }
        taken.get()
    }

    #[test]
    fn steps_already_seen_are_not_worked_out_again() {
        let mut timeline = Timeline::new(Counter::default(), 1, 256);
        assert_eq!(visit(&mut timeline, 0..=100), 100);
        assert_eq!(visit(&mut timeline, (0..=100).rev()), 0);
    }

    #[test]
    fn with_little_memory_a_step_forward_is_one_step_and_a_step_back_is_a_few() {
        let mut timeline = Timeline::new(Counter::default(), 1, 30);
        assert_eq!(visit(&mut timeline, 0..=10_000), 10_000);
        assert!(visit(&mut timeline, (0..=10_000).rev()) < 7 * 10_000);
    }
}
