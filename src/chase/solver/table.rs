//! Retrograde analysis: the outcome of every position under the literal rules.
//!
//! It knows nothing of shortest paths, so it can answer any mistake, and it checks the arcs.

use std::collections::VecDeque;

use crate::board::Square;
use crate::chase::boards::Board;
use crate::chase::rules::Position;
use crate::player::Player;
use crate::work::{Budget, Progress};

const POSITION_COST: u64 = 80;

/// How a position ends under best play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Outcome {
    pub(crate) winner: Player,
    /// How many more steps the game lasts, if the winner hurries and the loser stalls.
    pub(crate) steps: u16,
}

pub(crate) struct Table {
    width: usize,
    squares: usize,
    outcomes: Vec<Option<Outcome>>,
    /// How many of each position's steps are known to lose.
    refuted: Vec<u8>,
    /// Positions that are decided but not yet passed back, the quickest endings first.
    decided: VecDeque<u32>,
    passed_back: u64,
}

impl Table {
    /// Starts from the positions in which somebody has just arrived.
    pub(crate) fn new(board: &Board) -> Self {
        let squares = board.walls().len();
        let mut table = Self {
            width: board.width(),
            squares,
            outcomes: vec![None; 2 * squares * squares],
            refuted: vec![0; 2 * squares * squares],
            decided: VecDeque::new(),
            passed_back: 0,
        };
        for winner in [Player::A, Player::B] {
            for loser in (0..squares).map(|index| Square::at(index, board.width())) {
                if board.is_free(loser) && loser != board.goal(winner.other()) {
                    let before = Position {
                        pieces: [loser; 2],
                        mover: winner,
                    };
                    table.decide(
                        before.after(board.goal(winner)),
                        Outcome { winner, steps: 0 },
                    );
                }
            }
        }
        table
    }

    /// A position is won once one step wins, and lost once every step loses.
    pub(crate) fn advance(&mut self, board: &Board, budget: &mut Budget) -> Progress<()> {
        while let Some(&index) = self.decided.front() {
            budget.spend(POSITION_COST, self.passed_back, self.outcomes.len() as u64)?;
            self.decided.pop_front();
            self.passed_back += 1;
            let after = self.position(index as usize);
            let Outcome { winner, steps } = self.outcome(after);
            let is_jumping = after.pieces[0] == after.pieces[1];
            let mover = if is_jumping {
                after.mover
            } else {
                after.mover.other()
            };
            for (_, square) in board.neighbours(after.piece(mover)) {
                let mut before = Position { mover, ..after };
                before.pieces[mover as usize] = square;
                let index = self.index(before);
                if self.outcomes[index].is_some() || before.arrived(board).is_some() {
                    continue;
                }
                self.refuted[index] += u8::from(winner != mover);
                if winner == mover
                    || usize::from(self.refuted[index]) == board.neighbours(square).count()
                {
                    self.decide(
                        before,
                        Outcome {
                            winner,
                            steps: steps + 1,
                        },
                    );
                }
            }
        }
        Ok(())
    }

    /// Who wins from the start, if a path lets anyone arrive.
    #[cfg(test)]
    pub(crate) fn winner(&self, board: &Board) -> Option<Player> {
        self.outcomes[self.index(Position::opening(board))].map(|outcome| outcome.winner)
    }

    /// For a position that can arise, on a board with a path.
    pub(crate) fn outcome(&self, position: Position) -> Outcome {
        self.outcomes[self.index(position)].expect("nobody can be kept from the goal for ever")
    }

    fn decide(&mut self, position: Position, outcome: Outcome) {
        let index = self.index(position);
        self.outcomes[index] = Some(outcome);
        self.decided.push_back(index as u32);
    }

    fn index(&self, position: Position) -> usize {
        let [a, b] = position.pieces.map(|square| square.index(self.width));
        (a * self.squares + b) * 2 + position.mover as usize
    }

    fn position(&self, index: usize) -> Position {
        let pieces = [index / 2 / self.squares, index / 2 % self.squares];
        let mover = [Player::A, Player::B][index % 2];
        Position {
            pieces: pieces.map(|index| Square::at(index, self.width)),
            mover,
        }
    }
}

#[cfg(test)]
impl Table {
    pub(crate) fn of(board: &Board) -> Self {
        let mut table = Self::new(board);
        crate::work::at_once(|budget| table.advance(board, budget));
        table
    }
}
