//! One piece's number on a square, as a sum over its first move or its last.

use serde::Serialize;
use tsify::Tsify;

use crate::board::{Jump, Size, Square, SquareValues};
use crate::heat::{Heatmap, ScaleChoice};
use crate::markov::{Measure, Model, Values};
use crate::number::{Decimal, Ratio, Scaled};
use crate::order::sort;
use crate::walk::model::{BoardModel, Branch, STANDING, SURVIVAL, TIME};
use crate::walk::queries::frame::BoardView;
use crate::walk::question::Walk;
use crate::walk::solver::WalkSolver;
use crate::work::{Budget, Progress};

/// (x, y), which may be off the board.
type Place = (isize, isize);

#[derive(Debug, Serialize, Tsify)]
pub(crate) struct SumOverMoves {
    /// The values of step k − 1 in a window that holds the square and its terms, and the place of
    /// that window's bottom left corner. They are 0 off the board.
    previous: Heatmap,
    origin: (isize, isize),
    /// Clockwise from the top.
    pub(crate) terms: Vec<Term>,
    /// The square's own value at step k.
    pub(crate) value: Decimal,
    /// Given that the piece survived: the chance of that, and the value divided by it.
    pub(crate) given: Option<(Decimal, Decimal)>,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Term {
    /// The square that this term uses.
    at: (isize, isize),
    on_board: bool,
    /// Whether it counts 0 because of a fall.
    falls: bool,
    pub(crate) chance: Ratio,
    written: String,
    pub(crate) value: Decimal,
    /// Of the sum.
    share: f64,
}

/// A term before it has a value: its place, its square, and the move's chance.
type Neighbour = (Place, Option<Square>, Ratio);

impl WalkSolver {
    /// Step 0 is no sum, so for k = 0 this explains step 1.
    pub(super) fn sum(
        &mut self,
        walk: &Walk,
        asked: Measure,
        view: BoardView,
        square: Square,
        budget: &mut Budget,
    ) -> Progress<SumOverMoves> {
        let (model, k) = (&walk.model, walk.k.max(1));
        // In the end, one move more or less changes nothing.
        let [now, before] = [k, k - 1].map(|k| Walk { k, ..walk.clone() });
        let survival = match view {
            BoardView::Survivors => self.at_start(&now, SURVIVAL, budget)?,
            _ => Scaled::ZERO,
        };
        let (measure, neighbours) = match view {
            BoardView::EachStart => (asked, landings(model, square)),
            _ => (model.position(walk.start), sources(model, square)),
        };
        let terms = Vec::from_iter(
            neighbours
                .iter()
                .map(|it| (it.1.map(|it| model.state(it)), it.2)),
        );
        let mut working =
            self.chain(walk)
                .working(measure, model.state(square), now.moves(), &terms, budget)?;
        if measure == Measure::Return && !model.has(STANDING, model.state(square)) {
            working.value = Scaled::ZERO;
        }
        let (own, previous) = (
            working.value,
            self.values(&before, working.previous, budget)?,
        );
        let is_ahead = view == BoardView::EachStart;
        let term = |(&(at, other, chance), &(value, share)): (&Neighbour, &(Scaled, f64))| Term {
            at,
            on_board: other.is_some(),
            falls: other.is_none() || (is_ahead && model.is_fall(other)),
            chance,
            written: chance
                .written(walk.is_in_decimals(other.filter(|_| !is_ahead).unwrap_or(square))),
            value: value.into(),
            share,
        };
        let has_survived = survival.mantissa > 0.0 && !model.is_fall(Some(square));
        let (origin, window) = window(model, square, &neighbours, previous);
        let is_time = matches!(measure, TIME | Measure::Return);
        Ok(SumOverMoves {
            previous: Heatmap::with_plain_zeros(window, ScaleChoice::FITTED, 1.0, |_| is_time),
            origin,
            terms: neighbours.iter().zip(&working.terms).map(term).collect(),
            value: own.into(),
            given: has_survived.then(|| (survival.into(), own.over(survival).into())),
        })
    }
}

/// Where the first move from `square` can end.
fn landings(model: &BoardModel, square: Square) -> Vec<Neighbour> {
    let neighbour = |it: Branch| (it.place(square), it.to, it.chance);
    model.branches(square).into_iter().map(neighbour).collect()
}

/// Where the last move to `square` can begin. Where pieces fall off, a move that would begin off the
/// board is listed too, so that the class sees it count 0.
fn sources(model: &BoardModel, square: Square) -> Vec<Neighbour> {
    let (x, y) = (square.x as isize, square.y as isize);
    let on_board =
        |(from, it): (Square, Branch)| ((from.x as isize, from.y as isize), Some(from), it.chance);
    let mut sources: Vec<Neighbour> = model.column(square).into_iter().map(on_board).collect();
    let die = model.die().filter(|_| model.can_fall_off());
    for Branch { jump, chance, .. } in die.unwrap_or_default() {
        if model.landing(square, -jump).is_none() {
            sources.push(((x - jump.dx, y - jump.dy), None, chance));
        }
    }
    let way_to = |&(at, ..): &Neighbour| Jump::new(at.0 - x, at.1 - y);
    sort(&mut sources, |a, b| way_to(a).clockwise(way_to(b)));
    sources
}

fn window(
    model: &BoardModel,
    square: Square,
    neighbours: &[Neighbour],
    values: &dyn Values,
) -> (Place, SquareValues) {
    let mut low = (square.x as isize, square.y as isize);
    let mut high = low;
    for &((x, y), ..) in neighbours {
        (low, high) = ((low.0.min(x), low.1.min(y)), (high.0.max(x), high.1.max(y)));
    }
    let size = Size::new(high.0.abs_diff(low.0) + 1, high.1.abs_diff(low.1) + 1);
    let grid = SquareValues::of_scaled(size, |within| {
        let square = model.size().offset(within, Jump::new(low.0, low.1));
        square.map_or(Scaled::ZERO, |it| values.at(model.state(it)))
    });
    (low, grid)
}
