//! Each kernel against the general step.

use std::rc::Rc;

use proptest::prelude::*;

use super::*;
use crate::board::{Grid, Ground, Size, Square, Terrain};
use crate::input::link::Link;
use crate::number::Ratio;
use crate::number::Scaled;
use crate::seeded::{assert_all_close, assert_close, cases};
use crate::walk::emptiness::Emptiness;
use crate::walk::rules::{Edge, Mover};
use crate::walk::teams::{Step, Teams};
use crate::walk::values::{General, Measure, Numbers, Values};
use crate::walk::{Question, Transitions, Walk, WalkSolver, lazy_transitions};
use crate::work::{Timeline, at_once, finish_in_slices};

fn chain(rules: &Rules) -> Chain {
    Chain::try_from(rules).unwrap()
}

fn numbers(grid: Grid) -> Vec<f64> {
    grid.size
        .squares()
        .map(|square| grid.at(square).to_f64())
        .collect()
}

fn assert_kernel_is_general(rules: &Rules, measure: Measure, k: usize) {
    let chain = chain(rules);
    let tuned = Values::new(&chain, measure, lazy_transitions(&chain));
    assert!(!matches!(tuned, Values::General(_)), "no kernel was picked");
    let transitions = Rc::new(Transitions::new(&chain));
    let [tuned, general] = [
        tuned,
        Values::General(General::new(&chain, measure, transitions)),
    ]
    .map(|first| at_once(|budget| Ok(Timeline::new(first, 1, 1).at(k, budget)?.grid())));
    assert_all_close(&numbers(tuned), &numbers(general));
}

proptest! {
    #![proptest_config(cases(48))]

    #[test]
    fn the_knights_kernels_equal_the_general_step(n in 1..20usize, k in 0..300usize, place in 0..400usize) {
        for measure in [Measure::Survival, Measure::Fall, Measure::Position(Square::at(place % (n * n), n))] {
            assert_kernel_is_general(&Rules::knight(n), measure, k);
        }
    }

    #[test]
    fn the_robots_kernels_equal_the_general_step(n in 1..12usize, k in 0..30usize, place in 0..144usize) {
        let (rules, square) = (Rules::robots(n), Square::at(place % (n * n), n));
        for measure in [Measure::Crowd, Measure::Position(square), Measure::Arrival(square)] {
            assert_kernel_is_general(&rules, measure, k);
        }
        let mut tuned = Emptiness::new(&chain(&rules), || panic!("no kernel was picked"));
        let transitions = Rc::new(Transitions::new(&chain(&rules)));
        let mut general = Emptiness::General(Teams::new(&chain(&rules), Step::Rows(transitions)));
        let [tuned, general] = [&mut tuned, &mut general].map(|it| at_once(|budget| it.work_to(k, budget)));
        assert_all_close(&numbers(tuned.empty(k)), &numbers(general.empty(k)));
        assert_all_close(&numbers(tuned.occupied(k)), &numbers(general.occupied(k)));
        assert_close(tuned.expected(k).to_f64(), general.expected(k).to_f64());
    }
}

#[test]
fn a_kernel_is_picked_for_its_rules_in_any_order_and_for_no_others() {
    let changed = |change: fn(&mut Rules)| {
        let mut rules = Rules::knight(8);
        change(&mut rules);
        Tuned::matching(&chain(&rules))
    };
    assert_eq!(
        changed(|rules| rules.mover = Mover::Jumps(rules.mover.moves().into_iter().rev().collect())),
        Some(Tuned::Knight(8))
    );
    assert_eq!(changed(|rules| rules.edge = Edge::Stay), None);
    assert_eq!(
        changed(|rules| rules.terrain = Terrain::open(Size::new(8, 7))),
        None
    );
    assert_eq!(
        changed(|rules| rules.mover = Mover::Jumps(rules.mover.moves()[1..].into())),
        None
    );
    assert_eq!(changed(|rules| rules.rest = Ratio::new(1, 2)), None);
    assert_eq!(
        changed(|rules| rules.terrain = rules.terrain.with(Ground::Hole, [Square::new(0, 0)])),
        None
    );
}

fn walk(link: &str) -> Walk {
    Question::read(&Link::split(link).unwrap()).unwrap().1
}

/// The largest relative difference. What is impossible or certain in one must be so in the other.
fn distance(size: Size, ours: &dyn Numbers, plain: &dyn Numbers) -> f64 {
    let apart = |square| {
        let (ours, plain): (Scaled, Scaled) = (ours.at(square), plain.at(square));
        assert_eq!(ours.mantissa == 0.0, plain.mantissa == 0.0, "{square:?}");
        if plain.mantissa == 0.0 {
            0.0
        } else {
            (ours.normalised().over(plain.normalised()).to_f64() - 1.0).abs()
        }
    };
    size.squares().map(apart).fold(0.0, f64::max)
}

fn assert_leaps_equal_steps(n: usize, measure: Measure, ks: &[usize]) {
    let chain = chain(&Rules::knight(n));
    let mut plain = Timeline::new(Values::new(&chain, measure, lazy_transitions(&chain)), 1, 1);
    for &k in ks {
        let mut solver = WalkSolver::default();
        let leapt = finish_in_slices(|budget| solver.values(&chain, measure, k, budget).cloned());
        let apart = at_once(|budget| Ok(distance(chain.size(), &leapt, plain.at(k, budget)?)));
        assert!(apart < 1e-9, "{n} {measure:?} {k}: {apart}");
        assert_eq!(apart > 0.0, knight_leap::landing(n, measure, k).is_some());
    }
}

fn assert_series_equals_steps(n: usize, Square { x, y }: Square, k: usize) {
    let walk = walk(&format!("#/knight?n={n}&x={x}&y={y}&k={k}"));
    let mut solver = WalkSolver::default();
    let series = finish_in_slices(|budget| solver.series(&walk, budget));
    let mut plain = Timeline::new(KnightSurvival::new(n), 1, 1);
    let step = |k| at_once(|budget| Ok(plain.at(k, budget)?.at(walk.start).to_f64()));
    assert_all_close(&series.mantissas.0, &(0..=k).map(step).collect::<Vec<_>>());
}

#[test]
fn the_knights_chart_equals_plain_steps_on_both_sides_of_the_first_leap() {
    for (start, k) in [(0, 2047), (0, 2048), (0, 8192), (64, 2049), (64, 9001)] {
        assert_series_equals_steps(129, Square::new(start, start), k);
    }
}

#[test]
fn the_knights_leaps_equal_plain_steps_on_both_sides_of_the_first() {
    assert_leaps_equal_steps(128, Measure::Survival, &[2047, 2048, 2561, 20_000]);
    assert_leaps_equal_steps(
        129,
        Measure::Position(Square::new(0, 0)),
        &[2047, 2048, 2561],
    );
}

#[test]
#[ignore = "takes a minute, with --release"]
fn the_knights_leaps_equal_plain_steps_at_the_limits() {
    for n in [128, 255, 512] {
        let first = (n * n / 32usize).max(2048).next_multiple_of(512);
        assert_leaps_equal_steps(n, Measure::Survival, &[2048, 10_000, 100_000]);
        for start in [
            Square::new(0, 0),
            Square::new(1, n / 2),
            Square::new(n / 2, n / 2),
        ] {
            assert_series_equals_steps(n, start, 100_000);
            assert_leaps_equal_steps(
                n,
                Measure::Position(start),
                &[first - 1, first, 2 * first, 30_000, 100_000],
            );
        }
    }
}

#[test]
fn the_robots_leap_equals_plain_steps_on_both_sides_of_the_first() {
    let mut plain = WalkSolver::default();
    for k in [512, 513, 800] {
        let (walk, mut solver) = (walk(&format!("#/robots?n=33&k={k}")), WalkSolver::default());
        let leapt = finish_in_slices(|budget| Ok(solver.emptiness(&walk, budget)?.empty(k)));
        let stepped = at_once(|budget| Ok(plain.every_emptiness(&walk, budget)?.empty(k)));
        assert_eq!(leapt == stepped, k == 512);
        assert_all_close(&numbers(leapt), &numbers(stepped));
    }
}

#[test]
fn sliding_robots_equal_the_general_step() {
    for rules in [
        "piece=queen&n=9",
        "piece=bishop&n=6&rest=1/3",
        "piece=rook&n=7&h=1",
        "piece=queen&n=1",
        "piece=queen&map=..X.F-.O...-XX.X.-.X...&rest=0.1",
        "piece=bishop&map=.X.-X.X-..O&robots=0,0,3;2,2,1",
    ] {
        let chain = walk(&format!("#/robots?{rules}")).chain;
        let mut slid = Emptiness::new(&chain, || panic!("no kernel was picked"));
        let rows = Step::Rows(Rc::new(Transitions::new(&chain)));
        let mut general = Emptiness::General(Teams::new(&chain, rows));
        for k in [0, 1, 2, 30] {
            let [slid, general] =
                [&mut slid, &mut general].map(|it| at_once(|budget| it.work_to(k, budget)));
            assert_all_close(&numbers(slid.empty(k)), &numbers(general.empty(k)));
            assert_all_close(&numbers(slid.occupied(k)), &numbers(general.occupied(k)));
        }
    }
}

/// Gives whether the rows were still being shifted at the end.
fn assert_shifted_is_general(link: &str, ks: &[usize]) -> bool {
    let Walk { chain, start, .. } = walk(link);
    let mut is_shifted = true;
    for measure in [
        Measure::Survival,
        Measure::Fall,
        Measure::Flag,
        Measure::Time,
        Measure::Arrival(start),
    ] {
        let transitions = lazy_transitions(&chain);
        let general = Values::General(General::new(&chain, measure, Rc::clone(&transitions)));
        let shifted = Values::shifted(&chain, measure, transitions);
        let [mut shifted, mut general] = [shifted, general].map(|it| Timeline::new(it, 1, 4));
        for &k in ks {
            let [ours, plain] =
                [&mut shifted, &mut general].map(|it| at_once(|budget| it.at(k, budget).cloned()));
            assert!(
                distance(chain.size(), &ours, &plain) < 1e-11,
                "{link} {measure:?} {k}"
            );
            let certain = |values: &Values| {
                chain
                    .size()
                    .squares()
                    .map(|it| values.at(it).to_f64() == 1.0)
                    .collect::<Vec<_>>()
            };
            assert!(
                measure == Measure::Time || certain(&ours) == certain(&plain),
                "{link} {measure:?} {k}"
            );
            is_shifted &= matches!(ours, Values::Shifted(_));
        }
    }
    is_shifted
}

proptest! {
    #![proptest_config(cases(64))]

    #[test]
    fn shifted_rows_equal_the_general_step(
        map in "\\.[....XOF]{6}(-[.........XOF]{7}){4}",
        moves in prop::collection::vec((-3..=3, -3..=3, 1..9), 1..6),
        edge in "fall|avoid|stay|wrap",
        rest in "0|0|1/3",
    ) {
        let moves: Vec<String> = moves.iter().map(|(dx, dy, weight)| format!("{dx},{dy},{weight}")).collect();
        let link = format!("#/knight?map={map}&x=0&y=4&moves=1,0,1;{}&edge={edge}&rest={rest}", moves.join(";"));
        prop_assert!(assert_shifted_is_general(&link, &[0, 1, 2, 3, 40, 7]));
    }
}

#[test]
fn shifted_rows_rescale_and_then_give_way_to_the_general_step() {
    assert!(assert_shifted_is_general(
        "#/knight?n=6&piece=king&rest=1/9",
        &[5000, 4000]
    ));
    // A flag keeps its 1 while the chance of surviving from elsewhere sinks out of a float's range.
    let apart = "#/knight?map=FX...&moves=1,0,9;-1,0,1&x=2&y=0";
    assert!(assert_shifted_is_general(apart, &[300]));
    assert!(!assert_shifted_is_general(apart, &[4000, 300, 4001]));
}
