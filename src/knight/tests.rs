//! Every query of the knight, against the literal recurrence and the known answers.

use proptest::prelude::*;

use super::experiment::{KnightFilmQuery, KnightRepeatsQuery, KnightSampleQuery};
use super::frame::{KnightFrame, KnightFrameQuery, KnightView};
use super::long_run::{KnightLongRun, KnightLongRunQuery};
use super::rules::walk_literally;
use super::series::KnightSeriesQuery;
use super::tree::KnightTreeQuery;
use super::why::KnightWhyQuery;
use super::*;
use crate::experiment::Plan;
use crate::heat::ScaleChoice;
use crate::seeded::{assert_all_close, assert_close, cases};
use crate::work::finish_in_slices;

fn problem(n: usize, k: usize, x: usize, y: usize) -> Problem {
    Problem::new(n, k, Square::new(x, y)).unwrap()
}

fn problems(most_moves: usize) -> impl Strategy<Value = Problem> {
    let sizes = prop_oneof![1..=5usize, 6..=19usize];
    let moves = prop_oneof![0..=3usize, 0..=most_moves];
    (sizes, moves, 0..19usize, 0..19usize).prop_map(|(n, k, x, y)| problem(n, k, x % n, y % n))
}

fn frame(solver: &mut KnightSolver, problem: Problem, view: KnightView) -> KnightFrame {
    finish_in_slices(
        solver,
        &KnightFrameQuery {
            problem,
            view,
            scale: ScaleChoice::FITTED,
        },
    )
}

fn literally(Problem { n, k, start }: Problem, view: KnightView) -> Vec<f64> {
    let first =
        Square::all(n).map(|square| f64::from(view == KnightView::Survival || square == start));
    let chances = walk_literally(first.collect(), n, k);
    let total: f64 = chances.iter().sum();
    let whole = if view == KnightView::Survivors && total > 0.0 {
        total
    } else {
        1.0
    };
    chances.iter().map(|chance| chance / whole).collect()
}

fn long_run(n: usize, x: usize, y: usize) -> KnightLongRun {
    finish_in_slices(
        &mut KnightSolver::default(),
        &KnightLongRunQuery {
            n,
            start: Square::new(x, y),
        },
    )
}

const VIEWS: [KnightView; 3] = [
    KnightView::Survival,
    KnightView::Position,
    KnightView::Survivors,
];

proptest! {
    #![proptest_config(cases(96))]

    #[test]
    fn every_view_matches_the_literal_recurrence(problem in problems(300)) {
        let mut solver = KnightSolver::default();
        for view in VIEWS {
            let frame = frame(&mut solver, problem, view);
            assert_all_close(&frame.heatmap.numbers(), &literally(problem, view));
            assert_close(frame.chance.to_f64(), literally(problem, KnightView::Position).iter().sum());
        }
    }

    #[test]
    fn going_back_gives_the_identical_frame(problem in problems(600), later in 1..600usize) {
        for view in VIEWS {
            let mut solver = KnightSolver::default();
            frame(&mut solver, Problem { k: problem.k + later, ..problem }, view);
            let fresh = frame(&mut KnightSolver::default(), problem, view);
            prop_assert_eq!(frame(&mut solver, problem, view), fresh);
        }
    }

    #[test]
    fn the_series_has_the_chance_of_every_move(problem in problems(20)) {
        let series = finish_in_slices(&mut KnightSolver::default(), &KnightSeriesQuery { problem });
        let chance = |k| literally(Problem { k, ..problem }, KnightView::Position).iter().sum();
        assert_all_close(&series.mantissas.0, &(0..=problem.k).map(chance).collect::<Vec<_>>());
    }

    #[test]
    fn the_terms_of_a_square_average_to_its_value(problem in problems(40), x in 0..19usize, y in 0..19usize) {
        let problem @ Problem { n, .. } = Problem { k: problem.k + 1, ..problem };
        let square = Square::new(x % n, y % n);
        for view in VIEWS {
            let why = finish_in_slices(&mut KnightSolver::default(), &KnightWhyQuery { problem, view, square });
            let sum: f64 = why.terms.iter().map(|term| term.value.to_f64()).sum();
            assert_close(sum / 8.0, why.average.to_f64());
            let value = why.given.map_or(why.average, |(_, given)| given);
            assert_close(value.to_f64(), literally(problem, view)[square.index(n)]);
        }
    }

    #[test]
    fn the_unfolded_tree_counts_the_chance(problem in problems(3)) {
        let tree = KnightSolver::default().finish(&KnightTreeQuery { problem, unfold: true }).unwrap();
        let chance = literally(problem, KnightView::Survival)[problem.start.index(problem.n)];
        prop_assert_eq!(tree.surviving as f64 / tree.outcomes as f64, chance);
    }
}

#[test]
fn known_answers_hold() {
    let mut solver = KnightSolver::default();
    for line in include_str!("../../tests/known/knight.csv").lines().skip(1) {
        let cells: Vec<&str> = line.split(',').collect();
        let [n, k, x, y] = [0, 1, 2, 3].map(|cell| cells[cell].parse().unwrap());
        let split = |number: &str| {
            let (digits, power) = number.split_once('e').unwrap_or((number, "0"));
            (
                digits.parse::<f64>().unwrap(),
                power.parse::<i32>().unwrap(),
            )
        };
        let (ours, known) = (
            split(&solver.finish(&problem(n, k, x, y)).unwrap()),
            split(cells[4]),
        );
        assert_close(ours.0 * 10f64.powi(ours.1 - known.1), known.0);
        if !cells[5].is_empty() {
            assert_eq!(solver.fraction(&problem(n, k, x, y)).unwrap(), cells[5]);
        }
    }
}

#[test]
fn on_three_by_three_the_centre_falls_and_the_rest_keep_a_quarter() {
    let mut solver = KnightSolver::default();
    assert_eq!(solver.finish(&problem(3, 100_000, 1, 1)).unwrap(), "0");
    assert_eq!(
        solver.finish(&problem(3, 100_000, 0, 1)).unwrap(),
        "1.00199880541e-60206"
    );
    assert_eq!(long_run(3, 1, 1).share_kept, None);
    assert_close(long_run(3, 1, 1).expected_moves, 1.0);
    assert_close(long_run(3, 0, 0).expected_moves, 4.0 / 3.0);
    assert_close(long_run(1, 0, 0).expected_moves, 1.0);
}

#[test]
fn only_the_geometry_makes_survival_certain() {
    let mut solver = KnightSolver::default();
    let safe = frame(
        &mut solver,
        problem(201, 50, 100, 100),
        KnightView::Survival,
    );
    assert_eq!((safe.printed.as_str(), safe.fallen), ("1", 0.0));
    assert_eq!(
        safe.heatmap
            .numbers()
            .iter()
            .filter(|&&chance| chance == 1.0)
            .count(),
        1
    );
    let nearly = frame(
        &mut solver,
        problem(201, 51, 100, 100),
        KnightView::Survival,
    );
    assert_eq!(nearly.printed, "0.999999999999");
    assert!(nearly.fallen > 0.0);
}

#[test]
fn the_farthest_square_of_the_largest_board_is_unlikely_but_possible() {
    let far = frame(
        &mut KnightSolver::default(),
        problem(512, 255, 0, 0),
        KnightView::Position,
    );
    assert_close(
        far.heatmap.numbers()[Square::new(510, 255).index(512)],
        8f64.powi(-255),
    );
}

#[test]
fn the_long_run_matches_the_published_values() {
    let corner = long_run(8, 0, 0);
    assert_close(corner.share_kept.unwrap(), 6.010_660_583_039_35 / 8.0);
    assert_close(corner.expected_moves, 101_338.0 / 51_901.0);
    assert_eq!(corner.alternates, None);
    let (low, high) = long_run(5, 0, 0).alternates.unwrap();
    assert_eq!(format!("{low:.4} {high:.4}"), "0.5202 0.5303");
}

#[test]
fn the_expected_moves_are_the_sum_of_the_series() {
    for (n, x, y) in [(4, 1, 1), (7, 0, 3), (21, 10, 10), (32, 1, 2)] {
        let query = KnightSeriesQuery {
            problem: problem(n, 2000, x, y),
        };
        let series = KnightSolver::default().finish(&query).unwrap();
        let terms = series.mantissas.0.iter().zip(series.exponents.0);
        let sum = terms
            .map(|(mantissa, exponent)| mantissa * 10f64.powi(exponent))
            .sum();
        assert_close(long_run(n, x, y).expected_moves, sum);
    }
}

#[test]
fn the_folded_tree_has_outcomes_that_are_not_equally_likely() {
    let query = KnightTreeQuery {
        problem: problem(3, 2, 0, 0),
        unfold: false,
    };
    let tree = KnightSolver::default().finish(&query).unwrap();
    assert_eq!((tree.surviving, tree.outcomes), (4, 22));
    assert_eq!(
        tree.branches
            .iter()
            .filter(|branch| branch.fallen && branch.odds == 8)
            .count(),
        6
    );
}

fn sample(problem: Problem, seed: u32, runs: usize) -> KnightSampleQuery {
    KnightSampleQuery {
        problem,
        plan: Plan { seed, runs },
    }
}

#[test]
fn simulated_knights_end_where_the_theory_says() {
    let runs = 200_000;
    let seen = KnightSolver::default()
        .finish(&sample(problem(6, 4, 1, 2), 7, runs))
        .unwrap();
    for (observed, exact) in seen.observed.numbers().iter().zip(seen.exact.numbers()) {
        assert!((observed - exact).abs() <= 4.0 * (exact / runs as f64).sqrt());
    }
}

#[test]
fn about_95_of_100_intervals_cover_the_truth_and_they_narrow_as_the_root() {
    let repeat = |seed, runs| {
        let query = KnightRepeatsQuery(sample(problem(8, 3, 1, 1), seed, runs));
        KnightSolver::default().finish(&query).unwrap()
    };
    let covered = (0..20)
        .flat_map(|seed| repeat(seed, 200).covers)
        .filter(|&covers| covers)
        .count();
    assert!((1860..=1940).contains(&covered), "{covered} of 2000");
    assert!((repeat(1, 200).margin / repeat(1, 800).margin - 2.0).abs() < 0.05);
}

#[test]
fn a_seed_gives_the_same_runs_however_they_are_added() {
    let problem = problem(8, 3, 1, 1);
    let at_once = KnightSolver::default()
        .finish(&sample(problem, 5, 300))
        .unwrap();
    let mut solver = KnightSolver::default();
    for runs in [1, 500, 110] {
        finish_in_slices(&mut solver, &sample(problem, 5, runs));
    }
    assert_eq!(
        finish_in_slices(&mut solver, &sample(problem, 5, 300)),
        at_once
    );
    assert_ne!(solver.finish(&sample(problem, 6, 300)).unwrap(), at_once);
}

#[test]
fn the_runs_that_are_watched_are_the_runs_that_are_counted() {
    let (problem, mut solver) = (problem(24, 70, 12, 12), KnightSolver::default());
    let mut survived = 0;
    for run in 0..200 {
        let film = solver
            .finish(&KnightFilmQuery(sample(problem, 3, run)))
            .unwrap();
        let last = film.shots.last().unwrap();
        let on_board = last.places.0.iter().all(|place| (0..24).contains(place));
        assert_eq!(film.score == 1, on_board);
        assert!(last.step == 70 || !on_board);
        survived += film.score as i32;
    }
    assert_eq!(
        solver.finish(&sample(problem, 3, 200)).unwrap().scores.0[1],
        survived
    );
}

#[test]
fn too_many_simulated_moves_are_refused() {
    let refusal = KnightSolver::default().finish(&sample(problem(8, 1001, 0, 0), 1, 1_000_000));
    assert_eq!(
        refusal.unwrap_err(),
        crate::Quantity::SimulatedMoves
            .check(-1)
            .unwrap_err()
            .into()
    );
}
