//! One piece's chance on a square, as a sum over its first move or its last.

use serde::Serialize;
use tsify::Tsify;

use crate::board::{Grid, Jump, Size, Square};
use crate::heat::{Heatmap, ScaleChoice};
use crate::number::{Decimal, Ratio, Scaled};
use crate::walk::queries::BoardView;
use crate::walk::{Chain, Measure, Values, Walk, WalkSolver};
use crate::work::{Budget, Progress};

#[derive(Debug, Serialize, Tsify)]
pub(crate) struct SumOverMoves {
    /// The values of step k − 1 within a move of the square, which is in the middle; 0 off the board.
    previous: Heatmap,
    /// Clockwise from the top.
    pub(crate) terms: Vec<Term>,
    /// The sum of each term's value times its chance.
    pub(crate) average: Decimal,
    /// Given that the piece survived: the chance of that, and the average divided by it.
    pub(crate) given: Option<(Decimal, Decimal)>,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Term {
    /// From the square in question to the square that this term uses.
    jump: Jump,
    on_board: bool,
    pub(crate) chance: Ratio,
    pub(crate) value: Decimal,
    /// This term's share of the sum. By Bayes' rule, in the survival view that is the chance that
    /// a survivor's first move was this jump.
    share: f64,
}

/// A term before it has a value: the way to its square, that square, and the move's chance.
type Neighbour = (Jump, Option<Square>, Ratio);

impl WalkSolver {
    /// Step 0 is no sum, so for k = 0 this explains step 1.
    pub(super) fn sum(
        &mut self,
        walk: &Walk,
        start: Square,
        view: BoardView,
        square: Square,
        budget: &mut Budget,
    ) -> Progress<SumOverMoves> {
        let (chain, k) = (&walk.chain, walk.k.max(1));
        let now = self.values(chain, Measure::Survival, k, budget)?;
        let (survival, from_here) = (now.at(start), now.at(square));
        let (measure, neighbours) = match view {
            BoardView::Survival => (Measure::Survival, landings(chain, square)),
            _ => (Measure::Position(start), sources(chain, square)),
        };
        let previous = self.values(chain, measure, k - 1, budget)?;

        let exponent = previous.at(square).exponent;
        let value = |other: Option<Square>| other.map_or(0.0, |other| previous.at(other).mantissa);
        let part = |&(_, other, chance): &Neighbour| value(other) * chance.to_f64();
        let sum: f64 = neighbours.iter().map(part).sum();
        let term = |neighbour @ &(jump, other, chance): &Neighbour| Term {
            jump,
            on_board: other.is_some(),
            chance,
            value: Scaled::new(value(other), exponent).into(),
            share: if sum > 0.0 {
                part(neighbour) / sum
            } else {
                0.0
            },
        };
        // Survival's own value knows whether it is certain, which a sum of floats does not.
        let average = match view {
            BoardView::Survival => from_here,
            _ => Scaled::new(sum, exponent),
        };
        let given = (view == BoardView::Survivors && survival.mantissa > 0.0).then(|| {
            let share = Scaled::new(
                average.mantissa / survival.mantissa,
                average.exponent - survival.exponent,
            );
            (survival.into(), share.into())
        });
        Ok(SumOverMoves {
            previous: Heatmap::new(around(chain, square, previous), ScaleChoice::FITTED, 1.0),
            terms: neighbours.iter().map(term).collect(),
            average: average.into(),
            given,
        })
    }
}

/// Where the first move from `square` can end.
fn landings(chain: &Chain, square: Square) -> Vec<Neighbour> {
    chain
        .row(square)
        .map(|branch| (branch.jump, branch.to, branch.chance))
        .collect()
}

/// Where the last move to `square` can begin. A move that would begin off the board is listed too,
/// so that the class sees it count 0.
fn sources(chain: &Chain, square: Square) -> Vec<Neighbour> {
    let on_board = chain
        .column(square)
        .into_iter()
        .map(|(from, branch)| (Some(from), branch));
    let off_board = chain
        .die()
        .filter(|branch| chain.landing(square, -branch.jump).is_none());
    let mut sources: Vec<Neighbour> = on_board
        .chain(off_board.map(|branch| (None, branch)))
        .map(|(from, branch)| (-branch.jump, from, branch.chance))
        .collect();
    sources.sort_by(|a, b| a.0.clockwise(b.0));
    sources
}

fn around(chain: &Chain, centre: Square, values: &Values) -> Grid {
    let reach = chain
        .die()
        .map(|branch| branch.jump.reach())
        .max()
        .unwrap_or(0);
    Grid::from_fn(
        Size::n_by_n(2 * reach + 1),
        values.at(centre).exponent,
        |Square { x, y }| {
            let jump = Jump::new(x as isize - reach as isize, y as isize - reach as isize);
            chain
                .landing(centre, jump)
                .map_or(0.0, |square| values.at(square).mantissa)
        },
    )
}
