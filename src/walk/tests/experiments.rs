//! An experiment estimates the number that it stands beside, and its intervals keep their word.

use std::f64::consts::FRAC_PI_4;

use super::*;
use crate::experiment::Fate;
use crate::work::Stop;

const CORNER: &str = "#/knight?n=8&x=0&y=0";
const WEATHER: &str = "#/knight?matrix=1/2,1/4,1/4;1/2,0,1/2;1/4,1/4,1/2&x=0";
/// Half of the runs reach the flag at once, and the others are trapped.
const FORK: &str = "#/knight?matrix=0,1/2,1/2;0,1,0;0,0,1&map=..F&k=inf&x=0";

fn tried(link: &str, runs: usize) -> ObservedSample {
    observed(&linked(link), 7, runs)
}

#[test]
fn long_runs_go_on_to_their_end() {
    let ruin = format!("map=O{}F&moves=1,0,1;-1,0,1&x=100", ".".repeat(199));
    let maze = format!(
        "map={}F{}",
        ".".repeat(31),
        format!("-{}", ".".repeat(32)).repeat(31)
    );
    for (problem, runs, truth) in [
        (format!("{ruin}&ask=flag"), 300, 0.5),
        ("n=200&h=1&moves=1,0,1;-1,0,1&x=100".into(), 100, 0.0),
        (
            format!("{maze}&piece=step&edge=avoid&x=0&y=0&ask=flag"),
            100,
            1.0,
        ),
        (
            "n=32&piece=step&edge=avoid&x=0&y=0&ask=return".into(),
            3000,
            1984.0,
        ),
    ] {
        let found = tried(&format!("#/knight?k=inf&{problem}"), runs);
        assert_close(found.truth.unwrap().to_f64(), truth);
        let interval = found.seen.estimate.interval.unwrap();
        assert!(interval.low <= truth && truth <= interval.high, "{problem}");
        assert_eq!((found.stand_in, found.seen.noted.trapped), (None, 0));
    }
}

#[test]
fn what_no_run_can_show_has_a_stand_in_with_its_own_exact_value() {
    let early = Some(StandIn::EarlyShare { moves: 1000 });
    for (link, stand_in, truth) in [
        (format!("{FORK}&ask=time"), Some(StandIn::Stops), 0.5),
        (format!("{FORK}&ask=at&to=1,0"), None, 0.5),
        (format!("{CORNER}&k=inf&ask=at&to=3,3"), None, 0.0),
        // The chances of fine weather are (1 − (−1/4)ᵏ) / 5.
        (
            format!("{WEATHER}&k=inf&ask=at&to=1,0"),
            early,
            0.2 + 0.04 / 1000.0,
        ),
        // On 3 × 3 a knight visits a corner 1 / (1 − r) times, where the ring of eight gives this r.
        (
            "#/knight?n=3&x=0&y=0&ask=return".into(),
            Some(StandIn::ComesBack),
            1.0 - 8.0
                / (0..8)
                    .map(|j| 1.0 / (1.0 - (f64::from(j) * FRAC_PI_4).cos() / 4.0))
                    .sum::<f64>(),
        ),
        ("#/knight?n=65&ask=return".into(), Some(StandIn::Stops), 1.0),
    ] {
        let found = tried(&link, 2000);
        assert_eq!(found.stand_in, stand_in, "{link}");
        assert_close(found.truth.unwrap().to_f64(), truth);
        let error = (found.seen.estimate.value - truth).abs();
        assert!(
            error <= 4.0 * (truth * (1.0 - truth) / 2000.0).sqrt(),
            "{link}"
        );
    }
}

#[test]
fn a_run_ends_early_only_where_it_is_trapped() {
    let found = tried(&format!("{FORK}&ask=flag"), 100).seen;
    assert!((30..70).contains(&found.noted.trapped));
    assert_eq!(
        found.noted.endings[1].0,
        [0, 100 - found.noted.trapped as i32]
    );
    let (walk, mut solver) = (linked(&format!("{FORK}&ask=flag")), WalkSolver::default());
    let fates: Vec<_> = (0..100)
        .map(|run| film(&mut solver, &walk, 7, run).fate)
        .collect();
    let trapped = fates.iter().filter(|&&it| it == Some(Fate::Trapped));
    assert_eq!(trapped.count(), found.noted.trapped);
}

#[test]
fn a_run_too_long_to_finish_gives_way_and_is_never_counted() {
    let walk = linked("#/knight?map=.F&moves=1,0,1&rest=0.999999999999&k=inf&x=0&ask=flag");
    let (mut solver, plan) = (WalkSolver::default(), Plan { seed: 1, runs: 1 });
    for _ in 0..20 {
        let budget = || Budget::new(100_000);
        let pending = Some(Stop::Pending { done: 0.0 });
        assert_eq!(solver.sample(&walk, plan, &mut budget()).err(), pending);
        assert_eq!(solver.film(&walk, plan, &mut budget()).err(), pending);
        assert_eq!(solver.herd(&walk, 1, &mut budget()).err(), pending);
    }
}

#[test]
fn slicing_an_endless_run_changes_nothing_and_its_film_is_that_run() {
    let walk = linked("#/knight?n=12&piece=step&edge=avoid&x=0&y=0&ask=return");
    let (mut solver, plan) = (WalkSolver::default(), Plan { seed: 3, runs: 40 });
    let sliced = finish_in_slices(|budget| solver.sample(&walk, plan, budget)).seen;
    assert_eq!(sliced, sample(&walk, 3, 40));
    let films = (0..40).map(|run| film(&mut solver, &walk, 3, run));
    let lengths = films.map(|it| it.shots.last().unwrap().step);
    assert_close(lengths.sum::<f64>() / 40.0, sliced.estimate.value);
}

#[test]
fn the_runs_that_an_interval_needs_follow_from_the_kurtosis() {
    // A geometric wait has a kurtosis of 9 + p² / (1 − p), whether it is for a flag or for a return.
    for link in [
        "#/knight?map=.F&moves=0,0,1;1,0,3&x=0&ask=time&k=inf",
        "#/knight?map=.F&moves=0,0,1;1,0,3&x=0&ask=time&k=100",
        "#/knight?matrix=0,1;3/4,1/4&x=0&ask=return",
    ] {
        let fewest = tried(link, 1).seen.fewest_runs.unwrap();
        assert!(
            (fewest - (15.0 + 6.0 * 11.25)).abs() <= 0.5,
            "{link}: {fewest}"
        );
    }
    let [solved, summed] = [64, 65].map(|n| {
        let link = format!("#/knight?n={n}&k=inf&x=32&y=32&ask=time");
        tried(&link, 1).seen.fewest_runs.unwrap()
    });
    assert!((summed / solved - 1.0).abs() < 0.05);
    assert_eq!(
        tried(&format!("{CORNER}&k=1&ask=time"), 1).seen.fewest_runs,
        None
    );
}

/// Tries 4,000 intervals at the fewest runs that show one, and again with more.
#[track_caller]
fn assert_coverage(link: &str) {
    let (walk, fewest) = (
        linked(link),
        tried(link, 1).seen.fewest_runs.unwrap() as usize,
    );
    assert!(repeats(&walk, 1, fewest - 1).covers.is_empty(), "{link}");
    for runs in [fewest, fewest + 8, fewest + 38] {
        let covers = (0..40).flat_map(|seed| repeats(&walk, seed, runs).covers);
        let covered = covers.filter(|&covers| covers).count();
        assert!(
            covered >= 3720,
            "{link}: {covered} of 4,000 with {runs} runs"
        );
    }
}

#[test]
fn intervals_for_chances_cover_93_percent() {
    for link in [
        format!("{CORNER}&k=3"),
        format!("{CORNER}&k=12"),
        format!("{CORNER}&k=2&ask=at&to=0,0"),
        format!("{CORNER}&ask=return"),
        format!("{FORK}&ask=flag"),
        format!("{FORK}&ask=time"),
        "#/knight?n=3&h=1&moves=1,0,2;-1,0,1&edge=stay&x=0&k=inf&ask=at&to=0,0".into(),
    ] {
        assert_coverage(&link);
    }
}

#[test]
fn intervals_for_numbers_of_moves_cover_93_percent() {
    for link in [
        format!("{CORNER}&k=2&ask=time"),
        format!("{CORNER}&k=inf&ask=time"),
        "#/knight?n=8&x=4&y=4&k=3&ask=time".into(),
        "#/knight?map=.F&moves=0,0,5;1,0,1&x=0&k=inf&ask=time".into(),
        "#/knight?n=4&piece=step&edge=avoid&x=0&y=0&ask=return".into(),
        // One run in fifty is long, and a small sample cannot know that.
        "#/knight?n=2&h=1&moves=0,0,49;1,0,1&edge=wrap&x=0&ask=return".into(),
    ] {
        assert_coverage(&link);
    }
}

#[test]
fn intervals_for_empty_squares_cover_93_percent() {
    for robots in [
        "n=2&k=1",
        "n=3&k=5",
        "n=5&k=2",
        "n=4&k=1&rest=49/50",
        "n=4&k=1&rest=9/10",
        "n=6&k=4&robots=0,0,1;2,2,1",
    ] {
        assert_coverage(&format!("#/robots?{robots}"));
    }
}

#[test]
fn a_films_die_shows_all_its_faces_alike() {
    let walk = linked("#/knight?map=.F&moves=0,0,5;1,0,1&x=0&k=1&ask=flag");
    let (mut solver, mut fifths) = (WalkSolver::default(), [0; 5]);
    for run in 0..2000 {
        fifths[(5.0 * film(&mut solver, &walk, 1, run).shots[1].face) as usize] += 1;
    }
    assert!(
        fifths.iter().all(|it| (340..460).contains(it)),
        "{fifths:?}"
    );
}
