//! The knight's puzzle.

use super::*;
use crate::error::Quantity;
use crate::markov::TreeNode;
use crate::walk::kernels::Lifetime;
use crate::walk::queries::Why;

const VIEWS: [BoardView; 3] = [
    BoardView::EachStart,
    BoardView::Position,
    BoardView::Survivors,
];

fn knight(n: usize, k: usize, x: usize, y: usize) -> Walk {
    let start = Square::new(x, y);
    walk(Rules::knight(n), Ask::Survive, start, k)
}

fn knights(most_moves: usize) -> impl Strategy<Value = Walk> {
    let sizes = prop_oneof![1..=5usize, 6..=19usize];
    let moves = prop_oneof![0..=3usize, 0..=most_moves];
    (sizes, moves, 0..19usize, 0..19usize).prop_map(|(n, k, x, y)| knight(n, k, x % n, y % n))
}

fn literally(walk: &Walk, view: BoardView) -> Vec<f64> {
    let measure = match view {
        BoardView::EachStart => SURVIVAL,
        _ => walk.model.position(walk.start),
    };
    let chances = stepped(&walk.model, measure, walk.k);
    let total: f64 = chances.iter().sum();
    let whole = if view == BoardView::Survivors && total > 0.0 {
        total
    } else {
        1.0
    };
    chances.iter().map(|chance| chance / whole).collect()
}

fn lifetime(n: usize, x: usize, y: usize) -> Lifetime {
    let mut solver = WalkSolver::default();
    finish_in_slices(|budget| solver.long_run(&knight(n, 0, x, y), budget))
        .lifetime
        .unwrap()
}

fn tree(walk: &Walk, unfold: bool) -> TreeNode {
    finish(|budget| WalkSolver::default().tree(walk, unfold, budget)).unwrap()
}

proptest! {
    #![proptest_config(cases(96))]

    #[test]
    fn every_view_matches_the_literal_recurrence(walk in knights(300)) {
        let mut solver = WalkSolver::default();
        for view in VIEWS {
            let frame = frame(&mut solver, &walk, view);
            assert_all_close(&frame.heatmap.numbers(), &literally(&walk, view));
            assert_close(frame.answer.to_f64(), literally(&walk, BoardView::Position).iter().sum());
        }
    }

    #[test]
    fn going_back_gives_the_identical_frame(walk in knights(600), later in 1..600usize) {
        for view in VIEWS {
            let mut solver = WalkSolver::default();
            frame(&mut solver, &walk.with_k(walk.k + later), view);
            let fresh = frame(&mut WalkSolver::default(), &walk, view);
            prop_assert_eq!(frame(&mut solver, &walk, view), fresh);
        }
    }

    #[test]
    fn the_series_has_the_chance_of_every_move(walk in knights(20)) {
        let chance = |k| literally(&walk.with_k(k), BoardView::Position).iter().sum();
        assert_all_close(&series(&walk), &(0..=walk.k).map(chance).collect::<Vec<_>>());
    }

    #[test]
    fn the_terms_of_a_square_average_to_its_value(walk in knights(40), x in 0..19usize, y in 0..19usize) {
        let (walk, n) = (walk.with_k(walk.k + 1), walk.model.size().width);
        let square = Square::new(x % n, y % n);
        for view in VIEWS {
            let mut solver = WalkSolver::default();
            let Why::Sum(why) = finish_in_slices(|budget| solver.why(&walk, view, square, budget)) else { panic!() };
            let sum: f64 = why.terms.iter().map(|term| term.value.to_f64()).sum();
            prop_assert_eq!(why.terms.len(), 8);
            assert_close(sum / 8.0, why.value.to_f64());
            let value = why.given.map_or(why.value, |(_, given)| given);
            assert_close(value.to_f64(), literally(&walk, view)[square.index(n)]);
        }
    }

    #[test]
    fn the_unfolded_tree_counts_the_chance(walk in knights(3)) {
        let tree = tree(&walk, true);
        let chance = literally(&walk, BoardView::EachStart)[walk.model.size().index(walk.start)];
        prop_assert_eq!(tree.counted as f64 / tree.outcomes as f64, chance);
    }
}

#[test]
fn known_answers_hold() {
    let mut solver = WalkSolver::default();
    let split = |number: &str| -> (f64, i32) {
        let (digits, power) = number.split_once('e').unwrap_or((number, "0"));
        (digits.parse().unwrap(), power.parse().unwrap())
    };
    for line in include_str!("../../../tests/known/knight.csv")
        .lines()
        .skip(1)
    {
        let cells: Vec<&str> = line.split(',').collect();
        let [n, k, x, y] = [0, 1, 2, 3].map(|cell| cells[cell].parse().unwrap());
        let walk = knight(n, k, x, y);
        let (ours, known) = (split(&printed(&mut solver, &walk)), split(cells[4]));
        assert_close(ours.0 * 10f64.powi(ours.1 - known.1), known.0);
        if !cells[5].is_empty() {
            let exact = finish(|budget| solver.exact(&walk, budget)).unwrap();
            assert_eq!(exact.fraction, cells[5]);
        }
    }
}

#[test]
fn on_three_by_three_the_centre_falls_and_the_rest_keep_a_quarter() {
    let mut solver = WalkSolver::default();
    assert_eq!(printed(&mut solver, &knight(3, 100_000, 1, 1)), "0");
    assert_eq!(
        printed(&mut solver, &knight(3, 100_000, 0, 1)),
        "1.00199880541e-60206"
    );
    assert_eq!(lifetime(3, 1, 1).share_kept, None);
    assert_close(lifetime(3, 1, 1).expected_moves, 1.0);
    assert_close(lifetime(3, 0, 0).expected_moves, 4.0 / 3.0);
    assert_close(lifetime(1, 0, 0).expected_moves, 1.0);
}

#[test]
fn only_the_geometry_makes_survival_certain() {
    let mut solver = WalkSolver::default();
    let safe = frame(
        &mut solver,
        &knight(201, 50, 100, 100),
        BoardView::EachStart,
    );
    assert_eq!((safe.printed.as_str(), safe.fallen), ("1", 0.0));
    let chances = safe.heatmap.numbers();
    assert_eq!(chances.iter().filter(|&&chance| chance == 1.0).count(), 1);
    let nearly = frame(
        &mut solver,
        &knight(201, 51, 100, 100),
        BoardView::EachStart,
    );
    assert_eq!(nearly.printed, "0.999999999999");
    assert!(nearly.fallen > 0.0);
}

#[test]
fn a_tiny_chance_of_falling_keeps_its_digits() {
    let fallen = |n, k, at| {
        frame(
            &mut WalkSolver::default(),
            &knight(n, k, at, at),
            BoardView::EachStart,
        )
        .fallen
    };
    // Each of 32 moves must take two squares towards one of the two nearer edges: 2 × (1/4)³².
    assert_close(fallen(128, 32, 63), 2.0 * 0.25f64.powi(32));
    // On both sides of where the subtraction stops being used.
    for k in 10..40 {
        let walk = knight(41, k, 20, 20);
        assert_close(
            fallen(41, k, 20),
            stepped(&walk.model, FALL, k)[Square::new(20, 20).index(41)],
        );
    }
}

#[test]
fn the_farthest_square_of_the_largest_board_is_unlikely_but_possible() {
    let far = frame(
        &mut WalkSolver::default(),
        &knight(512, 255, 0, 0),
        BoardView::Position,
    );
    assert_close(
        far.heatmap.numbers()[Square::new(510, 255).index(512)],
        8f64.powi(-255),
    );
}

#[test]
fn the_long_run_matches_the_published_values() {
    let corner = lifetime(8, 0, 0);
    assert_close(corner.share_kept.unwrap(), 6.010_660_583_039_35 / 8.0);
    assert_close(corner.expected_moves, 101_338.0 / 51_901.0);
    assert_eq!(corner.alternates, None);
    let (low, high) = lifetime(5, 0, 0).alternates.unwrap();
    assert_eq!(format!("{low:.4} {high:.4}"), "0.5202 0.5303");
}

#[test]
fn a_series_knows_how_far_its_chart_must_reach() {
    // On 3 × 3, a quarter of the knights survive each move from the rim, and none from the centre.
    for (x, lowest_power) in [(0, -1000.0 * 4f64.log10()), (1, 0.0)] {
        let (walk, mut solver) = (knight(3, 1000, x, 1), WalkSolver::default());
        let series = finish_in_slices(|budget| solver.series(&walk, budget));
        assert_close(series.largest, 1.0);
        assert_close(-series.lowest_power, -lowest_power);
    }
}

#[test]
fn the_expected_moves_are_the_sum_of_the_series() {
    for (n, x, y) in [(4, 1, 1), (7, 0, 3), (21, 10, 10), (32, 1, 2)] {
        let sum = series(&knight(n, 2000, x, y)).iter().sum();
        assert_close(lifetime(n, x, y).expected_moves, sum);
    }
}

#[test]
fn the_folded_tree_has_outcomes_that_are_not_equally_likely() {
    let tree = tree(&knight(3, 2, 0, 0), false);
    assert_eq!((tree.counted, tree.outcomes), (4, 22));
    let is_first_fall = |node: &&TreeNode| node.state == 9 && node.ways / node.out_of == 1.0 / 8.0;
    assert_eq!(tree.branches.iter().filter(is_first_fall).count(), 6);
}

#[test]
fn links_count_a_trees_branches_clockwise_from_the_top() {
    let landings = Vec::from_iter((0..8).map(|jump| knight(8, 1, 0, 0).path(&[jump])[1]));
    assert_eq!(
        landings,
        [
            (1, 2),
            (2, 1),
            (2, -1),
            (1, -2),
            (-1, -2),
            (-2, -1),
            (-2, 1),
            (-1, 2)
        ]
    );
}

#[test]
fn simulated_knights_end_where_the_theory_says() {
    let runs = 200_000;
    let seen = observed(&knight(6, 4, 1, 2), 7, runs);
    for (observed, exact) in seen
        .pictures
        .as_ref()
        .unwrap()
        .observed
        .numbers()
        .iter()
        .zip(seen.pictures.as_ref().unwrap().exact.numbers())
    {
        assert!((observed - exact).abs() <= 4.0 * (exact / runs as f64).sqrt());
    }
}

#[test]
fn about_95_of_100_intervals_cover_the_truth_and_they_narrow_as_the_root() {
    let walk = knight(8, 3, 1, 1);
    assert_intervals_cover(&walk, 200);
    assert!(
        (repeats(&walk, 1, 200).margin.unwrap() / repeats(&walk, 1, 800).margin.unwrap() - 2.0)
            .abs()
            < 0.05
    );
}

#[test]
fn a_seed_gives_the_same_runs_however_they_are_added() {
    let (walk, mut solver) = (knight(8, 3, 1, 1), WalkSolver::default());
    let mut sliced = |seed, runs| {
        finish_in_slices(|budget| solver.sample(&walk, Plan { seed, runs }, budget)).seen
    };
    for runs in [1, 500, 110] {
        sliced(5, runs);
    }
    assert_eq!(sliced(5, 300), sample(&walk, 5, 300));
    assert_ne!(sliced(6, 300), sample(&walk, 5, 300));
}

#[test]
fn the_runs_that_are_watched_are_the_runs_that_are_counted() {
    let (walk, mut solver) = (knight(24, 70, 12, 12), WalkSolver::default());
    let mut survived = 0;
    for run in 0..200 {
        let film = film(&mut solver, &walk, 3, run);
        let last = film.shots.last().unwrap();
        let on_board = last.places.0.iter().all(|place| (0..24).contains(place));
        assert_eq!(film.score == 1.0, on_board);
        assert!(last.step == 70.0 || !on_board);
        survived += film.score as i32;
    }
    assert_eq!(sample(&walk, 3, 200).scores.0[1], survived);
}

#[test]
fn too_many_simulated_moves_are_refused() {
    let plan = Plan {
        seed: 1,
        runs: 1_000_000,
    };
    let refusal =
        finish(|budget| WalkSolver::default().sample(&knight(8, 1001, 0, 0), plan, budget));
    assert_eq!(
        refusal.unwrap_err(),
        Quantity::SimulatedMoves.check(-1).unwrap_err().into()
    );
}
