//! Each kernel against the general step.

use proptest::prelude::*;

use super::*;
use crate::board::{Grid, Size, Square};
use crate::seeded::{assert_all_close, assert_close, cases};
use crate::walk::emptiness::{Emptiness, GeneralEmptiness};
use crate::walk::rules::Edge;
use crate::walk::values::{General, Measure, Values};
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
    let tuned = Values::new(&chain, measure);
    assert!(!matches!(tuned, Values::General(_)), "no kernel was picked");
    let [tuned, general] = [tuned, Values::General(General::new(&chain, measure))]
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
        let mut tuned = Emptiness::new(&chain(&rules));
        let mut general = Emptiness::General(GeneralEmptiness::new(&chain(&rules)));
        prop_assert!(matches!(tuned, Emptiness::Robots(_)));
        let [tuned, general] = [&mut tuned, &mut general].map(|it| at_once(|budget| it.work_to(k, budget)));
        assert_all_close(&numbers(tuned.grid(k)), &numbers(general.grid(k)));
        assert_close(tuned.expected(k), general.expected(k));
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
        changed(|rules| rules.moves.reverse()),
        Some(Tuned::Knight(8))
    );
    assert_eq!(changed(|rules| rules.edge = Edge::Stay), None);
    assert_eq!(changed(|rules| rules.size = Size::new(8, 7)), None);
    assert_eq!(changed(|rules| rules.moves[0].weight = 2), None);
}
