//! Each kernel against the general step.

use proptest::prelude::*;

use super::knight_leap::landing;
use super::shifted_rows::ShiftedRows;
use super::*;
use crate::board::{Ground, Size, Square, Terrain};
use crate::input::link::Link;
use crate::markov::{Chain, Kernel, Measure, Step, Values};
use crate::number::{Ratio, Scaled};
use crate::seeded::{assert_all_close, cases};
use crate::walk::model::*;
use crate::walk::rules::{Edge, Mover};
use crate::walk::tests::general;
use crate::walk::{Question, Rules, Walk, WalkSolver};
use crate::work::{at_once, finish_in_slices};

fn model(rules: &Rules) -> BoardModel {
    BoardModel::try_from(rules).unwrap()
}

fn tuned(model: &BoardModel) -> Chain {
    Chain::new(Box::new(model.clone()), pick(model))
}

/// Takes a kernel's plain steps, and none of its other short cuts.
struct OnlySteps(Box<dyn Fn(Measure) -> Option<Box<dyn Step>>>);

impl Kernel for OnlySteps {
    fn step(&self, measure: Measure) -> Option<Box<dyn Step>> {
        Some(self.0(measure).expect("no kernel was picked"))
    }
}

fn plain(model: &BoardModel) -> Chain {
    let kernel = pick(model);
    Chain::new(
        Box::new(model.clone()),
        Box::new(OnlySteps(Box::new(move |it| kernel.step(it)))),
    )
}

fn numbers(model: &BoardModel, values: &dyn Values) -> Vec<f64> {
    let grid = model.grid(values);
    grid.size
        .squares()
        .map(|square| grid.at(square).to_f64())
        .collect()
}

fn assert_kernel_is_general(model: &BoardModel, measure: Measure, k: usize) {
    let [tuned, general] = [plain(model), general(model)].map(|mut chain| {
        at_once(|budget| Ok(numbers(model, chain.values(measure, Some(k), budget)?)))
    });
    assert_all_close(&tuned, &general);
}

/// The chances of being empty and of being occupied, and the expected number of empty squares.
fn robots(model: &BoardModel, chain: &mut Chain, k: usize, every_step: bool) -> Vec<f64> {
    finish_in_slices(|budget| {
        let robots = chain.occupancy((ROBOTS, STANDING), k, every_step, budget)?;
        let [empty, occupied] =
            [robots.empty(k), robots.occupied(k)].map(|it| numbers(model, &*it));
        Ok([empty, occupied, vec![robots.expected(k).to_f64()]].concat())
    })
}

proptest! {
    #![proptest_config(cases(48))]

    #[test]
    fn the_knights_kernels_equal_the_general_step(n in 1..20usize, k in 0..300usize, place in 0..400usize) {
        let model = model(&Rules::knight(n));
        for measure in [SURVIVAL, FALL, model.position(Square::at(place % (n * n), n))] {
            assert_kernel_is_general(&model, measure, k);
        }
    }

    #[test]
    fn the_robots_kernels_equal_the_general_step(n in 1..12usize, k in 0..30usize, place in 0..144usize) {
        let (model, square) = (model(&Rules::robots(n)), Square::at(place % (n * n), n));
        for measure in [CROWD, model.position(square), model.arrival(square)] {
            assert_kernel_is_general(&model, measure, k);
        }
        prop_assert!(pick(&model).occupancy(0).is_some());
        let [tuned, general] = [tuned(&model), general(&model)].map(|mut it| robots(&model, &mut it, k, false));
        assert_all_close(&tuned, &general);
    }
}

#[test]
fn a_kernel_is_picked_for_its_rules_in_any_order_and_for_no_others() {
    let changed = |change: fn(&mut Rules)| {
        let mut rules = Rules::knight(8);
        change(&mut rules);
        model(&rules).classic()
    };
    assert_eq!(
        changed(|rules| rules.mover = Mover::Jumps(rules.mover.moves().into_iter().rev().collect())),
        Some(Classic::Knight)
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
fn distance(size: Size, ours: &dyn Values, plain: &dyn Values) -> f64 {
    let apart = |square| {
        let square = size.index(square);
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

fn assert_leaps_equal_steps(n: usize, start: Option<Square>, ks: &[usize]) {
    let model = model(&Rules::knight(n));
    let (measure, mut plain) = (
        start.map_or(SURVIVAL, |it| model.position(it)),
        plain(&model),
    );
    for &k in ks {
        let mut leaping = tuned(&model);
        let stepped = at_once(|budget| plain.values(measure, Some(k), budget));
        let apart = finish_in_slices(|budget| {
            Ok(distance(
                model.size(),
                leaping.values(measure, Some(k), budget)?,
                stepped,
            ))
        });
        assert!(apart < 1e-9, "{n} {measure:?} {k}: {apart}");
        assert_eq!(apart > 0.0, landing(n, measure, k).is_some());
    }
}

fn assert_series_equals_steps(n: usize, Square { x, y }: Square, k: usize) {
    let walk = walk(&format!("#/knight?n={n}&x={x}&y={y}&k={k}"));
    let mut solver = WalkSolver::default();
    let series = finish_in_slices(|budget| solver.series(&walk, budget));
    let stepped =
        at_once(|budget| plain(&walk.model).series(SURVIVAL, walk.start_state(), k, budget));
    assert_all_close(&series.mantissas.0, &stepped.mantissas.0);
}

#[test]
fn the_knights_chart_equals_plain_steps_on_both_sides_of_the_first_leap() {
    for (start, k) in [(0, 2047), (0, 2048), (0, 8192), (64, 2049), (64, 9001)] {
        assert_series_equals_steps(129, Square::new(start, start), k);
    }
}

#[test]
fn the_knights_leaps_equal_plain_steps_on_both_sides_of_the_first() {
    assert_leaps_equal_steps(128, None, &[2047, 2048, 2561, 20_000]);
    assert_leaps_equal_steps(129, Some(Square::new(0, 0)), &[2047, 2048, 2561]);
}

#[test]
#[ignore = "takes a minute, with --release"]
fn the_knights_leaps_equal_plain_steps_at_the_limits() {
    for n in [128, 255, 512] {
        let first = (n * n / 32usize).max(2048).next_multiple_of(512);
        assert_leaps_equal_steps(n, None, &[2048, 10_000, 100_000]);
        for start in [
            Square::new(0, 0),
            Square::new(1, n / 2),
            Square::new(n / 2, n / 2),
        ] {
            assert_series_equals_steps(n, start, 100_000);
            assert_leaps_equal_steps(
                n,
                Some(start),
                &[first - 1, first, 2 * first, 30_000, 100_000],
            );
        }
    }
}

#[test]
fn the_robots_leap_equals_plain_steps_on_both_sides_of_the_first() {
    let model = model(&Rules::robots(33));
    let mut plain = tuned(&model);
    for k in [512, 513, 800] {
        let (leapt, stepped) = (
            robots(&model, &mut tuned(&model), k, false),
            robots(&model, &mut plain, k, true),
        );
        assert_eq!(leapt == stepped, k == 512);
        assert_all_close(&leapt, &stepped);
    }
}

fn assert_robots_chart_equals_steps(n: usize, k: usize) {
    let model = model(&Rules::robots(n));
    let (mut chain, mut plain) = (tuned(&model), tuned(&model));
    let chart = finish_in_slices(|budget| chain.empties((ROBOTS, STANDING), k, budget));
    let stepped = at_once(|budget| {
        let robots = plain.occupancy((ROBOTS, STANDING), k, true, budget)?;
        Ok(Vec::from_iter(
            (0..=k).map(|step| robots.expected(step).to_f64()),
        ))
    });
    assert_eq!(chart.mantissas.0 == stepped, k <= 1024);
    assert_all_close(&chart.mantissas.0, &stepped);
}

#[test]
fn the_robots_chart_equals_plain_steps_on_both_sides_of_the_first_leap() {
    for k in [1024, 1025] {
        assert_robots_chart_equals_steps(33, k);
    }
}

#[test]
#[ignore = "takes a minute, with --release"]
fn the_robots_chart_equals_plain_steps_at_the_limits() {
    for (n, k) in [(33, 10_000), (48, 5000), (63, 10_000), (64, 10_000)] {
        assert_robots_chart_equals_steps(n, k);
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
        let model = walk(&format!("#/robots?{rules}")).model;
        assert!(pick(&model).team_step().is_some());
        let mut chains = [tuned(&model), general(&model)];
        for k in [0, 1, 2, 30] {
            let [slid, general] = chains.each_mut().map(|it| robots(&model, it, k, false));
            assert_all_close(&slid, &general);
        }
    }
}

/// Gives whether the rows were still being shifted at the end.
fn assert_shifted_is_general(link: &str, ks: &[usize]) -> bool {
    let Walk { model, start, .. } = walk(link);
    let mut is_shifted = true;
    for measure in [SURVIVAL, FALL, FLAG, TIME, model.arrival(start)] {
        let own = model.clone();
        let kernel = OnlySteps(Box::new(move |it| {
            Some(Box::new(ShiftedRows::new(&own, it)?))
        }));
        let mut chains = [
            Chain::new(Box::new(model.clone()), Box::new(kernel)),
            general(&model),
        ];
        for &k in ks {
            let [ours, plain] = chains
                .each_mut()
                .map(|it| at_once(|budget| it.values(measure, Some(k), budget)));
            assert!(
                distance(model.size(), ours, plain) < 1e-11,
                "{link} {measure:?} {k}"
            );
            let certain = |values: &dyn Values| {
                model
                    .size()
                    .squares()
                    .map(|it| values.at(model.state(it)).to_f64() == 1.0)
                    .collect::<Vec<_>>()
            };
            assert!(
                measure == TIME || certain(ours) == certain(plain),
                "{link} {measure:?} {k}"
            );
            // The general step holds one more state, for being off the board.
            is_shifted &= ours.bytes() < plain.bytes();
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
