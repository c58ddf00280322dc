//! Best play along the shortest paths: the winner never errs, and the loser sets traps.

use std::cmp::Reverse;

use super::board::{Board, Player};
use super::line::{ChaseLine, Choices};
use super::rules::Direction;
use super::strategy::{Race, Strategy};
use crate::work::{Budget, Progress};

const STEP_COST: u64 = 200;

pub(super) struct Replay {
    race: Race,
    /// Shortest-path steps to play before best play takes over.
    opening: std::vec::IntoIter<Direction>,
    pub(super) line: ChaseLine,
}

impl Replay {
    pub(super) fn new(board: &Board, strategy: &Strategy, opening: Vec<Direction>) -> Self {
        let line = ChaseLine::new(board, 2 * strategy.paths.distance());
        Self {
            race: strategy.paths.opening,
            opening: opening.into_iter(),
            line,
        }
    }

    /// Plays on to the end of the game.
    pub(super) fn advance(
        &mut self,
        board: &Board,
        strategy: &Strategy,
        budget: &mut Budget,
    ) -> Progress<()> {
        let longest = 2 * strategy.paths.distance() as u64;
        while self.race.position().arrived(board).is_none() {
            budget.spend(STEP_COST, self.line.len() as u64, longest)?;
            let race = self.race;
            let given = self.opening.next();
            let steps = strategy.paths.steps(race);
            let (step, next) = steps
                .filter(|&(step, _)| given.is_none_or(|given| given == step))
                .min_by_key(|&(_, next)| Reverse(merit(strategy, race.mover, next)))
                .expect("a shortest path goes on until it ends");
            self.line
                .add(board, race.position(), choices(board, strategy, race), step);
            self.race = next;
        }
        Ok(())
    }
}

/// A win comes first. Then comes leaving the other side more ways to go wrong and fewer to go
/// right, and last staying close, which makes a game worth watching.
fn merit(strategy: &Strategy, mover: Player, next: Race) -> impl Ord {
    let (mut right, mut wrong) = (0, 0);
    for (_, reply) in strategy.paths.steps(next) {
        if strategy.winner_from(reply) == mover {
            wrong += 1;
        } else {
            right += 1;
        }
    }
    let wins = strategy.winner_from(next) == mover;
    let traps = if wins {
        None
    } else {
        Some((wrong, Reverse(right)))
    };
    (wins, traps, Reverse(next.gap()))
}

fn choices(board: &Board, strategy: &Strategy, race: Race) -> Choices {
    let mut choices = Choices::default();
    for (step, _) in board.neighbours(race.position().piece(race.mover)) {
        choices.add(step, false, false);
    }
    for (step, next) in strategy.paths.steps(race) {
        choices.add(step, true, strategy.winner_from(next) == race.mover);
    }
    choices
}
