//! Best play along the shortest paths: the winner never errs, and the loser sets traps.

use std::cmp::Reverse;

use super::line::{ChaseLine, Choices};
use crate::chase::boards::Board;
use crate::chase::rules::Direction;
use crate::chase::solver::strategy::{Race, Strategy};
use crate::player::Player;
use crate::work::{Budget, Progress};

const STEP_COST: u64 = 200;

pub(crate) struct Replay {
    race: Race,
    /// Shortest-path steps to play before best play takes over.
    opening: std::vec::IntoIter<Direction>,
    line: ChaseLine,
}

impl Replay {
    pub(crate) fn new(board: &Board, strategy: &Strategy, opening: Vec<Direction>) -> Self {
        let line = ChaseLine::new(board, 2 * strategy.paths.distance());
        Self {
            race: strategy.paths.opening,
            opening: opening.into_iter(),
            line,
        }
    }

    /// Plays on to the end of the game, and returns its line, keeping no copy.
    pub(crate) fn advance(
        &mut self,
        board: &Board,
        strategy: &Strategy,
        budget: &mut Budget,
    ) -> Progress<ChaseLine> {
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
        Ok(std::mem::take(&mut self.line))
    }
}

/// Ranks a step. A winning one is best. Ties go to the step that leaves the other side more losing
/// replies and fewer winning ones, then to the one that stays close and in the open.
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
    let options = strategy
        .paths
        .onward(mover, next.spots[mover as usize])
        .count();
    (wins, traps, Reverse(next.gap()), options)
}

pub(crate) fn choices(board: &Board, strategy: &Strategy, race: Race) -> Choices {
    let mut choices = Choices::default();
    for (step, _) in board.neighbours(race.position().piece(race.mover)) {
        choices.add(step, false, false);
    }
    for (step, next) in strategy.paths.steps(race) {
        choices.add(step, true, strategy.winner_from(next) == race.mover);
    }
    choices
}

#[cfg(test)]
pub(crate) fn best_line(board: &Board) -> Option<ChaseLine> {
    let strategy = Strategy::of(board)?;
    let mut replay = Replay::new(board, &strategy, Vec::new());
    Some(crate::work::at_once(|budget| {
        replay.advance(board, &strategy, budget)
    }))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chase::game::line::{ChaseRemark, ChaseTurn};

    fn turns(link: &str) -> Vec<ChaseTurn> {
        let line = best_line(&Board::from_link(link).unwrap()).unwrap();
        line.turns.0.into_iter().map(ChaseTurn::unpack).collect()
    }

    #[test]
    fn b_wins_by_one_jump_at_halfway() {
        let steps: Vec<_> = turns("A...-....-....-...B")
            .iter()
            .map(|turn| turn.steps.len())
            .collect();
        assert_eq!(steps, [1, 1, 1, 1, 1, 2, 1, 1, 1, 1]);
    }

    #[test]
    fn the_loser_makes_the_winner_find_an_only_move() {
        let turns = turns("A...-....-..X.-...B");
        assert_eq!(turns.len(), 11);
        assert_eq!(turns[4].remark, Some(ChaseRemark::OnlyMove));
    }

    #[test]
    fn a_road_that_winds_over_the_largest_board_is_played_to_its_end() {
        let (road, wall) = (".".repeat(1023), "X".repeat(1022));
        let bends = format!("-{wall}.-{road}-.{wall}-{road}").repeat(255);
        let link = format!("A{}{}B", &road[1..], &bends[..bends.len() - 1]);
        let distance = 511 * 1022 + 2 * 510;
        let line = best_line(&Board::from_link(&link).unwrap()).unwrap();
        assert_eq!(line.len(), 2 * distance - 2);
    }
}
