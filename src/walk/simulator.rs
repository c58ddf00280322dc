//! Real pieces rolling real dice. This follows the rules' wording and shares no code with the
//! chain, so that its agreement with the solver means something.

use std::iter::repeat_n;
use std::rc::Rc;

use super::rules::{Edge, Move};
use super::{Ask, Walk};
use crate::board::Size;
use crate::experiment::{Dice, Estimate, Place, Trial};

#[derive(Clone, PartialEq)]
pub(super) struct Simulator {
    size: Size,
    /// A move is on as many faces of the die as its weight.
    faces: Rc<[Place]>,
    /// A roll takes this many random bits, and is repeated if it is past the last face.
    bits: u32,
    edge: Edge,
    ask: Ask,
    k: usize,
}

impl Simulator {
    pub(super) fn new(
        &Walk {
            ref rules, ask, k, ..
        }: &Walk,
    ) -> Self {
        let faces_of = |&Move { jump, weight }: &Move| {
            repeat_n((jump.dx as i32, jump.dy as i32), weight as usize)
        };
        let faces: Rc<[Place]> = rules.moves.iter().flat_map(faces_of).collect();
        let bits = faces.len().next_power_of_two().ilog2();
        Self {
            size: rules.size,
            faces,
            bits,
            edge: rules.edge,
            ask,
            k,
        }
    }

    fn has_a_way(&self, (x, y): Place) -> bool {
        self.faces
            .iter()
            .any(|&(dx, dy)| self.is_on_board((x + dx, y + dy)))
    }
}

impl Trial for Simulator {
    fn size(&self) -> Size {
        self.size
    }

    fn steps(&self) -> usize {
        self.k
    }

    fn pieces(&self) -> usize {
        match self.ask {
            Ask::Survive { .. } => 1,
            Ask::Empty => self.size.area(),
        }
    }

    fn start(&self, piece: usize) -> Place {
        match self.ask {
            Ask::Survive { start } => (start.x as i32, start.y as i32),
            Ask::Empty => (
                (piece % self.size.width) as i32,
                (piece / self.size.width) as i32,
            ),
        }
    }

    // An experiment calls this up to a thousand million times.
    #[inline(always)]
    fn step(&self, (x, y): Place, dice: &mut Dice) -> Place {
        loop {
            let Some(&(dx, dy)) = self.faces.get(dice.roll_bits(self.bits) as usize) else {
                continue;
            };
            let to = (x + dx, y + dy);
            let Size { width, height } = self.size;
            return match self.edge {
                _ if self.is_on_board(to) => to,
                Edge::Fall => to,
                Edge::Wrap => (
                    to.0.rem_euclid(width as i32),
                    to.1.rem_euclid(height as i32),
                ),
                // Rolling again leaves the other moves in their proportions.
                Edge::Avoid if self.has_a_way((x, y)) => continue,
                Edge::Avoid | Edge::Stay => (x, y),
            };
        }
    }

    /// A lone piece scores 1 if it survives, and counts towards the square that it ends on. Robots
    /// score their empty squares, and count towards each of those.
    fn score(&self, occupied: &[usize], counts: &mut [u32]) -> usize {
        if let Ask::Survive { .. } = self.ask {
            occupied.iter().for_each(|&square| counts[square] += 1);
            return occupied.len();
        }
        let mut empty = vec![1; counts.len()];
        occupied.iter().for_each(|&square| empty[square] = 0);
        for (count, empty) in counts.iter_mut().zip(&empty) {
            *count += empty;
        }
        empty.iter().sum::<u32>() as usize
    }

    fn estimate(&self, scores: &[u32]) -> Estimate {
        match self.ask {
            Ask::Survive { .. } => Estimate::of_chance(scores[1], scores[0] + scores[1]),
            Ask::Empty => Estimate::of_mean(scores),
        }
    }
}
