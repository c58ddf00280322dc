//! Drawing on a walk's board, and mending what a change leaves without a place.

use serde::Deserialize;
use tsify::Tsify;

use crate::board::{Ground, Square, Stroke};
use crate::walk::question::{Ask, Question};
use crate::walk::rules::{Ladder, Move, Mover, Piece, Robots};

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum WalkTool {
    Wall,
    Hole,
    Flag,
    /// From one end of the stroke to the other.
    Ladder,
    /// Adds one. The first takes the place of a robot on every square.
    Robot,
    Start,
    /// The square that is asked about.
    Target,
    Erase,
}

impl Question {
    /// A start or a target that is put where no piece can stand stays where it was.
    pub(crate) fn drawn(mut self, tool: WalkTool, stroke: Stroke) -> Self {
        let (rules, Stroke { from, to }) = (&mut self.rules, stroke);
        if !stroke.is_within(rules.size()) {
            return self;
        }
        let can_stand = rules.terrain.check(to).is_ok();
        let mut paint = |ground| rules.terrain = rules.terrain.with(ground, stroke.squares());
        match tool {
            WalkTool::Wall => paint(Ground::Wall),
            WalkTool::Hole => paint(Ground::Hole),
            WalkTool::Flag => paint(Ground::Flag),
            WalkTool::Erase => {
                let is_bare = stroke
                    .squares()
                    .all(|it| rules.terrain.at(it) == Ground::Open);
                let has_ladder = |it| {
                    rules
                        .ladders
                        .iter()
                        .any(|ladder| [ladder.from, ladder.to].contains(&it))
                };
                // With nothing else to rub out, the robots are put down one by one, so that some can go.
                if self.ask == Ask::Empty && is_bare && !stroke.squares().any(has_ladder) {
                    let open = rules.terrain.size().squares();
                    let open = open.filter(|&it| rules.terrain.at(it) == Ground::Open);
                    let all = open.map(|square| Robots { square, count: 1 });
                    rules.robots.get_or_insert_with(|| all.collect());
                }
                rules.terrain = rules.terrain.with(Ground::Open, stroke.squares());
                let is_spared = |square| stroke.squares().all(|it| it != square);
                rules
                    .ladders
                    .retain(|it| is_spared(it.from) && is_spared(it.to));
                if let Some(robots) = &mut rules.robots {
                    robots.retain(|it| is_spared(it.square));
                }
            }
            WalkTool::Ladder => {
                rules.ladders.retain(|it| it.from != from);
                rules.ladders.push(Ladder { from, to });
            }
            WalkTool::Robot if can_stand => {
                let robots = rules.robots.get_or_insert_default();
                match robots.iter_mut().find(|it| it.square == to) {
                    Some(there) => there.count += 1,
                    None => robots.push(Robots {
                        square: to,
                        count: 1,
                    }),
                }
            }
            WalkTool::Start if can_stand => self.start = to,
            WalkTool::Target if can_stand && self.ask != Ask::Empty => self.ask = Ask::At(to),
            WalkTool::Robot | WalkTool::Start | WalkTool::Target => {}
        }
        self.mended()
    }

    /// The start and the target move to the nearest square that holds a piece. Ladders and robots
    /// that have lost their squares go. Jumps that are a piece's own become that piece again.
    pub(crate) fn mended(mut self) -> Self {
        let terrain = self.rules.terrain.clone();
        let ground = |square| terrain.size().contains(square).then(|| terrain.at(square));
        self.rules.ladders.retain(|&Ladder { from, to }| {
            let has_top = ground(to).is_some_and(|it| it != Ground::Wall);
            from != to && ground(from) == Some(Ground::Open) && has_top
        });
        if let Some(robots) = &mut self.rules.robots {
            robots.retain(|it| terrain.check(it.square).is_ok());
        }
        if let Ask::At(to) = &mut self.ask {
            *to = terrain.nearest(*to).unwrap_or(*to);
        }
        if let Mover::Jumps(moves) = &self.rules.mover {
            let has_just = |own: Vec<Move>| {
                own.len() == moves.len() && own.iter().all(|it| moves.contains(it))
            };
            let mut jumpers = [Piece::Knight, Piece::King, Piece::Step].into_iter();
            if let Some(piece) = jumpers.find(|it| has_just(it.moves())) {
                self.rules.mover = Mover::Piece(piece);
            }
        }
        self.fold = self.fold.filter(|_| terrain.size().is_strip());
        self.mend_start();
        self
    }

    pub(super) fn mend_start(&mut self) {
        let robots = self.rules.robots.iter().flatten().filter(|it| it.count > 0);
        let nearest = |it: &Square| it.distance(self.start);
        let followed = robots.map(|it| it.square).min_by_key(nearest);
        let start = followed.unwrap_or(self.start);
        self.start = self.rules.terrain.nearest(start).unwrap_or(start);
    }
}
