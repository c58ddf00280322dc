//! Every query of the robots, against the textbook method and the known answers.

use proptest::prelude::*;

use super::experiment::{RobotsFilmQuery, RobotsRepeatsQuery, RobotsSampleQuery};
use super::frame::{RobotsFrameQuery, RobotsView};
use super::rules::{empty_literally, walk_literally};
use super::series::{RobotsSeries, RobotsSeriesQuery};
use super::why::RobotsWhyQuery;
use super::*;
use crate::experiment::Plan;
use crate::heat::ScaleChoice;
use crate::seeded::{assert_all_close, assert_close, cases};
use crate::work::finish_in_slices;

fn problems() -> impl Strategy<Value = (Problem, Square)> {
    let sizes = prop_oneof![1..=3usize, 4..=11usize];
    (
        sizes,
        prop_oneof![0..=2usize, 3..=30usize],
        0..11usize,
        0..11usize,
    )
        .prop_map(|(n, k, x, y)| (Problem { n, k }, Square::new(x % n, y % n)))
}

fn series(n: usize, k: usize) -> RobotsSeries {
    finish_in_slices(
        &mut RobotsSolver::default(),
        &RobotsSeriesQuery {
            problem: Problem { n, k },
        },
    )
}

proptest! {
    #![proptest_config(cases(64))]

    #[test]
    fn every_view_matches_the_textbook_method((problem, robot) in problems(), first in 0..40usize) {
        let mut solver = RobotsSolver::default();
        // Work towards another step, dropped part way, must leave no trace.
        let _ = solver.advance(&Problem { k: first, ..problem }, &mut Budget::new(1));
        let mut numbers = |view| {
            let query = RobotsFrameQuery { problem, view, robot, scale: ScaleChoice::FITTED };
            finish_in_slices(&mut solver, &query).heatmap.numbers()
        };
        let empty = empty_literally(problem);
        let walks: Vec<_> = Square::all(problem.n).map(|start| walk_literally(start, problem)).collect();
        let crowd = (0..empty.len()).map(|square| walks.iter().map(|walk| walk[square]).sum());
        assert_all_close(&numbers(RobotsView::Empty), &empty);
        assert_all_close(&numbers(RobotsView::Occupied), &empty.iter().map(|p| 1.0 - p).collect::<Vec<_>>());
        assert_all_close(&numbers(RobotsView::Crowd), &crowd.collect::<Vec<_>>());
        assert_all_close(&numbers(RobotsView::Follow), &walks[robot.index(problem.n)]);
    }

    #[test]
    fn the_explanation_multiplies_and_adds_up((problem, square) in problems()) {
        let why = finish_in_slices(&mut RobotsSolver::default(), &RobotsWhyQuery { problem, square });
        let arrival = |robot| walk_literally(robot, problem)[square.index(problem.n)];
        let arrivals: Vec<f64> = Square::all(problem.n).map(arrival).collect();
        assert_all_close(&why.arrivals.numbers(), &arrivals);
        assert_close(why.empty, arrivals.iter().map(|p| 1.0 - p).product());
        assert_close(why.expected_robots, arrivals.iter().sum());
        prop_assert_eq!(why.reaching, arrivals.iter().filter(|&&p| p > 0.0).count());
        assert_close(why.groups.iter().map(|group| group.empty).sum(), empty_literally(problem).iter().sum());
    }
}

#[test]
fn known_answers_hold() {
    for line in include_str!("../../tests/known/robots.csv").lines().skip(1) {
        let cells: Vec<&str> = line.split(',').collect();
        let [n, k] = [0, 1].map(|cell| cells[cell].parse().unwrap());
        assert_eq!(
            format!("{:.9}", series(n, k).expected.0[k]),
            cells[2],
            "n = {n}, k = {k}"
        );
    }
}

#[test]
fn the_series_reaches_the_closed_form() {
    for n in 1..=9 {
        let RobotsSeries {
            expected, long_run, ..
        } = series(n, 1001);
        assert_close(expected.0[1000], long_run[0]);
        assert_close(expected.0[1001], long_run[long_run.len() - 1]);
    }
    assert_eq!(print(series(8, 0).long_run[0]), "23.556927");
    assert_eq!(format!("{:.3}", series(8, 0).scattered), "23.359");
}

fn sample(n: usize, k: usize, seed: u32, runs: usize) -> RobotsSampleQuery {
    RobotsSampleQuery {
        problem: Problem { n, k },
        plan: Plan { seed, runs },
    }
}

#[test]
fn simulated_robots_leave_the_gaps_that_the_theory_says() {
    let runs = 40_000;
    for (n, k) in [(1, 3), (2, 1), (5, 3)] {
        let seen = RobotsSolver::default()
            .finish(&sample(n, k, 11, runs))
            .unwrap();
        for (observed, exact) in seen.observed.numbers().iter().zip(seen.exact.numbers()) {
            assert!((observed - exact).abs() <= 4.0 * (exact * (1.0 - exact) / runs as f64).sqrt());
        }
    }
}

#[test]
fn about_95_of_100_intervals_cover_the_truth() {
    let repeat = |seed| RobotsSolver::default().finish(&RobotsRepeatsQuery(sample(6, 3, seed, 10)));
    let covered = (0..20)
        .flat_map(|seed| repeat(seed).unwrap().covers)
        .filter(|&covers| covers)
        .count();
    assert!((1860..=1940).contains(&covered), "{covered} of 2000");
}

#[test]
fn slicing_within_a_run_changes_nothing() {
    let query = sample(4, 5, 2, 30);
    let at_once = RobotsSolver::default().finish(&query).unwrap();
    assert_eq!(
        finish_in_slices(&mut RobotsSolver::default(), &query),
        at_once
    );
}

#[test]
fn a_watched_run_moves_every_robot_one_square_a_step() {
    let mut solver = RobotsSolver::default();
    let film = finish_in_slices(&mut solver, &RobotsFilmQuery(sample(4, 6, 9, 0)));
    assert_eq!(film.shots.len(), 7);
    for pair in film.shots.windows(2) {
        for (from, to) in pair[0].places.0.chunks(2).zip(pair[1].places.0.chunks(2)) {
            assert_eq!(from[0].abs_diff(to[0]) + from[1].abs_diff(to[1]), 1);
        }
    }
    assert_eq!(
        solver.finish(&sample(4, 6, 9, 1)).unwrap().scores.0[film.score],
        1
    );
}
