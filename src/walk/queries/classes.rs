//! A chain's classes, and how near it comes to its long-run shares.

use serde::Serialize;
use tsify::Tsify;

use crate::board::{Ground, Square};
use crate::buffer::{Floats, Ints};
use crate::number::Scaled;
use crate::walk::{Measure, Walk, WalkSolver};
use crate::work::{Budget, Progress};

const SQUARES_NAMED: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum ClassKind {
    /// One square that is never left.
    Absorbing,
    /// Several that are never left, and to each of which the piece keeps coming back.
    Recurrent,
    /// Left for good, sooner or later.
    Transient,
}

#[derive(Debug, Serialize, Tsify)]
pub(crate) struct SquareClass {
    pub(crate) kind: ClassKind,
    pub(crate) size: usize,
    /// The first few.
    squares: Vec<Square>,
    /// 0 where a piece can never come back.
    pub(crate) period: usize,
}

/// Walls, and being off the board, are in none.
#[derive(Debug, Serialize, Tsify)]
pub(crate) struct SquareClasses {
    pub(crate) classes: Vec<SquareClass>,
    /// Each square's place among them, or −1.
    of: Ints,
}

#[derive(Debug, Serialize, Tsify)]
pub(crate) struct Mixing {
    /// The long-run shares from the start, for each square and then for being off the board. They
    /// are a stationary distribution.
    shares: Floats,
    /// For each move to k, the total variation distance from them: half the sum of the differences.
    pub(crate) distances: Floats,
}

pub(in crate::walk) struct MixingSoFar {
    chances: Vec<Scaled>,
    distances: Vec<f64>,
}

impl WalkSolver {
    pub(crate) fn classes(&mut self, walk: &Walk, _: &mut Budget) -> Progress<SquareClasses> {
        let ends = self.end(&walk.chain)?.ends();
        let (mut classes, mut of) = (Vec::new(), vec![-1; walk.chain.size().area()]);
        let mut all: Vec<_> = ends.classes.all.iter().collect();
        all.sort_by_key(|class| class.states[0]);
        for class in all {
            let squares = class.states.iter().filter_map(|&it| ends.square(it));
            let mut squares = squares
                .filter(|&it| walk.chain.terrain().at(it) != Ground::Wall)
                .peekable();
            if squares.peek().is_none() {
                continue;
            }
            class
                .states
                .iter()
                .for_each(|&it| of[it] = classes.len() as i32);
            classes.push(SquareClass {
                kind: match class.states.len() {
                    _ if !class.is_closed => ClassKind::Transient,
                    1 => ClassKind::Absorbing,
                    _ => ClassKind::Recurrent,
                },
                size: class.states.len(),
                squares: squares.take(SQUARES_NAMED).collect(),
                period: class.period,
            });
        }
        Ok(SquareClasses {
            classes,
            of: Ints(of),
        })
    }

    pub(crate) fn mixing(&mut self, walk: &Walk, budget: &mut Budget) -> Progress<Mixing> {
        let &Walk {
            ref chain,
            start,
            k,
            ..
        } = walk;
        let settled = self.end(chain)?.settled(Measure::Position(start), budget)?;
        let shares: Vec<f64> = settled.values.iter().map(|it| it.to_f64()).collect();
        let transitions = self.transitions.of(chain);
        let MixingSoFar { chances, distances } = self.mixing.get((chain.clone(), start), || {
            let mut chances = vec![Scaled::ZERO; shares.len()];
            chances[chain.size().index(start)] = Scaled::ONE;
            let distances = Vec::new();
            MixingSoFar { chances, distances }
        });
        while distances.len() <= k {
            budget.spend(2 * transitions.cost(), distances.len() as u64, k as u64)?;
            let gaps = chances
                .iter()
                .zip(&shares)
                .map(|(now, share)| (now.to_f64() - share).abs());
            distances.push(gaps.sum::<f64>() / 2.0);
            transitions.forward(&chances.clone(), chances);
        }
        Ok(Mixing {
            shares: Floats(shares),
            distances: Floats(distances[..=k].to_vec()),
        })
    }
}
