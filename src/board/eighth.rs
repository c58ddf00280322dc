//! A square board looks the same after any turn or mirror, so one eighth of it tells all:
//! the squares with x ≤ y in the bottom left quarter.

use super::square::Square;

/// The number of rows in the eighth of an n × n board. Row y holds y + 1 squares.
pub(crate) fn rows(n: usize) -> usize {
    n.div_ceil(2)
}

/// The squares of the eighth, in the order of [`index`].
pub(crate) fn squares(n: usize) -> impl Iterator<Item = Square> {
    (0..rows(n)).flat_map(|y| (0..=y).map(move |x| Square::new(x, y)))
}

/// The square of the eighth that stands for `square`.
pub(crate) fn fold(square: Square, n: usize) -> Square {
    let x = square.x.min(n - 1 - square.x);
    let y = square.y.min(n - 1 - square.y);
    Square::new(x.min(y), x.max(y))
}

/// The place among [`squares`] of the one that stands for `square`.
pub(crate) fn index(square: Square, n: usize) -> usize {
    let Square { x, y } = fold(square, n);
    y * (y + 1) / 2 + x
}

/// How many squares of the board a square of the eighth stands for.
pub(crate) fn copies(Square { x, y }: Square, n: usize) -> usize {
    let mirrored = |coordinate| if 2 * coordinate + 1 == n { 1 } else { 2 };
    mirrored(x) * mirrored(y) * if x == y { 1 } else { 2 }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Size;

    #[test]
    fn each_square_stands_for_as_many_as_fold_onto_it() {
        for n in 1..10 {
            for (place, square) in squares(n).enumerate() {
                let folded = Size::n_by_n(n)
                    .squares()
                    .filter(|&other| index(other, n) == place);
                assert_eq!(folded.count(), copies(square, n));
            }
        }
    }
}
