//! Small chains whose answers are in any textbook.

use super::search::{Flow, Mass, Process, Settling, Way};
use super::*;
use crate::error::Quantity;
use crate::number::{Fraction, Ratio, Scaled};
use crate::seeded::{assert_all_close, assert_close};
use crate::work::finish_in_slices;

/// Rows of whole weights. Its labels are numbered in the order that they are given.
struct Table(Vec<Vec<u64>>, Vec<Vec<u64>>);

impl Model for Table {
    fn states(&self) -> usize {
        self.0.len()
    }

    fn row(&self, from: usize) -> Vec<(usize, Ratio)> {
        let (row, total) = (self.0[from].iter().enumerate(), self.0[from].iter().sum());
        row.filter(|it| *it.1 > 0)
            .map(|(to, &ways)| (to, Ratio::new(ways, total)))
            .collect()
    }

    fn named(&self, label: u8, state: usize) -> u64 {
        self.1[usize::from(label)][state]
    }
}

/// No short cuts.
impl Kernel for () {}

const FIRST: Label = Label::Named(0);
const SECOND: Label = Label::Named(1);

fn chain<const N: usize>(rows: [[u64; N]; N], labels: &[[u64; N]]) -> Chain {
    let table = Table(
        rows.map(Vec::from).into(),
        labels.iter().map(Vec::from).collect(),
    );
    Chain::new(Box::new(table), Box::new(()))
}

/// Checks the float against the fraction too.
#[track_caller]
fn assert_answer(
    chain: &mut Chain,
    measure: Measure,
    start: usize,
    k: Option<usize>,
    fraction: &str,
) {
    assert_eq!(
        finish_in_slices(|budget| chain.exact(measure, start, k, budget)).fraction,
        fraction
    );
    let (top, bottom) = fraction.split_once('/').unwrap_or((fraction, "1"));
    let known = top.parse::<f64>().unwrap() / bottom.parse::<f64>().unwrap();
    let value = finish_in_slices(|budget| Ok(chain.values(measure, k, budget)?.at(start).to_f64()));
    if value != known {
        assert_close(value, known);
    }
}

/// Rain, nice and snow. The labels are bad weather, and a day's takings.
fn land_of_oz() -> Chain {
    chain([[2, 1, 1], [1, 0, 1], [1, 1, 2]], &[[1, 0, 1], [2, 10, 0]])
}

/// A fair game between 0 and 4. The labels are playing, and ruin.
fn gamblers_ruin() -> Chain {
    let rows = [
        [1, 0, 0, 0, 0],
        [1, 0, 1, 0, 0],
        [0, 1, 0, 1, 0],
        [0, 0, 1, 0, 1],
        [0, 0, 0, 0, 1],
    ];
    chain(rows, &[[0, 1, 1, 1, 0], [1, 0, 0, 0, 0]])
}

#[test]
fn a_regular_chain_settles() {
    let oz = &mut land_of_oz();
    assert_answer(oz, Measure::Chance(Label::State(2)), 0, Some(2), "3/8");
    assert_answer(oz, Measure::Chance(Label::State(1)), 0, None, "1/5");
    assert_answer(oz, Measure::Chance(FIRST), 1, None, "4/5");
    assert_answer(oz, Measure::Return, 0, None, "5/2");
    assert_answer(oz, Measure::Total(SECOND), 0, Some(2), "11/2");
    assert_answer(oz, Measure::Total(SECOND), 0, None, "inf");
    let distances = finish_in_slices(|budget| oz.mixing(Label::State(1), 2, budget)).distances;
    assert_all_close(&distances.0, &[0.8, 0.2, 0.05]);
    let squared = finish_in_slices(|budget| Ok(oz.power(Some(2), budget)?[0].clone()));
    assert_all_close(
        &Vec::from_iter(squared.iter().map(|it| 16.0 * it.to_f64())),
        &[7.0, 3.0, 6.0],
    );
}

#[test]
fn a_mix_of_starts_goes_forward() {
    let (oz, mix) = (&mut land_of_oz(), Measure::Distribution(SECOND));
    for (k, nice) in [(Some(1), 0.5), (None, 2.4)] {
        assert_close(
            finish_in_slices(|budget| Ok(oz.values(mix, k, budget)?.at(1).to_f64())),
            nice,
        );
    }
}

#[test]
fn an_absorbing_chain_stops() {
    let ruin = &mut gamblers_ruin();
    assert_answer(ruin, Measure::Chance(SECOND), 1, None, "3/4");
    assert_answer(ruin, Measure::Total(FIRST), 2, None, "4");
    assert_answer(ruin, Measure::Total(FIRST), 0, None, "0");
    assert_answer(ruin, Measure::Return, 2, None, "inf");
    let stopping =
        finish_in_slices(|budget| ruin.stopping(1, FIRST, &[SECOND, Label::State(4)], budget));
    assert_eq!(
        [&stopping.endings[0].0[..4], &stopping.endings[1].0[..4]],
        [[0.0, 0.5, 0.0, 0.125], [0.0, 0.0, 0.0, 0.125]]
    );
    let tree = ruin.tree(1, 3, (FIRST, Some(SECOND)), &[]).unwrap();
    assert_eq!((tree.counted, tree.outcomes), (2, 5));
    let classes = ruin.end().unwrap().classes.list(&|_| true).classes;
    let kinds = Vec::from_iter(classes.iter().map(|it| (it.kind, it.size, it.period)));
    assert_eq!(
        kinds,
        [
            (ClassKind::Absorbing, 1, 1),
            (ClassKind::Transient, 3, 2),
            (ClassKind::Absorbing, 1, 1)
        ]
    );
}

#[test]
fn a_share_is_summed_over_the_classes_that_a_walker_may_end_in() {
    // From state 0, into a cycle of two, or into a pair that is in its first state a quarter of the time.
    let rows = [
        [0, 1, 0, 2, 0],
        [0, 0, 1, 0, 0],
        [0, 1, 0, 0, 0],
        [0, 0, 0, 1, 3],
        [0, 0, 0, 1, 3],
    ];
    assert_answer(
        &mut chain(rows, &[[1, 1, 0, 1, 0]]),
        Measure::Chance(FIRST),
        0,
        None,
        "1/3",
    );
}

#[test]
fn independent_walkers_leave_states_empty() {
    // Each of two walkers is in either state with an even chance.
    let coins = &mut chain([[1, 1], [1, 1]], &[[2, 0], [1, 1]]);
    let empty = finish_in_slices(|budget| {
        Ok(coins
            .occupancy((FIRST, SECOND), 1, false, budget)?
            .expected(1))
    });
    assert_close(empty.to_f64(), 0.5);
}

/// Pólya's urn, with a reward of 1 for each red. A state is the draws so far, and the reds among them.
struct Urn {
    draws: u64,
}

impl Process for Urn {
    type State = (u64, u64);
    type Outcome = u64;

    fn starts(&self) -> Vec<(Self::State, Ratio)> {
        vec![((0, 0), Ratio::CERTAIN)]
    }

    fn stops(&self, state: &Self::State) -> bool {
        state.0 == self.draws
    }

    fn row(&self, &(draws, reds): &Self::State) -> Vec<Way<Self::State>> {
        let way = |reward: u32, ways| Way {
            to: (draws + 1, reds + u64::from(reward)),
            chance: Ratio::new(ways, draws + 2),
            reward,
        };
        vec![way(0, draws - reds + 1), way(1, reds + 1)]
    }

    fn outcome(&self, state: &Self::State) -> u64 {
        state.1
    }

    fn rewards(&self) -> &[Fraction] {
        const { &[Fraction::ZERO, Fraction::ONE] }
    }

    /// So large that the search has to forget its earlier steps.
    fn bytes(_: &Self::State) -> usize {
        1 << 20
    }
}

#[test]
fn the_states_may_differ_from_step_to_step() {
    let mut flow = Flow::<_, Mass<Scaled>>::new(Urn { draws: 20 }, Quantity::DrawStates);
    (0..20).for_each(|_| finish_in_slices(|budget| flow.step(20, budget)));
    assert_all_close(
        &Vec::from_iter(flow.outcomes().iter().map(|it| it.chance.to_f64())),
        &[1.0 / 21.0; 21],
    );

    let mut end = Settling::<_, Scaled>::new(Urn { draws: 4 }, Quantity::DrawStates);
    while !finish_in_slices(|budget| end.go_on(budget)) {}
    assert_eq!(end.outcomes().count(), 5);
    for (&reds, Mass { chance, rewards }) in end.outcomes() {
        assert_all_close(
            &[chance.to_f64(), rewards[0].to_f64()],
            &[0.2, 0.2 * reds as f64],
        );
    }
}
