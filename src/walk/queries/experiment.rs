//! The simulator's runs, set beside the exact value of what they observe.

use super::aim::Aim;
use super::frame::BoardView;
use crate::board::SquareValues;
use crate::experiment::{Contribution, Film, ObservedSample, Plan, Pool, Repeats, SamplePictures};
use crate::heat::Heatmap;
use crate::walk::question::{Ask, Walk};
use crate::walk::runs::{Recording, Runs};
use crate::walk::solver::WalkSolver;
use crate::work::{Budget, Progress};

impl WalkSolver {
    pub(crate) fn sample(
        &mut self,
        walk: &Walk,
        plan: Plan,
        budget: &mut Budget,
    ) -> Progress<ObservedSample> {
        let simulator = self.simulator(walk, budget)?;
        let Aim { truth, scoring } = self.aim(walk, simulator.stand_in, budget)?;
        // The runs go first, so that the grid is not made again in each of their slices.
        let trial = (Runs::from(&simulator), scoring);
        let seen = plan.sample(trial, &mut self.chain(walk).caches, budget)?;
        let view = match walk.ask {
            Ask::Empty => BoardView::Empty,
            _ => BoardView::Position,
        };
        let exact = self.grid(walk, view, budget)?;
        let (size, counts) = (exact.size, &seen.noted.states);
        let share = |it| {
            counts
                .get(size.index(it))
                .map_or(0.0, |&it| f64::from(it) / f64::from(seen.runs))
        };
        let shares = SquareValues::from_fn(size, 0, share);
        let alone = Heatmap::of_sample(shares.clone());
        let (observed, exact) = Heatmap::side_by_side(shares, exact);
        Ok(ObservedSample {
            seen,
            pictures: Some(SamplePictures {
                observed,
                exact,
                alone,
            }),
            stand_in: simulator.stand_in,
            truth: Some(truth),
            printed: Some(walk.ask.print(truth)),
        })
    }

    pub(crate) fn pool(
        &mut self,
        walk: &Walk,
        class: Vec<Contribution>,
        budget: &mut Budget,
    ) -> Progress<Pool> {
        let simulator = self.simulator(walk, budget)?;
        let Aim { truth, scoring } = self.aim(walk, simulator.stand_in, budget)?;
        let trial = (Runs::from(&simulator), scoring);
        Pool::of(
            &class,
            trial,
            Some(truth),
            &mut self.chain(walk).caches,
            budget,
        )
    }

    pub(crate) fn repeats(
        &mut self,
        walk: &Walk,
        plan: Plan,
        budget: &mut Budget,
    ) -> Progress<Repeats> {
        let simulator = self.simulator(walk, budget)?;
        let Aim { truth, scoring } = self.aim(walk, simulator.stand_in, budget)?;
        let trial = (Runs::from(&simulator), scoring);
        plan.repeats(trial, Some(truth), &mut self.chain(walk).caches, budget)
    }

    /// The run that follows those of the plan.
    pub(crate) fn film(&mut self, walk: &Walk, plan: Plan, budget: &mut Budget) -> Progress<Film> {
        let simulator = self.simulator(walk, budget)?;
        let begin = || Recording::new(simulator.clone(), plan.seed, plan.runs);
        let caches = &mut self.chain(walk).caches;
        caches.get((simulator.clone(), plan), begin).finish(budget)
    }
}
