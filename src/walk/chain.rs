//! The Markov chain of some rules. [`Chain::row`] says where one move can lead, and everything that
//! is solved, explained or drawn is read from it.

use std::rc::Rc;

use super::rules::{Edge, Move, Rules};
use crate::board::{Jump, Size, Square};
use crate::error::{Cause, Quantity};
use crate::number::Ratio;

/// Rules that are within their limits and have a move. Rules that differ only in the order of their
/// moves give equal chains.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Chain {
    size: Size,
    /// Clockwise from the top. None has a weight of 0.
    moves: Rc<[Move]>,
    edge: Edge,
}

/// One way that a move can go.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Branch {
    pub(crate) jump: Jump,
    /// `None` if the piece falls off.
    pub(crate) to: Option<Square>,
    pub(crate) chance: Ratio,
}

impl TryFrom<&Rules> for Chain {
    type Error = Cause;

    fn try_from(
        &Rules {
            size,
            ref moves,
            edge,
        }: &Rules,
    ) -> Result<Self, Cause> {
        Quantity::WalkSide.check(size.width)?;
        Quantity::WalkSide.check(size.height)?;
        Quantity::Jumps.check(moves.len())?;
        for Move { jump, weight } in moves {
            Quantity::JumpReach.check(jump.reach())?;
            Quantity::JumpWeight.check(*weight)?;
        }
        let mut moves: Vec<Move> = moves.iter().copied().filter(|it| it.weight > 0).collect();
        if moves.is_empty() {
            return Err(Cause::NoMoves);
        }
        moves.sort_by(|a, b| a.jump.clockwise(b.jump));
        Ok(Self {
            size,
            moves: moves.into(),
            edge,
        })
    }
}

impl Chain {
    /// The ways that a move from this square can go, clockwise. Their chances add up to 1.
    pub(crate) fn row(&self, from: Square) -> impl Iterator<Item = Branch> {
        let is_allowed =
            move |it: &&Move| self.edge != Edge::Avoid || self.landing(from, it.jump).is_some();
        let allowed = self.moves.iter().filter(is_allowed);
        let total = allowed.clone().map(|it| u64::from(it.weight)).sum();
        let blocked = (self.edge == Edge::Stay).then_some(from);
        let branches = allowed.map(move |&Move { jump, weight }| Branch {
            jump,
            to: self.landing(from, jump).or(blocked),
            chance: Ratio::new(weight.into(), total),
        });
        let stuck = Branch {
            jump: Jump::default(),
            to: Some(from),
            chance: Ratio::CERTAIN,
        };
        branches.chain((total == 0).then_some(stuck))
    }

    /// Conditions on the first move: next(s) = Σ P(s → t) · values(t). A fall counts `fall`.
    pub(crate) fn backward(&self, values: &[f64], fall: f64, next: &mut [f64]) {
        let value = |to: Option<Square>| to.map_or(fall, |to| values[self.size.index(to)]);
        for (from, next) in self.size.squares().zip(next) {
            *next = average(
                self.row(from)
                    .map(|branch| (branch.chance, value(branch.to))),
            );
        }
    }

    /// Conditions on the last move: next(t) = Σ values(s) · P(s → t). What falls is lost.
    /// This equals [`Self::backward`] only if every move is as likely as its reverse.
    pub(crate) fn forward(&self, values: &[f64], next: &mut [f64]) {
        next.fill(0.0);
        for (from, &value) in self.size.squares().zip(values) {
            for Branch { to, chance, .. } in self.row(from) {
                if let Some(to) = to {
                    next[self.size.index(to)] += share(value, chance);
                }
            }
        }
    }

    /// The branches that end on `to`, each with the square whose row it is in.
    pub(crate) fn column(&self, to: Square) -> Vec<(Square, Branch)> {
        let mut sources = vec![to];
        sources.extend(
            self.moves
                .iter()
                .filter_map(|it| self.landing(to, -it.jump)),
        );
        sources.sort_by_key(|&from| self.size.index(from));
        sources.dedup();
        let row = |from| self.row(from).map(move |branch| (from, branch));
        let branches = sources.into_iter().flat_map(row);
        branches
            .filter(|(_, branch)| branch.to == Some(to))
            .collect()
    }

    /// Every move with its chance, as if there were no edge. None of them lands anywhere.
    pub(crate) fn die(&self) -> impl Iterator<Item = Branch> {
        let total = self.total_weight();
        self.moves.iter().map(move |&Move { jump, weight }| Branch {
            jump,
            to: None,
            chance: Ratio::new(weight.into(), total),
        })
    }

    /// How many equally likely rolls a move has, if that is the same on every square.
    pub(crate) fn sides(&self) -> Option<u64> {
        (self.edge != Edge::Avoid).then(|| self.total_weight())
    }

    /// Where a jump ends, unless that is off the board.
    pub(crate) fn landing(&self, from: Square, jump: Jump) -> Option<Square> {
        match self.edge {
            Edge::Wrap => Some(self.size.wrap(from, jump)),
            _ => self.size.offset(from, jump),
        }
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    pub(crate) fn can_fall(&self) -> bool {
        self.edge == Edge::Fall
    }

    /// Whether turning or mirroring the board changes nothing.
    pub(crate) fn is_symmetric(&self) -> bool {
        let weight_of = |jump| -> u32 {
            let same = self.moves.iter().filter(|it| it.jump == jump);
            same.map(|it| it.weight).sum()
        };
        let has_its_mirrors = |&Move { jump, .. }: &Move| {
            let mirrors = [Jump::new(-jump.dx, jump.dy), Jump::new(jump.dy, jump.dx)];
            mirrors.map(weight_of) == [weight_of(jump); 2]
        };
        self.size.width == self.size.height && self.moves.iter().all(has_its_mirrors)
    }

    /// The work of one general step, in units of a budget.
    pub(crate) fn cost(&self) -> u64 {
        8 * (self.size.area() * self.moves.len()) as u64
    }

    fn total_weight(&self) -> u64 {
        self.moves.iter().map(|it| u64::from(it.weight)).sum()
    }
}

/// `value` × `chance`, which rounding never turns into 0: only the impossible is 0.
fn share(value: f64, chance: Ratio) -> f64 {
    match value > 0.0 {
        true => (value * chance.to_f64()).max(f64::MIN_POSITIVE),
        false => 0.0,
    }
}

/// A weighted average that reaches its greatest term only if all are equal, whatever rounding
/// says. So only the certain is 1.
fn average(terms: impl Iterator<Item = (Ratio, f64)>) -> f64 {
    let (mut sum, mut least, mut greatest) = (0.0, f64::MAX, 0f64);
    for (chance, value) in terms {
        sum += share(value, chance);
        (least, greatest) = (least.min(value), greatest.max(value));
    }
    match least == greatest {
        true => greatest,
        false => sum.min(greatest.next_down()),
    }
}
