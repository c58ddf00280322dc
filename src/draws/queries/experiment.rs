//! Random runs, and runs by hand, beside the exact answer where there is one.

use serde::Serialize;
use tsify::Tsify;

use super::answer::{DrawsSolver, if_possible};
use super::spread::moments;
use super::totals::Totals;
use crate::draws::run::Run;
use crate::draws::statement::Draws;
use crate::error::{Cause, excerpt};
use crate::experiment::{
    Contribution, Dice, ObservedSample, Plan, Pool, Repeats, Scoring, Seen, StandIn, Trial,
};
use crate::number::{Decimal, Scaled};
use crate::work::{Budget, Cached, Progress};

/// Where drawing may go on for ever, runs answer the question with this k instead.
const CUT: usize = 1_000;
const MOST_SHOWN: usize = 60;
/// Its cube must fit in a float.
const LARGEST_SCORE: f64 = 1e90;

#[derive(Clone, PartialEq)]
pub(super) struct Runs {
    draws: Draws,
    under_way: Option<Run>,
}

impl Runs {
    pub(super) fn new(draws: &Draws, totals: Option<&Totals<Scaled>>) -> Self {
        let is_cut = totals.is_some_and(|it| it.never.mantissa > 0.0);
        Self {
            draws: draws.with_k(draws.k.or(is_cut.then_some(CUT))),
            under_way: None,
        }
    }

    fn finish(&mut self, dice: &mut Dice, budget: &mut Budget) -> Progress<Run> {
        let draws = &self.draws;
        budget.spend(300 + 4 * draws.bags.labels.len() as u64, 0, 1)?;
        let run = self
            .under_way
            .get_or_insert_with(|| Run::begin(draws, dice));
        while !run.is_over(draws) {
            run.draw(draws, dice);
            budget.spend(run.cost(), 0, 1)?;
        }
        Ok(self.under_way.take().expect("it was begun above"))
    }
}

impl Trial for Runs {
    fn steps(&self) -> Option<usize> {
        self.draws.k.map(|k| k.max(1))
    }

    fn run(&mut self, dice: &mut Dice, _: &mut Seen, budget: &mut Budget) -> Progress<Option<f64>> {
        let (run, draws) = (self.finish(dice, budget)?, &self.draws);
        if !run.is_given(draws) {
            return Ok(None);
        }
        let value = run.value(&draws.ask, draws);
        match value.number().ok_or(Cause::NoAverage)?.to_f64() {
            score if score.abs() <= LARGEST_SCORE => Ok(Some(score)),
            _ => Err(Cause::Enormous {
                text: excerpt(&value.to_string()),
            }
            .into()),
        }
    }
}

/// A run, or as much of one as has been made by hand.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Played {
    /// The one that was picked, or whose turn it is, and the weights now in it.
    bag: usize,
    left: Vec<f64>,
    /// Those of the first draws.
    pub(crate) labels: Vec<usize>,
    pub(crate) draws: usize,
    pub(crate) is_over: bool,
    pub(crate) is_given: bool,
    /// 1 or 0 for an event.
    pub(crate) score: Option<f64>,
    subject: String,
}

#[derive(Debug, Serialize, Tsify)]
pub(crate) struct PlayedRuns {
    pub(crate) runs: Vec<Played>,
}

impl Played {
    fn new(run: &Run, draws: &Draws) -> Self {
        Self {
            bag: run.bag,
            left: run.left[run.bag].iter().map(|&it| it as f64).collect(),
            labels: run.labels.iter().take(MOST_SHOWN).copied().collect(),
            draws: run.draws,
            is_over: run.is_over(draws),
            is_given: run.is_given(draws),
            score: run.value(&draws.ask, draws).number().map(|it| it.to_f64()),
            subject: run.value(&draws.subject(), draws).to_string(),
        }
    }
}

struct Showing(Runs, Dice, Vec<Played>);

impl Cached for Showing {}

impl DrawsSolver {
    fn runs(&mut self, draws: &Draws, budget: &mut Budget) -> Progress<Runs> {
        let totals = if draws.k.is_none() {
            if_possible(self.totals(draws, budget))?
        } else {
            None
        };
        Ok(Runs::new(draws, totals.as_ref()))
    }

    /// The runs to make, and the exact value of what they estimate.
    fn aim(
        &mut self,
        draws: &Draws,
        budget: &mut Budget,
    ) -> Progress<((Runs, Scoring), Option<Decimal>)> {
        let runs = self.runs(draws, budget)?;
        let totals = if_possible(self.totals(&runs.draws, budget))?;
        let truth = totals
            .map(|it| it.answer(&runs.draws))
            .transpose()
            .or(Err(Cause::NoAverage))?;
        if draws.ask.is_event() {
            return Ok(((runs, Scoring::Event), truth));
        }
        let bars = if truth.is_some() {
            if_possible(self.bars(&runs.draws, budget))?
        } else {
            None
        };
        let moments = bars.and_then(|it| moments(&it)).filter(|it| it[1] > 0.0);
        let scoring = Scoring::Amount {
            kurtosis: moments.map(|[_, variance, fourth]| fourth / variance / variance),
            least: f64::NEG_INFINITY,
            most: f64::INFINITY,
        };
        Ok(((runs, scoring), truth))
    }

    pub(crate) fn sample(
        &mut self,
        draws: &Draws,
        plan: Plan,
        budget: &mut Budget,
    ) -> Progress<ObservedSample> {
        let (trial, truth) = self.aim(draws, budget)?;
        Ok(ObservedSample {
            stand_in: (trial.0.draws.k != draws.k).then_some(StandIn::Cut { steps: CUT }),
            seen: plan.sample(trial, &mut self.0, budget)?,
            truth,
            printed: truth.map(|it| it.to_string()),
            pictures: None,
        })
    }

    pub(crate) fn pool(
        &mut self,
        draws: &Draws,
        class: Vec<Contribution>,
        budget: &mut Budget,
    ) -> Progress<Pool> {
        let (trial, truth) = self.aim(draws, budget)?;
        Pool::of(&class, trial, truth, &mut self.0, budget)
    }

    pub(crate) fn repeats(
        &mut self,
        draws: &Draws,
        plan: Plan,
        budget: &mut Budget,
    ) -> Progress<Repeats> {
        let (trial, truth) = self.aim(draws, budget)?;
        plan.repeats(trial, truth, &mut self.0, budget)
    }

    /// So many of the runs that follow those of the plan.
    pub(crate) fn played(
        &mut self,
        draws: &Draws,
        plan: Plan,
        count: u8,
        budget: &mut Budget,
    ) -> Progress<PlayedRuns> {
        let runs = self.runs(draws, budget)?;
        let dice_of = |run| Dice::of_run(plan.seed, 0, plan.runs + run);
        let begin = || Showing(runs, dice_of(0), Vec::new());
        let Showing(runs, dice, played) = self.0.get((draws.clone(), plan, count), begin);
        while played.len() < count.into() {
            played.push(Played::new(&runs.finish(dice, budget)?, &runs.draws));
            *dice = dice_of(played.len());
        }
        Ok(PlayedRuns {
            runs: played.clone(),
        })
    }
}

impl Draws {
    /// Each choice is a place in the bag whose turn it is. One that cannot be made is passed over.
    pub(crate) fn by_hand(&self, bag: usize, choices: &[usize]) -> Played {
        let mut run = Run::new(self, bag.min(self.bags.contents.len() - 1));
        for &place in choices {
            if !run.is_over(self) && run.left[run.bag].get(place).is_some_and(|&it| it > 0) {
                run.take(place, self);
            }
        }
        Played::new(&run, self)
    }
}
