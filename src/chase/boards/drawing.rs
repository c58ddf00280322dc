//! The board that a link states, with its `board`, `n` and `seed`.

use serde::Serialize;
use tsify::Tsify;

use super::Board;
use super::presets::ONE_WALL;
use crate::error::{Cause, Quantity};
use crate::input::link::Link;
use crate::number::whole;

#[derive(Serialize, Tsify)]
pub(crate) struct Drawing {
    /// In link form.
    pub(crate) board: String,
    /// Set while the board is the random one that this seed makes.
    seed: Option<u32>,
    /// The board before it was cropped or padded to another size.
    uncropped: Option<String>,
}

impl Drawing {
    pub(crate) fn read(link: &Link) -> Result<Self, Cause> {
        let given = link.read("board", Board::from_link)?;
        let n = link.read("n", |text| whole::within(text, Quantity::ChaseSize))?;
        // A board that is written out wins over a seed.
        let seed = link.read("seed", whole::read)?.filter(|_| given.is_none());
        let whole = given.map_or_else(|| Board::from_link(ONE_WALL), Ok)?;
        let (board, uncropped) = match (seed, n) {
            (Some(seed), _) => (Board::random(n.unwrap_or(whole.side()), seed)?, None),
            (None, Some(n)) => (whole.resized(n)?, Some(whole.to_link())),
            (None, None) => (whole, None),
        };
        Ok(Self {
            board: board.to_link(),
            seed,
            uncropped,
        })
    }
}
