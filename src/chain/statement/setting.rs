//! What the page needs in order to word and draw a chain.

use serde::Serialize;
use tsify::Tsify;

use super::problem::{ChainAsk, ChainProblem};
use crate::error::Cause;
use crate::number::{Fraction, Ratio};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ChainSetting {
    /// The link, without k.
    problem: String,
    /// Infinite in the end.
    k: f64,
    names: Vec<String>,
    /// Each state's weight at the start, and the states that have any.
    weights: Vec<String>,
    starts: Vec<usize>,
    /// The sum of the weights, where they count things such as customers.
    crowd: Option<f64>,
    ask: ChainAsk,
    to: Vec<usize>,
    absorbing: Vec<usize>,
    /// How many pairs of states have a chance above 0.
    arrows: usize,
    rests: bool,
}

/// One way to go from a state.
#[derive(Serialize, Tsify)]
pub(crate) struct ChainArrow {
    to: usize,
    /// On the smallest die that the state's arrows can share.
    chance: Ratio,
    written: String,
}

impl ChainProblem {
    pub(crate) fn setting(&self) -> ChainSetting {
        let Self { model, weights, .. } = self;
        let those =
            |is_in: &dyn Fn(usize) -> bool| (0..model.count()).filter(|&it| is_in(it)).collect();
        let total: Option<f64> = weights.iter().map(|it| Some(it.small()? as f64)).sum();
        ChainSetting {
            problem: self.link(&self.row_texts()),
            k: self.k.map_or(f64::INFINITY, |k| k as f64),
            names: self.names.clone(),
            weights: weights.iter().map(Fraction::written).collect(),
            starts: model.starts().collect(),
            // Weights of 1 only say that the starts are equally likely.
            crowd: total.filter(|_| weights.iter().any(|it| *it > Fraction::ONE)),
            ask: self.ask,
            to: those(&|it| model.targets[it]),
            absorbing: those(&|it| model.is_absorbing(it)),
            arrows: model.rows.iter().map(|it| it.targets.len()).sum(),
            rests: model.rest.ways > 0,
        }
    }

    pub(crate) fn arrows(&self, from: usize) -> Result<Vec<ChainArrow>, Cause> {
        let (model, from) = (self.model.unstopped(), self.check(from)?);
        let (targets, chances): (Vec<_>, Vec<_>) = model.arrows(from).into_iter().unzip();
        let (weights, sides) = Ratio::on_one_die(&chances)?;
        let arrow = |(to, ways)| {
            let chance = Ratio::new(ways, sides);
            ChainArrow {
                to,
                chance,
                written: model.written(from, chance),
            }
        };
        Ok(targets.into_iter().zip(weights).map(arrow).collect())
    }

    pub(in crate::chain) fn check(&self, state: usize) -> Result<usize, Cause> {
        let last = self.model.count() - 1;
        (state <= last)
            .then_some(state)
            .ok_or(Cause::NoSuchState { state, last })
    }
}
