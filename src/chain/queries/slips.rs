//! The answers that known mistakes lead to.

use super::solver::ChainSolver;
use crate::chain::model::ChainModel;
use crate::chain::statement::{ChainAsk, ChainProblem};
use crate::markov::{Label, Measure};
use crate::number::slip::{Slip, Slips};
use crate::number::{Decimal, Scaled};
use crate::work::{Budget, Progress};

/// Nobody takes more steps by hand.
const MOST_STEPS: usize = 100;

impl ChainSolver {
    pub(crate) fn slips(&mut self, problem: &ChainProblem, budget: &mut Budget) -> Progress<Slips> {
        let (model, mut answers) = (&problem.model, Vec::new());
        if !problem.is_a_count() {
            answers.push((
                Slip::Complement,
                Decimal::from(1.0 - self.answer(problem, budget)?.to_f64()),
            ));
        }
        if problem.k.is_none() && problem.ask == ChainAsk::At {
            let targets = model.targets.iter().filter(|&&it| it).count();
            answers.push((
                Slip::EqualShares,
                (targets as f64 / model.count() as f64).into(),
            ));
        } else if problem.ask == ChainAsk::Return {
            answers.push((Slip::EqualShares, (model.count() as f64).into()));
        }
        let Some(k) = problem.steps().filter(|k| (1..=MOST_STEPS).contains(k)) else {
            return Ok(Slips { answers });
        };
        for (slip, k) in [(Slip::MoveTooFew, k - 1), (Slip::MoveTooMany, k + 1)] {
            answers.push((slip, self.answer(&problem.with_k(Some(k)), budget)?));
        }
        if problem.ask == ChainAsk::Time {
            return Ok(Slips { answers });
        }
        let first = self.answer(&problem.with_k(Some(1)), budget)?.to_f64();
        answers.push((
            Slip::Power,
            (0..k)
                .fold(Scaled::ONE, |product, _| (product * first).lifted())
                .into(),
        ));
        let other = ChainProblem {
            model: ChainModel {
                stops: !model.stops,
                ..model.clone()
            },
            ..problem.clone()
        };
        answers.push((Slip::AtForReached, self.answer(&other, budget)?));
        let targets = Vec::from_iter((0..model.count()).filter(|&it| model.targets[it]));
        if let (&[target], (start, 0), false) = (&targets[..], model.origin(), model.stops) {
            let back =
                self.chain(model)
                    .values(Measure::Chance(Label::State(start)), Some(k), budget)?;
            answers.push((Slip::Transposed, back.at(target).into()));
        }
        Ok(Slips { answers })
    }
}
