//! Seeded boards. A link may hold only a seed, so what a seed makes must never change.

use super::Board;
use crate::board::Square;
use crate::chase::rules::Direction;
use crate::chase::solver::search::winner;
use crate::error::{Cause, Quantity};
use crate::experiment::Dice;
use crate::player::Player;

/// How many squares may be solved in looking for a board with the wanted winner.
const SQUARES_TO_TRY: usize = 100_000;
const MOST_TRIES: usize = 60;
const WALL_PERCENT: usize = 25;

fn random_walls(n: usize, percent: usize, dice: &mut Dice) -> Vec<bool> {
    (0..n * n).map(|_| dice.below(100) < percent).collect()
}

/// Starts in opposite corners are an even distance apart, whatever lies between.
fn corner_to_corner(n: usize, mut walls: Vec<bool>) -> Result<Board, Cause> {
    let (a, b) = (Square::new(0, n - 1), Square::new(n - 1, 0));
    (walls[a.index(n)], walls[b.index(n)]) = (false, false);
    Board::new(n, n, walls, a, b)
}

impl Board {
    /// Each square is a wall with the same chance, so there may be no path.
    pub(crate) fn scattered(n: usize, wall_percent: usize, dice: &mut Dice) -> Result<Self, Cause> {
        corner_to_corner(n, random_walls(n, wall_percent, dice))
    }

    /// A board worth playing: it has a path, its distance is even, and a coin picks the winner
    /// unless the board is too large to try many.
    pub(crate) fn random(n: usize, seed: u32) -> Result<Self, Cause> {
        Quantity::ChaseSize.check(n)?;
        let mut dice = Dice::of_board(seed);
        let wanted = [Player::A, Player::B][dice.below(2)];
        let tries = MOST_TRIES.min(SQUARES_TO_TRY / (n * n));
        for _ in 0..tries {
            let board = Self::scattered(n, WALL_PERCENT, &mut dice)?;
            if winner(&board) == Some(wanted) {
                return Ok(board);
            }
        }
        // A staircase between the corners makes sure of a path.
        let mut walls = random_walls(n, WALL_PERCENT, &mut dice);
        let (mut x, mut y) = (0, n - 1);
        for steps_left in (1..=2 * (n - 1)).rev() {
            (x, y) = if dice.below(steps_left) < y {
                (x, y - 1)
            } else {
                (x + 1, y)
            };
            walls[y * n + x] = false;
        }
        corner_to_corner(n, walls)
    }

    /// Winding corridors with one path through them. `n` must be odd.
    pub(crate) fn maze(n: usize, seed: u32) -> Result<Self, Cause> {
        let mut dice = Dice::of_board(seed);
        let mut walls = vec![true; n * n];
        walls[0] = false;
        let mut path = vec![Square::new(0, 0)];
        while let Some(&room) = path.last() {
            let doors = Direction::ALL.map(|way| [way.step(room), way.step(way.step(room))]);
            let is_closed =
                |[_, next]: &[Square; 2]| next.x < n && next.y < n && walls[next.index(n)];
            let closed: Vec<_> = doors.into_iter().filter(is_closed).collect();
            match closed.get(dice.below(closed.len())) {
                Some(&[door, next]) => {
                    (walls[door.index(n)], walls[next.index(n)]) = (false, false);
                    path.push(next);
                }
                None => _ = path.pop(),
            }
        }
        corner_to_corner(n, walls)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chase::solver::strategy::Strategy;

    #[test]
    fn random_boards_have_a_path_of_even_length() {
        for (n, seed) in (2..40).chain([400, 1024]).zip(0..) {
            let strategy = Strategy::of(&Board::random(n, seed).unwrap());
            assert!(
                strategy.is_some_and(|strategy| strategy.paths.is_even()),
                "n = {n}"
            );
        }
    }

    #[test]
    fn each_side_wins_a_fair_share() {
        for n in [4, 8, 16, 32] {
            let winners = (0..100).map(|seed| winner(&Board::random(n, seed).unwrap()));
            let wins_of_a = winners.filter(|&winner| winner == Some(Player::A)).count();
            assert!((25..=75).contains(&wins_of_a), "{wins_of_a} at n = {n}");
        }
    }

    #[test]
    fn a_seed_keeps_its_board() {
        assert_eq!(
            Board::random(5, 1).unwrap().to_link(),
            "AXXX.-.....-X....-.....-X...B"
        );
    }
}
