//! The heat of each state, and the answer.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::solver::ChainSolver;
use crate::board::{Size, SquareValues};
use crate::chain::model::LOST;
use crate::chain::statement::ChainProblem;
use crate::error::Cause;
use crate::experiment::most_runs;
use crate::heat::{Heatmap, History, ScaleChoice};
use crate::input::link::{Link, choice};
use crate::markov::{Label, Measure};
use crate::number::{Decimal, Scaled};
use crate::work::{Budget, Progress};

/// What the states show.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum ChainView {
    /// The chance of being in each. One that has reached its target is counted there.
    Position,
    /// The answer from each.
    #[serde(rename = "survival")]
    EachStart,
    /// The chance of being in each, given that it is in none that is lost.
    Survivors,
}

impl ChainView {
    pub(crate) fn of(link: &Link) -> Result<Self, Cause> {
        let views = [
            ("position", Self::Position),
            ("survival", Self::EachStart),
            ("survivors", Self::Survivors),
        ];
        Ok(link
            .read("view", |it| choice(it, &views))?
            .unwrap_or(Self::Position))
    }
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ChainFrame {
    /// One row, with a place for each state.
    heatmap: Heatmap,
    answer: Decimal,
    /// The answer as the command prints it.
    printed: String,
    /// The chance of being in a state that is lost.
    lost: Decimal,
    most_runs: usize,
}

impl ChainSolver {
    pub(crate) fn frame(
        &mut self,
        problem: &ChainProblem,
        view: ChainView,
        scale: ScaleChoice,
        budget: &mut Budget,
    ) -> Progress<ChainFrame> {
        let answer = self.answer(problem, budget)?;
        let lost = match problem.model.lost.contains(&true) {
            true => self.at_start(problem, Measure::Chance(LOST), budget)?,
            false => Scaled::ZERO,
        };
        Ok(ChainFrame {
            most_runs: most_runs(&self.runs(problem, budget)?),
            heatmap: self.heatmap(problem, view, scale, budget)?,
            printed: answer.to_string(),
            lost: lost.into(),
            answer,
        })
    }

    /// A number for each state.
    pub(super) fn values(
        &mut self,
        problem: &ChainProblem,
        view: ChainView,
        budget: &mut Budget,
    ) -> Progress<Vec<Scaled>> {
        let (model, (origin, k)) = (&problem.model, problem.origin());
        let (measure, k) = match view {
            ChainView::EachStart => (problem.measure(), problem.steps()),
            _ => (Measure::Distribution(Label::State(origin)), k),
        };
        let values = self.chain(model).values(measure, k, budget)?;
        let is_left_out = |state: usize| view == ChainView::Survivors && model.lost[state];
        Ok((0..model.count())
            .map(|it| {
                if is_left_out(it) {
                    Scaled::ZERO
                } else {
                    values.at(it)
                }
            })
            .collect())
    }

    pub(crate) fn grid(
        &mut self,
        problem: &ChainProblem,
        view: ChainView,
        budget: &mut Budget,
    ) -> Progress<SquareValues> {
        let values = self.values(problem, view, budget)?;
        let grid = SquareValues::of_scaled(Size::new(values.len(), 1), |it| values[it.x]);
        Ok(if view == ChainView::Survivors {
            grid.shares()
        } else {
            grid
        })
    }

    fn heatmap(
        &mut self,
        problem: &ChainProblem,
        view: ChainView,
        scale: ScaleChoice,
        budget: &mut Budget,
    ) -> Progress<Heatmap> {
        let grid = self.grid(problem, view, budget)?;
        let is_time = view == ChainView::EachStart && problem.is_a_count();
        let finite = grid
            .size
            .squares()
            .map(|it| grid.at(it).to_f64())
            .filter(|it| it.is_finite());
        let ceiling = match problem.steps() {
            Some(k) if is_time => k.max(1) as f64,
            _ => finite.fold(1.0, f64::max),
        };
        Ok(Heatmap::with_plain_zeros(grid, scale, ceiling, |_| is_time))
    }

    pub(crate) fn history(
        &mut self,
        problem: &ChainProblem,
        view: ChainView,
        scale: ScaleChoice,
        budget: &mut Budget,
    ) -> Progress<History> {
        let (stride, count) = History::shape(problem.steps().ok_or(Cause::NoSteps)?);
        let (model, key, rows) = (
            &problem.model,
            (problem.ask, view, scale, stride),
            Vec::<Heatmap>::new,
        );
        for done in self.chain(model).caches.get(key, rows).len()..count {
            let row = self.heatmap(&problem.with_k(Some(done * stride)), view, scale, budget)?;
            self.chain(model).caches.get(key, rows).push(row);
            budget.spend(20_000, done as u64, count as u64)?;
        }
        Ok(History::new(
            stride,
            &self.chain(model).caches.get(key, rows)[..count],
        ))
    }
}
