//! The numbers on a link's board, for programs.

use super::links::{link_in, puzzle_of};
use super::problem::Solvers;
use super::puzzle::Puzzle;
use crate::board::Size;
use crate::chain::ChainProblem;
use crate::chain::queries::ChainView;
use crate::draws::Draws;
use crate::error::{Cause, Error};
use crate::heat::{NamedGrid, SMALLEST_SHOWN};
use crate::input::link::choice;
use crate::walk::queries::BoardView;
use crate::walk::{Question, Walk};
use crate::work::{Listener, finish_aloud};

/// A number for each square of a board, as the link's `view` shows it. For dice and bags it is one row:
/// the chance of each value that the question's quantity can have, from the least. For a chain it is one
/// row too, with a number for each state.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Grid {
    /// The moves made, or `None` in the end.
    pub k: Option<usize>,
    /// The squares in a row.
    pub width: usize,
    /// The number of rows.
    pub height: usize,
    /// By rows from the bottom, in units of 10^`exponent`.
    pub values: Vec<f64>,
    /// Not 0 where all the numbers are below 0.01 or some is above a million.
    pub exponent: i32,
}

impl Grid {
    /// A value that is above 0 and below this was too small to carry beside the others.
    pub const BELOW: f64 = SMALLEST_SHOWN;

    /// The number on a square, if the board has it. One that is too small for `f64` gives 0.
    pub fn at(&self, x: usize, y: usize) -> Option<f64> {
        let is_on_board = x < self.width && y < self.height;
        is_on_board.then(|| self.values[y * self.width + x] * 10f64.powi(self.exponent))
    }
}

/// The grid after a link's `k` moves, or in the end.
///
/// ```
/// let grid = boardwalk::grid("#/knight?n=8&k=3")?;
/// assert_eq!((grid.width, grid.at(0, 0)), (8, Some(0.125)));
/// # Ok::<(), boardwalk::Error>(())
/// ```
///
/// # Errors
///
/// If the link is bad, or is one of the chase.
pub fn grid(link: &str) -> Result<Grid, Error> {
    Steps::new(link)?.own_grid(&mut |_| {})
}

/// The grids after 0, 1, 2 and so on moves, up to a link's `k`. Each is worked out from the last.
///
/// ```
/// let steps = boardwalk::steps("#/knight?n=3&k=2&x=0&y=0")?;
/// let corner: Vec<f64> = steps.filter_map(|grid| grid.at(0, 0)).collect();
/// assert_eq!(corner, [1.0, 0.25, 0.0625]);
/// # Ok::<(), boardwalk::Error>(())
/// ```
///
/// # Errors
///
/// If the link is bad, is one of the chase, or asks about the end.
pub fn steps(link: &str) -> Result<Steps, Error> {
    let mut steps = Steps::new(link)?;
    steps.k.ok_or(Cause::NoSteps)?;
    // Only by working it out is it known that a drawing has few enough states.
    if let Source::Draws(_) = steps.source {
        steps.own_grid(&mut |_| {})?;
    }
    Ok(steps)
}

/// The iterator that [`steps`] gives.
pub struct Steps {
    solvers: Solvers,
    source: Source,
    k: Option<usize>,
    next: usize,
    /// Those of the last grid's squares, if they have any.
    pub(crate) names: Vec<String>,
}

enum Source {
    Walk(Walk, BoardView),
    Draws(Draws),
    Chain(ChainProblem, ChainView),
}

impl Steps {
    pub(crate) fn new(text: &str) -> Result<Self, Error> {
        let link = link_in(text)?;
        let (k, source, names) = if link.is_to("draws") {
            let draws = Draws::read(&link)?;
            (draws.k, Source::Draws(draws), Vec::new())
        } else if link.is_to("chain") {
            let chain = ChainProblem::read(&link)?;
            let is_named = chain.names.iter().any(|it| !it.is_empty());
            let names = if is_named {
                chain.names.clone()
            } else {
                Vec::new()
            };
            (
                chain.steps(),
                Source::Chain(chain, ChainView::of(&link)?),
                names,
            )
        } else {
            let tabs = [
                Puzzle::Knight.name(),
                Puzzle::Robots.name(),
                "draws",
                "chain",
            ];
            choice(puzzle_of(&link)?.name(), &tabs.map(|it| (it, ())))?;
            let (question, walk) = Question::read(&link)?;
            let view = walk.view_in(&link)?;
            (walk.moves(), Source::Walk(walk, view), question.names)
        };
        Ok(Self {
            solvers: Solvers::default(),
            source,
            k,
            next: 0,
            names,
        })
    }

    pub(crate) fn own_grid(&mut self, listener: Listener) -> Result<Grid, Error> {
        self.grid_at(self.k, listener)
    }

    fn grid_at(&mut self, k: Option<usize>, listener: Listener) -> Result<Grid, Error> {
        let grid = finish_aloud(listener, |budget| match &self.source {
            Source::Walk(walk, view) => {
                let walk = k.map_or_else(|| walk.clone(), |k| walk.with_k(k));
                let grid = self.solvers.walk.grid(&walk, *view, budget)?;
                Ok(NamedGrid::new(grid, self.names.clone()))
            }
            Source::Chain(chain, view) => {
                let grid = self.solvers.chain.grid(&chain.with_k(k), *view, budget)?;
                Ok(NamedGrid::new(grid, self.names.clone()))
            }
            Source::Draws(draws) => self.solvers.draws.grid(&draws.with_k(k), budget),
        })?;
        let (Size { width, height }, values, exponent) = (grid.size, grid.values.0, grid.exponent);
        self.names = grid.names;
        Ok(Grid {
            k,
            width,
            height,
            values,
            exponent,
        })
    }

    pub(crate) fn left(&self) -> usize {
        self.k.map_or(0, |k| k + 1 - self.next)
    }
}

impl Iterator for Steps {
    type Item = Grid;

    fn next(&mut self) -> Option<Grid> {
        let k = (self.left() > 0).then_some(self.next)?;
        self.next += 1;
        let grid = self.grid_at(Some(k), &mut |_| {});
        Some(grid.expect("the link was checked for its last step"))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.left(), Some(self.left()))
    }
}

impl ExactSizeIterator for Steps {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_step_is_the_grid_of_its_own_link() {
        for link in [
            "#/knight?n=5&x=1&y=2",
            "#/knight?n=5&view=survivors",
            "#/knight?map=O..X-...F&x=1&y=0&piece=king&ask=time",
            "#/robots?n=4&view=occupied",
            "#/robots?n=3&rest=1/2&view=follow",
        ] {
            let all: Vec<Grid> = steps(&format!("{link}&k=6")).unwrap().collect();
            let alone = (0..=6).map(|k| grid(&format!("{link}&k={k}")).unwrap());
            assert_eq!(all, alone.collect::<Vec<_>>(), "{link}");
        }
    }

    #[test]
    fn a_tiny_grid_keeps_its_digits() {
        let tiny = grid("#/knight?n=8&k=10000").unwrap();
        let corner = tiny.values[0].log10() + f64::from(tiny.exponent);
        assert!((corner - (6.367f64.log10() - 1243.0)).abs() < 1e-3);
    }

    #[test]
    fn what_has_no_grid_or_no_steps_says_so() {
        let refusal = |link| steps(link).err().unwrap().to_string();
        assert!(refusal("#/chase").contains("knight"));
        assert!(refusal("#/knight?view=empty").contains("survival"));
        assert_eq!(steps("#/knight?k=inf").err(), Some(Cause::NoSteps.into()));
        assert_eq!(grid("#/knight?k=inf").unwrap().k, None);
    }
}
