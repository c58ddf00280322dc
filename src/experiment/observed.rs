//! A sample, beside the exact value of what it estimates.

use serde::Serialize;
use tsify::Tsify;

use super::tally::Sample;
use crate::heat::Heatmap;
use crate::number::{Decimal, Scaled};

/// The steps whose share in some states stands in for their long-run share.
pub(crate) const EARLY_STEPS: usize = 1000;

/// That share, from the chance of being there at each step from 0.
pub(crate) fn early_share(chances: &[Scaled]) -> Scaled {
    let later = &chances[1..];
    later.iter().fold(Scaled::ZERO, |sum, &it| sum + it) * (1.0 / later.len() as f64)
}

/// What runs observe in place of an answer that no run of finite length can show.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(crate) enum StandIn {
    /// For an infinite mean: the chance that a walk ever stops.
    Stops,
    /// For an infinite mean return time: that it is ever back on its start.
    ComesBack,
    /// For a long-run share: that it is there after a random one of its first moves. That is its
    /// expected share of those moves.
    EarlyShare { moves: usize },
    /// Where runs may go on for ever: the answer with at most so many steps.
    Cut { steps: usize },
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ObservedSample {
    pub(crate) seen: Sample,
    /// Missing where the runs estimate the answer itself.
    pub(crate) stand_in: Option<StandIn>,
    /// The exact value of what they estimate, if it can be had, and that as the command would print it.
    pub(crate) truth: Option<Decimal>,
    pub(crate) printed: Option<String>,
    pub(crate) pictures: Option<SamplePictures>,
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
pub(crate) struct SamplePictures {
    /// Each state's share of the runs, and its chance, on one scale of colours.
    pub(crate) observed: Heatmap,
    pub(crate) exact: Heatmap,
    /// For while the answer is hidden: what was observed, coloured with no help from the theory.
    pub(crate) alone: Heatmap,
}
