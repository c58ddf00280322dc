//! The chase when both pick uniformly among their shortest-path steps.
//!
//! The walks are independent until halfway. B wins just when they meet there, so its chance is the
//! sum, over the halfway squares, of the product of the players' chances of being on each.

use serde::Serialize;
use tsify::Tsify;

use crate::board::Square;
use crate::buffer::{Floats, Ints};
use crate::chase::boards::Board;
use crate::chase::solver::strategy::{Paths, Spot};
use crate::number::{Chance, WrittenChance};
use crate::order::sort;
use crate::player::Player;
use crate::work::{Budget, Progress};

const SQUARE_COST: u64 = 150;
const MOST_TERMS: usize = 6;
/// On a larger board no fraction fits into a square.
const LONGEST_SIDE_WITH_FRACTIONS: usize = 32;

/// A halfway square's share of B's chance.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub(crate) struct ChaseTerm {
    square: Square,
    a: WrittenChance,
    b: WrittenChance,
    both: WrittenChance,
}

/// Where the pieces may be: a layer for A's start, one for B's, and one for each turn to halfway.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
pub(crate) struct ChaseSpread {
    /// Layer `i` runs from `bounds[i]` to `bounds[i + 1]` in the other lists.
    bounds: Ints,
    /// Indexes of squares.
    squares: Ints,
    /// The chance of each square, as its logarithm to base ten, which cannot underflow.
    logarithms: Floats,
    /// The same as a fraction, or else an empty string. The list is empty for a large board.
    fractions: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ChaseChance {
    pub(crate) b_wins: WrittenChance,
    /// The largest terms of the sum, in reading order. There are none if the distance is odd.
    terms: Vec<ChaseTerm>,
    other_terms: usize,
    spread: ChaseSpread,
}

/// Both players moving at random, a turn at a time.
pub(crate) struct RandomPlay {
    /// Each player's latest layer, by rank.
    layers: [Vec<(Spot, Chance)>; 2],
    turn: usize,
    spread: ChaseSpread,
}

impl RandomPlay {
    pub(crate) fn new(board: &Board, paths: &Paths) -> Self {
        let layers = paths
            .opening
            .spots
            .map(|start| vec![(start, Chance::one_in(1))]);
        let squares = paths.squares() + paths.layer_length(paths.halfway());
        let spread = ChaseSpread {
            bounds: Ints(vec![0]),
            squares: Ints(Vec::with_capacity(squares)),
            logarithms: Floats(Vec::with_capacity(squares)),
            fractions: Vec::new(),
        };
        let mut random_play = Self {
            layers,
            turn: 0,
            spread,
        };
        random_play.record(board, Player::A);
        random_play.record(board, Player::B);
        random_play
    }

    /// Plays on to halfway, and returns what it has recorded, keeping no copy.
    pub(crate) fn advance(
        &mut self,
        board: &Board,
        paths: &Paths,
        budget: &mut Budget,
    ) -> Progress<ChaseChance> {
        while self.turn < paths.distance() {
            let mover = [Player::A, Player::B][self.turn % 2];
            let layer = &mut self.layers[mover as usize];
            let cost = layer.len() as u64 * SQUARE_COST;
            budget.spend(cost, self.turn as u64, paths.distance() as u64)?;
            *layer = step(paths, mover, layer);
            self.turn += 1;
            self.record(board, mover);
        }
        Ok(self.meet(paths))
    }

    fn record(&mut self, board: &Board, player: Player) {
        let spread = &mut self.spread;
        for (spot, chance) in &self.layers[player as usize] {
            spread
                .squares
                .0
                .push(spot.square.index(board.width()) as i32);
            spread.logarithms.0.push(chance.scaled.log10());
            if board.side() <= LONGEST_SIDE_WITH_FRACTIONS {
                spread
                    .fractions
                    .push(chance.short_fraction().unwrap_or_default());
            }
        }
        spread.bounds.0.push(spread.squares.0.len() as i32);
    }

    fn meet(&mut self, paths: &Paths) -> ChaseChance {
        let [a, b] = &self.layers;
        let meetings = a.iter().zip(b).filter(|_| paths.is_even());
        let mut terms: Vec<_> = meetings
            .map(|(&(spot, a), &(_, b))| (spot.square, a, b, a * b))
            .collect();
        let total = terms
            .iter()
            .fold(Chance::NEVER, |sum, &(.., both)| sum + both);
        let other_terms = terms.len().saturating_sub(MOST_TERMS);
        sort(&mut terms, |(.., x), (.., y)| {
            y.scaled.log10().total_cmp(&x.scaled.log10())
        });
        terms.truncate(MOST_TERMS);
        sort(&mut terms, |(a, ..), (b, ..)| (a.x, a.y).cmp(&(b.x, b.y)));
        let terms = terms.into_iter().map(|(square, a, b, both)| {
            let [a, b, both] = [a, b, both].map(WrittenChance::from);
            ChaseTerm { square, a, b, both }
        });
        ChaseChance {
            b_wins: total.into(),
            terms: terms.collect(),
            other_terms,
            spread: std::mem::take(&mut self.spread),
        }
    }
}

/// Shares each square's chance equally among its shortest-path steps.
fn step(paths: &Paths, mover: Player, layer: &[(Spot, Chance)]) -> Vec<(Spot, Chance)> {
    let mut next = Vec::new();
    for &(spot, chance) in layer {
        let share = chance * Chance::one_in(paths.onward(mover, spot).count());
        for (_, spot) in paths.onward(mover, spot) {
            next.resize(paths.layer_length(spot.depth), (spot, Chance::NEVER));
            let entry = &mut next[paths.rank(spot) as usize];
            *entry = (spot, entry.1 + share);
        }
    }
    next
}

#[cfg(test)]
mod tests {
    use proptest::{prop_oneof, proptest};

    use super::*;
    use crate::chase::boards::samples::{boards, corner_boards};
    use crate::chase::solver::strategy::{Race, Strategy};
    use crate::seeded::cases;
    use crate::work::at_once;

    fn chance(board: &Board) -> Option<ChaseChance> {
        let paths = Strategy::of(board)?.paths;
        let mut random_play = RandomPlay::new(board, &paths);
        Some(at_once(|budget| random_play.advance(board, &paths, budget)))
    }

    fn fraction(link: &str) -> Option<String> {
        chance(&Board::from_link(link).unwrap())?.b_wins.fraction
    }

    #[test]
    fn short_answers_are_fractions() {
        assert_eq!(fraction("A...-....-....-...B").unwrap(), "5/16");
        assert_eq!(fraction("A.B").unwrap(), "1");
        assert_eq!(fraction("A..B").unwrap(), "0");
    }

    #[test]
    fn the_least_likely_square_of_the_largest_board_keeps_its_chance() {
        let open = Board::from_link("1024_1024_0_1023_1023_0_.174763.A").unwrap();
        let ChaseChance { b_wins, spread, .. } = chance(&open).unwrap();
        // The middle binomial coefficient of 2046, over 2²⁰⁴⁶.
        let middle: f64 = (1..=1023).map(|i| 1.0 - 0.5 / f64::from(i)).product();
        assert!((b_wins.decimal.to_f64() / middle - 1.0).abs() < 1e-12);
        let least = spread.logarithms.0.into_iter().fold(0.0, f64::min);
        assert!((least - 1023.0 * 0.5f64.log10()).abs() < 1e-9);
    }

    #[test]
    fn a_product_far_below_the_range_of_floats_is_not_zero() {
        let tiny = (0..5_000).fold(Chance::one_in(1), |chance, _| chance * Chance::one_in(2));
        let shown = WrittenChance::from(tiny * tiny + tiny * tiny * Chance::one_in(1));
        assert_eq!(
            (shown.decimal.to_string().as_str(), shown.fraction),
            ("1.00247454984e-3010", None)
        );
    }

    /// Plays every game to its end.
    fn by_listing_games(board: &Board, paths: &Paths, race: Race) -> f64 {
        if let Some(winner) = race.position().arrived(board) {
            return f64::from(winner == Player::B);
        }
        let games = paths
            .steps(race)
            .map(|(_, next)| by_listing_games(board, paths, next));
        games.sum::<f64>() / paths.steps(race).count() as f64
    }

    proptest! {
        #![proptest_config(cases(300))]

        #[test]
        fn the_sum_agrees_with_playing_every_game(board in prop_oneof![boards(6), corner_boards(5)]) {
            let Some(Strategy { paths, .. }) = Strategy::of(&board) else { return Ok(()) };
            let listed = by_listing_games(&board, &paths, paths.opening);
            let WrittenChance { decimal, fraction } = chance(&board).unwrap().b_wins;
            let parts = fraction.as_deref().unwrap().split('/').map(|part| part.parse::<f64>().unwrap());
            for value in [decimal.to_f64(), parts.reduce(|top, bottom| top / bottom).unwrap()] {
                assert!((value - listed).abs() < 1e-12, "\n{board}");
            }
        }
    }
}
