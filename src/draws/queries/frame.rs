//! The answer, with the picture that goes with it.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::answer::{DrawsSolver, if_possible};
use super::experiment::Runs;
use super::outcomes::OutcomeGrid;
use super::spread::DrawsSpread;
use super::totals::{NoAnswer, Totals};
use crate::draws::statement::Draws;
use crate::experiment::most_runs;
use crate::number::{Decimal, Scaled};
use crate::work::{Budget, Progress};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum DrawsView {
    /// Every outcome, as a grid.
    Outcomes,
    /// A quantity, draw by draw.
    Draws,
    /// What a thousand tries give on average.
    Thousand,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct DrawsAnswer {
    value: Option<Decimal>,
    why_none: Option<NoAnswer>,
    printed: String,
    /// By whether the condition holds, and then by whether the event happens.
    table: Vec<Vec<Decimal>>,
    /// The chance of the event without the condition, and of the condition given the event.
    alone: Decimal,
    reversed: Option<Decimal>,
    are_independent: bool,
    never: Decimal,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct DrawsFrame {
    /// Missing where there are too many states, so that only an experiment can be had.
    pub(crate) answer: Option<DrawsAnswer>,
    /// How many equally likely sequences of draws there are, if they are few.
    sequences: Option<f64>,
    most_runs: usize,
    /// The one that was asked for, if it can be drawn, and otherwise the fitting one.
    view: DrawsView,
    has_outcomes: bool,
    outcomes: Option<OutcomeGrid>,
    pub(crate) spread: Option<DrawsSpread>,
}

impl Totals<Scaled> {
    pub(super) fn alone(&self) -> Scaled {
        let [[a, b], [c, d]] = self.table;
        (b + d).beside(a + c)
    }

    pub(super) fn reversed(&self) -> Option<Scaled> {
        let [[_, b], [_, d]] = self.table;
        ((b + d).mantissa > 0.0).then(|| d.over(b + d).beside(b))
    }

    fn shown(&self, draws: &Draws) -> DrawsAnswer {
        let (value, [[a, b], [c, d]]) = (self.answer(draws), self.table);
        let cell = |own: Scaled, others: Scaled| Decimal::from(own.beside(others));
        let shares = [a * d, b * c].map(|it| it.over(a * d + b * c).to_f64());
        DrawsAnswer {
            value: value.ok(),
            why_none: value.err(),
            printed: value.map_or("none".into(), |it| it.to_string()),
            table: vec![
                vec![cell(a, b + c + d), cell(b, a + c + d)],
                vec![cell(c, a + b + d), cell(d, a + b + c)],
            ],
            alone: self.alone().into(),
            reversed: self.reversed().map(Decimal::from),
            are_independent: (shares[0] - shares[1]).abs() < 1e-12,
            never: if self.never.mantissa > 0.0 {
                self.never.into()
            } else {
                0.0.into()
            },
        }
    }
}

impl DrawsSolver {
    pub(crate) fn frame(
        &mut self,
        draws: &Draws,
        wanted: Option<DrawsView>,
        budget: &mut Budget,
    ) -> Progress<DrawsFrame> {
        let totals = if_possible(self.totals(draws, budget))?;
        let (has_outcomes, is_event) = (draws.axes().is_some(), draws.ask.is_event());
        let is_small = has_outcomes && draws.k <= Some(2) && draws.sequences().is_some();
        let view = match wanted {
            Some(view @ DrawsView::Outcomes) if has_outcomes => view,
            Some(view @ DrawsView::Thousand) if is_event => view,
            Some(view @ DrawsView::Draws) => view,
            _ if is_event && draws.bags.is_picked() && draws.given.is_some() => DrawsView::Thousand,
            _ if is_small => DrawsView::Outcomes,
            _ => DrawsView::Draws,
        };
        let spread = match view == DrawsView::Draws && totals.is_some() {
            true => if_possible(self.spread(draws, budget))?,
            false => None,
        };
        Ok(DrawsFrame {
            most_runs: most_runs(&Runs::new(draws, totals.as_ref())),
            answer: totals.map(|it| it.shown(draws)),
            sequences: draws.sequences().map(|it| it as f64),
            view,
            has_outcomes,
            outcomes: (view == DrawsView::Outcomes)
                .then(|| draws.outcomes())
                .flatten(),
            spread,
        })
    }
}
