//! Boards for tests.

use proptest::prelude::*;
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use super::board::Board;
use crate::square::Square;

/// Rectangles from open to crowded, with the starts anywhere.
pub(super) fn boards(longest_side: usize) -> impl Strategy<Value = Board> {
    let sizes = (2..=longest_side, 1..=longest_side);
    (sizes, 0..40usize, any::<u64>()).prop_map(|((width, height), wall_percent, seed)| {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut below = |end: usize| random.next_u32() as usize % end;
        let squares = width * height;
        let mut walls: Vec<_> = (0..squares).map(|_| below(100) < wall_percent).collect();
        let a = below(squares);
        let b = (a + 1 + below(squares - 1)) % squares;
        (walls[a], walls[b]) = (false, false);
        let [a, b] = [a, b].map(|index| Square::new(index % width, index / width));
        Board::new(width, height, walls, a, b).unwrap()
    })
}
