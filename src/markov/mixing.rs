//! How near a walker comes to its long-run shares.

use serde::Serialize;
use tsify::Tsify;

use super::chain::Chain;
use super::model::{Label, Measure};
use crate::buffer::Floats;
use crate::number::Scaled;
use crate::work::{Budget, Cached, Progress};

#[derive(Debug, Serialize, Tsify)]
pub(crate) struct Mixing {
    /// Each state's long-run share, from the start. They are a stationary distribution.
    shares: Floats,
    /// The same exactly, if they have been worked out.
    pub(crate) fractions: Option<Vec<String>>,
    /// For each step to k, the total variation distance from them: half the sum of the differences.
    pub(crate) distances: Floats,
}

struct SoFar(Vec<Scaled>, Vec<f64>);

impl Cached for SoFar {}

impl Chain {
    pub(crate) fn mixing(
        &mut self,
        start: Label,
        k: usize,
        budget: &mut Budget,
    ) -> Progress<Mixing> {
        let shares = self.end()?.values(Measure::Distribution(start), budget)?;
        let shares = Vec::from_iter(shares.iter().map(|it| it.to_f64()));
        let transitions = self.compiled.transitions();
        let SoFar(chances, distances) = self.caches.get(start, || {
            SoFar(self.compiled.values(Some(start)), Vec::new())
        });
        while distances.len() <= k {
            budget.spend(2 * transitions.cost(), distances.len() as u64, k as u64)?;
            let gap = |(now, share): (&Scaled, &f64)| (now.to_f64() - share).abs();
            distances.push(chances.iter().zip(&shares).map(gap).sum::<f64>() / 2.0);
            transitions.forward(&chances.clone(), chances);
        }
        Ok(Mixing {
            shares: Floats(shares),
            fractions: None,
            distances: Floats(distances[..=k].to_vec()),
        })
    }
}
