//! A game under the literal rules, in which the computer may take a side.

use std::cmp::Reverse;
use std::collections::VecDeque;

use serde::Serialize;
use tsify::Tsify;

use super::line::{ChaseChoice, ChaseLine, Choices};
use super::replay;
use crate::chase::boards::Board;
use crate::chase::rules::{Direction, Position};
use crate::chase::solver::strategy::Strategy;
use crate::chase::solver::table::Table;
use crate::error::{Cause, Quantity};
use crate::player::Player;

/// A game so far.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ChaseGame {
    /// A letter for each step, the computer's latest reply included.
    moves: String,
    line: ChaseLine,
    /// The mover stands on the other piece, and has a second step to choose.
    is_jumping: bool,
    /// None are left once the game is over.
    choices: Vec<ChaseChoice>,
    /// Who has won, or else who can force a win from here.
    leader: Player,
    /// The turn on which the other side last threw away a win.
    losing_turn: Option<usize>,
}

impl ChaseGame {
    /// Uses the fast solver's strategy: building the table on every resize is too slow.
    pub(crate) fn unplayed(board: &Board, strategy: &Strategy) -> Self {
        Self {
            moves: String::new(),
            line: ChaseLine::new(board, 0),
            is_jumping: false,
            choices: replay::choices(board, strategy, strategy.paths.opening).list(),
            leader: strategy.winner(),
            losing_turn: None,
        }
    }
}

/// Judges every step on a board with a path.
pub(crate) struct Referee<'a> {
    board: &'a Board,
    table: &'a Table,
    to_goal: [Vec<u32>; 2],
}

impl<'a> Referee<'a> {
    pub(crate) fn new(board: &'a Board, table: &'a Table) -> Self {
        let to_goal = [Player::A, Player::B].map(|player| distances_to_goal(board, player));
        Self {
            board,
            table,
            to_goal,
        }
    }

    /// Plays `moves`, and then the computer's turn if it has one.
    pub(crate) fn play(&self, moves: &str, computer: Option<Player>) -> Result<ChaseGame, Cause> {
        Quantity::PlaySteps.check(moves.len())?;
        let mut position = Position::opening(self.board);
        let mut line = ChaseLine::new(self.board, moves.len());
        let mut played = String::new();
        let mut letters = moves.chars();
        loop {
            let (step, next) = match letters.next() {
                Some(letter) => (position.steps(self.board))
                    .find(|(step, _)| step.letter() == letter)
                    .ok_or(Cause::IllegalStep {
                        turn: line.len() + 1,
                    })?,
                None => match self.best(position) {
                    Some(best) if computer == Some(position.mover) => best,
                    _ => break,
                },
            };
            line.add(self.board, position, self.choices(position), step);
            played.push(step.letter());
            position = next;
        }
        let choices = self.choices(position).list();
        Ok(ChaseGame {
            moves: played,
            is_jumping: position.pieces[0] == position.pieces[1] && !choices.is_empty(),
            choices,
            leader: self.table.outcome(position).winner,
            losing_turn: line.mistakes.last().copied(),
            line,
        })
    }

    /// The quickest win. Without one, a step towards the goal that leaves the fewest winning
    /// replies, since that stands to gain most from a mistake.
    fn best(&self, position: Position) -> Option<(Direction, Position)> {
        let mover = position.mover;
        position.steps(self.board).min_by_key(|&(_, next)| {
            let outcome = self.table.outcome(next);
            let win = (outcome.winner == mover).then_some(Reverse(outcome.steps));
            let replies = next.steps(self.board);
            let refutations =
                replies.filter(|&(_, reply)| self.table.outcome(reply).winner != mover);
            (
                Reverse(win),
                self.remaining(next, mover),
                refutations.count(),
            )
        })
    }

    fn choices(&self, position: Position) -> Choices {
        let mover = position.mover;
        let mut choices = Choices::default();
        for (step, next) in position.steps(self.board) {
            let is_shortest = self.remaining(next, mover) < self.remaining(position, mover);
            choices.add(step, is_shortest, self.table.outcome(next).winner == mover);
        }
        choices
    }

    fn remaining(&self, position: Position, player: Player) -> u32 {
        self.to_goal[player as usize][position.piece(player).index(self.board.width())]
    }
}

fn distances_to_goal(board: &Board, player: Player) -> Vec<u32> {
    let mut distances = vec![u32::MAX; board.walls().len()];
    let mut open = VecDeque::from([(board.goal(player), 0)]);
    while let Some((square, distance)) = open.pop_front() {
        let known = &mut distances[square.index(board.width())];
        if distance < *known {
            *known = distance;
            open.extend(
                board
                    .neighbours(square)
                    .map(|(_, next)| (next, distance + 1)),
            );
        }
    }
    distances
}

#[cfg(test)]
mod tests {
    use proptest::{prop_oneof, proptest};

    use super::*;
    use crate::chase::boards::samples::{boards, corner_boards, ring_boards};
    use crate::chase::game::line::ChaseTurn;
    use crate::chase::game::replay::best_line;
    use crate::seeded::cases;

    fn play(link: &str, moves: &str, computer: Option<Player>) -> Result<ChaseGame, Cause> {
        let board = Board::from_link(link).unwrap();
        Referee::new(&board, &Table::of(&board)).play(moves, computer)
    }

    /// Whether `side` wins from here against every line, moving as the computer does. It must also
    /// keep its promise of how soon, which rules out a game without end.
    fn wins_every_line(referee: &Referee, position: Position, side: Player, steps: u16) -> bool {
        if let Some(winner) = position.arrived(referee.board) {
            return winner == side;
        }
        let goes_on = |(_, next)| steps > 0 && wins_every_line(referee, next, side, steps - 1);
        if position.mover == side {
            referee.best(position).is_some_and(goes_on)
        } else {
            position.steps(referee.board).all(goes_on)
        }
    }

    proptest! {
        #![proptest_config(cases(150))]

        #[test]
        fn the_computer_takes_every_win_that_any_line_offers(
            board in prop_oneof![boards(4), corner_boards(4)],
        ) {
            let table = Table::of(&board);
            let referee = Referee::new(&board, &table);
            let mut positions = Vec::from_iter(table.winner(&board).map(|_| Position::opening(&board)));
            let mut checked = 0;
            while let Some(&position) = positions.get(checked) {
                let outcome = table.outcome(position);
                let wins = wins_every_line(&referee, position, outcome.winner, outcome.steps);
                assert!(wins, "{position:?}\n{board}");
                for (_, next) in position.steps(&board) {
                    if !positions.contains(&next) {
                        positions.push(next);
                    }
                }
                checked += 1;
            }
        }
    }

    proptest! {
        #![proptest_config(cases(900))]

        /// The same line from the literal rules means the same verdict on every step, taken or not.
        #[test]
        fn every_replay_is_a_legal_game_that_its_winner_wins(
            board in prop_oneof![boards(10), corner_boards(10), ring_boards(10)],
        ) {
            if let Some(line) = best_line(&board) {
                let turns = line.turns.0.iter().map(|&code| ChaseTurn::unpack(code));
                let moves: String = turns.flat_map(|turn| turn.steps).map(Direction::letter).collect();
                let game = play(&board.to_link(), &moves, None).unwrap();
                let unplayed = ChaseGame::unplayed(&board, &Strategy::of(&board).unwrap());
                assert_eq!(play(&board.to_link(), "", None), Ok(unplayed));
                assert_eq!(game.line, line, "\n{board}");
                assert_eq!(Some(game.leader), crate::chase::winner(&board));
                assert_eq!((game.choices, game.losing_turn), (vec![], None));
            }
        }
    }

    #[test]
    fn the_player_chooses_the_second_step_of_a_jump() {
        let landed = play("A.B", "rl", None).unwrap();
        assert!(landed.is_jumping);
        assert_eq!((landed.line.len(), landed.choices.len()), (1, 2));
        let back = play("A.B", "rlr", Some(Player::A)).unwrap();
        assert_eq!(
            (back.moves.as_str(), back.leader, back.losing_turn),
            ("rlrr", Player::A, Some(2))
        );
        assert_eq!(play("A.B", "r", Some(Player::B)).unwrap().moves, "rll");
    }

    #[test]
    fn an_impossible_step_is_refused_by_its_turn() {
        for (moves, turn) in [("l", 1), ("rx", 2), ("rllr", 3), ("é", 1)] {
            assert_eq!(play("A.B", moves, None), Err(Cause::IllegalStep { turn }));
        }
    }
}
