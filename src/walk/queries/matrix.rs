//! The transition matrix P, and its k-th power.

use serde::Serialize;
use tsify::Tsify;

use crate::board::{Grid, Ground, Size, Square};
use crate::error::Quantity;
use crate::heat::{Heatmap, ScaleChoice};
use crate::number::{Ratio, Scaled};
use crate::walk::values::mark_the_certain;
use crate::walk::{Measure, Transitions, Walk, WalkSolver};
use crate::work::{Budget, Progress};

/// Up to so many states, P is given as fractions too.
const MOST_WRITTEN: usize = 65;

#[derive(Debug, Serialize, Tsify)]
pub(crate) struct Matrix {
    /// Each square but the walls, and last, where a piece can fall off, a state for that.
    #[tsify(type = "(Square | undefined)[]")]
    pub(crate) states: Vec<Option<Square>>,
    /// The first state's row is at the top.
    pub(crate) heatmap: Heatmap,
    pub(crate) fractions: Option<Vec<Vec<String>>>,
}

type Rows = Vec<Vec<Scaled>>;

/// Pᵏ by squaring, from the highest of k's bits to the lowest, a row at a time.
#[derive(Default)]
pub(in crate::walk) struct Power {
    bits_done: u32,
    rows: Rows,
    next: Rows,
}

impl Power {
    fn finish(
        &mut self,
        transitions: &Transitions,
        k: usize,
        budget: &mut Budget,
    ) -> Progress<&Rows> {
        let (states, bits) = (transitions.states(), usize::BITS - k.leading_zeros());
        if self.rows.is_empty() {
            let row = |from| {
                (0..states)
                    .map(|to| Scaled::ONE * f64::from(to == from))
                    .collect()
            };
            self.rows = (0..states).map(row).collect();
        }
        while self.bits_done < bits {
            for row in &self.rows[self.next.len()..] {
                budget.spend(
                    3 * (states * states) as u64,
                    self.bits_done.into(),
                    bits.into(),
                )?;
                let mut squared = vec![Scaled::ZERO; states];
                for (&chance, onward) in row.iter().zip(&self.rows).filter(|it| it.0.mantissa > 0.0)
                {
                    for (sum, &onward) in squared.iter_mut().zip(onward) {
                        *sum = *sum + chance * onward;
                    }
                }
                if k >> (bits - 1 - self.bits_done) & 1 == 1 {
                    transitions.forward(&squared.clone(), &mut squared);
                }
                mark_the_certain(&mut squared);
                self.next.push(squared);
            }
            self.rows = std::mem::take(&mut self.next);
            self.bits_done += 1;
        }
        Ok(&self.rows)
    }
}

impl WalkSolver {
    /// In the end, where Pᵏ may have no limit, this is the average of all the powers.
    pub(crate) fn matrix(
        &mut self,
        walk: &Walk,
        is_power: bool,
        budget: &mut Budget,
    ) -> Progress<Matrix> {
        let (chain, size) = (&walk.chain, walk.chain.size());
        let limit = if is_power {
            Quantity::PowerSquares
        } else {
            Quantity::MatrixSquares
        };
        limit.check(size.area())?;
        let squares = size
            .squares()
            .filter(|&it| chain.terrain().at(it) != Ground::Wall);
        let off_board = chain.can_fall_off().then_some(None);
        let states: Vec<Option<Square>> = squares.map(Some).chain(off_board).collect();
        let index = |state: Option<Square>| state.map_or(size.area(), |it| size.index(it));

        let transitions = self.transitions.of(chain);
        let k = is_power
            .then_some(walk.k)
            .filter(|_| !walk.is_endless)
            .unwrap_or(1);
        let key = (chain.clone(), (!is_power || !walk.is_endless).then_some(k));
        let rows = if key.1.is_some() {
            self.power
                .get(key, Power::default)
                .finish(&transitions, k, budget)?
        } else {
            while let from = self.power.get(key.clone(), Power::default).rows.len()
                && from < size.area()
            {
                let measure = Measure::Position(Square::at(from, size.width));
                let row = self.end(chain)?.settled(measure, budget)?.values.clone();
                self.power.get(key.clone(), Power::default).rows.push(row);
                budget.spend(200 * transitions.cost(), from as u64, size.area() as u64)?;
            }
            &self.power.get(key, Power::default).rows
        };
        let count = states.len();
        let grid = Grid::of_scaled(Size::n_by_n(count), |Square { x, y }| {
            match states[count - 1 - y] {
                Some(from) => rows[size.index(from)][index(states[x])],
                None => Scaled::ONE * f64::from(states[x].is_none()),
            }
        });
        let fractions = |&from: &Option<Square>| fractions(walk, from, &states);
        Ok(Matrix {
            heatmap: Heatmap::new(grid, ScaleChoice::FITTED, 1.0),
            fractions: (!is_power && count <= MOST_WRITTEN)
                .then(|| states.iter().map(fractions).collect()),
            states,
        })
    }
}

fn fractions(walk: &Walk, from: Option<Square>, states: &[Option<Square>]) -> Vec<String> {
    let Some(from) = from else {
        let stays = |to: &Option<Square>| u8::from(to.is_none()).to_string();
        return states.iter().map(stays).collect();
    };
    let (row, write) = (walk.chain.row(from), walk.notation(from));
    let chance = |&to: &Option<Square>| {
        let ways = row.iter().filter(|it| it.to == to).map(|it| it.chance.ways);
        write(Ratio::new(ways.sum(), row[0].chance.out_of))
    };
    states.iter().map(chance).collect()
}
