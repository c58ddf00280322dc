//! Rules that have no kernel.

use super::*;
use crate::board::Jump;
use crate::error::Cause;
use crate::walk::queries::Why;
use crate::walk::rules::{Edge, Move};

/// Every square's share of the runs must be within `deviations` standard errors of its chance.
fn assert_simulator_agrees(walk: &Walk, runs: usize, deviations: f64) {
    let seen = sample(walk, 7, runs);
    for (observed, exact) in seen.observed.numbers().iter().zip(seen.exact.numbers()) {
        let error = (exact * (1.0 - exact).abs() / runs as f64).sqrt();
        // A rare square may come up once or twice, which is many of its tiny standard errors.
        let slack = if exact > 0.0 { 3.0 / runs as f64 } else { 0.0 };
        assert!(
            (observed - exact).abs() <= deviations * error + slack,
            "{observed} is not {exact}"
        );
    }
}

#[test]
fn a_king_wraps_round_a_rectangle() {
    let king = [
        (0, 1),
        (1, 1),
        (1, 0),
        (1, -1),
        (0, -1),
        (-1, -1),
        (-1, 0),
        (-1, 1),
    ];
    let rules = Rules::new(Size::new(5, 3), &king, Edge::Wrap);
    let start = Square::new(0, 0);
    let walk = |k| walk(rules.clone(), Ask::Survive { start }, k);

    let after_one = frame(
        &mut WalkSolver::default(),
        &walk(1),
        BoardView::Position,
        start,
    );
    let eighths = [0, 1, 0, 0, 1, 1, 1, 0, 0, 1, 1, 1, 0, 0, 1].map(|ways| f64::from(ways) / 8.0);
    assert_eq!(after_one.heatmap.numbers(), eighths);
    assert_eq!(after_one.printed, "1");
    assert_simulator_agrees(&walk(4), 100_000, 4.0);
}

/// Lopsided moves on a small rectangle, with a square of it.
fn rules_and_square() -> impl Strategy<Value = (Rules, Square)> {
    let one_move = (-2..=2isize, -2..=2isize, 1..=5u32).prop_map(|(dx, dy, weight)| Move {
        jump: Jump::new(dx, dy),
        weight,
    });
    let edge = prop::sample::select(&[Edge::Fall, Edge::Avoid, Edge::Stay, Edge::Wrap]);
    let parts = (
        1..=5usize,
        1..=5usize,
        prop::collection::vec(one_move, 1..6),
        edge,
        0..25usize,
    );
    parts.prop_map(|(width, height, moves, edge, place)| {
        let size = Size::new(width, height);
        (
            Rules { size, moves, edge },
            Square::at(place % size.area(), width),
        )
    })
}

proptest! {
    #![proptest_config(cases(128))]

    #[test]
    fn a_row_adds_up_to_one((rules, square) in rules_and_square()) {
        let chain = Chain::try_from(&rules).unwrap();
        let ways: u64 = chain.row(square).map(|branch| branch.chance.ways).sum();
        prop_assert!(ways > 0 && chain.row(square).all(|branch| branch.chance.out_of == ways));
    }

    #[test]
    fn forward_from_a_start_meets_backward_from_a_target((rules, start) in rules_and_square(), k in 0..8usize) {
        let chain = Chain::try_from(&rules).unwrap();
        let backward = |measure| stepped(&chain, measure, k)[rules.size.index(start)];
        let arrivals: Vec<f64> = rules.size.squares().map(|to| backward(Measure::Arrival(to))).collect();
        assert_all_close(&stepped(&chain, Measure::Position(start), k), &arrivals);
        assert_close(arrivals.iter().sum(), backward(Measure::Survival));
        assert_close(backward(Measure::Fall) + backward(Measure::Survival), 1.0);
    }

    #[test]
    fn the_fraction_and_the_tree_equal_the_float((rules, start) in rules_and_square(), k in 0..=3usize) {
        let (walk, mut solver) = (walk(rules, Ask::Survive { start }, k), WalkSolver::default());
        let chance = series(&walk)[k];
        let fraction = finish_in_slices(|budget| solver.exact(&walk, budget)).fraction;
        let (top, bottom) = fraction.split_once('/').unwrap_or((&fraction, "1"));
        assert_close(top.parse::<f64>().unwrap() / bottom.parse::<f64>().unwrap(), chance);
        prop_assert_eq!(chance == 1.0, fraction == "1");

        for unfold in [false, true] {
            let mut leaves = vec![finish(|budget| solver.tree(&walk, start, unfold, budget)).unwrap()];
            while let Some(at) = leaves.iter().position(|node| !node.branches.is_empty()) {
                let node = leaves.swap_remove(at);
                leaves.extend(node.branches);
            }
            assert_close(leaves.iter().map(|leaf| leaf.chance.to_f64()).sum(), 1.0);
            leaves.retain(|leaf| !leaf.fallen);
            assert_close(leaves.iter().map(|leaf| leaf.chance.to_f64()).sum(), chance);
        }
    }

    #[test]
    fn the_terms_of_a_square_add_up_to_its_value((rules, start) in rules_and_square(), k in 1..6usize) {
        let (walk, mut solver) = (walk(rules, Ask::Survive { start }, k), WalkSolver::default());
        for view in [BoardView::Survival, BoardView::Position] {
            let values = frame(&mut solver, &walk, view, start).heatmap.numbers();
            for (square, value) in walk.chain.size().squares().zip(values) {
                let Ok(Why::Sum(why)) = finish(|budget| solver.why(&walk, view, square, budget)) else { panic!() };
                assert_close(why.terms.iter().map(|term| term.chance.to_f64() * term.value.to_f64()).sum(), value);
            }
        }
    }

    #[test]
    fn the_simulator_agrees((rules, start) in rules_and_square(), k in 0..5usize) {
        assert_simulator_agrees(&walk(rules.clone(), Ask::Survive { start }, k), 3000, 4.5);
        assert_simulator_agrees(&walk(rules, Ask::Empty, k), 500, 4.5);
    }
}

#[test]
fn forward_is_not_backward_for_lopsided_moves() {
    let chain = Chain::try_from(&Rules::new(Size::new(3, 1), &[(1, 0)], Edge::Fall)).unwrap();
    let middle = Square::new(1, 0);
    assert_eq!(
        stepped(&chain, Measure::Position(middle), 1),
        [0.0, 0.0, 1.0]
    );
    assert_eq!(
        stepped(&chain, Measure::Arrival(middle), 1),
        [1.0, 0.0, 0.0]
    );
}

#[test]
fn the_general_step_keeps_tiny_chances_and_knows_the_certain() {
    let printed = |width, k, x| {
        let rules = Rules::new(Size::new(width, 1), &[(-1, 0), (1, 0)], Edge::Fall);
        let start = Square::new(x, 0);
        printed(
            &mut WalkSolver::default(),
            &walk(rules, Ask::Survive { start }, k),
        )
    };
    // On two squares, every move keeps a half: 2⁻¹⁰⁰⁰⁰.
    assert_eq!(printed(2, 10_000, 0), "5.01237274921e-3011");
    assert_eq!(printed(201, 100, 100), "1");
    assert_eq!(printed(201, 101, 100), "0.999999999999");
}

#[test]
fn bad_rules_are_refused() {
    let refusal = |width, jumps: &[(isize, isize)], weight, x| {
        let mut rules = Rules::new(Size::new(width, 2), jumps, Edge::Fall);
        rules.moves.iter_mut().for_each(|it| it.weight = weight);
        let ask = Ask::Survive {
            start: Square::new(x, 0),
        };
        let cause: Cause = Walk::try_from(Question { rules, ask, k: 1 }).unwrap_err();
        cause.to_string()
    };
    let right = &[(1, 0)];
    for (found, expected) in [
        (
            refusal(0, right, 1, 0),
            "The board size must be at least 1.",
        ),
        (refusal(3, &[], 1, 0), "The piece needs at least one move."),
        (
            refusal(3, right, 0, 0),
            "The piece needs at least one move.",
        ),
        (
            refusal(3, right, 1001, 0),
            "A jump’s weight can be at most 1,000.",
        ),
        (
            refusal(3, &[(0, -13)], 1, 0),
            "A jump can go at most 12 squares along an axis.",
        ),
        (
            refusal(3, &[(1, 0); 49], 1, 0),
            "A piece can have at most 48 jumps.",
        ),
        (
            refusal(3, right, 1, 3),
            "(3, 0) is off the 3 × 2 board: squares count from 0.",
        ),
    ] {
        assert_eq!(found, expected);
    }
}
