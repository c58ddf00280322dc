//! What is asked about a walk.

use serde::Deserialize;
use tsify::Tsify;

use super::{Chain, Rules};
use crate::board::Square;
use crate::error::{Cause, Quantity};
use crate::number::Decimal;

/// Some rules, and what is asked after k moves. This is plain data, from anywhere.
#[derive(Clone, Debug, PartialEq, Deserialize, Tsify)]
pub(crate) struct Question {
    pub(crate) rules: Rules,
    pub(crate) ask: Ask,
    pub(crate) k: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(crate) enum Ask {
    /// The chance that one piece has not fallen.
    Survive { start: Square },
    /// The expected number of empty squares, where every square starts with a robot.
    Empty,
}

/// A question that has an answer: it is within the limits, and its squares are on the board.
/// Every query takes one, and only `try_from` makes one.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Walk {
    pub(super) rules: Rules,
    pub(super) chain: Chain,
    pub(super) ask: Ask,
    pub(super) k: usize,
}

impl TryFrom<Question> for Walk {
    type Error = Cause;

    fn try_from(Question { rules, ask, k }: Question) -> Result<Self, Cause> {
        let (side, moves) = match ask {
            Ask::Survive { .. } => (Quantity::KnightSize, Quantity::KnightMoves),
            Ask::Empty => (Quantity::RobotsSize, Quantity::RobotsSteps),
        };
        side.check(rules.size.longer_side())?;
        moves.check(k)?;
        let chain = Chain::try_from(&rules)?;
        if let Ask::Survive { start } = ask {
            rules.size.check(start)?;
        }
        Ok(Self {
            rules,
            chain,
            ask,
            k,
        })
    }
}

impl Ask {
    /// An answer in its contest's notation.
    pub(super) fn print(self, answer: Decimal) -> String {
        match self {
            Self::Survive { .. } => answer.to_string(),
            Self::Empty => format!("{:.6}", answer.to_f64()),
        }
    }
}
