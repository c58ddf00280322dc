//! One problem of a puzzle, as a file or a worksheet gives it.

use std::fmt;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::board::{Size, Square};
use crate::chain::{ChainProblem, ChainSolver};
use crate::chase::{self, Board};
use crate::draws::{Draws, DrawsSolver};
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

/// How an answer is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// As in the puzzle's contest.
    Contest,
    /// As a fraction in lowest terms. The robots and the chase have none.
    Exact,
}

/// A problem in the form that its solver takes.
pub(super) enum Posed {
    Walk(Box<Walk>),
    Chase(Board),
    Draws(Box<Draws>),
    Chain(Box<ChainProblem>),
}

/// What is remembered from one problem to the next.
#[derive(Default)]
pub(crate) struct Solvers {
    pub(crate) walk: WalkSolver,
    pub(crate) draws: DrawsSolver,
    pub(crate) chain: ChainSolver,
}

impl Posed {
    /// Refuses a problem whose answer cannot be written in this notation.
    pub(super) fn check(&self, notation: Notation) -> Result<(), Cause> {
        match (self, notation) {
            (_, Notation::Contest) | (Self::Draws(_), _) => Ok(()),
            (Self::Walk(walk), Notation::Exact) => walk.exact_measure().map(drop),
            (Self::Chain(chain), Notation::Exact) => chain.check_exact(),
            (Self::Chase(_), Notation::Exact) => Err(Cause::NoExactForm),
        }
    }

    pub(super) fn answer(
        &self,
        notation: Notation,
        solvers: &mut Solvers,
        budget: &mut Budget,
    ) -> Progress<String> {
        match (self, notation) {
            (Self::Walk(walk), Notation::Contest) => solvers.walk.printed(walk, budget),
            (Self::Walk(walk), Notation::Exact) => Ok(solvers.walk.exact(walk, budget)?.fraction),
            (Self::Draws(draws), Notation::Contest) => solvers.draws.printed(draws, budget),
            (Self::Draws(draws), Notation::Exact) => {
                Ok(solvers.draws.exact(draws, budget)?.fraction)
            }
            (Self::Chain(chain), Notation::Contest) => solvers.chain.printed(chain, budget),
            (Self::Chain(chain), Notation::Exact) => {
                Ok(solvers.chain.exact(chain, budget)?.fraction)
            }
            (Self::Chase(board), _) => {
                Ok(chase::winner(board).map_or("none".to_owned(), |player| player.to_string()))
            }
        }
    }
}

impl Problem {
    pub(super) fn posed(&self) -> Result<Posed, Cause> {
        let question = match *self {
            Self::Knight { n, k, start } => Question::new(Rules::knight(n), Ask::Survive, start, k),
            Self::Robots { n, k } => {
                Question::new(Rules::robots(n), Ask::Empty, Square::default(), k)
            }
            Self::Chase { ref board } => return Ok(Posed::Chase(board.clone())),
        };
        Ok(Posed::Walk(Walk::try_from(&question)?.into()))
    }

    /// The answer in its contest's notation.
    pub(crate) fn answer(&self, solver: &mut Solvers, budget: &mut Budget) -> Progress<String> {
        self.posed()?.answer(Notation::Contest, solver, budget)
    }

    pub(super) fn size_and_steps(&self) -> (Size, usize) {
        match *self {
            Self::Knight { n, k, .. } | Self::Robots { n, k } => (Size::n_by_n(n), k),
            Self::Chase { ref board } => (Size::new(board.width(), board.height()), 0),
        }
    }

    /// A solver remembers one board size, and only ever steps forward cheaply.
    pub(super) fn working_order(&self) -> (usize, usize) {
        let (size, steps) = self.size_and_steps();
        (size.width, steps)
    }

    /// The headings and the cells of a table's row that gives it.
    pub(super) fn cells(&self) -> Vec<(&'static str, String)> {
        let numbers = match *self {
            Self::Knight { n, k, start } => vec![n, k, start.x, start.y],
            Self::Robots { n, k } => vec![n, k],
            Self::Chase { ref board } => return vec![("board", board.to_link())],
        };
        ["n", "k", "x", "y"]
            .into_iter()
            .zip(numbers.iter().map(usize::to_string))
            .collect()
    }

    /// The link that puts it on screen.
    pub(crate) fn link(&self) -> String {
        match self {
            Self::Knight { n, k, start } => {
                format!("#/knight?n={n}&k={k}&x={}&y={}", start.x, start.y)
            }
            Self::Robots { n, k } => format!("#/robots?n={n}&k={k}"),
            Self::Chase { board } => format!("#/chase?board={}", board.to_link()),
        }
    }
}

/// Text that reads back as the same problem.
impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Knight { n, k, start } => {
                writeln!(f, "n = {n}, k = {k}, x = {}, y = {}", start.x, start.y)
            }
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
