//! The core's short cuts, on boards that are large enough to take them, against plain stepping.

use crate::input::link::Link;
use crate::markov::{Measure, Model};
use crate::number::Scaled;
use crate::walk::{Question, Walk, WalkSolver};
use crate::work::{Budget, finish_in_slices};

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

/// The recurrence as a lesson states it. `look` is shown every state's value after each step.
fn step_plainly(walk: &Walk, measure: Measure, mut look: impl FnMut(usize, &[Scaled])) {
    let (model, states) = (&walk.model, 0..walk.model.states());
    let (first, rewards) = <[_; 2]>::from(measure.first_and_reward())
        .map(|label| {
            let value = |state| Scaled::ONE * label.map_or(0, |it| model.value(it, state)) as f64;
            Vec::from_iter(states.clone().map(value))
        })
        .into();
    let steps = |from| {
        model
            .row(from)
            .into_iter()
            .map(move |it| (from, it.0, it.1.to_f64()))
    };
    let (steps, mut values): (_, Vec<Scaled>) = (Vec::from_iter(states.flat_map(steps)), first);
    for k in 1..=walk.k {
        let mut next: Vec<Scaled> = Vec::clone(&rewards);
        for &(from, to, chance) in &steps {
            let (sum, term) = match measure {
                Measure::Distribution(_) => (to, from),
                _ => (from, to),
            };
            next[sum] = next[sum] + values[term] * chance;
        }
        values = next.into_iter().map(Scaled::lifted).collect();
        look(k, &values);
    }
}

/// The answers and the positions on every square, at these values of k, and the chart up to the last.
fn assert_equals_plain_steps(rules: &str, far: &[usize]) {
    let link = format!("#/knight?x=0&y=0&{rules}&k={}", far[far.len() - 1]);
    let (walk, mut solver) = (walk(&link), WalkSolver::default());
    let (asked, start) = (walk.measure().unwrap(), walk.start_state());
    let chart = finish_in_slices(|budget| solver.series(&walk, budget)).answers();
    for measure in [asked, walk.model.position(walk.start)] {
        let mut known = Vec::new();
        step_plainly(&walk, measure, |k, values| {
            if measure == asked {
                assert_close(
                    chart[k],
                    values[start],
                    &format!("{link}, its chart at {k}"),
                );
            }
            known.extend(far.contains(&k).then(|| (k, values.to_vec())));
        });
        // From the farthest down, so that each has to go back.
        for (k, known) in known.iter().rev() {
            let ours = finish_in_slices(|budget| {
                let values = solver.chain(&walk).values(measure, Some(*k), budget)?;
                Ok(Vec::from_iter(
                    (0..walk.model.size().area()).map(|it| values.at(it)),
                ))
            });
            for (state, &ours) in ours.iter().enumerate() {
                assert_close(
                    ours,
                    known[state],
                    &format!("{link}: {measure:?} of {state} at {k}"),
                );
            }
        }
    }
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
        assert_equals_plain_steps(rules, &[2047, 2048, 2049, 2304, 20_000, 20_001]);
    }
}

#[test]
fn leaps_give_what_steps_give_on_both_sides_of_the_first() {
    let open = ["..................."; 8].join("-");
    for rules in [
        "n=18&piece=king".into(),
        "n=400&h=2&moves=1,0,1;0,1,1".into(),
        "n=18&piece=king&ask=time&rest=99/100".into(),
        "n=20&piece=step&edge=avoid&ask=at&to=5,5".into(),
        "n=18&moves=1,0,1;0,1,1;-1,-1,1&edge=wrap&ask=at&to=0,0".into(),
        "n=21&moves=1,0,1;0,1,1;-3,-3,1&edge=wrap&ask=at&to=0,0".into(),
        "n=18&moves=1,0,99;-1,0,1;0,1,2;0,-1,1&edge=stay&ask=at&to=0,0".into(),
        format!(
            "map=F.X................-XXX...........O....-{open}-.......F...........-{open}&piece=step&edge=stay&ask=flag"
        ),
        format!("map={open}-XXXXXXXXXXXXXXXXXXX-.........O.........-{open}&piece=king&edge=avoid"),
    ] {
        assert_equals_plain_steps(&rules, &[2039, 2040, 2041, 4000, 7321]);
    }
}

#[test]
fn a_far_k_takes_little_more_work_than_a_near_one() {
    for rules in [
        "n=64&piece=king",
        "n=200&moves=1,0,1;0,1,1",
        "n=48&piece=step&ask=time",
        "n=40&piece=king&edge=avoid&ask=at&to=9,9",
    ] {
        let slices = |k: usize| {
            let (walk, mut solver) = (
                walk(&format!("#/knight?{rules}&k={k}")),
                WalkSolver::default(),
            );
            (1..)
                .find(|_| solver.answer(&walk, &mut Budget::new(100_000)).is_ok())
                .unwrap()
        };
        let (near, far): (usize, _) = (slices(1000), slices(100_000));
        assert!(far <= 15 * near, "{rules}: {near} and {far}");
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
fn moves_too_long_for_the_memory_are_swept() {
    let rules = "#/knight?n=256&x=9&y=9&moves=7,1,1;-7,2,1;1,7,1;-2,-7,1;0,1,1&ask=time";
    assert_close(
        answer(&format!("{rules}&k=inf")),
        answer(&format!("{rules}&k=2000")),
        rules,
    );
}
