//! One problem of a puzzle, as a file or a worksheet gives it.

use std::fmt;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::board::{Size, Square};
use crate::chase::{self, Board};
use crate::error::Cause;
use crate::walk::{Ask, Question, Rules, Walk, WalkSolver};
use crate::work::{Budget, Progress};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, Tsify)]
#[serde(tag = "puzzle", rename_all = "camelCase")]
pub(crate) enum Problem {
    Knight {
        n: usize,
        k: usize,
        start: Square,
    },
    Robots {
        n: usize,
        k: usize,
    },
    Chase {
        #[serde(with = "link_form")]
        #[tsify(type = "string")]
        board: Board,
    },
}

/// A problem in the form that its solver takes.
enum Posed<'a> {
    Walk(Walk),
    Chase(&'a Board),
}

impl Problem {
    fn posed(&self) -> Result<Posed<'_>, Cause> {
        let (rules, ask, k) = match *self {
            Self::Knight { n, k, start } => (Rules::knight(n), Ask::Survive { start }, k),
            Self::Robots { n, k } => (Rules::robots(n), Ask::Empty, k),
            Self::Chase { ref board } => return Ok(Posed::Chase(board)),
        };
        Walk::try_from(Question { rules, ask, k }).map(Posed::Walk)
    }

    /// The answer in its contest's notation.
    pub(crate) fn answer(&self, solver: &mut WalkSolver, budget: &mut Budget) -> Progress<String> {
        match self.posed()? {
            Posed::Walk(walk) => solver.printed(&walk, budget),
            Posed::Chase(board) => {
                Ok(chase::winner(board).map_or("none".to_owned(), |player| player.to_string()))
            }
        }
    }

    /// The walk whose answer can be given as a fraction.
    pub(super) fn exact_walk(&self) -> Result<Walk, Cause> {
        match self.posed()? {
            Posed::Walk(walk) => walk.exact_start().and(Ok(walk)),
            Posed::Chase(_) => Err(Cause::NoExactForm),
        }
    }

    pub(super) fn size_and_steps(&self) -> (Size, usize) {
        match *self {
            Self::Knight { n, k, .. } | Self::Robots { n, k } => (Size::n_by_n(n), k),
            Self::Chase { ref board } => (Size::new(board.width(), board.height()), 0),
        }
    }

    /// The link that puts it on screen.
    pub(crate) fn link(&self) -> String {
        match self {
            Self::Knight {
                n,
                k,
                start: Square { x, y },
            } => format!("#/knight?n={n}&k={k}&x={x}&y={y}"),
            Self::Robots { n, k } => format!("#/robots?n={n}&k={k}"),
            Self::Chase { board } => format!("#/chase?board={}", board.to_link()),
        }
    }
}

/// Text that reads back as the same problem.
impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Knight {
                n,
                k,
                start: Square { x, y },
            } => writeln!(f, "n = {n}, k = {k}, x = {x}, y = {y}"),
            Self::Robots { n, k } => writeln!(f, "n = {n}, k = {k}"),
            Self::Chase { board } => writeln!(f, "{board}"),
        }
    }
}

/// A board crosses to the page in its link form.
mod link_form {
    use serde::de::{Deserialize, Deserializer, Error};
    use serde::ser::Serializer;

    use crate::chase::Board;

    pub(super) fn serialize<S: Serializer>(board: &Board, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&board.to_link())
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Board, D::Error> {
        Board::from_link(&String::deserialize(from)?).map_err(|_| Error::custom("not a board"))
    }
}
