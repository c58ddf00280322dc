//! A line of play, packed so that the page can show any turn of it without asking again.

use serde::Serialize;
use tsify::Tsify;

use crate::buffer::Ints;
use crate::chase::boards::Board;
use crate::chase::rules::{Direction, Position};

/// The steps open to the mover. Each field has a bit for each [`Direction`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Choices {
    legal: u8,
    shortest: u8,
    winning: u8,
}

/// A legal step, and whether the mover can force a win after it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub(crate) struct ChaseChoice {
    #[tsify(type = "ChaseDirection")]
    pub(crate) direction: Direction,
    pub(crate) wins: bool,
}

impl Choices {
    pub(crate) fn add(&mut self, direction: Direction, is_shortest: bool, wins: bool) {
        let bit = direction as u8;
        self.legal |= 1 << bit;
        self.shortest |= u8::from(is_shortest) << bit;
        self.winning |= u8::from(wins) << bit;
    }

    pub(crate) fn list(self) -> Vec<ChaseChoice> {
        let legal = Direction::ALL
            .into_iter()
            .filter(|&step| has(self.legal, step));
        legal
            .map(|direction| ChaseChoice {
                direction,
                wins: has(self.winning, direction),
            })
            .collect()
    }
}

fn has(set: u8, direction: Direction) -> bool {
    set >> direction as u8 & 1 == 1
}

/// What deserves a remark in the list of moves.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum ChaseRemark {
    /// The only step that wins, because the others leave the shortest paths.
    OnlyWay,
    /// The only step that wins, although another is just as short.
    OnlyMove,
    /// The mover could have forced a win, and no longer can.
    Mistake,
}

/// One turn, unpacked.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub(crate) struct ChaseTurn {
    /// One step, or two for a jump.
    #[tsify(type = "ChaseDirection[]")]
    pub(crate) steps: Vec<Direction>,
    /// What the mover could have done first.
    pub(crate) choices: Vec<ChaseChoice>,
    pub(crate) remark: Option<ChaseRemark>,
}

// Where the parts of a turn lie in its code. The three sets of `Choices` come first.
const FIRST_STEP: i32 = 12;
const SECOND_STEP: i32 = 14;
const JUMP: i32 = 1 << 16;
const MISTAKE: i32 = 1 << 17;

impl ChaseTurn {
    pub(crate) fn unpack(code: i32) -> Self {
        let [legal, shortest, winning] = [0, 4, 8].map(|shift| (code >> shift & 15) as u8);
        let step = |shift: i32| Direction::ALL[(code >> shift & 3) as usize];
        let mut steps = vec![step(FIRST_STEP)];
        steps.extend((code & JUMP != 0).then(|| step(SECOND_STEP)));
        let remark = match winning.count_ones() {
            _ if code & MISTAKE != 0 => Some(ChaseRemark::Mistake),
            1 if shortest & !winning != 0 => Some(ChaseRemark::OnlyMove),
            1 if legal != winning => Some(ChaseRemark::OnlyWay),
            _ => None,
        };
        Self {
            steps,
            choices: Choices {
                legal,
                shortest,
                winning,
            }
            .list(),
            remark,
        }
    }
}

/// The finished turns of a game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
pub(crate) struct ChaseLine {
    /// Indexes of squares: A's start, B's start, and then where each turn leaves its mover.
    pub(crate) squares: Ints,
    /// A code for each turn, which `chaseTurn` unpacks.
    pub(crate) turns: Ints,
    /// The turns that were mistakes, counted from 1.
    pub(crate) mistakes: Vec<usize>,
    /// The code of a jump whose second step is still to come.
    #[serde(skip)]
    unfinished: Option<i32>,
}

impl ChaseLine {
    pub(crate) fn new(board: &Board, expected_turns: usize) -> Self {
        let mut squares = Vec::with_capacity(expected_turns + 2);
        squares.extend(
            Position::opening(board)
                .pieces
                .map(|start| start.index(board.width()) as i32),
        );
        let turns = Ints(Vec::with_capacity(expected_turns));
        Self {
            squares: Ints(squares),
            turns,
            mistakes: Vec::new(),
            unfinished: None,
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.turns.0.len()
    }

    /// Records the mover's step from `position`, one of its `choices`.
    pub(crate) fn add(
        &mut self,
        board: &Board,
        position: Position,
        choices: Choices,
        step: Direction,
    ) {
        let Choices {
            legal,
            shortest,
            winning,
        } = choices;
        let mut code = match self.unfinished.take() {
            Some(first) => first | JUMP | (step as i32) << SECOND_STEP,
            None => {
                let sets = i32::from(legal) | i32::from(shortest) << 4 | i32::from(winning) << 8;
                sets | (step as i32) << FIRST_STEP
            }
        };
        if winning != 0 && !has(winning, step) {
            code |= MISTAKE;
        }
        let square = step.step(position.piece(position.mover));
        let after = position.after(square);
        if after.mover == position.mover && after.arrived(board).is_none() {
            self.unfinished = Some(code);
            return;
        }
        self.squares.0.push(square.index(board.width()) as i32);
        self.turns.0.push(code);
        self.mistakes
            .extend((code & MISTAKE != 0).then_some(self.len()));
    }
}
