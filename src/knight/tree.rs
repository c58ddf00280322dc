//! The probability tree of the first few moves.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::KnightSolver;
use super::rules::{JUMPS, Problem};
use crate::board::Square;
use crate::error::Quantity;
use crate::work::{Budget, Progress, Work};

#[derive(Deserialize, Tsify)]
pub(crate) struct KnightTreeQuery {
    #[tsify(type = "KnightProblem")]
    pub(crate) problem: Problem,
    /// Keep rolling after a fall, which makes all the outcomes equally likely.
    pub(crate) unfold: bool,
}

#[derive(Debug, Serialize, Tsify)]
pub(crate) struct KnightBranch {
    /// Where this roll puts the knight, or where it fell.
    at: (isize, isize),
    pub(crate) fallen: bool,
    /// The chance of getting here is one in this many.
    pub(crate) odds: usize,
    /// The leaves from here on, and how many of them are on the board.
    pub(crate) outcomes: usize,
    pub(crate) surviving: usize,
    pub(crate) branches: Vec<KnightBranch>,
}

impl KnightTreeQuery {
    fn grow(&self, at: (isize, isize), moves: usize) -> KnightBranch {
        let fallen = Square::default().offset(at, self.problem.n).is_none();
        let is_leaf = moves == self.problem.k || (fallen && !self.unfold);
        let jumps = if is_leaf { &[][..] } else { &JUMPS };
        let after = |&(dx, dy): &(isize, isize)| if fallen { at } else { (at.0 + dx, at.1 + dy) };
        let branches: Vec<_> = jumps
            .iter()
            .map(|jump| self.grow(after(jump), moves + 1))
            .collect();
        let sum = |count: fn(&KnightBranch) -> usize| branches.iter().map(count).sum::<usize>();
        KnightBranch {
            at,
            fallen,
            odds: JUMPS.len().pow(moves as u32),
            outcomes: usize::from(is_leaf) + sum(|branch| branch.outcomes),
            surviving: usize::from(is_leaf && !fallen) + sum(|branch| branch.surviving),
            branches,
        }
    }
}

impl Work<KnightTreeQuery> for KnightSolver {
    type Answer = KnightBranch;

    fn advance(&mut self, query: &KnightTreeQuery, _: &mut Budget) -> Progress<KnightBranch> {
        let Problem { k, start, .. } = query.problem.checked()?;
        Quantity::TreeMoves.check(k)?;
        Ok(query.grow((start.x as isize, start.y as isize), 0))
    }
}
