//! Valid rules. [`BoardModel::branches`] says where one move can lead, and everything that is solved,
//! explained or drawn is read from it.

use std::rc::Rc;

use crate::board::{Ground, Jump, Size, Square, Terrain};
use crate::number::Ratio;
use crate::order::sort;
use crate::walk::rules::{Edge, Ladder, Move, Robots};

/// Rules that are valid. Rules that differ only in the order of their moves give equal chains.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct BoardModel {
    pub(super) terrain: Terrain,
    /// Clockwise from the top. None has a weight of 0.
    pub(super) moves: Moves,
    pub(super) edge: Edge,
    /// In lowest terms.
    pub(super) rest: Ratio,
    pub(super) ladders: Rc<[Ladder]>,
    pub(super) robots: Option<Rc<[Robots]>>,
    pub(super) classic: Option<Classic>,
}

/// The rules of a tab's own puzzle, on a square board of any size.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::walk) enum Classic {
    Knight,
    Robots,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Moves {
    Jumps(Rc<[Move]>),
    /// One step along each line.
    Slides(Rc<[Move]>),
    /// The jumps of each square of a strip, from left to right.
    Rows(Rc<[Vec<Move>]>),
}

/// One way that a move can go.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Branch {
    /// The jump that was picked.
    pub(crate) jump: Jump,
    /// Where the move ends, after any ladder. `None` is off the board.
    pub(crate) to: Option<Square>,
    pub(crate) chance: Ratio,
}

impl Branch {
    /// Where it ends, or where it leaves the board for.
    pub(crate) fn place(self, from: Square) -> (isize, isize) {
        let (Square { x, y }, Jump { dx, dy }) = match self.to {
            Some(to) => (to, Jump::default()),
            None => (from, self.jump),
        };
        (x as isize + dx, y as isize + dy)
    }
}

pub(super) fn total_weight(moves: &[Move]) -> u64 {
    moves.iter().map(|it| it.weight).sum()
}

impl BoardModel {
    /// The ways that a move from this square can go. Their chances add up to 1.
    pub(crate) fn branches(&self, from: Square) -> Vec<Branch> {
        let moves = match self.terrain.at(from) {
            Ground::Open => self.choices(from),
            _ => Vec::new(),
        };
        self.rolls(&moves, |jump| self.ending(from, jump))
    }

    /// The moves that a piece on this square picks among.
    fn choices(&self, from: Square) -> Vec<Move> {
        let is_free = |jump: Jump| {
            let landing = self.size().offset(from, jump);
            landing.is_some_and(|to| self.terrain.at(to) != Ground::Wall)
        };
        let is_allowed = |it: &Move| self.edge != Edge::Avoid || is_free(it.jump);
        let mut choices = match &self.moves {
            Moves::Jumps(moves) => moves.to_vec(),
            Moves::Rows(rows) => rows[from.x].clone(),
            Moves::Slides(steps) => return self.slides(steps, is_free),
        };
        choices.retain(is_allowed);
        choices
    }

    /// Every move along the lines, each of which ends before the first jump that is not free.
    fn slides(&self, steps: &[Move], is_free: impl Fn(Jump) -> bool) -> Vec<Move> {
        let Size { width, height } = self.size();
        let mut moves = Vec::with_capacity(2 * (width + height));
        for &Move { jump: step, weight } in steps {
            let mut jump = step;
            while is_free(jump) {
                moves.push(Move { jump, weight });
                jump = Jump::new(jump.dx + step.dx, jump.dy + step.dy);
            }
        }
        moves
    }

    /// Resting comes first, and then each of the moves. With no move, the piece is sure to rest.
    fn rolls(&self, moves: &[Move], ending: impl Fn(Jump) -> Option<Square>) -> Vec<Branch> {
        let (rest, total) = match total_weight(moves) {
            0 => (Ratio::CERTAIN, 1),
            total => (self.rest, total),
        };
        let resting = (Jump::default(), rest.ways * total);
        let moving = |it: &Move| (it.jump, it.weight * (rest.out_of - rest.ways));
        let rolls = [resting].into_iter().chain(moves.iter().map(moving));
        let branch = |(jump, ways)| Branch {
            jump,
            to: ending(jump),
            chance: Ratio::new(ways, rest.out_of * total),
        };
        let mut branches = Vec::with_capacity(moves.len() + 1);
        let possible = rolls.filter(|&(_, ways)| ways > 0);
        possible.for_each(|roll| branches.push(branch(roll)));
        branches
    }

    /// Where a piece is after a jump, unless it is off the board.
    fn ending(&self, from: Square, jump: Jump) -> Option<Square> {
        match self.landing(from, jump) {
            None => (self.edge != Edge::Fall).then_some(from),
            Some(to) if to == from || self.terrain.at(to) == Ground::Wall => Some(from),
            Some(to) => Some(self.ladder_from(to).unwrap_or(to)),
        }
    }

    /// The square that a jump aims at, unless that is off the board.
    pub(crate) fn landing(&self, from: Square, jump: Jump) -> Option<Square> {
        match self.edge {
            Edge::Wrap => Some(self.size().wrap(from, jump)),
            _ => self.size().offset(from, jump),
        }
    }

    fn ladder_from(&self, foot: Square) -> Option<Square> {
        let ladder = self.ladders.iter().find(|it| it.from == foot);
        ladder.map(|it| it.to)
    }

    /// The branches that end on `to`, each with the square whose row it is in.
    pub(crate) fn column(&self, to: Square) -> Vec<(Square, Branch)> {
        let mut sources: Vec<Square> = match &self.moves {
            Moves::Jumps(moves) if self.ladders.is_empty() => {
                let before = moves.iter().filter_map(|it| self.landing(to, -it.jump));
                before.chain([to]).collect()
            }
            _ => self.size().squares().collect(),
        };
        sort(&mut sources, |&a, &b| {
            self.size().index(a).cmp(&self.size().index(b))
        });
        sources.dedup();
        // A piece in a hole is still there a move later, but no piece is ever on a wall.
        sources.retain(|&from| match self.terrain.at(from) {
            Ground::Wall => false,
            ground => ground == Ground::Open || from == to,
        });
        let row = |from| self.branches(from).into_iter().map(move |it| (from, it));
        let branches = sources.into_iter().flat_map(row);
        branches.filter(|(_, it)| it.to == Some(to)).collect()
    }

    /// The rolls of the die, if every open square has the same one. None of them ends anywhere.
    pub(crate) fn die(&self) -> Option<Vec<Branch>> {
        match &self.moves {
            Moves::Jumps(moves) if self.edge != Edge::Avoid => Some(self.rolls(moves, |_| None)),
            _ => None,
        }
    }

    /// Each jump that goes somewhere, with its whole weight, if only its landing decides where it ends.
    pub(crate) fn plain_jumps(&self) -> Option<Vec<(Jump, f64)>> {
        let (Moves::Jumps(moves), []) = (&self.moves, &*self.ladders) else {
            return None;
        };
        let going = moves.iter().filter(|it| it.jump != Jump::default());
        let mut jumps: Vec<(Jump, f64)> = Vec::new();
        for it in going {
            match jumps.iter_mut().find(|known| known.0 == it.jump) {
                Some((_, weight)) => *weight += it.weight as f64,
                None => jumps.push((it.jump, it.weight as f64)),
            }
        }
        Some(jumps)
    }

    /// One step along each line, and the chance of resting, if the piece slides and meets no ladder.
    pub(crate) fn plain_slides(&self) -> Option<(Vec<Jump>, Ratio)> {
        let (Moves::Slides(steps), []) = (&self.moves, &*self.ladders) else {
            return None;
        };
        Some((steps.iter().map(|it| it.jump).collect(), self.rest))
    }

    /// How many equally likely rolls the die has.
    pub(crate) fn sides(&self) -> Option<u64> {
        Some(self.die()?[0].chance.out_of)
    }

    pub(crate) fn size(&self) -> Size {
        self.terrain.size()
    }

    pub(in crate::walk) fn classic(&self) -> Option<Classic> {
        self.classic
    }

    /// Whether it has more squares than the sliders reach.
    pub(crate) fn is_large(&self) -> bool {
        self.size().area() > 32 * 32
    }

    pub(crate) fn terrain(&self) -> &Terrain {
        &self.terrain
    }

    pub(crate) fn wraps(&self) -> bool {
        self.edge == Edge::Wrap
    }

    /// Whether a move that ends here is a fall.
    pub(crate) fn is_fall(&self, to: Option<Square>) -> bool {
        to.is_none_or(|to| self.terrain.at(to) == Ground::Hole)
    }

    pub(crate) fn can_fall_off(&self) -> bool {
        self.edge == Edge::Fall && self.meets_edge()
    }

    /// Whether any jump from an open square would leave the board.
    pub(crate) fn meets_edge(&self) -> bool {
        let Moves::Jumps(moves) = &self.moves else {
            return false;
        };
        let leaves = |from| {
            moves
                .iter()
                .any(|it| self.size().offset(from, it.jump).is_none())
        };
        let mut squares = self.size().squares();
        squares.any(|from| self.terrain.at(from) == Ground::Open && leaves(from))
    }

    pub(crate) fn can_fall(&self) -> bool {
        self.can_fall_off() || self.terrain.count(Ground::Hole) > 0
    }

    pub(crate) fn robots_on(&self, square: Square) -> usize {
        match &self.robots {
            Some(placed) => placed
                .iter()
                .filter(|it| it.square == square)
                .map(|it| it.count)
                .sum(),
            None => usize::from(self.terrain.at(square) == Ground::Open),
        }
    }

    /// Whether turning or mirroring the board changes nothing.
    pub(crate) fn is_symmetric(&self) -> bool {
        let (Moves::Jumps(moves) | Moves::Slides(moves)) = &self.moves else {
            return false;
        };
        let weight_of = |jump| -> u64 {
            let same = moves.iter().filter(|it| it.jump == jump);
            same.map(|it| it.weight).sum()
        };
        let has_its_mirrors = |&Move { jump, .. }: &Move| {
            let mirrors = [Jump::new(-jump.dx, jump.dy), Jump::new(jump.dy, jump.dx)];
            mirrors.map(weight_of) == [weight_of(jump); 2]
        };
        let Size { width, height } = self.size();
        let is_bare = self.terrain.is_open() && self.ladders.is_empty();
        width == height && is_bare && moves.iter().all(has_its_mirrors)
    }
}
