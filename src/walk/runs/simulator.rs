//! Real pieces rolling real dice. This follows the rules' wording and shares no code with the
//! chain, so that its agreement with the solver means something.

use std::iter::repeat_n;
use std::rc::Rc;

use super::walker::{Place, Walker};
use crate::board::{Ground, Size, Square};
use crate::experiment::{Dice, Fate, Length, StandIn};
use crate::number::Ratio;
use crate::walk::question::{Ask, Walk};
use crate::walk::rules::{Edge, Move, Mover, Rules};
use crate::work::{Budget, Progress};

/// A run of any length gives way to other work after so many moves.
const MOVES_AT_ONCE: u64 = 1024;
/// After so many rolls for a jump that is allowed, the piece picks among those jumps instead.
const MOST_ROLLS: usize = 64;
/// A die with more faces than this is not laid out, and its moves are picked from their list.
const MOST_FACES: u64 = 48_000;

#[derive(Clone, PartialEq)]
pub(crate) struct Simulator {
    rules: Rules,
    /// A jump is on as many faces of the die as its weight. It may have none.
    faces: Rc<[Place]>,
    /// A roll takes this many random bits, and is repeated if it is past the last face.
    bits: u32,
    /// Whether there is nothing to a move but the die and the edge.
    is_plain: bool,
    /// Of each piece.
    pub(crate) starts: Rc<[Place]>,
    ask: Ask,
    pub(crate) stand_in: Option<StandIn>,
    pub(crate) length: Length,
    /// The squares on which an endless run is trapped, in their grid's order. It may be empty.
    traps: Rc<[bool]>,
}

fn place(Square { x, y }: Square) -> Place {
    (x as i32, y as i32)
}

fn weighted(Move { jump, weight }: Move) -> (Place, u64) {
    ((jump.dx as i32, jump.dy as i32), weight)
}

impl Simulator {
    /// Runs of the walk's k moves, or in the end, runs with no limit that are never trapped.
    pub(crate) fn new(walk: &Walk) -> Self {
        let (rules, ask) = (walk.rules.clone(), walk.ask);
        let jumps = rules.mover.moves().into_iter().map(weighted);
        let has_die = jumps.clone().map(|it| it.1).sum::<u64>() <= MOST_FACES;
        let jumps = jumps.filter(|_| has_die && !rules.mover.slides());
        let faces: Rc<[Place]> = jumps
            .flat_map(|(it, weight)| repeat_n(it, weight as usize))
            .collect();
        let starts: Vec<Square> = match (ask, &rules.robots) {
            (Ask::Empty, Some(placed)) => {
                let each = placed.iter().flat_map(|it| repeat_n(it.square, it.count));
                each.collect()
            }
            (Ask::Empty, None) => {
                let is_open = |&it: &Square| rules.terrain.at(it) == Ground::Open;
                rules.size().squares().filter(is_open).collect()
            }
            _ => vec![walk.start],
        };
        let is_bare = rules.terrain.is_open() && rules.ladders.is_empty();
        Self {
            is_plain: is_bare && rules.rest.ways == 0 && !faces.is_empty(),
            bits: faces.len().next_power_of_two().ilog2(),
            faces,
            starts: starts.into_iter().map(place).collect(),
            rules,
            ask,
            length: walk.moves().map_or(Length::Endless, Length::Fixed),
            stand_in: None,
            traps: Rc::default(),
        }
    }

    pub(crate) fn with_traps(self, traps: Rc<[bool]>) -> Self {
        Self { traps, ..self }
    }

    pub(crate) fn observing(self, stand_in: Option<StandIn>) -> Self {
        let length = match stand_in {
            Some(StandIn::EarlyShare { moves }) => Length::Random(moves),
            _ => self.length,
        };
        Self {
            length,
            stand_in,
            ..self
        }
    }

    /// `None` off the board.
    fn ground(&self, at: Place) -> Option<Ground> {
        self.square(at).map(|it| self.rules.terrain.at(it))
    }

    fn is_free(&self, at: Place) -> bool {
        self.ground(at).is_some_and(|it| it != Ground::Wall)
    }

    /// Rolls until the jump is one that may be picked. That leaves the others in their proportions.
    #[inline(always)]
    fn rolled(&self, (x, y): Place, dice: &mut Dice) -> Option<Place> {
        for _ in 0..MOST_ROLLS {
            if let Some(&(dx, dy)) = self.faces.get(dice.roll_bits(self.bits) as usize)
                && (self.rules.edge != Edge::Avoid || self.is_free((x + dx, y + dy)))
            {
                return Some((x + dx, y + dy));
            }
        }
        None
    }

    /// Lists the places that the piece may aim at, with their weights, and picks one.
    fn picked(&self, (x, y): Place, dice: &mut Dice) -> Place {
        let Rules { mover, edge, .. } = &self.rules;
        let mut aims: Vec<(Place, u64)> = Vec::new();
        if let Mover::Matrix(rows) = mover {
            let weights = Ratio::on_one_die(&rows[x as usize]).unwrap_or_default().0;
            aims.extend((0..).map(|to| (to, y)).zip(weights));
        }
        for ((dx, dy), weight) in mover.moves().into_iter().map(weighted) {
            let line = (1..).map(|far| ((x + far * dx, y + far * dy), weight));
            match mover.slides() {
                true => aims.extend(line.take_while(|&(to, _)| self.is_free(to))),
                false => aims.extend(line.take(1)),
            }
        }
        aims.retain(|&(to, _)| *edge != Edge::Avoid || self.is_free(to));
        let mut roll = dice.roll(aims.iter().map(|it| it.1).sum());
        for (to, weight) in aims {
            match roll.checked_sub(weight) {
                Some(rest) => roll = rest,
                None => return to,
            }
        }
        (x, y)
    }

    /// Where the edge leaves a piece that aims at `to`.
    #[inline(always)]
    fn past_the_edge(&self, from: Place, to: Place) -> Place {
        let Size { width, height } = self.size();
        match self.rules.edge {
            _ if self.square(to).is_some() => to,
            Edge::Fall => to,
            Edge::Wrap => (
                to.0.rem_euclid(width as i32),
                to.1.rem_euclid(height as i32),
            ),
            Edge::Avoid | Edge::Stay => from,
        }
    }

    #[inline(never)]
    fn any_step(&self, from: Place, dice: &mut Dice) -> Place {
        let Rules { rest, ladders, .. } = &self.rules;
        let rest = rest.reduced();
        if dice.roll(rest.out_of) < rest.ways {
            return from;
        }
        let rolled = (!self.faces.is_empty()).then(|| self.rolled(from, dice));
        let aim = rolled.flatten().unwrap_or_else(|| self.picked(from, dice));
        let to = self.past_the_edge(from, aim);
        if to == from || self.ground(to) == Some(Ground::Wall) {
            return from;
        }
        let ladder = ladders.iter().find(|it| place(it.from) == to);
        ladder.map_or(to, |it| place(it.to))
    }

    pub(super) fn size(&self) -> Size {
        self.rules.size()
    }

    // An experiment calls this up to a thousand million times.
    #[inline(always)]
    fn step(&self, from: Place, dice: &mut Dice) -> Place {
        match self.is_plain.then(|| self.rolled(from, dice)).flatten() {
            Some(to) => self.past_the_edge(from, to),
            None => self.any_step(from, dice),
        }
    }

    /// The work of one step, in units of a budget.
    fn move_cost(&self) -> u64 {
        let Size { width, height } = self.size();
        match self.faces.len() {
            _ if self.is_plain => 5,
            // With no die, each move lists the places that it could go to.
            0 => 16 * (width + height) as u64,
            _ => 20 + self.rules.ladders.len() as u64,
        }
    }

    #[inline(always)]
    pub(crate) fn fate(&self, Walker { at, moves }: Walker) -> Fate {
        let Some(square) = self.square(at) else {
            return Fate::Fell;
        };
        match self.rules.terrain.at(square) {
            Ground::Open if self.length != Length::Endless => Fate::Moving,
            Ground::Open if self.ask == Ask::Return && at == self.starts[0] => match moves {
                0 => Fate::Moving,
                _ => Fate::Back,
            },
            Ground::Open => match self.traps.get(self.size().index(square)) {
                Some(true) => Fate::Trapped,
                _ => Fate::Moving,
            },
            Ground::Flag => Fate::Flagged,
            _ => Fate::Fell,
        }
    }

    /// A lone piece counts towards the square that it ends on. Robots score their empty squares, and
    /// count towards each of those.
    pub(super) fn score(&self, walkers: &[Walker], counts: &mut [u32]) -> u64 {
        let squares = walkers.iter().filter_map(|it| self.square(it.at));
        let squares = squares.map(|square| self.size().index(square));
        if self.ask == Ask::Empty {
            let holds = |it| u32::from(self.rules.terrain.at(it).holds_a_piece());
            let mut empty: Vec<u32> = self.size().squares().map(holds).collect();
            squares.for_each(|square| empty[square] = 0);
            for (count, empty) in counts.iter_mut().zip(&empty) {
                *count += empty;
            }
            return empty.iter().sum::<u32>().into();
        }
        squares.for_each(|square| counts[square] += 1);
        let (Walker { at, moves }, fate) = (walkers[0], self.fate(walkers[0]));
        match (self.ask, self.stand_in) {
            (_, Some(StandIn::Stops)) => (fate != Fate::Trapped).into(),
            (_, Some(StandIn::ComesBack)) => (fate == Fate::Back).into(),
            (Ask::Time, _) => moves,
            // A piece that stays on its flag is back after one move.
            (Ask::Return, _) => moves.max(1),
            (Ask::At(to), _) => (at == place(to)).into(),
            (Ask::Flag, _) => (fate == Fate::Flagged).into(),
            _ => (fate != Fate::Fell).into(),
        }
    }

    /// `None` off the board.
    pub(crate) fn square(&self, (x, y): Place) -> Option<Square> {
        // A negative coordinate turns into a huge one.
        Some(Square::new(x as usize, y as usize)).filter(|&it| self.size().contains(it))
    }

    /// Moves a piece until it has made its `last` move or met its fate. If the budget runs out first,
    /// the same call goes on from there, and meanwhile `done` of `total` is the progress.
    pub(crate) fn follow(
        &self,
        walker: &mut Walker,
        last: u64,
        dice: &mut Dice,
        budget: &mut Budget,
        (done, total): (usize, usize),
    ) -> Progress<()> {
        let goes_on = |it: Walker, last| it.moves < last && self.fate(it) == Fate::Moving;
        while goes_on(*walker, last) {
            budget.spend(1, done as u64, total as u64)?;
            let (mut now, pause) = (*walker, last.min(walker.moves + MOVES_AT_ONCE));
            while goes_on(now, pause) {
                (now.at, now.moves) = (self.step(now.at, dice), now.moves + 1);
            }
            budget.charge(self.move_cost() * (now.moves - walker.moves));
            *walker = now;
        }
        Ok(())
    }
}
