//! The queries, against the general step, the known answers and the simulator.

mod any_rules;
mod experiments;
mod in_the_end;
mod knight;
mod robots;
mod short_cuts;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

pub(crate) use self::any_rules::questions;
use super::model::{FALL, SURVIVAL};
use super::queries::{BoardView, WalkFrame};
use super::*;
use crate::board::{Size, Square};
use crate::experiment::Film;
use crate::experiment::{ObservedSample, StandIn};
use crate::experiment::{Plan, Repeats, Sample};
use crate::heat::ScaleChoice;
use crate::input::link::Link;
use crate::markov::{Chain, Measure};
use crate::seeded::{assert_all_close, assert_close, cases};
use crate::work::{Budget, at_once, finish, finish_in_slices};

fn walk(rules: Rules, ask: Ask, start: Square, k: usize) -> Walk {
    Walk::try_from(&Question::new(rules, ask, start, k)).unwrap()
}

fn linked(link: &str) -> Walk {
    Question::read(&Link::split(link).unwrap()).unwrap().1
}

fn frame(solver: &mut WalkSolver, walk: &Walk, view: BoardView) -> WalkFrame {
    finish_in_slices(|budget| solver.frame(walk, view, ScaleChoice::FITTED, budget))
}

fn printed(solver: &mut WalkSolver, walk: &Walk) -> String {
    finish(|budget| solver.printed(walk, budget)).unwrap()
}

fn series(walk: &Walk) -> Vec<f64> {
    let mut solver = WalkSolver::default();
    let series = finish_in_slices(|budget| solver.series(walk, budget));
    let answers = series.mantissas.0.iter().zip(series.exponents.0);
    answers
        .map(|(mantissa, exponent)| mantissa * 10f64.powi(exponent))
        .collect()
}

fn observed(walk: &Walk, seed: u32, runs: usize) -> ObservedSample {
    finish(|budget| WalkSolver::default().sample(walk, Plan { seed, runs }, budget)).unwrap()
}

fn sample(walk: &Walk, seed: u32, runs: usize) -> Sample {
    observed(walk, seed, runs).seen
}

fn repeats(walk: &Walk, seed: u32, runs: usize) -> Repeats {
    finish(|budget| WalkSolver::default().repeats(walk, Plan { seed, runs }, budget)).unwrap()
}

fn film(solver: &mut WalkSolver, walk: &Walk, seed: u32, runs: usize) -> Film {
    finish_in_slices(|budget| solver.film(walk, Plan { seed, runs }, budget))
}

/// Of the 2,000 intervals of twenty seeds, about 95% must cover the truth.
fn assert_intervals_cover(walk: &Walk, runs: usize) {
    let covers = (0..20).flat_map(|seed| repeats(walk, seed, runs).covers);
    let covered = covers.filter(|&covers| covers).count();
    assert!((1860..=1940).contains(&covered), "{covered} of 2000");
}

/// A chain that takes no short cut.
pub(super) fn general(model: &BoardModel) -> Chain {
    Chain::new(Box::new(model.clone()), Box::new(()))
}

/// k steps of the general recurrence.
fn stepped(model: &BoardModel, measure: Measure, k: usize) -> Vec<f64> {
    let mut chain = general(model);
    let last = at_once(|budget| chain.values(measure, Some(k), budget));
    (0..model.size().area())
        .map(|it| last.at(it).to_f64())
        .collect()
}
