//! The heatmap and the answer.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::board::{Grid, Square};
use crate::experiment::most_runs;
use crate::heat::{Heatmap, ScaleChoice};
use crate::number::{Decimal, Scaled};
use crate::walk::{Measure, Simulator, Walk, WalkSolver};
use crate::work::{Budget, Progress};

/// Up to this many rolls, a chance times their number rounds to the right count of paths.
const MOST_COUNTED_ROLLS: u64 = 1 << 36;
/// Below this, 1 − p has lost too many of its digits, and is worked out by a recurrence of its own.
const SMALLEST_COMPLEMENT: f64 = 1e-3;
/// Where the fixed scale of a crowd ends. The robots' largest is 4/3, in the centre of 3 × 3.
const LARGEST_CROWD: f64 = 1.5;

/// What the squares of the board show.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum BoardView {
    /// The chance of surviving from each square.
    Survival,
    /// The chance that the piece is on each square.
    Position,
    /// The same, given that it survived.
    Survivors,
    /// The chance that each square is empty.
    Empty,
    /// The chance that each square holds a robot.
    Occupied,
    /// The expected number of robots on each square.
    Crowd,
    /// The position of one robot among the others.
    Follow,
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct WalkFrame {
    pub(crate) heatmap: Heatmap,
    /// What the squares add up to.
    pub(crate) total: f64,
    pub(crate) answer: Decimal,
    /// The answer as the command prints it.
    pub(crate) printed: String,
    /// The chance that the piece has fallen: 0 or 1 only where that is impossible or certain.
    pub(crate) fallen: f64,
    /// The number of equally likely rolls that the squares are shares of, while it is small.
    pub(crate) rolls: Option<f64>,
    most_runs: usize,
}

impl WalkSolver {
    /// `piece` is the start of the piece that the view follows, if it follows one.
    pub(crate) fn frame(
        &mut self,
        walk: &Walk,
        view: BoardView,
        piece: Square,
        scale: ScaleChoice,
        budget: &mut Budget,
    ) -> Progress<WalkFrame> {
        walk.chain.size().check(piece)?;
        let answer = self.answer(walk, budget)?;
        let survival = self.survival_from(walk, piece, budget)?;
        let fallen = self.fallen(walk, piece, survival, budget)?;
        let grid = self.grid(walk, view, piece, budget)?;

        let rolls = walk
            .chain
            .sides()
            .and_then(|sides| sides.checked_pow(walk.k as u32));
        let counted = if view == BoardView::Survivors {
            survival.to_f64()
        } else {
            1.0
        };
        let ceiling = if view == BoardView::Crowd {
            LARGEST_CROWD
        } else {
            1.0
        };
        Ok(WalkFrame {
            total: grid.total().to_f64(),
            heatmap: Heatmap::new(grid, scale, ceiling),
            answer,
            printed: walk.ask.print(answer),
            fallen,
            rolls: rolls
                .filter(|&rolls| rolls <= MOST_COUNTED_ROLLS)
                .map(|rolls| rolls as f64 * counted),
            most_runs: most_runs(&Simulator::new(walk)),
        })
    }

    fn fallen(
        &mut self,
        walk: &Walk,
        start: Square,
        survival: Scaled,
        budget: &mut Budget,
    ) -> Progress<f64> {
        Ok(match 1.0 - survival.to_f64() {
            0.0 => 0.0,
            ..SMALLEST_COMPLEMENT => self
                .values(&walk.chain, Measure::Fall, walk.k, budget)?
                .at(start)
                .to_f64(),
            _ if survival.mantissa == 0.0 => 1.0,
            complement => complement.min(1f64.next_down()),
        })
    }

    pub(super) fn grid(
        &mut self,
        walk: &Walk,
        view: BoardView,
        piece: Square,
        budget: &mut Budget,
    ) -> Progress<Grid> {
        let Walk { chain, k, .. } = walk;
        let mut measured = |measure| self.values(chain, measure, *k, budget).map(|it| it.grid());
        Ok(match view {
            BoardView::Survival => measured(Measure::Survival)?,
            BoardView::Position | BoardView::Follow => measured(Measure::Position(piece))?,
            BoardView::Survivors => measured(Measure::Position(piece))?.shares(),
            BoardView::Crowd => measured(Measure::Crowd)?,
            BoardView::Empty => self.emptiness(walk, budget)?.grid(*k),
            BoardView::Occupied => {
                let empty = self.emptiness(walk, budget)?.grid(*k);
                Grid::from_fn(chain.size(), 0, |square| 1.0 - empty.at(square).to_f64())
            }
        })
    }
}
