//! Each kernel against the general step.

use std::rc::Rc;

use proptest::prelude::*;

use super::*;
use crate::board::{Grid, Ground, Size, Square, Terrain};
use crate::number::Ratio;
use crate::seeded::{assert_all_close, assert_close, cases};
use crate::walk::Transitions;
use crate::walk::emptiness::Emptiness;
use crate::walk::rules::{Edge, Mover};
use crate::walk::teams::Teams;
use crate::walk::values::{General, Measure, Numbers, Values};
use crate::work::{Timeline, at_once};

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
    let tuned = Values::new(&chain, measure, || panic!("no kernel was picked"));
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
        let mut general = Emptiness::General(Teams::new(&chain(&rules), transitions));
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
