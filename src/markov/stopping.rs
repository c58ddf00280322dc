//! The stopping time: the chance of stopping on each step.

use serde::Serialize;
use tsify::Tsify;

use super::chain::Chain;
use super::model::{Label, Measure};
use crate::buffer::Floats;
use crate::number::{Decimal, Scaled};
use crate::work::{Budget, Cached, Progress};

/// The steps are followed until this share of the walks that ever stop have done so.
const SHARE_SHOWN: f64 = 0.99;
const FEWEST_STEPS: usize = 8;
const MOST_STEPS: usize = 100_000;
/// A sum of floats that should be exactly a half may fall just short.
const HALF: f64 = 0.5 - 1e-12;

#[derive(Debug, Serialize, Tsify)]
pub(crate) struct Stopping {
    /// For each way to stop, its chance on each step from 0.
    pub(crate) endings: Vec<Floats>,
    /// The chance of stopping after the last of those steps, and of never stopping.
    later: f64,
    pub(crate) never: f64,
    pub(crate) mean: Decimal,
    /// The first step by which half of all walks have stopped: infinite if they never have, and
    /// missing if that is past the last step that is followed.
    pub(crate) median: Option<f64>,
}

struct SoFar {
    /// The chance of being in each state without having stopped before.
    going: Vec<Scaled>,
    /// Each state that is an ending, with that ending's place.
    ends: Vec<(usize, usize)>,
    endings: Vec<Floats>,
    total: f64,
    median: Option<f64>,
}

impl Cached for SoFar {}

impl Chain {
    /// A walk stops where it leaves the set `going`, for one of the `endings`.
    pub(crate) fn stopping(
        &mut self,
        start: usize,
        going: Label,
        endings: &[Label],
        budget: &mut Budget,
    ) -> Progress<Stopping> {
        let (compiled, from) = (self.compiled.clone(), Label::State(start));
        let (model, end) = (&compiled.model, self.end()?);
        let mean = end.values(Measure::Total(going), budget)?[start];
        let shares = end.values(Measure::Distribution(from), budget)?;
        let [stops, never] = [false, true].map(|is_going| {
            let those = (0..model.states()).filter(|&it| model.has(going, it) == is_going);
            those.fold(0.0, |sum, it| sum + shares[it].to_f64())
        });

        let transitions = compiled.transitions();
        let ending = |state| Some((state, endings.iter().position(|&it| model.has(it, state))?));
        let so_far = self.caches.get((start, going), || SoFar {
            going: compiled.values(Some(from)),
            ends: (0..model.states()).filter_map(ending).collect(),
            endings: vec![Floats::default(); endings.len()],
            total: 0.0,
            median: None,
        });
        let SoFar {
            going,
            ends,
            endings,
            total,
            median,
        } = so_far;
        let has_median = stops > 0.5 + 1e-9;
        while let step = endings[0].0.len()
            && (step <= FEWEST_STEPS
                || (*total < SHARE_SHOWN * stops || has_median && median.is_none())
                    && step <= MOST_STEPS)
        {
            budget.spend(2 * transitions.cost(), (1e3 * *total) as u64, 1_000)?;
            endings.iter_mut().for_each(|it| it.0.push(0.0));
            for &(state, ending) in ends.iter() {
                endings[ending].0[step] +=
                    std::mem::replace(&mut going[state], Scaled::ZERO).to_f64();
            }
            *total += endings.iter().map(|it| it.0[step]).sum::<f64>();
            *median = median.or((*total >= HALF).then_some(step as f64));
            transitions.forward(&going.clone(), going);
        }
        Ok(Stopping {
            endings: endings.clone(),
            later: (stops - *total).max(0.0),
            never,
            mean: mean.into(),
            median: median.or((!has_median).then_some(f64::INFINITY)),
        })
    }
}
