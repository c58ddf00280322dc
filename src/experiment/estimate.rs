//! Estimates with 95% intervals. Each kind of score has a method that covers the truth at least 93%
//! of the time, and where there are too few runs for that, there is no interval.

use serde::Serialize;
use tsify::Tsify;

use super::scores::Scores;

/// A normal variable lies within this many standard deviations of its mean 95% of the time.
const Z: f64 = 1.959_963_984_540_054;
/// Wilson's interval is too narrow until each outcome has come up this often.
const FEWEST_OF_EACH: u32 = 15;
/// Below this variance, most runs have the same count, and Student's interval is too narrow.
const LEAST_VARIANCE: f64 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub(crate) struct Estimate {
    pub(crate) value: f64,
    pub(crate) interval: Option<Interval>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub(crate) struct Interval {
    pub(crate) low: f64,
    pub(crate) high: f64,
}

/// What a run's score is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Scoring {
    /// 1 if the event happened, and otherwise 0.
    Event,
    /// How many of so many things, each of which adds at most 1.
    Count { out_of: usize },
    /// Any other number. A sample cannot tell that it has missed some rare runs of a very different
    /// score, so the kurtosis of all runs has to say when there are enough.
    Amount {
        kurtosis: Option<f64>,
        least: f64,
        most: f64,
    },
}

impl Scoring {
    /// How many runs an interval needs, if any number will do.
    pub(super) fn fewest_runs(self) -> Option<f64> {
        match self {
            Self::Amount { kurtosis, .. } => kurtosis.map(|it| (15.0 + 6.0 * it).round()),
            _ => Some(2.0),
        }
    }

    pub(super) fn estimate(self, scores: &Scores) -> Estimate {
        let (value, runs) = (scores.mean(), f64::from(scores.runs));
        let has_enough = self.fewest_runs().is_some_and(|fewest| runs >= fewest);
        let interval = has_enough.then(|| match self {
            Self::Event => Interval::of_chance(scores.total as u32, scores.runs),
            Self::Count { out_of } => {
                let margin = margin_of_count(scores);
                Interval::around(value, [margin, margin], [0.0, out_of as f64])
            }
            Self::Amount { least, most, .. } => {
                // The first term of Cornish and Fisher's series, added to the side of the long tail.
                let lean = scores.skew() * (2.0 * Z * Z + 1.0) / (6.0 * runs);
                let margin = student_margin(scores);
                Interval::around(
                    value,
                    [margin - lean.min(0.0), margin + lean.max(0.0)],
                    [least, most],
                )
            }
        });
        Estimate { value, interval }
    }
}

impl Interval {
    fn around(value: f64, [below, above]: [f64; 2], [least, most]: [f64; 2]) -> Self {
        Self {
            low: (value - below).max(least),
            high: (value + above).min(most),
        }
    }

    /// Wilson's interval, widened to Clopper and Pearson's while one outcome is rare.
    fn of_chance(hits: u32, runs: u32) -> Self {
        if hits > runs - hits {
            let Self { low, high } = Self::of_chance(runs - hits, runs);
            let (low, high) = (1.0 - high, 1.0 - low);
            return Self { low, high };
        }
        let (x, n) = (f64::from(hits), f64::from(runs));
        let centre = (x + Z * Z / 2.0) / (n + Z * Z);
        let margin = Z * (x * (1.0 - x / n.max(1.0)) + Z * Z / 4.0).sqrt() / (n + Z * Z);
        let (low, high) = (centre - margin, centre + margin);
        match hits {
            FEWEST_OF_EACH.. => Self { low, high },
            _ => Self {
                low: hits
                    .checked_sub(1)
                    .map_or(0.0, |fewer| low.min(chance_with(fewer, runs, 0.975))),
                high: high.max(chance_with(hits, runs, 0.025)),
            },
        }
    }

    pub(super) fn covers(self, truth: f64) -> bool {
        (self.low..=self.high).contains(&truth)
    }
}

/// The chance of a hit with which at most `hits` in `runs` have this `probability`, by bisection.
fn chance_with(hits: u32, runs: u32, probability: f64) -> f64 {
    let at_most = |chance: f64| {
        let mut term = (f64::from(runs) * (-chance).ln_1p()).exp();
        let mut sum = term;
        for hit in 0..hits {
            term *= f64::from(runs - hit) / f64::from(hit + 1) * chance / (1.0 - chance);
            sum += term;
        }
        sum
    };
    let (mut low, mut high) = (0.0, 1.0);
    for _ in 0..60 {
        let middle = (low + high) / 2.0;
        *if at_most(middle) > probability {
            &mut low
        } else {
            &mut high
        } = middle;
    }
    high
}

/// Student's margin. Where the counts hardly vary, it is at least that of a Poisson total.
fn margin_of_count(scores: &Scores) -> f64 {
    let (runs, variance) = (f64::from(scores.runs), scores.variance());
    let poisson = (Z * Z / 2.0 + Z * (runs * variance + Z * Z / 4.0).sqrt()) / runs;
    match variance {
        ..LEAST_VARIANCE => student_margin(scores).max(poisson),
        _ => student_margin(scores),
    }
}

/// Student's t at 97.5% is tabulated for the first few degrees of freedom, then by Fisher's series.
fn student_margin(scores: &Scores) -> f64 {
    const FIRST: [f64; 6] = [12.706, 4.303, 3.182, 2.776, 2.571, 2.447];
    let v = f64::from(scores.runs - 1);
    let series = Z + 2.372 / v + 2.822 / (v * v) + 2.556 / (v * v * v);
    let t = FIRST.get(scores.runs as usize - 2).unwrap_or(&series);
    t * (scores.variance() / f64::from(scores.runs)).sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn assert_interval(interval: Interval, low: f64, high: f64) {
        let close = (interval.low - low).abs() < 1e-3 && (interval.high - high).abs() < 1e-3;
        assert!(close, "{interval:?}");
    }

    fn of_counts(counts: &[u64]) -> Option<Interval> {
        let mut scores = Scores::default();
        counts.iter().for_each(|&count| scores.add(count as f64));
        Scoring::Count { out_of: 4 }.estimate(&scores).interval
    }

    #[test]
    fn a_chance_gets_wilsons_interval_or_a_wider_exact_one() {
        assert_interval(Interval::of_chance(50, 100), 0.4038, 0.5962);
        assert_interval(Interval::of_chance(0, 100), 0.0, 0.0370);
        assert_interval(Interval::of_chance(0, 10), 0.0, 0.3085);
        assert_interval(Interval::of_chance(9, 10), 0.5550, 0.9975);
    }

    /// Coverage is least just outside the end of some interval, so those chances are all that matter.
    #[test]
    fn whatever_the_chance_93_percent_of_intervals_cover_it() {
        for runs in (2..=160).chain([500]) {
            let all: Vec<_> = (0..=runs).map(|it| Interval::of_chance(it, runs)).collect();
            for chance in all[1..].iter().map(|it| it.low - 1e-12) {
                let (mut log, mut covered) = (f64::from(runs) * (-chance).ln_1p(), 0.0);
                for (hits, interval) in (0..).zip(&all) {
                    covered += f64::from(interval.covers(chance)) * log.exp();
                    log += (f64::from(runs - hits) / f64::from(hits + 1)).ln();
                    log += (chance / (1.0 - chance)).ln();
                }
                assert!(covered >= 0.93, "{covered} for {chance} in {runs} runs");
            }
        }
    }

    #[test]
    fn a_count_gets_students_interval() {
        // The standard error is 1/3, and t is 2.262.
        let interval = of_counts(&[1, 3].repeat(5)).unwrap();
        assert_interval(interval, 2.0 - 0.754, 2.0 + 0.754);
    }

    #[test]
    fn runs_that_all_agree_do_not_claim_certainty() {
        assert_interval(of_counts(&[2; 10]).unwrap(), 2.0 - 0.384, 2.0 + 0.384);
    }

    #[test]
    fn one_run_has_no_interval() {
        assert_eq!([of_counts(&[]), of_counts(&[2])], [None, None]);
    }
}
