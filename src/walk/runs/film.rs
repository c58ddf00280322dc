//! One run, recorded for watching.

use super::simulator::Simulator;
use super::walker::Walker;
use crate::buffer::Ints;
use crate::experiment::{Dice, Film, Length, SHOTS, Shot};
use crate::work::{Budget, Cached, Progress};

pub(crate) struct Recording {
    trial: Simulator,
    dice: Dice,
    faces: Dice,
    last_move: u64,
    /// An endless run is first made unseen, with a copy of its dice, to learn how long it is.
    rehearsal: Option<(Walker, Dice)>,
    shots: Vec<Shot>,
    walkers: Vec<Walker>,
    /// How many of the shots have each piece so far, all counted together.
    taken: usize,
}

impl Cached for Recording {}

impl Recording {
    pub(crate) fn new(trial: Simulator, seed: u32, run: usize) -> Self {
        let mut dice = Dice::of_run(seed, 0, run);
        let walkers: Vec<Walker> = trial.starts.iter().map(|&it| Walker::on(it)).collect();
        Self {
            last_move: trial.length.last_move(&mut dice),
            rehearsal: (trial.length == Length::Endless).then(|| (walkers[0], dice.clone())),
            faces: Dice::of_faces(seed, run),
            shots: Vec::new(),
            taken: 0,
            trial,
            dice,
            walkers,
        }
    }

    pub(crate) fn finish(&mut self, budget: &mut Budget) -> Progress<Film> {
        let trial = &self.trial;
        if let Some((walker, dice)) = &mut self.rehearsal {
            trial.follow(walker, u64::MAX, dice, budget, (0, 1))?;
            self.last_move = walker.moves;
        }
        let steps = steps_shown(self.last_move);
        for &step in &steps[self.shots.len()..] {
            self.shots.push(Shot {
                step: step as f64,
                places: Ints::default(),
                face: self.faces.roll(1 << 32) as f64 / (1u64 << 32) as f64,
            });
        }
        let total = self.walkers.len() * steps.len();
        while self.taken < total {
            let (piece, shot) = (self.taken / steps.len(), self.taken % steps.len());
            let (walker, progress) = (&mut self.walkers[piece], (self.taken, total));
            trial.follow(walker, steps[shot], &mut self.dice, budget, progress)?;
            self.shots[shot].places.0.extend([walker.at.0, walker.at.1]);
            self.taken += 1;
        }

        let last_step = self.walkers.iter().map(|it| it.moves).max().unwrap_or(0);
        let ending = steps.partition_point(|&step| step < last_step);
        let mut shots = self.shots[..=ending].to_vec();
        shots[ending].step = last_step as f64;
        Ok(Film {
            shots,
            score: trial.score(&self.walkers, &mut vec![0; trial.size().area()]) as f64,
            fate: self.walkers.last().map(|&it| trial.fate(it)),
        })
    }
}

/// The first steps one by one, and the rest in as many even strides.
fn steps_shown(last: u64) -> Vec<u64> {
    let singly = last.min(SHOTS);
    let strides = (1..=SHOTS).map(|stride| singly + (last - singly) * stride / SHOTS);
    let mut steps: Vec<u64> = (0..=singly).chain(strides).collect();
    steps.dedup();
    steps
}
