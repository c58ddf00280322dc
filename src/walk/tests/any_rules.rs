//! Rules that have no kernel.

use num_bigint::BigUint;

use super::*;
use crate::board::{Ground, Jump, Terrain};
use crate::number::Ratio;
use crate::walk::queries::Why;
use crate::walk::rules::{Edge, Ladder, Move, Mover, Piece, Robots};

fn movers(size: Size) -> impl Strategy<Value = Mover> {
    let one_move = (-2..=2isize, -2..=2isize, 1..=5u64).prop_map(|(dx, dy, weight)| Move {
        jump: Jump::new(dx, dy),
        weight,
    });
    let row = vec(0..4u64, size.width).prop_map(|mut weights| {
        weights[0] += u64::from(weights.iter().all(|&it| it == 0));
        let total = weights.iter().sum();
        weights.iter().map(|&it| Ratio::new(it, total)).collect()
    });
    prop_oneof![
        2 => vec(one_move, 1..6).prop_map(Mover::Jumps),
        2 => select(&Piece::NAMED).prop_map(|it| Mover::Piece(it.1)),
        2 * u32::from(size.height == 1) => vec(row, size.width).prop_map(Mover::Matrix),
    ]
}

/// Every kind of rule at once, on a small board, with a question about one piece.
pub(crate) fn questions() -> impl Strategy<Value = Question> {
    let sizes = (1..=5usize, prop_oneof![Just(1), 1..=5usize]);
    sizes.prop_flat_map(|(width, height)| {
        use Ground::*;
        let size = Size::new(width, height);
        let square = (0..size.area()).prop_map(move |place| Square::at(place, width));
        let grounds = vec(
            select(&[Open, Open, Open, Open, Open, Wall, Hole, Flag]),
            size.area(),
        );
        let rests = select(vec![
            Ratio::NEVER,
            Ratio::NEVER,
            Ratio::new(1, 3),
            Ratio::new(25, 100),
        ]);
        let rules = (
            prop::option::weighted(0.8, grounds),
            movers(size),
            select(&Edge::NAMED),
            rests,
        );
        (rules, vec(square, 6), 0..4usize, 0..3usize).prop_map(
            move |(rules, squares, ask, ladders)| {
                let (grounds, mover, (_, edge), rest) = rules;
                let ground = |it| grounds.as_ref().map_or(Open, |all| all[size.index(it)]);
                let mut ladders: Vec<Ladder> = squares[2..]
                    .chunks(2)
                    .take(ladders)
                    .map(|it| Ladder {
                        from: it[0],
                        to: it[1],
                    })
                    .collect();
                ladders.dedup_by_key(|it| it.from);
                let terrain = Terrain::from_fn(size, ground).with(Open, [squares[0]]);
                let rules = Rules {
                    terrain,
                    mover,
                    edge,
                    rest,
                    ladders,
                    robots: None,
                };
                let ask = [Ask::Survive, Ask::Flag, Ask::Time, Ask::At(squares[1])][ask];
                Question::new(rules, ask, squares[0], 0).mended()
            },
        )
    })
}

fn walks(moves: std::ops::Range<usize>) -> impl Strategy<Value = Walk> {
    (questions(), moves).prop_map(|(it, k)| Walk::try_from(&Question { k, ..it }).unwrap())
}

/// The same rules, with a robot on every open square or a few put down by hand.
fn robots(moves: std::ops::Range<usize>) -> impl Strategy<Value = Walk> {
    let placed = prop::option::of(vec((0..5usize, 0..5usize, 1..5usize), 0..12));
    (questions(), placed, moves).prop_map(|(mut question, placed, k)| {
        let size = question.rules.size();
        let robots = |&(x, y, count): &(usize, usize, usize)| Robots {
            square: Square::new(x % size.width, y % size.height),
            count,
        };
        question.rules.robots = placed.map(|all| all.iter().map(robots).collect());
        Walk::try_from(
            &Question {
                ask: Ask::Empty,
                k,
                ..question
            }
            .mended(),
        )
        .unwrap()
    })
}

/// Every square's share of the runs, and the mean score, must be within a few standard errors.
fn assert_simulator_agrees(walk: &Walk, runs: usize) {
    let found = observed(walk, 7, runs);
    let (seen, truth) = (&found.seen, found.truth.unwrap());
    let assert_near = |observed: f64, exact: f64, variance: f64, most: f64| {
        // A rare event may come up once or twice, which is many of its tiny standard errors.
        let slack = if exact > 0.0 {
            4.0 * most / runs as f64
        } else {
            0.0
        };
        let error = (variance.abs() / runs as f64).sqrt();
        assert!(
            (observed - exact).abs() <= 4.5 * error + slack,
            "{observed} is not {exact}"
        );
    };
    for (&observed, exact) in found
        .pictures
        .as_ref()
        .unwrap()
        .observed
        .numbers()
        .iter()
        .zip(found.pictures.as_ref().unwrap().exact.numbers())
    {
        assert_near(observed, exact, exact * (1.0 - exact), 1.0);
    }
    let (truth, scores) = (truth.to_f64(), seen.scores.0.clone());
    let squares = (0..)
        .zip(&scores)
        .map(|(score, &count)| (f64::from(score) - truth).powi(2) * f64::from(count));
    assert_near(
        seen.estimate.value,
        truth,
        squares.sum::<f64>() / runs as f64,
        scores.len() as f64,
    );
}

fn exact(walk: &Walk) -> String {
    let mut solver = WalkSolver::default();
    finish_in_slices(|budget| solver.exact(walk, budget)).fraction
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn every_row_adds_up_to_one(walk in walks(0..1)) {
        for square in walk.model.size().squares() {
            let row = walk.model.branches(square);
            let ways: u64 = row.iter().map(|branch| branch.chance.ways).sum();
            prop_assert!(ways > 0 && row.iter().all(|branch| branch.chance.out_of == ways));
        }
    }

    #[test]
    fn forward_from_a_start_meets_backward_from_a_target(Walk { model, start, k, .. } in walks(0..8)) {
        let backward = |measure| stepped(&model, measure, k)[model.size().index(start)];
        let arrivals: Vec<f64> = model.size().squares().map(|to| backward(model.arrival(to))).collect();
        assert_all_close(&stepped(&model, model.position(start), k), &arrivals);
        let left = model.size().squares().zip(arrivals).filter(|it| !model.is_fall(Some(it.0)));
        assert_close(left.map(|it| it.1).sum::<f64>().abs(), backward(SURVIVAL));
        assert_close(backward(FALL) + backward(SURVIVAL), 1.0);
    }

    #[test]
    fn the_fraction_equals_the_float(walk in walks(0..20)) {
        let (float, fraction) = (series(&walk)[walk.k], exact(&walk));
        let (top, bottom) = fraction.split_once('/').unwrap_or((&fraction, "1"));
        assert_close(top.parse::<f64>().unwrap() / bottom.parse::<f64>().unwrap(), float);
        prop_assert!(walk.ask == Ask::Time || (float == 1.0) == (fraction == "1"));
    }

    #[test]
    fn the_tree_equals_the_float(walk in walks(0..4)) {
        prop_assume!(walk.ask != Ask::Time);
        for unfold in [false, true] {
            let mut leaves = vec![finish(|budget| WalkSolver::default().tree(&walk, unfold, budget)).unwrap()];
            while let Some(at) = leaves.iter().position(|node| !node.branches.is_empty()) {
                let node = leaves.swap_remove(at);
                leaves.extend(node.branches);
            }
            assert_close(leaves.iter().map(|leaf| leaf.ways / leaf.out_of).sum(), 1.0);
            leaves.retain(|leaf| leaf.counted == 1);
            assert_close(leaves.iter().map(|leaf| leaf.ways / leaf.out_of).sum(), series(&walk)[walk.k]);
        }
    }

    #[test]
    fn the_terms_of_a_square_add_up_to_its_value(walk in walks(1..6)) {
        let mut solver = WalkSolver::default();
        for view in [BoardView::EachStart, BoardView::Position] {
            let values = frame(&mut solver, &walk, view).heatmap.numbers();
            for (square, value) in walk.model.size().squares().zip(values) {
                let Ok(Why::Sum(why)) = finish(|budget| solver.why(&walk, view, square, budget)) else { panic!() };
                let own = view == BoardView::EachStart && walk.ask == Ask::Time && walk.model.terrain().at(square) == Ground::Open;
                let sum: f64 = why.terms.iter().map(|term| term.chance.to_f64() * term.value.to_f64()).sum();
                assert_close(f64::from(own) + sum, value);
            }
        }
    }

    #[test]
    fn the_simulator_agrees(piece in walks(0..7), robots in robots(0..5)) {
        assert_simulator_agrees(&piece, 2000);
        assert_simulator_agrees(&robots, 300);
    }

    #[test]
    fn a_square_is_empty_when_each_robot_is_elsewhere(walk in robots(0..12)) {
        let (model, size) = (&walk.model, walk.model.size());
        let positions: Vec<_> = size.squares().map(|it| stepped(model, model.position(it), walk.k)).collect();
        let mut solver = WalkSolver::default();
        let [empty, occupied, crowd] = [BoardView::Empty, BoardView::Occupied, BoardView::Crowd]
            .map(|view| frame(&mut solver, &walk, view).heatmap.numbers());
        for (place, square) in size.squares().enumerate() {
            let holds = f64::from(model.terrain().at(square).holds_a_piece());
            let each = positions.iter().map(|it| it[place]).zip(size.squares().map(|it| model.robots_on(it)).collect::<Vec<_>>());
            let literally: f64 = each.clone().map(|(here, count)| (1.0 - here).powi(count as i32)).product();
            prop_assert!((empty[place] - holds * literally).abs() < 1e-13);
            prop_assert_eq!(empty[place] == 0.0, holds * literally == 0.0);
            assert_close(empty[place] + occupied[place], holds);
            assert_close(crowd[place], holds * each.map(|(here, count)| here * count as f64).sum::<f64>());
        }
    }
}

#[test]
fn forward_is_not_backward_for_lopsided_moves() {
    let Walk { model, start, .. } = linked("#/knight?n=3&h=1&moves=1,0,1&x=1");
    assert_eq!(stepped(&model, model.position(start), 1), [0.0, 0.0, 1.0]);
    assert_eq!(stepped(&model, model.arrival(start), 1), [1.0, 0.0, 0.0]);
}

fn answer(link: &str) -> String {
    printed(&mut WalkSolver::default(), &linked(link))
}

#[test]
fn the_general_step_keeps_tiny_chances_and_knows_the_certain() {
    let fair = "#/knight?h=1&moves=1,0,1;-1,0,1";
    // On two squares, every move keeps a half: 2⁻¹⁰⁰⁰⁰. So it does beside a flag that keeps all.
    assert_eq!(
        answer(&format!("{fair}&n=2&k=10000")),
        "5.01237274921e-3011"
    );
    assert_eq!(
        answer("#/knight?map=FX.O&moves=0,0,1;1,0,1&x=2&k=10000"),
        "5.01237274921e-3011"
    );
    assert_eq!(answer(&format!("{fair}&n=201&k=100&x=100")), "1");
    assert_eq!(
        answer(&format!("{fair}&n=201&k=101&x=100")),
        "0.999999999999"
    );
    assert_eq!(
        answer("#/knight?map=.F&moves=0,0,5;1,0,1&x=0&k=100000&ask=flag"),
        "0.999999999999"
    );
    assert_eq!(
        answer("#/knight?n=7&piece=king&edge=stay&rest=0.1&k=100000&ask=time"),
        "100000"
    );
}

#[test]
fn a_chance_too_small_to_draw_beside_the_others_is_still_answered_and_never_0() {
    let walk = linked("#/knight?n=1001&h=1&moves=0,0,9;1,0,1&x=0&k=1000&ask=at&to=1000,0");
    for view in [BoardView::EachStart, BoardView::Position] {
        let frame = frame(&mut WalkSolver::default(), &walk, view);
        assert_eq!(frame.printed, "1e-1000");
        assert!(frame.heatmap.values.0.iter().all(|&value| value > 0.0));
    }
}

#[test]
fn a_robots_square_that_is_nearly_sure_keeps_the_digits_of_the_other_chance() {
    let numbers = |link, view| frame(&mut WalkSolver::default(), &linked(link), view).heatmap;
    let waiting = "#/robots?map=.F&moves=0,0,1;1,0,1&k=200";
    assert_close(
        numbers(waiting, BoardView::Empty).numbers()[1],
        0.5f64.powi(200),
    );
    assert_close(
        numbers(waiting, BoardView::Occupied).numbers()[0],
        0.5f64.powi(200),
    );
    assert!(numbers(waiting, BoardView::Empty).numbers()[0] < 1.0);
    // Each of two robots is left with chance 4⁻¹⁰⁰⁰, or 8.7e-603.
    let left = numbers("#/robots?n=2&h=1&edge=fall&k=1000", BoardView::Occupied);
    assert_eq!(
        format!("{:.4}e{}", left.values.0[0], left.exponent),
        "8.7098e-603"
    );
    assert_eq!(
        answer("#/robots?n=2&h=1&rest=1/2&robots=0,0,10000&k=1"),
        "1.00247454984e-3010"
    );
}

#[test]
fn a_strips_history_is_pascals_triangle_with_the_binomials_spread() {
    let coins = |k| linked(&format!("#/knight?n=401&h=1&moves=0,0,1;1,0,1&x=0&k={k}"));
    let mut solver = WalkSolver::default();
    let mut history = |k| {
        finish_in_slices(|budget| {
            solver.history(&coins(k), BoardView::Position, ScaleChoice::FITTED, budget)
        })
    };
    assert_eq!(
        (history(400).stride, history(400).values.0.len()),
        (3, 134 * 401)
    );
    let rows = history(4).values.0;
    assert_eq!(
        rows[4 * 401..][..6],
        [1.0, 4.0, 6.0, 4.0, 1.0, 0.0].map(|it| it / 16.0)
    );
    let spread = frame(&mut solver, &coins(100), BoardView::Position)
        .spread
        .unwrap();
    assert_all_close(&[spread.mean, spread.deviation], &[50.0, 5.0]);
}

#[test]
fn the_finest_chances_stay_exact() {
    let walk = linked(
        "#/knight?matrix=0.999999999,0.000000001;0,1&rest=0.999999999&x=0&k=2&ask=at&to=0,0",
    );
    let (stays, sides) = (
        BigUint::from(10u64.pow(18) - 1),
        BigUint::from(10u64.pow(18)),
    );
    assert_eq!(exact(&walk), format!("{}/{}", stays.pow(2), sides.pow(2)));
}

#[test]
fn a_rare_move_that_alone_is_allowed_is_soon_picked() {
    assert_simulator_agrees(
        &linked("#/knight?n=9&h=1&moves=0,1,1000;0,-1,1000;1,0,1;2,0,3&edge=avoid&x=0&k=3"),
        2000,
    );
}

proptest! {
    #![proptest_config(cases(100))]

    #[test]
    fn a_herd_is_the_experiments_first_hundred_runs_in_piles(walk in walks(0..40)) {
        let mut solver = WalkSolver::default();
        let herd = finish_in_slices(|budget| solver.herd(&walk, 9, budget));
        prop_assert_eq!(herd.piles.iter().map(|it| it.count).sum::<usize>(), 100);
        prop_assert!((herd.piles.iter().map(|it| it.expected).sum::<f64>() - 100.0).abs() < 1e-9);
        prop_assert!(herd.piles.iter().all(|it| it.count == 0 || it.expected > 0.0));
        let size = walk.model.size();
        for (square, share) in size.squares().zip(observed(&walk, 9, 100).pictures.as_ref().unwrap().observed.numbers()) {
            let here = herd.places.0.chunks(2).filter(|it| *it == [square.x as i32, square.y as i32]);
            assert_close(here.count() as f64 / 100.0, share);
        }
    }
}

#[test]
fn robots_that_are_watched_take_one_step_as_k_grows_by_one() {
    let places = |k| {
        finish(|budget| WalkSolver::default().herd(&linked(&format!("#/robots?k={k}")), 3, budget))
            .unwrap()
            .places
            .0
    };
    for (from, to) in places(6).chunks(2).zip(places(7).chunks(2)) {
        assert_eq!(from[0].abs_diff(to[0]) + from[1].abs_diff(to[1]), 1);
    }
}

#[test]
fn a_slice_of_an_experiment_makes_fewer_moves_where_they_are_slow() {
    let share_done = |rules: &str| {
        let walk = linked(&format!("#/knight?n=32&k=20&ask=at&to=0,0&{rules}"));
        let (plan, budget) = (
            Plan {
                seed: 1,
                runs: 100_000,
            },
            &mut Budget::new(400_000),
        );
        // The exact answer comes first, and is not what is measured here.
        let mut solver = WalkSolver::default();
        finish(|budget| solver.sample(&walk, Plan { runs: 0, ..plan }, budget)).unwrap();
        match solver.sample(&walk, plan, budget) {
            Err(crate::work::Stop::Pending { done }) => done,
            _ => panic!("one slice is too little for {rules}"),
        }
    };
    assert!(0.0 < share_done("piece=queen"));
    assert!(share_done("piece=queen") < share_done("piece=king&edge=wrap") / 50.0);
}
