//! One run, recorded for watching.

use serde::Serialize;
use tsify::Tsify;

use super::{Dice, Ending, Place, Plan, Trial};
use crate::buffer::Ints;
use crate::work::{Budget, Progress};

/// A long run is shown step by step for this many shots, and then in as many even strides.
const SHOTS: usize = 30;

#[derive(Debug, PartialEq, Serialize, Tsify)]
pub(crate) struct Film {
    /// From step 0 to the last step on which anything moved.
    pub(crate) shots: Vec<Shot>,
    pub(crate) score: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub(crate) struct Shot {
    pub(crate) step: usize,
    /// x, then y, for each piece in turn.
    pub(crate) places: Ints,
}

pub(super) struct Recording<T> {
    trial: T,
    dice: Dice,
    shots: Vec<Shot>,
    last_step: usize,
    endings: Vec<Ending>,
}

impl<T: Trial> Recording<T> {
    pub(super) fn new(trial: T, plan: Plan) -> Self {
        let (k, singly) = (trial.steps(), trial.steps().min(SHOTS));
        let strides = (1..=SHOTS).map(|stride| singly + (k - singly) * stride / SHOTS);
        let mut steps: Vec<usize> = (0..=singly).chain(strides).collect();
        steps.dedup();
        Self {
            trial,
            dice: Dice::of_run(plan.seed, 0, plan.runs),
            shots: steps
                .into_iter()
                .map(|step| Shot {
                    step,
                    places: Ints::default(),
                })
                .collect(),
            last_step: 0,
            endings: Vec::new(),
        }
    }

    pub(super) fn finish(&mut self, budget: &mut Budget) -> Progress<Film> {
        let (pieces, squares) = (self.trial.starts().len(), self.trial.size().area());
        for piece in self.endings.len()..pieces {
            budget.spend(
                self.trial.move_cost() * self.trial.steps() as u64,
                piece as u64,
                pieces as u64,
            )?;
            let mut path: Vec<Place> = vec![self.trial.starts()[piece]];
            self.endings.push(
                self.trial
                    .follow(path[0], &mut self.dice, |at| path.push(at)),
            );
            let last = path.len() - 1;
            self.last_step = self.last_step.max(last);
            for shot in &mut self.shots {
                let (x, y) = path[shot.step.min(last)];
                shot.places.0.extend([x, y]);
            }
        }
        let ending = self
            .shots
            .partition_point(|shot| shot.step < self.last_step);
        let mut shots = self.shots[..=ending].to_vec();
        shots[ending].step = self.last_step;
        Ok(Film {
            shots,
            score: self.trial.score(&self.endings, &mut vec![0; squares]),
        })
    }
}
