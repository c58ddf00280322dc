//! A straight stroke of an editor's tool. Pointers report their moves too seldom to name every square.

use serde::Deserialize;
use tsify::Tsify;

use super::size::Size;
use super::square::Square;

#[derive(Clone, Copy, Debug, Deserialize, Tsify)]
pub(crate) struct Stroke {
    pub(crate) from: Square,
    pub(crate) to: Square,
}

impl Stroke {
    /// The board may have shrunk since the pointer went down.
    pub(crate) fn is_within(self, size: Size) -> bool {
        size.contains(self.from) && size.contains(self.to)
    }

    /// Each square shares a side with the one before, so that an erased stroke is a path.
    pub(crate) fn squares(self) -> impl Iterator<Item = Square> {
        let Self { from, to } = self;
        let (across, length) = (from.x.abs_diff(to.x), from.distance(to));
        let towards = |from: usize, to, by| if to > from { from + by } else { from - by };
        (0..=length).map(move |steps| {
            let sideways = (steps * across + length / 2) / length.max(1);
            Square::new(
                towards(from.x, to.x, sideways),
                towards(from.y, to.y, steps - sideways),
            )
        })
    }
}
