//! Seeded random chains, reducible and periodic ones among them, worked out in several ways.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::queries::ChainView;
use super::statement::ChainEdit;
use super::{ChainProblem, ChainSolver};
use crate::error::Cause;
use crate::experiment::Plan;
use crate::input::link::Link;
use crate::markov::Model;
use crate::number::Fraction;
use crate::seeded::{assert_close, cases};
use crate::work::finish_in_slices;

fn read(link: &str) -> Result<ChainProblem, Cause> {
    ChainProblem::read(&Link::split(link)?)
}

fn joined(numbers: impl IntoIterator<Item = impl ToString>, between: &str) -> String {
    Vec::from_iter(numbers.into_iter().map(|it| it.to_string())).join(between)
}

/// Half of the chances are 0. With a `period` above 1, each step goes on to the next remainder.
fn problems() -> impl Strategy<Value = ChainProblem> {
    let weights = |count| vec(select(&[0, 0, 0, 1, 2, 3u64]), count);
    let parts = move |states: usize| {
        let asks = select(&["at", "reach", "time", "return"]);
        let ks = select(&["0", "1", "2", "5", "inf", "inf"]);
        (
            vec(weights(states), states),
            weights(states),
            weights(states),
            select(&[1, 1, 2, 3]),
            asks,
            ks,
            any::<bool>(),
        )
    };
    (1..7usize)
        .prop_flat_map(parts)
        .prop_map(|(rows, mut start, to, period, ask, k, rests)| {
            let states = rows.len();
            let row = |(from, mut row): (usize, Vec<u64>)| {
                (0..states)
                    .filter(|to| to % period != (from + 1) % period)
                    .for_each(|to| row[to] = 0);
                row[from] += u64::from(row.iter().all(|&it| it == 0));
                joined(
                    row.iter()
                        .map(|it| format!("{it}/{}", row.iter().sum::<u64>())),
                    ",",
                )
            };
            if ask == "return" {
                start.fill(0);
            }
            start[to[0] as usize % states] += 1;
            let to = joined(
                (0..states).filter(|&it| to[it] > 1 || it + 1 == states),
                ",",
            );
            let (matrix, rest) = (
                joined(rows.into_iter().enumerate().map(row), ";"),
                u8::from(rests && period == 1),
            );
            read(&format!(
                "#/chain?matrix={matrix}&start={}&to={to}&ask={ask}&k={k}&rest={rest}/3",
                joined(start, ",")
            ))
            .unwrap()
        })
}

fn answer(problem: &ChainProblem) -> f64 {
    let mut solver = ChainSolver::default();
    finish_in_slices(|budget| solver.answer(problem, budget)).to_f64()
}

fn value(written: &str) -> f64 {
    Fraction::read(written).map_or(f64::INFINITY, |it| it.to_f64())
}

proptest! {
    #![proptest_config(cases(400))]

    #[test]
    fn floats_fractions_and_runs_agree(problem in problems()) {
        let mut solver = ChainSolver::default();
        let exact = value(&finish_in_slices(|budget| solver.exact(&problem, budget)).fraction);
        prop_assert!(exact == answer(&problem) || (exact / answer(&problem) - 1.0).abs() < 1e-11);

        let plan = Plan { seed: 1, runs: 400 };
        let sample = crate::work::at_once(|budget| solver.sample(&problem, plan, budget));
        let (truth, estimate) = (sample.truth.unwrap().to_f64(), sample.seen.estimate);
        prop_assert!(sample.stand_in.is_some() || truth == answer(&problem));
        let slack = estimate.interval.map_or(0.3 * truth, |it| it.high - it.low);
        prop_assert!((estimate.value - truth).abs() <= slack + 1e-9, "{estimate:?} for {truth}");
    }

    #[test]
    fn the_working_adds_up(problem in problems()) {
        let mut solver = ChainSolver::default();
        let why = finish_in_slices(|budget| solver.why(&problem, ChainView::Position, None, budget));
        let chance = |it: &Option<String>| it.as_deref().map_or(1.0, value);
        if let Some(paths) = &why.paths {
            let products = paths.iter().map(|path| path.iter().map(|it| chance(&it.chance)).product::<f64>());
            assert_close(products.sum::<f64>() + 0.0, answer(&problem));
        }
        for equation in why.equations.iter().filter(|it| !it.terms.is_empty()) {
            let terms = equation.terms.iter().map(|it| chance(&it.chance) * why.before[it.state].decimal.to_f64());
            let sum = terms.sum::<f64>() + f64::from(problem.is_a_count() && !why.is_forward);
            let own = &why.now[equation.state];
            for other in [sum].into_iter().chain(own.fraction.as_deref().map(value)) {
                prop_assert!(other == own.decimal.to_f64() || (other / own.decimal.to_f64() - 1.0).abs() < 1e-11);
            }
        }
    }

    #[test]
    fn every_edit_leaves_a_chain(problem in problems(), edits in vec((0..8usize, 0..6usize, 0..6usize, 0..=100u32), 1..12)) {
        let mut problem = problem;
        for (kind, from, to, percent) in edits {
            let states = problem.model.count();
            let (from, to) = (from % states, to % states);
            let edit = match kind {
                0 => ChainEdit::Add,
                1 if states > 1 => ChainEdit::Remove(from),
                _ => ChainEdit::Chance(from, to, format!("{percent}%")),
            };
            problem = read(&problem.edited(edit).unwrap()).unwrap();
            if kind > 1 && states > 1 {
                let row = problem.model.unstopped().row(from);
                let chance: f64 = row.iter().filter(|it| it.0 == to).map(|it| it.1.to_f64()).sum();
                prop_assert!((chance - f64::from(percent) / 100.0).abs() < 1e-10);
            }
        }
    }
}

const RUIN: &str = "#/chain?matrix=1,0,0,0;1/2,0,1/2,0;0,1/2,0,1/2;0,0,0,1&start=0,1,0,0";

#[test]
fn an_absorbing_chain_has_the_textbooks_matrices() {
    let (problem, mut solver) = (read(RUIN).unwrap(), ChainSolver::default());
    let found = finish_in_slices(|budget| solver.absorption(&problem, budget));
    assert_eq!(
        found.visits.unwrap().fractions.unwrap(),
        [["4/3", "2/3"], ["2/3", "4/3"]]
    );
    assert_eq!(
        found.endings.unwrap().fractions.unwrap(),
        [["2/3", "1/3"], ["1/3", "2/3"]]
    );
    let square = finish_in_slices(|budget| solver.matrix(&problem, true, budget));
    assert_eq!(square.fractions.unwrap()[1], ["1/2", "1/4", "0", "1/4"]);
}

#[test]
fn absorbing_states_are_the_targets_unless_others_are_named() {
    assert_eq!(
        answer(&read(&format!("{RUIN}&ask=time&k=inf")).unwrap()),
        2.0
    );
}

#[test]
fn a_mix_of_starts_begins_at_step_0() {
    let problem = read(&format!("{RUIN}&start=0,1,0,3&ask=reach&to=3&k=2")).unwrap();
    let mut solver = ChainSolver::default();
    let series = finish_in_slices(|budget| solver.series(&problem, budget));
    assert_eq!(series.mantissas.0, [0.75, 0.75, 0.8125]);
    let stopping = finish_in_slices(|budget| solver.stopping(&problem, budget));
    assert_eq!(
        (&stopping.endings[1].0[..3], stopping.median),
        (&[0.75, 0.0, 0.0625][..], Some(0.0))
    );
}

#[test]
fn the_rest_of_a_row_keeps_its_proportions() {
    let edited = |edit| read("#/chain").unwrap().edited(edit).unwrap();
    assert!(edited(ChainEdit::Chance(0, 1, "40".into())).contains("=0.4,0.4,0.2;"));
    assert!(edited(ChainEdit::Remove(1)).contains("=2/3,1/3;1/3,2/3&"));
}

#[test]
fn a_refusal_names_its_cause() {
    for (params, words) in [
        (
            format!("matrix={}", "0:1;".repeat(201)),
            "at most 200 states",
        ),
        ("matrix=1,0;1".into(), "Row 2 has 1."),
        ("matrix=-1,2;0,1".into(), "“-1” is not a chance"),
        ("matrix=0.5,0.4;0,1".into(), "Row 1 adds up to 0.9,"),
        ("matrix=0,0;0,1".into(), "Row 1 adds up to 0,"),
        ("matrix=2:1;0:1".into(), "no state 2"),
        ("matrix=".into(), "no chain"),
        ("to=3".into(), "“to”: There is no state 3"),
        ("ask=reach".into(), "No value is given for to"),
        ("start=0,0,0".into(), "weight above 0"),
        ("start=1,-1,1".into(), "“-1” is not a weight"),
        ("start=1,1".into(), "3 entries"),
        ("start=1,1,0&ask=return".into(), "one state"),
        ("k=100001".into(), "100,000 steps"),
    ] {
        let refusal = read(&format!("#/chain?{params}")).unwrap_err().to_string();
        assert!(refusal.contains(words), "{params}: {refusal}");
    }
}
