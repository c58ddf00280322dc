//! The chain's states are the squares, in their grid's order, and then one for being off the board.

use super::rows::{BoardModel, Classic, Moves};
use crate::board::{Ground, Square, SquareValues, eighth};
use crate::error::{Cause, Quantity};
use crate::markov::{Label, Measure, Model, Values};
use crate::number::Ratio;
use crate::walk::rules::Move;

/// Where a piece has not fallen: the open squares and the flags.
pub(in crate::walk) const STANDING: Label = Label::Named(0);
/// The holes, and off the board.
pub(in crate::walk) const FALLEN: Label = Label::Named(1);
pub(in crate::walk) const FLAGS: Label = Label::Named(2);
/// Where a piece moves on.
pub(in crate::walk) const OPEN: Label = Label::Named(3);
/// How many robots start on each square.
pub(in crate::walk) const ROBOTS: Label = Label::Named(4);

pub(in crate::walk) const SURVIVAL: Measure = Measure::Chance(STANDING);
/// Where it is tiny, 1 − survival is only noise.
pub(in crate::walk) const FALL: Measure = Measure::Chance(FALLEN);
pub(in crate::walk) const FLAG: Measure = Measure::Chance(FLAGS);
/// The expected number of moves made before stopping, on a flag or by a fall.
pub(in crate::walk) const TIME: Measure = Measure::Total(OPEN);
pub(in crate::walk) const CROWD: Measure = Measure::Distribution(ROBOTS);

impl BoardModel {
    /// `None` is off the board.
    pub(in crate::walk) fn state(&self, place: impl Into<Option<Square>>) -> usize {
        place
            .into()
            .map_or(self.size().area(), |it| self.size().index(it))
    }

    pub(in crate::walk) fn square(&self, state: usize) -> Option<Square> {
        (state < self.size().area()).then(|| Square::at(state, self.size().width))
    }

    /// From each square, the chance of being on this one.
    pub(in crate::walk) fn arrival(&self, to: Square) -> Measure {
        Measure::Chance(Label::State(self.state(to)))
    }

    /// The chance of being on each square, from this one. A hole keeps what has fallen into it.
    pub(in crate::walk) fn position(&self, start: Square) -> Measure {
        Measure::Distribution(Label::State(self.state(start)))
    }

    pub(in crate::walk) fn grid(&self, values: &dyn Values) -> SquareValues {
        let size = self.size();
        let (values, exponent) = values.in_one_unit(size.area());
        SquareValues {
            size,
            values,
            exponent,
        }
    }

    pub(in crate::walk) fn is_wall(&self, state: usize) -> bool {
        self.square(state)
            .is_some_and(|it| self.terrain().at(it) == Ground::Wall)
    }
}

impl Model for BoardModel {
    fn states(&self) -> usize {
        self.size().area() + 1
    }

    fn row(&self, from: usize) -> Vec<(usize, Ratio)> {
        let Some(square) = self.square(from) else {
            return vec![(from, Ratio::CERTAIN)];
        };
        self.branches(square)
            .iter()
            .map(|it| (self.state(it.to), it.chance))
            .collect()
    }

    fn named(&self, label: u8, state: usize) -> u64 {
        let square = self.square(state);
        let ground = square.map_or(Ground::Hole, |it| self.terrain().at(it));
        match Label::Named(label) {
            STANDING => ground.holds_a_piece().into(),
            FALLEN => (ground == Ground::Hole).into(),
            FLAGS => (ground == Ground::Flag).into(),
            OPEN => (ground == Ground::Open).into(),
            _ => square.map_or(0, |it| self.robots_on(it) as u64),
        }
    }

    fn position_of(&self, state: usize) -> [usize; 2] {
        let Square { x, y } = Square::at(state, self.size().width);
        let is_straight_step = |it: &Move| it.jump.dx.abs() + it.jump.dy.abs() <= 1;
        match &self.moves {
            // Such steps cannot cross a diagonal, which cuts off more for its squares than a row does.
            Moves::Jumps(moves) if moves.iter().all(is_straight_step) => {
                [x + y, x + self.size().height - y]
            }
            _ => [x, y],
        }
    }

    fn symmetry_classes(&self) -> Option<Vec<usize>> {
        let size = self.size();
        let classes = size.squares().map(|it| eighth::index(it, size.width));
        self.is_symmetric()
            .then(|| classes.chain([size.area()]).collect())
    }

    fn check_end(&self) -> Result<(), Cause> {
        // Past that the knight's own rules have a formula, which is quicker.
        let limit = match self.classic() {
            Some(Classic::Knight) => Quantity::TangledEndSquares,
            _ => Quantity::EndSquares,
        };
        limit.check(self.size().area()).map(drop)
    }
}
