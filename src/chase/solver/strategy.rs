//! Who wins from any position in which both have kept to shortest paths.
//!
//! A step off those paths costs two moves and a jump wins back one, so such a step always loses.

use std::ops::Range;

use super::arcs::Sets;
use super::waves::{FREE, PaddedBoard};
use crate::board::Square;
use crate::chase::rules::{Direction, Position};
use crate::player::Player;

/// A square on a shortest path, `depth` steps from A's start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Spot {
    pub(crate) square: Square,
    pub(crate) depth: usize,
}

/// A [`Position`] in which both have kept to shortest paths.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Race {
    pub(crate) spots: [Spot; 2],
    pub(crate) mover: Player,
}

impl Race {
    pub(crate) fn position(self) -> Position {
        Position {
            pieces: self.spots.map(|spot| spot.square),
            mover: self.mover,
        }
    }

    pub(crate) fn after(mut self, spot: Spot) -> Self {
        let mover = self.position().after(spot.square).mover;
        self.spots[self.mover as usize] = spot;
        Self { mover, ..self }
    }

    /// The larger of the gaps between the pieces' columns and between their rows.
    pub(crate) fn gap(self) -> usize {
        let [a, b] = self.position().pieces;
        a.x.abs_diff(b.x).max(a.y.abs_diff(b.y))
    }
}

/// All the shortest paths between the starts. Their squares are numbered, layer by layer.
pub(crate) struct Paths {
    grid: PaddedBoard,
    layers: Vec<Range<u32>>,
    pub(crate) opening: Race,
}

impl Paths {
    pub(crate) fn new(grid: PaddedBoard, layers: Vec<Range<u32>>, opening: Position) -> Self {
        let Position {
            pieces: [a, b],
            mover,
        } = opening;
        let spots = [(a, 0), (b, layers.len() - 1)].map(|(square, depth)| Spot { square, depth });
        Self {
            grid,
            layers,
            opening: Race { spots, mover },
        }
    }

    pub(crate) fn distance(&self) -> usize {
        self.layers.len() - 1
    }

    pub(crate) fn squares(&self) -> usize {
        self.layers.iter().map(Range::len).sum()
    }

    pub(crate) fn is_even(&self) -> bool {
        self.distance().is_multiple_of(2)
    }

    /// The depth of the only layer in which the pieces can meet.
    pub(crate) fn halfway(&self) -> usize {
        self.distance().div_ceil(2)
    }

    /// The pieces on these squares after `rounds` turns each, none of them a jump.
    pub(crate) fn race_after(&self, rounds: usize, [a, b]: [Square; 2]) -> Race {
        let spots = [(a, rounds), (b, self.distance() - rounds)];
        Race {
            spots: spots.map(|(square, depth)| Spot { square, depth }),
            mover: Player::A,
        }
    }

    fn number(&self, square: Square) -> u32 {
        self.grid.cells[self.grid.place(square)]
    }

    /// For each square: 2 in the halfway layer, 1 elsewhere on a shortest path, and otherwise 0.
    pub(crate) fn regions(&self) -> Vec<u8> {
        // The halfway layer is numbered first.
        let halfway = self.layers[self.halfway()].end;
        let mut regions = Vec::with_capacity(self.grid.cells.len());
        for row in self.grid.rows() {
            regions.extend(
                row.iter()
                    .map(|&cell| u8::from(cell < FREE) + u8::from(cell < halfway)),
            );
        }
        regions
    }

    fn is_in_layer(&self, square: Square, depth: usize) -> bool {
        self.layers
            .get(depth)
            .is_some_and(|layer| layer.contains(&self.number(square)))
    }

    pub(crate) fn layer_length(&self, depth: usize) -> usize {
        self.layers[depth].len()
    }

    /// The spot's place in its layer, from 0.
    pub(crate) fn rank(&self, spot: Spot) -> u32 {
        self.number(spot.square) - self.layers[spot.depth].start
    }

    /// The player's shortest-path steps from `spot`.
    pub(crate) fn onward(
        &self,
        player: Player,
        spot: Spot,
    ) -> impl Iterator<Item = (Direction, Spot)> {
        let depth = match player {
            Player::A => spot.depth + 1,
            Player::B => spot.depth.wrapping_sub(1),
        };
        Direction::ALL.into_iter().filter_map(move |direction| {
            let square = direction.step(spot.square);
            self.is_in_layer(square, depth)
                .then_some((direction, Spot { square, depth }))
        })
    }

    /// The mover's shortest-path steps, and where they lead.
    pub(crate) fn steps(&self, race: Race) -> impl Iterator<Item = (Direction, Race)> {
        let onward = self.onward(race.mover, race.spots[race.mover as usize]);
        onward.map(move |(direction, spot)| (direction, race.after(spot)))
    }
}

/// The paths, and for each of A's squares the squares of B that threaten it.
pub(crate) struct Strategy {
    pub(crate) paths: Paths,
    threats: Sets,
}

impl Strategy {
    pub(crate) fn new(paths: Paths, threats: Sets) -> Self {
        Self { paths, threats }
    }

    pub(crate) fn winner(&self) -> Player {
        self.winner_from(self.paths.opening)
    }

    pub(crate) fn winner_from(&self, race: Race) -> Player {
        let paths = &self.paths;
        let [a, b] = race.spots;
        let b_wins = if paths.is_even() && b.depth > paths.halfway() {
            let rank = paths.rank(b);
            let is_threatened = |a: Spot| self.threats.contains(paths.number(a.square), rank);
            match race.mover {
                Player::A => paths
                    .onward(Player::A, a)
                    .all(|(_, next)| is_threatened(next)),
                Player::B => is_threatened(a),
            }
        } else {
            // B has no jump to come: the nearer to its goal wins, and the mover wins a tie.
            b.depth < paths.distance() - a.depth + usize::from(race.mover == Player::B)
        };
        if b_wins { Player::B } else { Player::A }
    }
}
