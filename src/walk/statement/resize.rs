//! Changing a board's size without losing what a smaller one leaves out.

use crate::board::{Ground, Size, Square, Terrain};
use crate::walk::question::{Ask, Question};

impl Question {
    /// The question at another size, and the whole that it is cut from: all that was ever drawn.
    /// `whole` is what the last resize gave.
    pub(crate) fn resized(self, whole: Option<Self>, size: Size) -> (Self, Self) {
        let whole = match whole {
            Some(whole) => self.laid_over(whole),
            None => self,
        };
        (whole.fitted(size), whole)
    }

    /// Crops or pads at the top and the right, so that squares keep their coordinates. But a flag or
    /// a hole that ends a strip is the goal of a game, and stays at the end.
    pub(super) fn fitted(&self, size: Size) -> Self {
        let (old_end, new_end) = (end_of(self.rules.size()), end_of(size));
        let has_goal = matches!(self.ground(old_end), Ground::Flag | Ground::Hole);
        let moves_goal = has_goal && self.rules.size().is_strip() && size.is_strip();
        let ground = |square| match square {
            _ if moves_goal && square == new_end => self.ground(old_end),
            _ if moves_goal && square == old_end => Ground::Open,
            _ => self.ground(square),
        };
        let mut fitted = self.clone();
        fitted.rules.terrain = match self.rules.terrain.is_open() {
            true => Terrain::open(size),
            false => Terrain::from_fn(size, ground),
        };
        fitted.mended()
    }

    /// Open beyond the board.
    fn ground(&self, square: Square) -> Ground {
        match self.rules.size().contains(square) {
            true => self.rules.terrain.at(square),
            false => Ground::Open,
        }
    }

    /// This question, with whatever of `whole` only the resize has moved or taken off.
    fn laid_over(mut self, whole: Self) -> Self {
        let (own, other) = (self.rules.size(), whole.rules.size());
        let unedited = whole.fitted(own);
        if self.start == unedited.start {
            self.start = whole.start;
        }
        if matches!(self.ask, Ask::At(_)) && self.ask == unedited.ask {
            self.ask = whole.ask;
        }
        if self.rules.terrain == unedited.rules.terrain {
            self.rules.terrain = whole.rules.terrain;
        } else {
            let size = Size::new(own.width.max(other.width), own.height.max(other.height));
            let is_wholes = |it| {
                let is_unedited =
                    || own.width < other.width && self.ground(it) == unedited.ground(it);
                !own.contains(it) || is_unedited()
            };
            let ground = |it| if is_wholes(it) { &whole } else { &self }.ground(it);
            self.rules.terrain = Terrain::from_fn(size, ground);
        }
        for ladder in whole.rules.ladders {
            let is_replaced = self.rules.ladders.iter().any(|it| it.from == ladder.from);
            if !is_replaced && !unedited.rules.ladders.contains(&ladder) {
                self.rules.ladders.push(ladder);
            }
        }
        if let (Some(robots), Some(all)) = (&mut self.rules.robots, whole.rules.robots) {
            let shown = unedited.rules.robots.unwrap_or_default();
            robots.extend(all.into_iter().filter(|it| !shown.contains(it)));
        }
        self
    }
}

fn end_of(size: Size) -> Square {
    Square::new(size.width - 1, 0)
}
