//! The chains in hand, and the queries that the Markov core answers with little help.

use num_bigint::BigUint;
use num_integer::Integer;

use crate::chain::model::{BRANCHING, ChainModel, ENDED_IN, ENDED_OUT, GOING, TARGETS};
use crate::chain::statement::ChainProblem;
use crate::error::{Cause, Quantity};
use crate::markov::{
    Chain, ClassList, ExactChance, Kernel, Label, Measure, Model, Series, Stopping, TreeNode,
};
use crate::number::{Decimal, Fraction, Scaled};
use crate::work::{Budget, Progress};

/// Bounds on an exact answer: the bits of its numbers after k steps, those times the table's
/// chances, and its bits in the end.
const MOST_BITS: u64 = 100_000;
const MOST_WORK: u64 = 1_000_000_000;
const MOST_BITS_IN_THE_END: u32 = 2000;
/// A table or a working has fractions for at most so many states and steps, and so long each.
const MOST_IN_FRACTIONS: usize = 13;
const MOST_STEPS_IN_FRACTIONS: usize = 20;
const LONGEST_SHOWN: usize = 11;

struct NoKernel;

impl Kernel for NoKernel {}

/// What is remembered between queries about chains. The one that was used last comes last.
#[derive(Default)]
pub(crate) struct ChainSolver(Vec<(ChainModel, Chain)>);

impl ChainProblem {
    pub(crate) fn check_exact(&self) -> Result<(), Cause> {
        let model = &self.model;
        let dice = (0..model.states()).map(|it| model.row(it)[0].1.out_of);
        let is_quick = match self.steps() {
            Some(k) => {
                let common = dice.fold(BigUint::from(1u8), |common, it| common.lcm(&it.into()));
                let bits = common.bits() * Quantity::ExactMoves.check(k)? as u64;
                let chances: usize = model.rows.iter().map(|it| it.targets.len()).sum();
                bits <= MOST_BITS && bits * chances as u64 <= MOST_WORK
            }
            None => {
                dice.map(|it| it.next_power_of_two().ilog2()).sum::<u32>() <= MOST_BITS_IN_THE_END
            }
        };
        Quantity::ExactStates
            .check(if is_quick { 0 } else { u32::MAX })
            .map(drop)
    }
}

impl ChainSolver {
    /// One more is kept beside it: the same table without its stops, or the one that it is compared with.
    pub(super) fn chain(&mut self, model: &ChainModel) -> &mut Chain {
        let found = self.0.iter().rposition(|it| it.0 == *model);
        let entry = found.map(|at| self.0.remove(at)).unwrap_or_else(|| {
            self.0 = Vec::from_iter(self.0.pop());
            (
                model.clone(),
                Chain::new(Box::new(model.clone()), Box::new(NoKernel)),
            )
        });
        &mut self.0.push_mut(entry).1
    }

    pub(super) fn at_start(
        &mut self,
        problem: &ChainProblem,
        measure: Measure,
        budget: &mut Budget,
    ) -> Progress<Scaled> {
        let (origin, k) = problem.origin();
        Ok(self
            .chain(&problem.model)
            .values(measure, k, budget)?
            .at(origin))
    }

    pub(in crate::chain) fn answer(
        &mut self,
        problem: &ChainProblem,
        budget: &mut Budget,
    ) -> Progress<Decimal> {
        Ok(self.at_start(problem, problem.measure(), budget)?.into())
    }

    /// The answer as the command prints it.
    pub(crate) fn printed(
        &mut self,
        problem: &ChainProblem,
        budget: &mut Budget,
    ) -> Progress<String> {
        Ok(self.answer(problem, budget)?.to_string())
    }

    pub(crate) fn exact(
        &mut self,
        problem: &ChainProblem,
        budget: &mut Budget,
    ) -> Progress<ExactChance> {
        // The check reads the whole table, which is too slow to do in every slice.
        let (chain, (origin, k)) = (self.chain(&problem.model), problem.origin());
        chain
            .caches
            .get(k, || problem.check_exact().err())
            .clone()
            .map_or(Ok(()), Err)?;
        chain.exact(problem.measure(), origin, k, budget)
    }

    /// Some answers exactly and in the table's notation, if the chain is small and they are all short.
    pub(super) fn short(
        &mut self,
        model: &ChainModel,
        asked: &[(Measure, usize)],
        k: Option<usize>,
        budget: &mut Budget,
    ) -> Progress<Option<Vec<String>>> {
        if model.states() > MOST_IN_FRACTIONS || k > Some(MOST_STEPS_IN_FRACTIONS) {
            return Ok(None);
        }
        let as_decimal = model.rows.iter().all(|it| it.is_in_decimals());
        let written = |fraction: String| {
            let decimal = Fraction::read(&fraction).filter(|_| as_decimal);
            Some(decimal.map_or(fraction, |it| it.written())).filter(|it| it.len() <= LONGEST_SHOWN)
        };
        Ok(self
            .chain(model)
            .fractions(asked, k, budget)?
            .into_iter()
            .map(written)
            .collect())
    }

    pub(crate) fn series(
        &mut self,
        problem: &ChainProblem,
        budget: &mut Budget,
    ) -> Progress<Series> {
        let ((origin, lead), k) = (
            problem.model.origin(),
            problem.steps().ok_or(Cause::NoSteps)?,
        );
        let series =
            self.chain(&problem.model)
                .series(problem.measure(), origin, k + lead, budget)?;
        Ok(series.decimals().skip(lead).collect())
    }

    /// The endings are outside the targets, and in them.
    pub(crate) fn stopping(
        &mut self,
        problem: &ChainProblem,
        budget: &mut Budget,
    ) -> Progress<Stopping> {
        let (origin, lead) = problem.model.origin();
        let mut stopping =
            self.chain(&problem.model)
                .stopping(origin, GOING, &[ENDED_OUT, ENDED_IN], budget)?;
        stopping
            .endings
            .iter_mut()
            .for_each(|it| drop(it.0.drain(..lead)));
        stopping.median = stopping.median.map(|it| it - lead as f64);
        Ok(stopping)
    }

    pub(crate) fn classes(
        &mut self,
        problem: &ChainProblem,
        _: &mut Budget,
    ) -> Progress<ClassList> {
        let model = problem.model.unstopped();
        Ok(self
            .chain(&model)
            .end()?
            .classes
            .list(&|state| state < model.count()))
    }

    /// With a mix of starts, the first branches pick the start.
    pub(crate) fn tree(
        &mut self,
        problem: &ChainProblem,
        _unfold: bool,
        _: &mut Budget,
    ) -> Progress<TreeNode> {
        let k = Quantity::TreeMoves.check(problem.steps().unwrap_or(usize::MAX))?;
        let (origin, lead) = problem.model.origin();
        let event: Option<Label> = (!problem.is_a_count()).then_some(TARGETS);
        Ok(self
            .chain(&problem.model)
            .tree(origin, k + lead, (BRANCHING, event), &[])?)
    }
}
