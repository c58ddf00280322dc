//! The queries that any chain answers, asked with a board's labels.

use crate::error::{Cause, Quantity};
use crate::heat::Matrix;
use crate::markov::{ClassList, ExactChance, Label, Measure, Mixing, Series, Stopping, TreeNode};
use crate::walk::model::{Classic, FALLEN, FLAGS, OPEN, ROBOTS, STANDING};
use crate::walk::question::Walk;
use crate::walk::solver::WalkSolver;
use crate::work::{Budget, Progress};

impl Walk {
    /// The recurrence behind the answer, if that has an exact form within the limits.
    pub(crate) fn exact_measure(&self) -> Result<Measure, Cause> {
        let (measure, size) = (self.measure().ok_or(Cause::NoExactForm)?, self.model.size());
        if self.is_endless {
            Quantity::ExactEndSquares.check(size.area())?;
        } else if self.model.classic() == Some(Classic::Knight) {
            Quantity::ExactSize.check(size.width)?;
            Quantity::ExactMoves.check(self.k)?;
        } else {
            Quantity::OtherExactSquares.check(size.area())?;
            Quantity::OtherExactMoves.check(self.k)?;
        }
        Ok(measure)
    }
}

impl WalkSolver {
    pub(crate) fn exact(&mut self, walk: &Walk, budget: &mut Budget) -> Progress<ExactChance> {
        let measure = walk.exact_measure()?;
        self.chain(walk)
            .exact(measure, walk.start_state(), walk.moves(), budget)
    }

    pub(crate) fn series(&mut self, walk: &Walk, budget: &mut Budget) -> Progress<Series> {
        let chain = self.chain(walk);
        match walk.measure() {
            Some(measure) => chain.series(measure, walk.start_state(), walk.k, budget),
            None => chain.empties((ROBOTS, STANDING), walk.k, budget),
        }
    }

    /// The endings are a fall and a flag.
    pub(crate) fn stopping(&mut self, walk: &Walk, budget: &mut Budget) -> Progress<Stopping> {
        self.chain(walk)
            .stopping(walk.start_state(), OPEN, &[FALLEN, FLAGS], budget)
    }

    /// Walls, and being off the board, are in none.
    pub(crate) fn classes(&mut self, walk: &Walk, _: &mut Budget) -> Progress<ClassList> {
        let is_listed = |state| walk.model.square(state).is_some() && !walk.model.is_wall(state);
        Ok(self.chain(walk).end()?.classes.list(&is_listed))
    }

    pub(crate) fn mixing(&mut self, walk: &Walk, budget: &mut Budget) -> Progress<Mixing> {
        self.chain(walk)
            .mixing(Label::State(walk.start_state()), walk.k, budget)
    }

    /// Its states are the squares but the walls, and being off the board where a piece can fall off.
    pub(crate) fn matrix(
        &mut self,
        walk: &Walk,
        is_power: bool,
        budget: &mut Budget,
    ) -> Progress<Matrix> {
        let (model, area) = (&walk.model, walk.model.size().area());
        let limit = if is_power {
            Quantity::PowerSquares
        } else {
            Quantity::MatrixSquares
        };
        limit.check(area)?;
        let states = (0..area)
            .filter(|&it| !model.is_wall(it))
            .chain(model.can_fall_off().then_some(area));
        let rows = self
            .chain(walk)
            .power(if is_power { walk.moves() } else { Some(1) }, budget)?;
        let states = Vec::from_iter(states);
        let matrix = Matrix::new(states.clone(), states, &|from, to| rows[from][to]);
        Ok(match is_power {
            true => matrix,
            false => matrix.with_fractions(model, &|from| {
                model.square(from).is_none_or(|it| walk.is_in_decimals(it))
            }),
        })
    }

    /// With `unfold` the die is rolled even after the piece has stopped. That needs one die for all squares.
    pub(crate) fn tree(&mut self, walk: &Walk, unfold: bool, _: &mut Budget) -> Progress<TreeNode> {
        let die = walk.model.die().filter(|_| unfold).unwrap_or_default();
        let idle = Vec::from_iter(die.iter().map(|it| it.chance));
        let event = walk
            .measure()
            .map_or(Some(STANDING), |it| it.first_and_reward().0);
        let k = Quantity::TreeMoves.check(walk.moves().unwrap_or(usize::MAX))?;
        Ok(self
            .chain(walk)
            .tree(walk.start_state(), k, (OPEN, event), &idle)?)
    }
}
