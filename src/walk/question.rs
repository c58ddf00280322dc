//! What is asked about a walk.

use super::model::{BoardModel, Classic, FLAG, SURVIVAL, TIME};
use super::rules::{Mover, Rules};
use crate::board::Square;
use crate::error::{Cause, Quantity};
use crate::markov::{Measure, Model};
use crate::number::{Decimal, Ratio};

/// Some rules, and what is asked after k moves. This is plain data, from anywhere.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Question {
    pub(crate) rules: Rules,
    pub(crate) ask: Ask,
    /// Of the piece, or of the one robot that a view follows.
    pub(crate) start: Square,
    pub(crate) k: usize,
    /// Whether it is asked in the end, with no limit on the moves. Then k has no effect.
    pub(crate) is_endless: bool,
    /// These two change no number: how many squares of a strip are drawn to a row, and what a typed
    /// chain's states are called.
    pub(crate) fold: Option<usize>,
    pub(crate) names: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Ask {
    /// The chance that the piece has not fallen.
    Survive,
    /// The chance that it is on a flag.
    Flag,
    /// The expected number of moves that it makes until it falls or reaches a flag, that one included.
    Time,
    /// The chance that it is on this square. In the end, its expected share of the time spent there.
    At(Square),
    /// The expected number of moves until it is on its start again. k has no effect on it.
    Return,
    /// The expected number of open squares and flags that hold no robot.
    Empty,
}

/// A question that has an answer: it is within the limits, and a piece can stand on its squares.
/// Every query takes one, and only `try_from` makes one.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Walk {
    pub(super) rules: Rules,
    pub(super) model: BoardModel,
    pub(super) ask: Ask,
    pub(super) start: Square,
    pub(super) k: usize,
    pub(super) is_endless: bool,
}

impl Question {
    pub(crate) fn new(rules: Rules, ask: Ask, start: Square, k: usize) -> Self {
        Self {
            rules,
            ask,
            start,
            k,
            is_endless: false,
            fold: None,
            names: Vec::new(),
        }
    }
}

impl TryFrom<&Question> for Walk {
    type Error = Cause;

    fn try_from(question: &Question) -> Result<Self, Cause> {
        let &Question { ask, start, k, .. } = question;
        let rules = question.rules.clone();
        let walk = Self {
            model: BoardModel::try_from(&rules)?,
            rules,
            ask,
            start,
            k,
            is_endless: question.is_endless || ask == Ask::Return,
        };
        let (size, terrain) = (walk.model.size(), walk.model.terrain());
        let (side, squares, moves) = walk.limits();
        side.check(size.longer_side())?;
        squares.map(|it| it.check(size.area())).transpose()?;
        moves.check(k)?;
        if walk.is_endless {
            walk.check_end()?;
        }
        terrain.check(start)?;
        if let Ask::At(to) = ask {
            terrain.check(to).map_err(|cause| cause.of_param("to"))?;
        }
        Ok(walk)
    }
}

impl Walk {
    /// Those of the board's longer side, of its squares, and of k. The tabs' own puzzles have wider ones.
    pub(super) fn limits(&self) -> (Quantity, Option<Quantity>, Quantity) {
        use Quantity::*;
        let is_crowded = self.rules.mover.slides() || !self.rules.ladders.is_empty();
        match (self.model.classic(), self.ask) {
            (Some(Classic::Robots), Ask::Empty) => (RobotsSize, None, RobotsSteps),
            (_, Ask::Empty) => (WalkSide, Some(CrowdedSquares), OtherRobotsSteps),
            (Some(Classic::Knight), _) => (KnightSize, None, KnightMoves),
            _ if is_crowded => (WalkSide, Some(CrowdedSquares), KnightMoves),
            _ => (WalkSide, Some(WalkSquares), KnightMoves),
        }
    }

    /// Its rules, if their caches may be large.
    pub(crate) fn large_model(&self) -> Option<BoardModel> {
        self.model.is_large().then(|| self.model.clone())
    }

    /// Whether it is the question of a tab's own puzzle, under that puzzle's rules.
    pub(super) fn classic(&self) -> Option<Classic> {
        let own = |&it: &Classic| {
            matches!(
                (it, self.ask),
                (Classic::Knight, Ask::Survive) | (Classic::Robots, Ask::Empty)
            )
        };
        self.model.classic().filter(own)
    }

    pub(super) fn start_state(&self) -> usize {
        self.model.state(self.start)
    }

    /// What gives the answer from every start, if the question is about one piece.
    pub(super) fn measure(&self) -> Option<Measure> {
        match self.ask {
            Ask::Survive => Some(SURVIVAL),
            Ask::Flag => Some(FLAG),
            Ask::Time => Some(TIME),
            Ask::At(to) => Some(self.model.arrival(to)),
            Ask::Return => Some(Measure::Return),
            Ask::Empty => None,
        }
    }

    /// Whether the chances of the moves from a square are written as decimals: if they were typed so,
    /// or else if they count tenths or the like.
    pub(super) fn is_in_decimals(&self, from: Square) -> bool {
        match &self.rules.mover {
            Mover::Matrix(rows) => {
                let mut typed = rows[from.x].iter().chain([&self.rules.rest]);
                typed.all(|it| it.is_decimal())
            }
            _ => {
                let chances: Vec<Ratio> = self
                    .model
                    .branches(from)
                    .iter()
                    .map(|it| it.chance)
                    .collect();
                let sides = Ratio::on_one_die(&chances).map_or(1, |it| it.1);
                sides >= 10 && sides.is_multiple_of(5) && 1_000_000u64.is_multiple_of(sides)
            }
        }
    }

    /// None in the end.
    pub(crate) fn moves(&self) -> Option<usize> {
        (!self.is_endless).then_some(self.k)
    }

    pub(crate) fn with_k(&self, k: usize) -> Self {
        Self {
            k,
            is_endless: false,
            ..self.clone()
        }
    }

    /// Refuses a walk whose end is out of reach. The knight's own needs no solving, since it falls.
    pub(super) fn check_end(&self) -> Result<(), Cause> {
        match (self.model.classic(), self.ask) {
            (_, Ask::Empty) => Err(Cause::NoEnd),
            (Some(Classic::Knight), _) => Ok(()),
            _ => self.model.check_end(),
        }
    }
}

impl Ask {
    /// Whether the answer is a number of moves.
    pub(super) fn is_a_count(self) -> bool {
        matches!(self, Self::Time | Self::Return)
    }

    /// An answer in its contest's notation. The robots' has six decimals, unless those would hide it.
    pub(super) fn print(self, answer: Decimal) -> String {
        match self {
            Self::Empty if answer.mantissa == 0.0 || answer.to_f64() >= 1e-3 => {
                format!("{:.6}", answer.to_f64())
            }
            _ => answer.to_string(),
        }
    }
}

impl Question {
    /// The puzzle that a tab opens on, at a size. Whatever a link leaves out is as it is here.
    pub(super) fn of_tab(is_robots: bool, n: usize) -> Self {
        match is_robots {
            true => Self::new(Rules::robots(n), Ask::Empty, Square::new(0, 0), 10),
            false => Self::new(Rules::knight(n), Ask::Survive, Square::new(1, 1), 3),
        }
    }

    pub(super) fn own_puzzle(&self) -> Self {
        Self::of_tab(self.ask == Ask::Empty, self.rules.size().width)
    }
}
