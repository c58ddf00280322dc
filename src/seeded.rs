//! For property tests, which try the same cases on every run.

use proptest::test_runner::{Config, RngSeed};

pub(crate) fn cases(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1726),
        failure_persistence: None,
        ..Config::default()
    }
}

/// Equal to eleven digits. Only 0 is close to 0.
#[track_caller]
pub(crate) fn assert_close(ours: f64, theirs: f64) {
    assert!(
        (ours - theirs).abs() <= 1e-11 * theirs.abs(),
        "{ours} is not {theirs}"
    );
}

#[track_caller]
pub(crate) fn assert_all_close(ours: &[f64], theirs: &[f64]) {
    assert_eq!(ours.len(), theirs.len());
    ours.iter()
        .zip(theirs)
        .for_each(|(&ours, &theirs)| assert_close(ours, theirs));
}
