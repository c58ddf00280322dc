//! A class's runs as one experiment, with each student's own estimate beside it.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::estimate::{Estimate, Scoring};
use super::plan::{Plan, Repeats, check_runs};
use super::scores::Scores;
use super::tally::{Tally, Trial};
use crate::number::Decimal;
use crate::work::{Budget, Caches, Progress, part_of};

/// What one student adds: seeded runs, and the scores of runs with real dice.
#[derive(Clone, Deserialize, Tsify)]
pub(crate) struct Contribution {
    plan: Plan,
    scores: Vec<f64>,
}

#[derive(Serialize, Tsify)]
pub(crate) struct Pool {
    /// Those that count, and the estimate from all of them.
    runs: u32,
    estimate: Estimate,
    /// Of each student who has a run that counts. Where there is no interval, none has missed.
    each: Repeats,
    truth: Option<Decimal>,
}

impl Scoring {
    /// Whether a run could have this score.
    fn allows(self, score: f64) -> bool {
        match self {
            Self::Event => score == 0.0 || score == 1.0,
            Self::Count { out_of } => (0.0..=out_of as f64).contains(&score),
            Self::Amount { least, most, .. } => {
                score.abs() < 1e15 && (least..=most).contains(&score)
            }
        }
    }
}

impl Pool {
    pub(crate) fn of<T: Trial + Clone + PartialEq + 'static>(
        class: &[Contribution],
        (trial, scoring): (T, Scoring),
        truth: Option<Decimal>,
        caches: &mut Caches,
        budget: &mut Budget,
    ) -> Progress<Self> {
        check_runs(&trial, class.iter().map(|it| it.plan.runs as u64).sum())?;
        let tallies = caches.get(trial.clone(), Vec::new);
        Self::gather(
            class,
            &|| Box::new(trial.clone()),
            (scoring, truth),
            tallies,
            budget,
        )
    }

    fn gather(
        class: &[Contribution],
        trial: &dyn Fn() -> Box<dyn Trial>,
        (scoring, truth): (Scoring, Option<Decimal>),
        tallies: &mut Vec<(u32, Tally)>,
        budget: &mut Budget,
    ) -> Progress<Self> {
        let (mut all, mut estimates) = (Scores::default(), Vec::new());
        for (done, Contribution { plan, scores }) in class.iter().enumerate() {
            let known = tallies
                .iter()
                .position(|it| it.0 == plan.seed && it.1.runs() <= plan.runs);
            let tally = match known {
                Some(at) => &mut tallies[at].1,
                None => {
                    &mut tallies
                        .push_mut((plan.seed, Tally::new(trial(), scoring, plan.seed, 1)))
                        .1
                }
            };
            part_of(tally.run_to(plan.runs, budget), done, class.len())?;
            let mut own = Scores::default();
            own.join(&tally.scores);
            scores
                .iter()
                .filter(|&&it| scoring.allows(it))
                .for_each(|&it| own.add(it));
            estimates.extend((own.runs > 0).then(|| scoring.estimate(&own)));
            all.join(&own);
        }
        let covers = |it: &Estimate| {
            it.interval
                .zip(truth)
                .is_none_or(|(it, truth)| it.covers(truth.to_f64()))
        };
        let each = Repeats {
            covers: estimates.iter().map(covers).collect(),
            estimates,
            margin: None,
        };
        Ok(Self {
            runs: all.runs,
            estimate: scoring.estimate(&all),
            each,
            truth,
        })
    }
}
