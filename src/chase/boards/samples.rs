//! Boards for tests.

use proptest::prelude::*;
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use super::Board;
use crate::board::Square;
use crate::player::Player;

/// Rectangles from open to crowded, with the starts anywhere.
pub(crate) fn boards(longest_side: usize) -> impl Strategy<Value = Board> {
    let sizes = (2..=longest_side, 1..=longest_side);
    (sizes, 0..40usize, any::<u64>()).prop_map(|((width, height), wall_percent, seed)| {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut below = |end: usize| random.next_u32() as usize % end;
        let squares = width * height;
        let mut walls: Vec<_> = (0..squares).map(|_| below(100) < wall_percent).collect();
        let a = below(squares);
        let b = (a + 1 + below(squares - 1)) % squares;
        (walls[a], walls[b]) = (false, false);
        let [a, b] = [a, b].map(|index| Square::at(index, width));
        Board::new(width, height, walls, a, b).unwrap()
    })
}

/// Boards crossed from corner to corner, where the distance is even and the game is close.
pub(crate) fn corner_boards(longest_side: usize) -> impl Strategy<Value = Board> {
    boards(longest_side).prop_map(|board| {
        let (width, height) = (board.width(), board.height());
        let (a, b) = (Square::new(0, height - 1), Square::new(width - 1, 0));
        let mut walls = board.walls().to_vec();
        (walls[a.index(width)], walls[b.index(width)]) = (false, false);
        Board::new(width, height, walls, a, b).unwrap()
    })
}

/// A board of the file of known answers.
pub(crate) struct Known {
    pub(crate) name: &'static str,
    pub(crate) winner: Option<Player>,
    pub(crate) board: Board,
}

pub(crate) fn known() -> impl Iterator<Item = Known> {
    include_str!("../../../tests/known/chase.txt")
        .split("\n\n")
        .map(|entry| {
            let lines: Vec<_> = entry.lines().collect();
            let winner = match lines[1] {
                "winner: A" => Some(Player::A),
                "winner: B" => Some(Player::B),
                _ => None,
            };
            let board = Board::from_link(&lines[2..].join("-")).unwrap();
            Known {
                name: lines[0].trim_start_matches("name: "),
                winner,
                board,
            }
        })
}

/// Boards that are mirrored left to right, with both starts on the mirror and a wall between them.
/// Shortest paths then leave a start on several sides, so that its layers close into rings.
pub(crate) fn ring_boards(longest_side: usize) -> impl Strategy<Value = Board> {
    (boards(longest_side), any::<bool>()).prop_map(|(half, is_flipped)| {
        let mirror = half.width() / 2;
        let (width, height) = (2 * mirror + 1, half.height().max(5));
        let mut starts = [Square::new(mirror, height - 1), Square::new(mirror, 1)];
        let is_wall = |index: usize| {
            let square = Square::new(mirror - (index % width).abs_diff(mirror), index / width);
            let is_between = square.y == 2 && square.x > 0;
            is_between
                || half.contains(square) && !half.is_free(square) && !starts.contains(&square)
        };
        let walls = (0..width * height).map(is_wall).collect();
        starts.rotate_left(usize::from(is_flipped));
        Board::new(width, height, walls, starts[0], starts[1]).unwrap()
    })
}
