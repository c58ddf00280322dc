//! The core's short cuts, on boards that are large enough to take them, against plain stepping.

use crate::input::link::Link;
use crate::number::Scaled;
use crate::walk::{Question, Walk, WalkSolver};
use crate::work::{Budget, finish, finish_in_slices};

fn walk(link: &str) -> Walk {
    Question::read(&Link::split(link).unwrap()).unwrap().1
}

#[track_caller]
fn assert_close(ours: Scaled, known: Scaled, link: &str) {
    let is_close = known.mantissa > 0.0 && (ours.over(known).to_f64() - 1.0).abs() < 1e-9;
    assert!(is_close || ours == known, "{link}: {ours:?} for {known:?}");
}

fn answer(link: &str) -> Scaled {
    let (walk, mut solver) = (walk(link), WalkSolver::default());
    finish_in_slices(|budget| solver.answer(&walk, budget)).into()
}

#[test]
fn strides_give_what_steps_give_on_both_sides_of_the_first() {
    for rules in [
        "n=6&piece=king",
        "n=6&piece=king&ask=time",
        "n=6&piece=step&edge=avoid&ask=at&to=5,5",
        "n=40&h=1&moves=1,0,9;-1,0,1&edge=stay&ask=at&to=0,0",
        "map=F...O&x=2&moves=1,0,1;-1,0,2&rest=999/1000&ask=flag",
        "n=9&h=1&moves=1,0,999;0,0,1",
    ] {
        let link = |k: usize| format!("#/knight?x=0&y=0&{rules}&k={k}");
        let steps = finish(|budget| WalkSolver::default().series(&walk(&link(20_001)), budget))
            .unwrap()
            .answers();
        for k in [2047, 2048, 2049, 2304, 20_000, 20_001] {
            assert_close(answer(&link(k)), steps[k], &link(k));
        }
    }
}

#[test]
fn the_end_of_a_board_that_is_cut_many_times_is_its_far_future() {
    let map = "....O...........-................-..XXXXXX..F.....-................-.........XXXXX..-..O.............-................-......F........O";
    for rules in [
        format!("map={map}&piece=king&edge=avoid&ask=flag"),
        format!("map={map}&moves=2,1,3;-1,0,2;0,-3,1&edge=wrap&ladders=1,0,14,7&ask=time"),
        "n=14&moves=1,0,9;-1,0,1;0,1,5;0,-1,1&edge=stay&ask=at&to=0,0".into(),
    ] {
        let link = |k: &str| format!("#/knight?x=0&y=0&{rules}&k={k}");
        assert_close(answer(&link("inf")), answer(&link("2000")), &rules);
    }
}

#[test]
fn a_large_board_has_the_shares_that_balance_says_however_tiny() {
    // Each square's share is in proportion to its moves: 3 in a corner, 5 on an edge, and 8 inside.
    let king = "#/knight?n=100&x=0&y=0&piece=king&edge=avoid&k=inf&ask=return";
    assert_close(
        answer(king),
        Scaled::ONE * ((12.0 + 5.0 * 392.0 + 8.0 * 9604.0) / 3.0),
        king,
    );
    // Each column has 999 times the share of the one before, and so has each row.
    let drift =
        "#/knight?n=70&x=0&y=0&moves=1,0,999;-1,0,1;0,1,999;0,-1,1&edge=stay&k=inf&ask=at&to=0,0";
    let first = (0..70).fold(Scaled::ONE * 998.0, |share, _| {
        (share * (1.0 / 999.0)).lifted()
    });
    assert_close(answer(drift), first * first, drift);
}

#[test]
fn moves_too_long_for_the_memory_are_refused_before_any_work() {
    let walk = walk("#/knight?n=256&moves=7,1,1;-7,2,1;1,7,1;-2,-7,1;0,1,1&k=inf&ask=time");
    let refusal = finish(|_| WalkSolver::default().answer(&walk, &mut Budget::new(1))).unwrap_err();
    assert!(refusal.to_string().contains("4,096 squares"), "{refusal}");
}
