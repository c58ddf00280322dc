//! Powers of the transition matrix.

use super::chain::Chain;
use super::model::{Label, Measure};
use super::transitions::{Transitions, mark_the_certain};
use crate::number::Scaled;
use crate::work::{Budget, Cached, Progress};

type Rows = Vec<Vec<Scaled>>;

/// Pᵏ by squaring, from the highest of k's bits to the lowest, a row at a time.
#[derive(Default)]
struct Power {
    bits_done: u32,
    rows: Rows,
    next: Rows,
}

impl Cached for Power {
    fn bytes(&self) -> usize {
        self.rows.len().pow(2) * size_of::<Scaled>()
    }
}

impl Power {
    fn finish(
        &mut self,
        transitions: &Transitions,
        k: usize,
        budget: &mut Budget,
    ) -> Progress<&Rows> {
        let (states, bits) = (transitions.states(), usize::BITS - k.leading_zeros());
        if self.rows.is_empty() {
            let row =
                |from| Vec::from_iter((0..states).map(|to| Scaled::ONE * f64::from(to == from)));
            self.rows = (0..states).map(row).collect();
        }
        while self.bits_done < bits {
            for row in &self.rows[self.next.len()..] {
                let cost = 3 * (states * states) as u64;
                budget.spend(cost, self.bits_done.into(), bits.into())?;
                let mut squared = vec![Scaled::ZERO; states];
                for (&chance, onward) in row.iter().zip(&self.rows).filter(|it| it.0.mantissa > 0.0)
                {
                    for (sum, &onward) in squared.iter_mut().zip(onward) {
                        *sum = *sum + chance * onward;
                    }
                }
                if k >> (bits - 1 - self.bits_done) & 1 == 1 {
                    transitions.forward(&squared.clone(), &mut squared);
                }
                mark_the_certain(&mut squared);
                self.next.push(squared);
            }
            self.rows = std::mem::take(&mut self.next);
            self.bits_done += 1;
        }
        Ok(&self.rows)
    }
}

impl Chain {
    /// Pᵏ, by rows. In the end, where that may have no limit, it is the average of all the powers.
    pub(crate) fn power(&mut self, k: Option<usize>, budget: &mut Budget) -> Progress<&Rows> {
        let (transitions, slot) = (self.compiled.transitions(), u32::from(k == Some(1)));
        if let Some(steps) = k {
            let power = self.caches.among(slot, 1, k, Power::default);
            return power.finish(&transitions, steps, budget);
        }
        let (done, states) = (
            self.caches.get(k, Power::default).rows.len(),
            transitions.states(),
        );
        for from in done..states {
            let shares = Measure::Distribution(Label::State(from));
            let row = self.end()?.values(shares, budget)?.clone();
            self.caches.get(k, Power::default).rows.push(row);
            budget.spend(200 * transitions.cost(), from as u64, states as u64)?;
        }
        Ok(&self.caches.get(k, Power::default).rows)
    }
}
