//! Every refusal in English, for the crate, the command and the page alike. The page's other
//! languages word the same causes in `www/text/`.

use std::fmt;

use super::cause::{Cause, Error};
use super::limits::Quantity;

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "Line {line}: {}", self.cause),
            None => self.cause.fmt(f),
        }
    }
}

impl std::error::Error for Error {}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.words())
    }
}

impl Cause {
    #[rustfmt::skip]
    fn words(&self) -> String {
        match self {
            Self::TooLarge { quantity, max } => quantity.too_large(*max as usize),
            Self::TooSmall { min, .. } => format!("The board size must be at least {min}."),
            Self::OffBoard { x, y, n } => format!("({x}, {y}) is off {}", square_board(*n)),
            Self::RowOffBoard { row, column, n } =>
                format!("Row {row}, column {column} is off {}", square_board(*n)),
            Self::OffRectangle { x, y, width, height } =>
                format!("({x}, {y}) is off the {width} × {height} board: squares count from 0."),
            Self::NoMoves => "The piece needs at least one move.".into(),
            Self::NotALink { text } =>
                format!("“{text}” is not a link. Give its part from # on, as in #/knight?n=8&k=3."),
            Self::BadParam { name, why } => format!("Check its “{name}”: {why}"),
            Self::NotAChoice { text, choices } =>
                format!("“{text}” is not one of: {}.", choices.join(", ")),
            Self::NotInForm { text, form } => format!("“{text}” does not have the form {form}."),
            Self::NotAChance { text } => format!(
                "“{text}” is not a chance. Use a fraction, a decimal or a percentage \
                 that is not negative, such as 1/4, 0.25 or 25%."),
            Self::ChanceAboveOne { text } | Self::GuessTooLarge { text, max: 1 } => format!(
                "{text} is more than 1, and a chance cannot be. For a percentage, add the % sign."),
            Self::TooFine =>
                "These chances have too many digits. Round them, or use simple fractions.".into(),
            Self::RowSum { row, sum } => format!("Row {row} adds up to {sum}, and must add up to 1."),
            Self::StateCount { expected, found } => format!(
                "The chain has {}, so {expected} entries are needed here, not {found}.",
                counted(*expected, "state")),
            Self::UnknownGround { character } => format!(
                "“{character}” is not a map symbol. \
                 Use . for an open square, X for a wall, O for a hole and F for a flag."),
            Self::OnWall { x, y } => format!("({x}, {y}) is a wall, where no piece can stand."),
            Self::InHole { x, y } => format!("({x}, {y}) is a hole, where no piece can stand."),
            Self::NoEnd => "The robots need a finite number of steps.".into(),
            Self::SeveralColumns =>
                "More than one column could hold the answers.".into(),
            Self::DateForAnswer { text } => format!(
                "“{text}” is a date. A spreadsheet has probably made it from a fraction, so ask what was typed."),
            Self::UnnumberedAnswers { questions } => format!(
                "The worksheet has {questions} questions. Head their answers q1, q2 and so on."),
            Self::NoSheetNumbers =>
                "The worksheet has variants. Give each student’s number in a column headed “sheet”.".into(),
            Self::UnmatchedState { text } => format!(
                "No column is headed “{text}”. Give the rows and the columns the same names."),
            Self::BadFormula { before, after, why } =>
                format!("{why} The arrow shows where: {}", format!("{} → {after}", before.trim()).trim()),
            Self::Expected { what } => match *what {
                "value" => "A number, a label or a word such as sum is missing.".into(),
                "operator" => "Something such as =, + or “and” is missing. In a link, write + as %2B.".into(),
                "event" => "An event is needed here, such as sum = 7.".into(),
                "label" => "One label is needed here, with both its quotes if it has any.".into(),
                "place" => "Draws are counted from 1.".into(),
                sign => format!("A “{sign}” is missing."),
            },
            Self::TwoComparisons => "Compare two things at a time, and join them with “and”.".into(),
            Self::UnknownLabel { text } => format!("“{text}” is not one of the labels or names that can be meant here."),
            Self::NotNumbers { text } => format!("This needs numbers, and “{text}” is not one."),
            Self::NoPick => "The word “bag” needs a bag that is picked at random.".into(),
            Self::NotAWeight { text } => format!(
                "“{text}” is not a weight. Use a number from 0 up, such as 3, 0.1 or 18/38."),
            Self::PartOfABall { text } => format!(
                "{text} is not a whole number of balls. Other weights need each ball to be put back."),
            Self::CommaInWeight { text } => format!(
                "“{text}” could be read in two ways. Write a decimal with a point, or give the second label a weight."),
            Self::EmptyBag => "There is nothing to draw from: at least one weight must be above 0.".into(),
            Self::BagCount { expected } => format!("Give one for each bag: {expected} in all."),
            Self::NoAverage => "This question has no answer for runs to estimate.".into(),
            Self::RowLength { row, expected, found } => format!(
                "With {}, each row needs {expected} entries. Row {row} has {found}.",
                counted(*expected, "row")),
            Self::NoSuchState { state, last } => format!("There is no state {state}: they count from 0 to {last}."),
            Self::NoStart => "At least one state needs a weight above 0.".into(),
            Self::SeveralStarts => "To be back at its start, the chain must start in one state.".into(),
            Self::NoChain =>
                "This is no chain. Give a square table of chances or counts, or a list of the states that were seen.".into(),
            Self::SeveralLists => "More than one column could be the list of states. Keep just one.".into(),
            Self::NoSteps => "A question about the end has no last step. Give k a number.".into(),
            Self::NoAnswers =>
                "There are no answers to mark. Add a column headed “answer”, or “Output:” parts.".into(),
            Self::BadLadder { x, y } => format!(
                "A ladder cannot start on ({x}, {y}): it needs an open square with no other ladder."),
            Self::MixedPuzzles { above, here } => format!(
                "This looks like a problem for the {here}, and those above are for the {above}. \
                 A file holds one puzzle: mend this line, or move it to a file of its own."),
            Self::BlankEdge =>
                "The blank cells at the edge of this board may be free squares, or only a margin. \
                 Put the board’s size on a line above it, such as 4, or 3 5 for 3 rows of 5.".into(),
            Self::NotAShare { text } =>
                format!("{text} is a percentage, but the answer is a count. Leave out the % sign."),
            Self::NotAGuess { text } => format!(
                "“{text}” is not an answer that can be read. \
                 Type a fraction, a decimal or a percentage, such as 1/4, 0.25 or 25%."),
            Self::GuessTooLarge { text, max } =>
                format!("{text} is too large: the answer is at most {}.", grouped(*max as usize)),
            Self::Blank => "A number is missing. Type a whole number, such as 8.".into(),
            Self::NotANumber { text } =>
                format!("“{text}” is not a number. Use a whole number, such as 8."),
            Self::Negative { text } => format!("{text} is negative. Use a whole number from 0 up."),
            Self::Fractional { text } => format!("{text} is not a whole number."),
            Self::Enormous { text } => format!("{text} is far too large."),
            Self::OutOfRange { text, max } => format!(
                "{text} is too large. Use a whole number from 0 to {}.", grouped(*max as usize)),
            Self::GroupedDigits { text } => format!(
                "“{text}” could be read in two ways. \
                 Write numbers without a thousands separator or leading zeros, as in 10000."),
            Self::TooFewNumbers { found, names } => format!(
                "Too few numbers: found {}, but a problem needs {}.",
                grouped(*found), listed(names)),
            Self::TooManyNumbers { found, names } => format!(
                "Too many numbers: found {}, but a problem takes only {}.",
                grouped(*found), listed(names)),
            Self::UnknownName { text, names } =>
                format!("“{text}” is not a name that this puzzle uses. Use {}.", names.join(", ")),
            Self::RepeatedName { name } => format!("{name} is given twice."),
            Self::MissingValue { name } => format!("No value is given for {name}."),
            Self::UnnamedNumber { text } =>
                format!("{text} has no name. Name every number on the line, or none."),
            Self::MissingStart { player } =>
                format!("The board has no {player}. It needs one A and one B."),
            Self::CutBoard { player } => format!(
                "The board has no {player} above the blank line that ends it. \
                 Add one, or remove that line."),
            Self::RepeatedStart { player } =>
                format!("The board has a second {player}. It needs one A and one B."),
            Self::RaggedRow { expected, found } => format!(
                "This row has {}, but the board is {} wide.",
                counted(*found, "square"), grouped(*expected)),
            Self::UnknownCharacter { character } => format!(
                "“{character}” is not a board symbol. \
                 Use . or * for a free square, # or X for a wall, and A and B for the starts."),
            Self::EmptyCell => "This row has an empty cell. Use . or * for a free square.".into(),
            Self::RowCount { expected, found } => format!(
                "The size line announces {}, but the board has {}.",
                counted(*expected, "row"), grouped(*found)),
            Self::BoardCount { expected, found } => format!(
                "This line announces {}, but the text holds {}.",
                counted(*expected, "board"), grouped(*found)),
            Self::DamagedBoard =>
                "The board in this link is cut short or garbled. Copy the whole link again.".into(),
            Self::IllegalStep { turn } =>
                format!("The move given for turn {} is not legal on this board.", grouped(*turn)),
            Self::Empty => "The input is empty: it holds no problem to solve.".into(),
            Self::NoProblem { text } => format!("“{text}” is not a problem, and none follows it."),
            Self::Binary => "This is binary data, not text. Save it as CSV, or as text in UTF-8.".into(),
            Self::UnknownPuzzle { text } =>
                format!("There is no puzzle called “{text}”. Choose knight, robots or chase. A link may also be to draws or chain."),
            Self::NoExactForm =>
                "Only the knight’s answer can be given as an exact fraction, or that of dice, bags and chains.".into(),
        }
    }
}

impl Quantity {
    fn too_large(self, max: usize) -> String {
        let (board, many) = (format!("{max} × {max}"), grouped(max));
        match self {
            Self::KnightSize => format!("The knight’s board can be at most {board}."),
            Self::KnightMoves => format!("The knight can make at most {many} moves."),
            Self::ExactSize => format!("An exact fraction needs a board of at most {board}."),
            Self::ExactMoves | Self::OtherExactMoves => {
                format!("An exact fraction needs at most {many} moves.")
            }
            Self::TreeMoves => format!("A probability tree can have at most {many} moves."),
            Self::RobotsSize => format!("The robots’ board can be at most {board}."),
            Self::RobotsSteps => format!("The robots can take at most {many} steps."),
            Self::WalkSide => format!("A board can have at most {many} squares a side."),
            Self::WalkSquares => {
                format!("With these rules, a board can have at most {many} squares.")
            }
            Self::CrowdedSquares => format!(
                "With sliding pieces, ladders or robots, a board can have at most {many} squares."
            ),
            Self::OtherRobotsSteps => {
                format!("With these rules, the robots can take at most {many} steps.")
            }
            Self::Robots => format!("There can be at most {many} robots."),
            Self::States => format!("A chain can have at most {many} states."),
            Self::ChainSteps => format!("A chain can take at most {many} steps."),
            Self::NameLength => format!("A name or a label can have at most {many} characters."),
            Self::Bags => format!("There can be at most {many} bags."),
            Self::Labels => format!("A bag can have at most {many} labels."),
            Self::Draws => format!("There can be at most {many} draws."),
            Self::FormulaLength => format!("A formula can have at most {many} characters."),
            Self::FormulaDepth => format!("A formula can be at most {many} brackets deep."),
            Self::DrawStates => format!(
                "This question has too many states to work out exactly: the limit is {many} at a step."
            ),
            Self::ShownStates => "This question has too many states for that to be shown.".into(),
            Self::ExactStates => "The exact fraction would take too long to work out.".into(),
            Self::TreeBranches => format!("A tree can have at most {many} branches at a fork."),
            Self::EndSquares => {
                format!("What happens in the end can be worked out for at most {many} squares.")
            }
            Self::TangledEndSquares => {
                format!(
                    "With these moves, the end can be worked out for {many} squares, but not for this board."
                )
            }
            Self::MatrixSquares => format!("The matrix can be shown for at most {many} squares."),
            Self::PowerSquares => {
                format!("A power of the matrix can be shown for at most {many} squares.")
            }
            Self::OtherExactSquares | Self::ExactEndSquares => {
                format!("An exact fraction needs a board of at most {many} squares.")
            }
            Self::TreeOutcomes => format!("A probability tree can have at most {many} outcomes."),
            Self::Jumps => format!("A piece can have at most {many} jumps."),
            Self::JumpReach => format!("A jump can go at most {many} squares along an axis."),
            Self::JumpWeight => format!("A jump’s weight can be at most {many}."),
            Self::ChaseSide | Self::ChaseSize => {
                format!("A chase board can have at most {many} squares a side.")
            }
            Self::PlaySide => format!("A board to play on can be at most {board}."),
            Self::MendedSide => {
                format!("With its memo mended, the shortcut takes boards of at most {board}.")
            }
            Self::PlaySteps => format!("A game can last at most {many} steps."),
            Self::EndlessRuns => {
                format!("An experiment can make at most {many} runs to their end.")
            }
            Self::SimulatedMoves => format!("An experiment can simulate at most {many} moves."),
            Self::Columns => format!("A table can have at most {many} columns."),
            Self::MarkedRows => format!("At most {many} answers can be marked at once."),
            Self::AnswerBytes => format!(
                "The answers can be at most {} MB together. Split the file.",
                max >> 20
            ),
            Self::TextBytes => format!("The text can be at most {} MB.", max >> 20),
        }
    }
}

fn square_board(n: usize) -> String {
    format!(
        "the {n} × {n} board: squares run from 0 to {}.",
        n.saturating_sub(1)
    )
}

fn listed(names: &[String]) -> String {
    format!("{} ({})", names.len(), names.join(", "))
}

fn counted(count: usize, noun: &str) -> String {
    let ending = if count == 1 { "" } else { "s" };
    format!("{} {noun}{ending}", grouped(count))
}

/// With commas between the thousands.
fn grouped(number: usize) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}
