//! The answer: after k draws or in the end, as a float or a fraction.

use super::totals::Totals;
use crate::draws::model::Drawing;
use crate::draws::statement::Draws;
use crate::error::{Cause, Error, Quantity};
use crate::markov::search::{Flow, Mass, Number, Settling};
use crate::markov::{ExactChance, Series};
use crate::number::{Decimal, Quotient, Scaled};
use crate::work::{Budget, Cached, Caches, Progress, Stop};

/// A few seconds, in units of a budget.
const MOST_WORK_ON_A_FRACTION: u64 = 4_000_000_000;

#[derive(Default)]
pub(crate) struct DrawsSolver(pub(super) Caches);

/// The totals of the steps so far, where those are wanted.
struct Steps<N: Number>(Flow<Drawing, Mass<N>>, Vec<Totals<N>>);

impl<N: Number> Cached for Steps<N> {
    fn bytes(&self) -> usize {
        self.0.bytes()
    }
}

/// Work that is refused gives its memory back.
impl<N: Number> Cached for Result<Settling<Drawing, N>, Error> {
    fn bytes(&self) -> usize {
        self.as_ref().map_or(0, Settling::bytes)
    }
}

fn totals_now<N: Number>(flow: &Flow<Drawing, Mass<N>>, draws: &Draws) -> Totals<N> {
    let masses = flow.outcomes();
    Totals::new(
        draws,
        (0..masses.len()).map(|it| flow.outcome(it)).zip(&masses),
        None,
    )
}

fn check_work(work: u64, limit: Quantity) -> Result<(), Cause> {
    match limit == Quantity::ExactStates && work > MOST_WORK_ON_A_FRACTION {
        true => limit.check(usize::MAX).map(drop),
        false => Ok(()),
    }
}

/// Nothing if the work is refused, as an extra may be where the answer is not.
pub(super) fn if_possible<T>(work: Progress<T>) -> Progress<Option<T>> {
    match work {
        Err(Stop::Refused(_)) => Ok(None),
        work => work.map(Some),
    }
}

impl DrawsSolver {
    pub(super) fn totals(
        &mut self,
        draws: &Draws,
        budget: &mut Budget,
    ) -> Progress<Totals<Scaled>> {
        self.totals_in(0, draws, budget)
    }

    /// Slot 0 is for the problem on screen. The others are for its relatives, which get less memory.
    pub(super) fn totals_in(
        &mut self,
        slot: u32,
        draws: &Draws,
        budget: &mut Budget,
    ) -> Progress<Totals<Scaled>> {
        let limit = if slot == 0 {
            Quantity::DrawStates
        } else {
            Quantity::ShownStates
        };
        match draws.k {
            Some(k) => Ok(self.steps(slot, limit, draws, k, budget)?[k].clone()),
            None => self.in_the_end(slot, limit, draws, budget),
        }
    }

    fn steps(
        &mut self,
        slot: u32,
        limit: Quantity,
        draws: &Draws,
        k: usize,
        budget: &mut Budget,
    ) -> Progress<&[Totals<Scaled>]> {
        let key = draws.with_k(None);
        let begin = || Steps(Flow::new(Drawing::of_answer(draws), limit), Vec::new());
        let Steps(flow, totals) = self.0.among(slot, 1, key, begin);
        while totals.len() <= k {
            if !totals.is_empty() {
                flow.step(k, budget)?;
            }
            budget.charge(200 + 60 * flow.stopped().len() as u64);
            totals.push(totals_now(flow, draws));
        }
        Ok(&totals[..=k])
    }

    fn in_the_end<N: Number>(
        &mut self,
        slot: u32,
        limit: Quantity,
        draws: &Draws,
        budget: &mut Budget,
    ) -> Progress<Totals<N>> {
        if draws.until.is_none() && draws.bags.back > 0 {
            return Ok(Totals::new(draws, [].into_iter(), Some(&N::of(&1.into()))));
        }
        let begin = || Ok(Settling::<_, N>::new(Drawing::of_answer(draws), limit));
        let kept = self.0.among(slot, 1, draws.clone(), begin);
        let settling = kept
            .as_mut()
            .map_err(|it: &mut Error| Stop::Refused(it.clone()))?;
        let mut finish = || {
            while !settling.go_on(budget)? {
                check_work(settling.work, limit)?;
            }
            Ok(Totals::new(
                draws,
                settling.outcomes(),
                Some(settling.never()),
            ))
        };
        let totals = finish();
        if let Err(Stop::Refused(error)) = &totals {
            *kept = Err(error.clone());
        }
        totals
    }

    /// As the command prints it.
    pub(crate) fn printed(&mut self, draws: &Draws, budget: &mut Budget) -> Progress<String> {
        Ok(self
            .totals(draws, budget)?
            .answer(draws)
            .map_or("none".into(), |it| it.to_string()))
    }

    /// Where there is no answer, it has NaN.
    pub(crate) fn series(&mut self, draws: &Draws, budget: &mut Budget) -> Progress<Series> {
        let steps = self.steps(
            0,
            Quantity::DrawStates,
            draws,
            draws.k.ok_or(Cause::NoSteps)?,
            budget,
        )?;
        Ok(steps
            .iter()
            .map(|it| it.answer(draws).unwrap_or(Decimal::from(f64::NAN)))
            .collect())
    }

    pub(crate) fn exact(&mut self, draws: &Draws, budget: &mut Budget) -> Progress<ExactChance> {
        let limit = Quantity::ExactStates;
        let Some(k) = draws.k else {
            let totals = self.in_the_end::<Quotient>(0, limit, draws, budget)?;
            return Ok(ExactChance::of(totals.fraction(draws)));
        };
        let begin = || Steps::<Quotient>(Flow::new(Drawing::of_answer(draws), limit), Vec::new());
        let Steps(flow, _) = self.0.get(draws.with_k(None), begin);
        if flow.steps > k {
            *flow = begin().0;
        }
        while flow.steps < k {
            check_work(flow.work, limit)?;
            flow.step(k, budget)?;
        }
        Ok(ExactChance::of(totals_now(flow, draws).fraction(draws)))
    }
}
