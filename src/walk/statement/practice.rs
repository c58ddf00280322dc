//! Questions like a given one, but small enough to work by hand.

use serde::Serialize;
use tsify::Tsify;

use crate::board::{Ground, Size, Square};
use crate::experiment::Dice;
use crate::walk::question::{Ask, Question, Walk};
use crate::walk::rules::{Edge, Mover};

const TRIES: usize = 60;
/// The weights of a piece with two moves.
const COINS: [[u64; 2]; 7] = [[1, 1], [2, 1], [1, 2], [3, 1], [1, 3], [3, 2], [5, 1]];
/// No answer has a larger denominator, unless one move alone needs it.
const MOST_ROLLS: u64 = 256;

#[derive(Debug, PartialEq, Serialize, Tsify)]
pub(crate) struct Practice {
    problem: String,
    /// None in the end.
    k: Option<usize>,
    /// For a question about one square.
    square: Square,
}

fn pick<T: Copy>(dice: &mut Dice, among: &[T]) -> Option<T> {
    among.get(dice.below(among.len())).copied()
}

impl Question {
    /// Worksheets name their seed, so what it gives must never change.
    pub(crate) fn practice(&self, seed: u32) -> Vec<Practice> {
        let mut dice = Dice::of_board(seed);
        (0..TRIES).filter_map(|_| self.varied(&mut dice)).collect()
    }

    fn varied(&self, dice: &mut Dice) -> Option<Practice> {
        let mut next = self.clone();
        next.fold = None;
        next.vary_chances(dice)?;
        next.k = next.small_k(dice);
        let mut next = next.fitted(next.small_size(dice));

        let terrain = &next.rules.terrain;
        let squares = || terrain.size().squares();
        let open: Vec<Square> = squares()
            .filter(|&it| terrain.at(it) == Ground::Open)
            .collect();
        let square = pick(dice, &open)?;
        if next.stride().is_none() {
            next.start = pick(dice, &open)?;
        }
        if let Ask::At(to) = &mut next.ask {
            *to = square;
        }
        Walk::try_from(&next).ok()?;
        Some(Practice {
            problem: next.problem(),
            k: (!next.is_endless).then_some(next.k),
            square,
        })
    }

    fn vary_chances(&mut self, dice: &mut Dice) -> Option<()> {
        match &mut self.rules.mover {
            Mover::Jumps(moves) if moves.len() == 2 => {
                [moves[0].weight, moves[1].weight] = pick(dice, &COINS)?;
            }
            Mover::Matrix(rows) if rows.len() <= 4 => {
                for row in rows {
                    let possible = Vec::from_iter(row.iter_mut().filter(|it| it.ways > 0));
                    let dealt = dice.sixths(possible.len());
                    possible
                        .into_iter()
                        .zip(dealt)
                        .for_each(|(it, new)| *it = new);
                }
            }
            _ => {}
        }
        Some(())
    }

    /// A question about the first move stays one. Robots are too many to follow any further.
    fn small_k(&self, dice: &mut Dice) -> usize {
        let sides = match &self.rules.mover {
            Mover::Matrix(_) => 6,
            mover if mover.slides() => MOST_ROLLS,
            mover => mover.moves().iter().map(|it| it.weight).sum(),
        };
        let is_small = |&k: &usize| sides.saturating_pow(k as u32) <= MOST_ROLLS;
        let small: Vec<usize> = (2..=6).filter(is_small).collect();
        match self.k > 1 && self.ask != Ask::Empty {
            true => pick(dice, &small).unwrap_or(1),
            false => 1,
        }
    }

    fn small_size(&self, dice: &mut Dice) -> Size {
        let (rules, size) = (&self.rules, self.rules.size());
        // Only a walk that avoids the edge has a long run that needs no equations.
        let is_hard = self.is_endless && rules.edge != Edge::Avoid;
        match self.stride() {
            _ if matches!(rules.mover, Mover::Matrix(_)) || size.area() <= 2 => size,
            Some(stride) if rules.terrain.is_open() => Size::new(self.k * stride + 1, 1),
            _ if size.is_strip() => Size::new(4 + dice.below(3), 1),
            _ if is_hard => Size::n_by_n(3),
            _ if rules.terrain.is_open() => Size::n_by_n(3 + dice.below(5)),
            _ => Size::new(size.width.min(7), size.height.min(7)),
        }
    }

    /// The longest move of a piece that only counts upwards along a strip, as a total of dice does.
    fn stride(&self) -> Option<usize> {
        let moves = self.rules.mover.moves();
        let is_count = self.rules.size().is_strip()
            && self.start.x == 0
            && moves.iter().all(|it| it.jump.dx >= 0);
        let longest = moves.iter().map(|it| it.jump.dx.unsigned_abs()).max();
        longest.filter(|_| is_count)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::link::Link;

    fn practice(link: &str, seed: u32) -> Vec<Practice> {
        let (question, _) = Question::read(&Link::split(link).unwrap()).unwrap();
        question.practice(seed)
    }

    #[test]
    fn a_huge_question_gives_small_ones_of_its_own_kind() {
        for (link, kind) in [
            ("#/knight?n=500&k=9000", "#/knight?n="),
            ("#/robots?n=64&k=100", "#/robots?n="),
            (
                "#/knight?n=101&h=1&k=100&x=0&y=0&moves=0,0,1;1,0,1&ask=at&to=50,0",
                "ask=at",
            ),
            (
                "#/knight?map=O.........F&k=inf&x=5&y=0&moves=-1,0,9;1,0,1&ask=flag",
                ".F&",
            ),
            (
                "#/knight?matrix=0.9,0.1;1,0&k=50&x=0&ask=at&to=1,0",
                ";1,0&",
            ),
        ] {
            let all = practice(link, 1);
            assert!(all.len() > TRIES / 2, "{link}");
            for Practice { problem, k, .. } in all {
                let (question, _) = Question::read(&Link::split(&problem).unwrap()).unwrap();
                assert!(problem.contains(kind), "{problem}");
                assert!(question.rules.size().longer_side() <= 7 && k.unwrap_or(0) <= 6);
            }
        }
    }

    #[test]
    fn the_seed_sets_the_questions() {
        assert_eq!(practice("#/knight", 7), practice("#/knight", 7));
        assert_ne!(practice("#/knight", 7), practice("#/knight", 8));
    }
}
