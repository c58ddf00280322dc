//! Why input is refused. Errors are data: the page and the command put them into words.

use serde::Serialize;
use tsify::Tsify;

use crate::chase::Player;
use crate::limits::Quantity;

/// A refusal, with the place in the input where there is one.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(rename = "Problem")]
#[non_exhaustive]
pub struct Error {
    /// The line at fault, counted from 1.
    pub line: Option<usize>,
    /// What is wrong.
    pub cause: Cause,
}

/// What is wrong with the input.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's line explains its fields")]
pub enum Cause {
    /// A quantity is past its upper limit.
    TooLarge { quantity: Quantity, max: u32 },
    /// A quantity is below its lower limit.
    TooSmall { quantity: Quantity, min: u32 },
    /// An n × n board has no square (x, y).
    OffBoard { x: usize, y: usize, n: usize },
    /// A chase board has no free square of its own for this player to start on.
    MissingStart { player: Player },
    /// A chase board has a second start for this player.
    RepeatedStart { player: Player },
    /// A row of a chase board has `found` squares where the others have `expected`.
    RaggedRow { expected: usize, found: usize },
    /// A chase board holds a character that stands for no square.
    UnknownCharacter { character: char },
    /// A packed chase board is cut short or garbled.
    DamagedBoard,
}

impl From<Cause> for Error {
    fn from(cause: Cause) -> Self {
        Self { line: None, cause }
    }
}
