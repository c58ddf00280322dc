//! The simulator's runs, as an experiment makes them.

use super::simulator::Simulator;
use super::walker::Walker;
use crate::error::Quantity;
use crate::experiment::{Dice, Fate, Length, Seen, Trial};
use crate::work::{Budget, Progress};

/// Units of [`Budget`] for setting a piece up.
const PIECE_COST: u64 = 20;

/// One run can be too long for a slice, so it is kept: its last move, and its pieces so far.
#[derive(Clone, PartialEq)]
pub(crate) struct Runs(Simulator, Option<u64>, Vec<Walker>);

impl From<&Simulator> for Runs {
    fn from(simulator: &Simulator) -> Self {
        Self(simulator.clone(), None, Vec::new())
    }
}

impl Trial for Runs {
    fn steps(&self) -> Option<usize> {
        let (Length::Fixed(moves) | Length::Random(moves)) = self.0.length else {
            return None;
        };
        // Placing a piece counts as a move, if it makes no other.
        Some(self.0.starts.len().max(1) * moves.max(1))
    }

    /// Its endings are a fall and a flag.
    fn run(
        &mut self,
        dice: &mut Dice,
        seen: &mut Seen,
        budget: &mut Budget,
    ) -> Progress<Option<f64>> {
        let Self(simulator, last_move, walkers) = self;
        let last = *last_move.get_or_insert_with(|| simulator.length.last_move(dice));
        loop {
            let (done, pieces) = (walkers.len(), simulator.starts.len());
            if let Some(walker) = walkers.last_mut() {
                simulator.follow(walker, last, dice, budget, (done - 1, pieces))?;
            }
            budget.spend(PIECE_COST, done as u64, pieces as u64)?;
            match simulator.starts.get(done) {
                Some(&start) => walkers.push(Walker::on(start)),
                None => break,
            }
        }
        if let [walker] = walkers[..] {
            let moves = Quantity::KnightMoves.check(walker.moves);
            match (simulator.fate(walker), moves) {
                (Fate::Fell, Ok(moves)) => seen.stop(0, moves),
                (Fate::Flagged, Ok(moves)) => seen.stop(1, moves),
                (Fate::Trapped, _) => seen.trapped += 1,
                _ => {}
            }
        }
        seen.states.resize(simulator.size().area(), 0);
        let score = simulator.score(walkers, &mut seen.states);
        walkers.clear();
        *last_move = None;
        Ok(Some(score as f64))
    }
}
