//! The causes of refusals.

use serde::{Serialize, Serializer};
use tsify::Tsify;

use super::limits::{Limit, Quantity};
use crate::player::Player;

/// A refusal, with the place in the input where there is one.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Error {
    /// The line at fault, counted from 1.
    pub line: Option<usize>,
    /// What is wrong.
    pub cause: Cause,
}

/// An [`Error`] as JavaScript gets it.
#[derive(Serialize, Tsify)]
struct SolverError {
    line: Option<usize>,
    cause: Cause,
    /// In English.
    message: String,
}

impl Serialize for Error {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (Self { line, cause }, message) = (self.clone(), self.to_string());
        SolverError {
            line,
            cause,
            message,
        }
        .serialize(serializer)
    }
}

/// What is wrong with the input.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's line explains its fields")]
pub enum Cause {
    /// The input holds nothing.
    Empty,
    /// The input starts with `text`, such as a title, but holds no problem.
    NoProblem { text: String },
    /// The input is not text.
    Binary,
    /// There is nothing where a number should be.
    Blank,
    /// `text` stands where a number should be.
    NotANumber { text: String },
    /// A number is below zero.
    Negative { text: String },
    /// A number is not whole.
    Fractional { text: String },
    /// A number is too large to hold.
    Enormous { text: String },
    /// A number is above `max`.
    OutOfRange { text: String, max: u32 },
    /// Digits in groups of three, which may be one number or several.
    GroupedDigits { text: String },
    /// A line has fewer numbers than the `names` that it should give.
    TooFewNumbers { found: usize, names: Vec<String> },
    /// A line has more numbers than the `names` that it should give.
    TooManyNumbers { found: usize, names: Vec<String> },
    /// A number or a column has a name other than the puzzle's `names`.
    UnknownName { text: String, names: Vec<String> },
    /// Two numbers or columns have this name.
    RepeatedName { name: String },
    /// No number or column has this name.
    MissingValue { name: String },
    /// A number has no name where others have.
    UnnamedNumber { text: String },
    /// An n × n board has no such row, counted from the top, or no such column.
    RowOffBoard { row: usize, column: usize, n: usize },
    /// A blank line ends a board that has no start for this player yet.
    CutBoard { player: Player },
    /// A row of a board has nothing between two separators.
    EmptyCell,
    /// A board does not have the number of rows that its size line gives.
    RowCount { expected: usize, found: usize },
    /// The input does not have the number of boards that its count line gives.
    BoardCount { expected: usize, found: usize },
    /// No puzzle has this name.
    UnknownPuzzle { text: String },
    /// The puzzle's answer cannot be given as a fraction.
    NoExactForm,
    /// A guess is no fraction, decimal or percentage.
    NotAGuess { text: String },
    /// A guess is above `max`, the most that the answer could be.
    GuessTooLarge { text: String, max: u32 },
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
    /// A row of a board has `found` squares where the others have `expected`.
    RaggedRow { expected: usize, found: usize },
    /// A chase board holds a character that stands for no square.
    UnknownCharacter { character: char },
    /// A packed board is cut short or garbled.
    DamagedBoard,
    /// A game of the chase has a step, on this turn, that the rules do not allow.
    IllegalStep { turn: usize },
    /// A board that is not square has no square (x, y).
    OffRectangle {
        x: usize,
        y: usize,
        width: usize,
        height: usize,
    },
    /// The rules give the piece no move.
    NoMoves,
    /// Problems of the puzzle named `above` are followed by one of the puzzle named `here`.
    MixedPuzzles {
        #[tsify(type = "PuzzleId")]
        above: &'static str,
        #[tsify(type = "PuzzleId")]
        here: &'static str,
    },
    /// Blank cells at the edge of a board may be free squares, or only a margin.
    BlankEdge,
    /// A guess is a percentage, and the answer is no share of anything.
    NotAShare { text: String },
    /// `text` has no `#`, where the problem in a link begins.
    NotALink { text: String },
    /// The link's parameter with this `name` has that fault.
    BadParam {
        name: &'static str,
        #[tsify(type = "SolverError")]
        why: Box<Error>,
    },
    /// `text` is none of the `choices`.
    NotAChoice { text: String, choices: Vec<String> },
    /// `text` does not have the numbers that `form` names.
    NotInForm { text: String, form: &'static str },
    /// `text` is no fraction, decimal or percentage from 0 up.
    NotAChance { text: String },
    /// A chance is above 1.
    ChanceAboveOne { text: String },
    /// The chances of one move have too many digits to be kept exactly.
    TooFine,
    /// The chances in this row of a typed chain, counted from 1, add up to `sum`.
    RowSum { row: usize, sum: String },
    /// A row, the names or the map of a typed chain do not have an entry for each state.
    StateCount { expected: usize, found: usize },
    /// A walk's map holds a character that stands for no square.
    UnknownGround { character: char },
    /// A piece is put, or a ladder ends, on a wall.
    OnWall { x: usize, y: usize },
    /// A piece is put in a hole.
    InHole { x: usize, y: usize },
    /// The robots' question is asked with no limit on the steps.
    NoEnd,
    /// More than one column of a table could hold the answers.
    SeveralColumns,
    /// A ladder starts on a square that is not open, or that has another.
    BadLadder { x: usize, y: usize },
    /// Every step is asked for, of a question about the end.
    NoSteps,
    /// A text that is to be marked holds no answers.
    NoAnswers,
    /// An answer is a date, which is what a spreadsheet makes of a fraction.
    DateForAnswer { text: String },
    /// A sheet has fewer columns of answers than the worksheet has `questions`, and does not number them.
    UnnumberedAnswers { questions: usize },
    /// A sheet does not say which variant of the worksheet each student had.
    NoSheetNumbers,
    /// No column of a pasted chain is headed by this row's name.
    UnmatchedState { text: String },
    /// A formula has that fault, between the texts `before` and `after`.
    BadFormula {
        before: String,
        after: String,
        #[tsify(type = "SolverError")]
        why: Box<Error>,
    },
    /// A formula lacks a `value`, an `operator`, an `event`, a `label`, a `place` or a bracket.
    Expected { what: &'static str },
    /// A formula compares three things at once.
    TwoComparisons,
    /// No bag has this label or name.
    UnknownLabel { text: String },
    /// Arithmetic is asked of labels such as `text`.
    NotNumbers { text: String },
    /// A formula speaks of the bag that was picked, where the bags take turns.
    NoPick,
    /// `text` is no number from 0 up.
    NotAWeight { text: String },
    /// The weight `text` is not whole, where it counts balls.
    PartOfABall { text: String },
    /// In `text`, a comma may be a decimal mark or may come before a label.
    CommaInWeight { text: String },
    /// All the weights of a list are 0.
    EmptyBag,
    /// A list does not have an entry for each bag.
    BagCount { expected: usize },
    /// An experiment is asked for, of a question whose answer is `none`.
    NoAverage,
    /// A chain has `expected` rows, and this one, counted from 1, has `found` entries.
    RowLength {
        row: usize,
        expected: usize,
        found: usize,
    },
    /// A chain's states are numbered from 0 to `last`, and `state` is not among them.
    NoSuchState { state: usize, last: usize },
    /// No state of a chain has any weight at the start.
    NoStart,
    /// A return is asked for, from a start in several states.
    SeveralStarts,
    /// A text holds no table of chances, and no list of states.
    NoChain,
    /// More than one column of a table could be a list of observed states.
    SeveralLists,
}

impl Cause {
    pub(crate) fn expected(what: &'static str) -> Self {
        Self::Expected { what }
    }

    pub(crate) fn of_param(self, name: &'static str) -> Self {
        let why = Box::new(self.into());
        Self::BadParam { name, why }
    }

    pub(crate) fn at(self, line: usize) -> Error {
        let (line, cause) = (Some(line), self);
        Error { line, cause }
    }
}

impl From<Cause> for Error {
    fn from(cause: Cause) -> Self {
        Self { line: None, cause }
    }
}

impl Quantity {
    /// Gives `value` back if it is within the limit.
    pub(crate) fn check(self, value: impl TryInto<u32>) -> Result<usize, Cause> {
        let Limit { min, max } = self.limit();
        let quantity = self;
        match value.try_into() {
            Ok(value) if value < min => Err(Cause::TooSmall { quantity, min }),
            Ok(value) if value <= max => Ok(value as usize),
            _ => Err(Cause::TooLarge { quantity, max }),
        }
    }
}

/// The start of `text`: enough to recognise it in a message.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
