//! The queries, against the general step, the known answers and the simulator.

mod any_rules;
mod knight;
mod robots;

use proptest::prelude::*;

use super::queries::{BoardView, WalkFrame};
use super::*;
use crate::board::Size;
use crate::experiment::{Film, Plan, Repeats, Sample};
use crate::heat::ScaleChoice;
use crate::seeded::{assert_all_close, assert_close, cases};
use crate::work::{finish, finish_in_slices};

fn walk(rules: Rules, ask: Ask, k: usize) -> Walk {
    Walk::try_from(Question { rules, ask, k }).unwrap()
}

fn frame(solver: &mut WalkSolver, walk: &Walk, view: BoardView, piece: Square) -> WalkFrame {
    finish_in_slices(|budget| solver.frame(walk, view, piece, ScaleChoice::FITTED, budget))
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

fn sample(walk: &Walk, seed: u32, runs: usize) -> Sample {
    finish(|budget| WalkSolver::default().sample(walk, Plan { seed, runs }, budget)).unwrap()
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

/// k plain steps of the chain, with no kernel, scaling or cache.
fn stepped(chain: &Chain, measure: Measure, k: usize) -> Vec<f64> {
    let mut values: Vec<f64> = chain
        .size()
        .squares()
        .map(|it| measure.at_first(it))
        .collect();
    for _ in 0..k {
        match measure {
            Measure::Survival | Measure::Arrival(_) => {
                chain.backward(&values.clone(), 0.0, &mut values)
            }
            Measure::Fall => chain.backward(&values.clone(), 1.0, &mut values),
            Measure::Position(_) | Measure::Crowd => chain.forward(&values.clone(), &mut values),
        }
    }
    values
}
