//! The robots' puzzle.

use super::*;
use crate::walk::queries::Why;

fn robots(n: usize, k: usize) -> Walk {
    walk(Rules::robots(n), Ask::Empty, Square::default(), k)
}

fn robots_and_square() -> impl Strategy<Value = (Walk, Square)> {
    let sizes = prop_oneof![1..=3usize, 4..=11usize];
    let steps = prop_oneof![0..=2usize, 3..=30usize];
    (sizes, steps, 0..11usize, 0..11usize)
        .prop_map(|(n, k, x, y)| (robots(n, k), Square::new(x % n, y % n)))
}

/// Where each robot is.
fn positions(Walk { model, k, .. }: &Walk) -> Vec<Vec<f64>> {
    let position = |robot| stepped(model, model.position(robot), *k);
    model.size().squares().map(position).collect()
}

/// A square is empty when every robot, independently, is somewhere else.
fn empty_literally(positions: &[Vec<f64>]) -> Vec<f64> {
    let empty = |square: usize| positions.iter().map(|robot| 1.0 - robot[square]).product();
    (0..positions.len()).map(empty).collect()
}

proptest! {
    #![proptest_config(cases(64))]

    #[test]
    fn every_view_matches_the_textbook_method((walk, robot) in robots_and_square(), first in 0..40usize) {
        let mut solver = WalkSolver::default();
        // Work towards another step, dropped part way, must leave no trace.
        let _ = solver.printed(&Walk { k: first, ..walk.clone() }, &mut Budget::new(1));
        let walk = Walk { start: robot, ..walk };
        let mut numbers = |view| frame(&mut solver, &walk, view).heatmap.numbers();
        let positions = positions(&walk);
        let empty = empty_literally(&positions);
        let crowd = (0..empty.len()).map(|square| positions.iter().map(|robot| robot[square]).sum());
        assert_all_close(&numbers(BoardView::Empty), &empty);
        assert_all_close(&numbers(BoardView::Occupied), &empty.iter().map(|p| 1.0 - p).collect::<Vec<_>>());
        assert_all_close(&numbers(BoardView::Crowd), &crowd.collect::<Vec<_>>());
        assert_all_close(&numbers(BoardView::Follow), &positions[walk.model.size().index(robot)]);
    }

    #[test]
    fn the_explanation_multiplies_and_adds_up((walk, square) in robots_and_square()) {
        let mut solver = WalkSolver::default();
        let Why::Product(why) = finish_in_slices(|budget| solver.why(&walk, BoardView::Empty, square, budget)) else { panic!() };
        let positions = positions(&walk);
        let arrivals: Vec<f64> = positions.iter().map(|robot| robot[walk.model.size().index(square)]).collect();
        assert_all_close(&why.arrivals.numbers(), &arrivals);
        assert_close(why.empty.to_f64(), arrivals.iter().map(|p| 1.0 - p).product());
        assert_close(why.expected_robots, arrivals.iter().sum());
        prop_assert_eq!(why.reaching, arrivals.iter().filter(|&&p| p > 0.0).count());
        assert_close(why.groups.iter().map(|group| group.empty).sum(), empty_literally(&positions).iter().sum());
    }
}

#[test]
fn known_answers_hold() {
    for line in include_str!("../../../tests/known/robots.csv")
        .lines()
        .skip(1)
    {
        let cells: Vec<&str> = line.split(',').collect();
        let [n, k] = [0, 1].map(|cell| cells[cell].parse().unwrap());
        assert_eq!(
            format!("{:.9}", series(&robots(n, k))[k]),
            cells[2],
            "n = {n}, k = {k}"
        );
    }
}

#[test]
fn the_series_reaches_the_closed_form() {
    let gaps = |n| {
        finish(|budget| WalkSolver::default().long_run(&robots(n, 0), budget))
            .unwrap()
            .empty
            .unwrap()
    };
    for n in 1..=9 {
        let (expected, limits) = (series(&robots(n, 1001)), gaps(n).limits);
        assert_close(expected[1000], limits[0]);
        assert_close(expected[1001], limits[limits.len() - 1]);
    }
    assert_eq!(format!("{:.6}", gaps(8).limits[0]), "23.556927");
    assert_eq!(format!("{:.3}", gaps(8).scattered), "23.359");
}

#[test]
fn simulated_robots_leave_the_gaps_that_the_theory_says() {
    let runs = 40_000;
    for (n, k) in [(1, 3), (2, 1), (5, 3)] {
        let seen = observed(&robots(n, k), 11, runs);
        for (observed, exact) in seen
            .pictures
            .as_ref()
            .unwrap()
            .observed
            .numbers()
            .iter()
            .zip(seen.pictures.as_ref().unwrap().exact.numbers())
        {
            assert!((observed - exact).abs() <= 4.0 * (exact * (1.0 - exact) / runs as f64).sqrt());
        }
    }
}

#[test]
fn about_95_of_100_intervals_cover_the_truth() {
    assert_intervals_cover(&robots(6, 3), 10);
}

#[test]
fn slicing_within_a_run_changes_nothing() {
    let (walk, mut solver) = (robots(4, 5), WalkSolver::default());
    let sliced =
        finish_in_slices(|budget| solver.sample(&walk, Plan { seed: 2, runs: 30 }, budget));
    assert_eq!(sliced.seen, sample(&walk, 2, 30));
}

#[test]
fn a_watched_run_moves_every_robot_one_square_a_step() {
    let film = film(&mut WalkSolver::default(), &robots(4, 6), 9, 0);
    assert_eq!(film.shots.len(), 7);
    for pair in film.shots.windows(2) {
        for (from, to) in pair[0].places.0.chunks(2).zip(pair[1].places.0.chunks(2)) {
            assert_eq!(from[0].abs_diff(to[0]) + from[1].abs_diff(to[1]), 1);
        }
    }
    assert_eq!(sample(&robots(4, 6), 9, 1).scores.0[film.score as usize], 1);
}
