//! Random runs, set beside the exact value of what they observe. The runs themselves learn only
//! which states can be reached from which.

use serde::Serialize;
use tsify::Tsify;

use super::solver::ChainSolver;
use crate::buffer::Ints;
use crate::chain::model::{OTHERS, TARGETS};
use crate::chain::run::{Runs, Walker};
use crate::chain::statement::{ChainAsk, ChainProblem};
use crate::error::Cause;
use crate::experiment::{
    Contribution, Dice, EARLY_STEPS, Film, ObservedSample, Plan, Pool, Repeats, Scoring, Shot,
    StandIn, early_share, gains, moments_of,
};
use crate::markov::Measure;
use crate::number::Decimal;
use crate::work::{Budget, Progress, part_of};

const HERD: usize = 100;

/// Where each of a hundred walkers is, and where it was a step earlier.
#[derive(Debug, Serialize, Tsify)]
pub(crate) struct ChainHerd {
    pub(crate) now: Ints,
    before: Ints,
}

impl ChainSolver {
    pub(super) fn runs(&mut self, problem: &ChainProblem, budget: &mut Budget) -> Progress<Runs> {
        if let k @ Some(_) = problem.steps() {
            return Ok(Runs::new(problem, k, None, [].into()));
        }
        let (model, is_infinite) = (
            &problem.model,
            self.answer(problem, budget)?.mantissa.is_infinite(),
        );
        let classes = &self.chain(model).end()?.classes;
        // Where each closed class is all targets or none, the share is the chance of ending among them.
        let is_mixed = |states: &[usize]| {
            states
                .iter()
                .any(|&it| model.targets[it] != model.targets[states[0]])
        };
        let stand_in = match problem.ask {
            ChainAsk::Time if is_infinite => Some(StandIn::Stops),
            ChainAsk::Return if is_infinite => Some(StandIn::ComesBack),
            ChainAsk::At
                if classes
                    .all
                    .iter()
                    .any(|it| it.is_closed && is_mixed(&it.states)) =>
            {
                Some(StandIn::EarlyShare { moves: EARLY_STEPS })
            }
            _ => None,
        };
        let goes_on = matches!(
            (problem.ask, stand_in),
            (ChainAsk::Return, None) | (ChainAsk::At, Some(_))
        );
        let traps = (0..model.count()).map(|it| classes.around(it).is_closed && !goes_on);
        Ok(Runs::new(problem, None, stand_in, traps.collect()))
    }

    /// The runs, how they are scored, and the exact value of what they observe.
    fn aim(
        &mut self,
        problem: &ChainProblem,
        budget: &mut Budget,
    ) -> Progress<(Runs, Scoring, Decimal)> {
        let (model, (origin, _), key) = (
            &problem.model,
            problem.origin(),
            (problem.ask, problem.steps()),
        );
        if let Some(known) = self.chain(model).caches.get(key, || None) {
            return Ok(Clone::clone(known));
        }
        let runs = self.runs(problem, budget)?;
        let truth = match runs.stand_in {
            Some(StandIn::ComesBack) => {
                self.chain(model).end()?.chance_of_return(origin, budget)?
            }
            Some(StandIn::EarlyShare { moves }) => {
                early_share(&self.series(&problem.with_k(Some(moves)), budget)?.answers())
            }
            Some(_) => self.at_start(problem, Measure::Chance(TARGETS), budget)?,
            None => self.at_start(problem, problem.measure(), budget)?,
        };
        let scoring = match problem.steps() {
            _ if runs.stand_in.is_some() || !problem.is_a_count() => Scoring::Event,
            Some(k) => Scoring::of_steps(
                moments_of(&gains(&self.series(problem, budget)?.answers())),
                Some(k),
            ),
            None => {
                let going = (problem.ask == ChainAsk::Time).then_some(OTHERS);
                Scoring::of_steps(
                    self.chain(model).end()?.moments(origin, going, budget)?,
                    None,
                )
            }
        };
        Ok(self
            .chain(model)
            .caches
            .get(key, || None)
            .insert((runs, scoring, truth.into()))
            .clone())
    }

    pub(crate) fn sample(
        &mut self,
        problem: &ChainProblem,
        plan: Plan,
        budget: &mut Budget,
    ) -> Progress<ObservedSample> {
        let (runs, scoring, truth) = self.aim(problem, budget)?;
        Ok(ObservedSample {
            stand_in: runs.stand_in,
            seen: plan.sample(
                (runs, scoring),
                &mut self.chain(&problem.model).caches,
                budget,
            )?,
            truth: Some(truth),
            printed: Some(truth.to_string()),
            pictures: None,
        })
    }

    pub(crate) fn pool(
        &mut self,
        problem: &ChainProblem,
        class: Vec<Contribution>,
        budget: &mut Budget,
    ) -> Progress<Pool> {
        let (runs, scoring, truth) = self.aim(problem, budget)?;
        Pool::of(
            &class,
            (runs, scoring),
            Some(truth),
            &mut self.chain(&problem.model).caches,
            budget,
        )
    }

    pub(crate) fn repeats(
        &mut self,
        problem: &ChainProblem,
        plan: Plan,
        budget: &mut Budget,
    ) -> Progress<Repeats> {
        let (runs, scoring, truth) = self.aim(problem, budget)?;
        plan.repeats(
            (runs, scoring),
            Some(truth),
            &mut self.chain(&problem.model).caches,
            budget,
        )
    }

    /// So many of the experiment's runs, from the one after those of the plan.
    fn walkers(
        &mut self,
        problem: &ChainProblem,
        runs: &Runs,
        (plan, count): (Plan, usize),
        budget: &mut Budget,
    ) -> Progress<Vec<Walker>> {
        let begin = |run| {
            let mut dice = Dice::of_run(plan.seed, 0, plan.runs + run);
            (runs.begin(&mut dice), dice)
        };
        let caches = &mut self.chain(&problem.model).caches;
        let all: &mut Vec<_> = caches.among(0, 2, (runs.clone(), plan, count), || {
            (0..count).map(begin).collect()
        });
        for (done, (walker, dice)) in all.iter_mut().enumerate() {
            part_of(runs.follow(walker, dice, budget), done, count)?;
        }
        Ok(all.iter().map(|it| it.0.clone()).collect())
    }

    /// Its first steps, and then its end.
    pub(crate) fn film(
        &mut self,
        problem: &ChainProblem,
        plan: Plan,
        budget: &mut Budget,
    ) -> Progress<Film> {
        let runs = self.runs(problem, budget)?;
        let walker = &self.walkers(problem, &runs, (plan, 1), budget)?[0];
        let end = (walker.steps >= walker.trail.len() as u64).then_some((walker.steps, &walker.at));
        let shot = |(step, &state): (u64, &usize)| Shot {
            step: step as f64,
            places: Ints(vec![state as i32]),
            face: 0.0,
        };
        Ok(Film {
            shots: (0u64..).zip(&walker.trail).chain(end).map(shot).collect(),
            score: runs.score(walker),
            fate: Some(runs.fate(walker)),
        })
    }

    /// Each walker has dice of its own, so a larger k goes on with the same paths.
    pub(crate) fn herd(
        &mut self,
        problem: &ChainProblem,
        seed: u32,
        budget: &mut Budget,
    ) -> Progress<ChainHerd> {
        let k = problem.k.ok_or(Cause::NoSteps)?;
        let runs = Runs::new(problem, Some(k), None, [].into());
        let walkers = self.walkers(problem, &runs, (Plan { seed, runs: 0 }, HERD), budget)?;
        let before = |it: &Walker| {
            if it.steps == k as u64 {
                it.before
            } else {
                it.at
            }
        };
        Ok(ChainHerd {
            now: Ints(walkers.iter().map(|it| it.at as i32).collect()),
            before: Ints(walkers.iter().map(|it| before(it) as i32).collect()),
        })
    }
}
