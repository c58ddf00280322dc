//! What happens in the end, against closed forms, fractions, large k and the simulator.

use super::*;
use crate::markov::ClassKind;
use crate::walk::queries::Why;

fn number(walk: &Walk) -> f64 {
    let mut solver = WalkSolver::default();
    finish_in_slices(|budget| solver.answer(walk, budget)).to_f64()
}

fn exact(walk: &Walk) -> String {
    let mut solver = WalkSolver::default();
    finish_in_slices(|budget| solver.exact(walk, budget)).fraction
}

fn answer(link: &str) -> String {
    printed(&mut WalkSolver::default(), &linked(link))
}

fn endless() -> impl Strategy<Value = Walk> {
    (questions(), prop::bool::weighted(0.2)).prop_map(|(question, returns)| {
        let ask = if returns { Ask::Return } else { question.ask };
        Walk::try_from(&Question {
            ask,
            is_endless: true,
            ..question
        })
        .unwrap()
    })
}

/// From 0 to `goal`, a step right with chance `right` / (`right` + `left`).
fn ruin(goal: usize, right: u32, left: u32) -> String {
    format!(
        "#/knight?map=O{}F&moves=1,0,{right};-1,0,{left}&k=inf",
        ".".repeat(goal - 1)
    )
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn ruin_has_its_closed_forms(goal in 2..60usize, start in 0..60usize, right in 1..1000u32, left in 1..1000u32) {
        let start = 1 + start % (goal - 1);
        let powers = |count: usize| (0..count).map(|it| (f64::from(left) / f64::from(right)).powi(it as i32)).sum::<f64>();
        let wins = number(&linked(&format!("{}&x={start}&ask=flag", ruin(goal, right, left))));
        assert_close(wins, powers(start) / powers(goal));
        let lasts = number(&linked(&format!("{}&x={start}&ask=time", ruin(goal, 1, 1))));
        assert_close(lasts, (start * (goal - start)) as f64);
    }

    #[test]
    fn the_fraction_equals_the_float(walk in endless()) {
        let (float, fraction) = (number(&walk), exact(&walk));
        let (top, bottom) = fraction.split_once('/').unwrap_or((&fraction, "1"));
        let quotient = top.parse::<f64>().unwrap() / bottom.parse::<f64>().unwrap();
        prop_assert_eq!(float.is_finite(), quotient.is_finite());
        if float.is_finite() {
            assert_close(float, quotient);
        }
        prop_assert!(walk.ask.is_a_count() || (float == 1.0) == (fraction == "1"));
    }

    #[test]
    fn a_large_k_comes_near(walk in endless()) {
        prop_assume!(walk.ask != Ask::Return);
        // 840 moves are a whole number of turns of any period up to 8.
        let (limit, answers) = (number(&walk), series(&walk.with_k(6000)));
        let average = answers[answers.len() - 840..].iter().sum::<f64>() / 840.0;
        match limit.is_finite() {
            true => prop_assert!((average - limit).abs() <= 2e-3 * limit.max(1.0), "{average} is not {limit}"),
            false => prop_assert!(answers[6000] - answers[5999] > 1e-9),
        }
    }

    #[test]
    fn each_value_meets_its_first_step_equation(walk in endless()) {
        let mut solver = WalkSolver::default();
        for view in [BoardView::EachStart, BoardView::Position] {
            let values = frame(&mut solver, &walk, view).heatmap.numbers();
            for (square, value) in walk.model.size().squares().zip(values).filter(|it| it.1.is_finite()) {
                let Ok(Why::Sum(why)) = finish(|budget| solver.why(&walk, view, square, budget)) else { panic!() };
                let sum: f64 = why.terms.iter().map(|term| term.chance.to_f64() * term.value.to_f64()).sum();
                let counts = view == BoardView::EachStart && walk.ask.is_a_count() && value > 0.0;
                assert_close(f64::from(counts) + sum, value);
            }
        }
    }

    #[test]
    fn the_stopping_time_has_the_mean_and_the_chances(walk in endless()) {
        let mut solver = WalkSolver::default();
        let stopping = finish_in_slices(|budget| solver.stopping(&walk, budget));
        let moves = stopping.endings[0].0.len() - 1;
        let after = |ask, k| series(&Walk { ask, ..walk.with_k(k) })[k];
        assert_close(stopping.endings[1].0.iter().sum(), after(Ask::Flag, moves));
        prop_assert!((stopping.endings[0].0.iter().sum::<f64>() + after(Ask::Survive, moves) - 1.0).abs() < 1e-12);
        prop_assert_eq!(stopping.never > 0.0, stopping.mean.mantissa.is_infinite());
        if let Some(median @ 1.0..1e6) = stopping.median {
            let going = |k: f64| after(Ask::Survive, k as usize) - after(Ask::Flag, k as usize);
            prop_assert!(going(median) <= 0.5 + 1e-11 && going(median - 1.0) > 0.5);
        }
    }

    #[test]
    fn a_power_of_the_matrix_is_where_the_piece_is(walk in endless(), k in prop::option::of(0..70usize)) {
        let (walk, mut solver) = (k.map_or(walk.clone(), |k| walk.with_k(k)), WalkSolver::default());
        let matrix = finish_in_slices(|budget| solver.matrix(&walk, true, budget));
        let position = frame(&mut solver, &walk, BoardView::Position).heatmap.numbers();
        let row = matrix.states.iter().rev().position(|&it| it == walk.start_state()).unwrap();
        let row = &matrix.heatmap.numbers()[row * matrix.states.len()..][..matrix.states.len()];
        assert_close(row.iter().sum(), 1.0);
        for (state, &chance) in matrix.states.iter().zip(row) {
            position.get(*state).inspect(|&&it| assert_close(chance, it));
        }
    }
}

proptest! {
    #![proptest_config(cases(60))]

    #[test]
    fn the_simulator_agrees(walk in endless()) {
        let ObservedSample { seen, truth, stand_in, .. } = observed(&walk, 7, 1000);
        let truth = truth.unwrap().to_f64();
        prop_assert!(truth.is_finite() && (stand_in.is_some() || truth == number(&walk)));
        let reach = seen.estimate.interval.map_or(1e-9, |it| it.high - it.low);
        prop_assert!((seen.estimate.value - truth).abs() <= reach, "{:?} misses {truth}", seen.estimate);
        let stopped: i32 = seen.noted.endings.iter().flat_map(|it| &it.0).sum();
        let is_cut = matches!(stand_in, Some(StandIn::EarlyShare { .. }));
        prop_assert!(walk.ask == Ask::Return || is_cut || stopped as usize + seen.noted.trapped == 1000);
    }
}

#[test]
fn a_piece_that_never_falls_spends_its_time_in_proportion_to_its_moves() {
    for rules in [
        "n=64&edge=avoid",
        "n=30&h=9&piece=king&edge=avoid",
        "n=12&piece=queen",
    ] {
        let walk = linked(&format!("#/knight?{rules}&x=0&y=0&ask=return"));
        let moves: Vec<f64> = walk
            .model
            .size()
            .squares()
            .map(|it| walk.model.branches(it).len() as f64)
            .collect();
        let shares: Vec<f64> = moves
            .iter()
            .map(|it| it / moves.iter().sum::<f64>())
            .collect();
        let mut solver = WalkSolver::default();
        assert_all_close(
            &frame(&mut solver, &walk, BoardView::Position)
                .heatmap
                .numbers(),
            &shares,
        );
        let returns: Vec<f64> = shares.iter().map(|share| 1.0 / share).collect();
        assert_all_close(
            &frame(&mut solver, &walk, BoardView::EachStart)
                .heatmap
                .numbers(),
            &returns,
        );
    }
}

#[test]
fn numbers_past_the_range_of_floats_keep_their_digits() {
    // 9 / (10¹⁰⁰⁰ − 1), on a strip and where a second row makes the band wider.
    assert_eq!(
        answer(&format!("{}&x=1&ask=flag", ruin(1000, 1, 10))),
        "9e-1000"
    );
    let row = format!("O{}F", ".".repeat(999));
    let moves = "moves=1,0,1;-1,0,10;0,1,1&edge=wrap";
    assert_eq!(
        answer(&format!(
            "#/knight?map={row}-{row}&{moves}&k=inf&x=1&ask=flag"
        )),
        "9e-1000"
    );
    // Each square has a tenth of the share of the one before: the last has 0.9 × 10⁻⁹⁹⁹.
    let slope = "#/knight?n=1000&h=1&moves=1,0,1;-1,0,10&edge=stay&k=inf&x=999";
    assert_eq!(answer(&format!("{slope}&ask=at&to=999,0")), "9e-1000");
    assert_eq!(answer(&format!("{slope}&ask=return")), "1.11111111111e999");
    // Round a ring, the way back is as unlikely, and that chance is part of the band.
    assert_eq!(
        answer("#/knight?n=1000&h=1&moves=1,0,1;-1,0,1000&edge=wrap&x=5&ask=return"),
        "1000"
    );
}

#[test]
fn the_knight_keeps_its_lifetime_on_boards_too_large_to_solve() {
    let lifetime = |n| {
        let walk = linked(&format!("#/knight?n={n}&k=inf&x=30&y=9&ask=time"));
        let long_run = finish(|budget| {
            WalkSolver::default().long_run(
                &Walk {
                    ask: Ask::Survive,
                    ..walk.with_k(0)
                },
                budget,
            )
        });
        (
            number(&walk),
            long_run.unwrap().lifetime.unwrap().expected_moves,
        )
    };
    for (ours, released) in [64, 65].map(lifetime) {
        assert!((ours / released - 1.0).abs() < 1e-10);
    }
    assert_eq!(answer("#/knight?n=512&k=inf"), "0");
    assert_eq!(answer("#/knight?n=512&ask=return"), "inf");
}

#[test]
fn classes_have_their_kinds_and_periods() {
    use ClassKind::*;
    let classes = |link: &str| {
        let found = finish(|budget| WalkSolver::default().classes(&linked(link), budget)).unwrap();
        found
            .classes
            .iter()
            .map(|it| (it.kind, it.size, it.period))
            .collect::<Vec<_>>()
    };
    assert_eq!(
        classes(&ruin(6, 2, 3)),
        [(Absorbing, 1, 1), (Transient, 5, 2), (Absorbing, 1, 1)]
    );
    assert_eq!(
        classes("#/knight?n=3&edge=avoid"),
        [(Recurrent, 8, 2), (Absorbing, 1, 1)]
    );
    assert_eq!(classes("#/knight?n=4&piece=bishop"), [(Recurrent, 8, 1); 2]);
    assert_eq!(
        classes("#/knight?n=6&h=1&moves=2,0,1&edge=wrap"),
        [(Recurrent, 3, 3); 2]
    );
    assert_eq!(classes("#/knight?map=.X&moves=-1,0,1"), [(Transient, 1, 0)]);
}

#[test]
fn a_periodic_chain_settles_only_once_it_may_rest() {
    let distance = |rest| {
        let walk = linked(&format!(
            "#/knight?n=4&h=1&moves=1,0,1;-1,0,1&edge=wrap&k=60&rest={rest}"
        ));
        let mut solver = WalkSolver::default();
        finish_in_slices(|budget| solver.mixing(&walk, budget))
            .distances
            .0[60]
    };
    assert_close(distance("0"), 0.5);
    assert!(distance("1/2") < 1e-15);
}
