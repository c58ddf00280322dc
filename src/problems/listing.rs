//! A text as the page's "Open…" shows it: how it was read, and one page of its problems.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Problem, Puzzle};
use crate::board::Size;
use crate::buffer::Bytes;
use crate::error::Error;
use crate::input::{Note, Notes, Text};

/// A longer text would make a browser's text box stall.
const MOST_EDITABLE_BYTES: usize = 200_000;
const LONGEST_SKETCHED_SIDE: usize = 32;

#[derive(Deserialize, Tsify)]
pub(crate) struct InputQuery {
    bytes: Bytes,
    /// The user's choice. Without one, the text decides.
    #[tsify(type = "PuzzleId | undefined")]
    puzzle: Option<Puzzle>,
    /// The problems to list: `take` of them, after the first `skip`.
    skip: usize,
    take: usize,
}

#[derive(Debug, Serialize, Tsify)]
pub(crate) struct InputListing {
    /// The decoded text, if it is short enough to mend in a box.
    text: Option<String>,
    /// One, unless the user has to say which puzzle is meant. None if it is not text at all.
    readings: Vec<InputReading>,
    /// Why it is not text.
    #[tsify(type = "SolverError | undefined")]
    fault: Option<Error>,
}

/// The text, read as one puzzle.
#[derive(Debug, Serialize, Tsify)]
pub(crate) struct InputReading {
    #[tsify(type = "PuzzleId")]
    puzzle: Puzzle,
    #[tsify(type = "InputNote[]")]
    notes: Vec<Note>,
    /// With a fault, there are no problems.
    #[tsify(type = "SolverError | undefined")]
    fault: Option<Error>,
    count: usize,
    entries: Vec<InputEntry>,
}

#[derive(Debug, Serialize, Tsify)]
pub(crate) struct InputEntry {
    line: usize,
    problem: Problem,
    /// The link that puts it on screen.
    link: String,
    size: Size,
    /// A small chase board's rows of `.#AB`, top first.
    sketch: Option<String>,
}

impl InputListing {
    pub(crate) fn new(query: &InputQuery) -> Self {
        let mut notes = Notes::default();
        let text = Text::decode(&query.bytes.0, &mut notes);
        let readings = text.as_ref().map(|text| readings(text, &notes, query));
        let editable = text.as_ref().ok().map(Text::as_str);
        Self {
            text: editable
                .filter(|text| text.len() <= MOST_EDITABLE_BYTES)
                .map(String::from),
            readings: readings.unwrap_or_default(),
            fault: text.err(),
        }
    }
}

/// Every reading that works. If none does, that of the puzzle which the text looks meant for,
/// since its reader can best say what is wrong.
fn readings(text: &Text, notes: &Notes, query: &InputQuery) -> Vec<InputReading> {
    let read = |puzzle| InputReading::new(puzzle, text, notes.clone(), query);
    if let Some(puzzle) = query.puzzle {
        return vec![read(puzzle)];
    }
    let mut readings = Vec::from(Puzzle::ALL.map(read));
    if readings.iter().any(|reading| reading.fault.is_none()) {
        readings.retain(|reading| reading.fault.is_none());
    } else {
        let meant = Puzzle::resembling(text);
        readings.retain(|reading| reading.puzzle == meant);
    }
    readings
}

impl InputReading {
    fn new(puzzle: Puzzle, text: &Text, mut notes: Notes, query: &InputQuery) -> Self {
        let (mut count, mut entries) = (0, Vec::new());
        let outcome = puzzle.read(text, &mut notes, |line, problem| {
            if count >= query.skip && entries.len() < query.take {
                entries.push(InputEntry::new(line, problem));
            }
            count += 1;
        });
        let fault = outcome.err();
        if fault.is_some() {
            (count, entries) = (0, Vec::new());
        }
        Self {
            puzzle,
            notes: notes.0,
            fault,
            count,
            entries,
        }
    }
}

impl InputEntry {
    fn new(line: usize, problem: Problem) -> Self {
        let (size, _) = problem.size_and_steps();
        let sketch = match &problem {
            Problem::Chase { board } if board.side() <= LONGEST_SKETCHED_SIDE => {
                Some(board.to_string())
            }
            _ => None,
        };
        Self {
            line,
            link: problem.link(),
            problem,
            size,
            sketch,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn list(text: &str, skip: usize) -> Vec<InputReading> {
        let bytes = Bytes(text.into());
        let query = InputQuery {
            bytes,
            puzzle: None,
            skip,
            take: 2,
        };
        InputListing::new(&query).readings
    }

    #[test]
    fn lists_one_page_and_counts_the_rest() {
        let reading = &list("10\n20\n\n30\n40\n50", 1)[0];
        let lines: Vec<usize> = reading.entries.iter().map(|entry| entry.line).collect();
        assert_eq!((reading.count, lines), (5, vec![2, 4]));
    }

    #[test]
    fn a_fault_leaves_no_problems() {
        let reading = &list("8,3,0,0\n8,1,8,8", 0)[0];
        assert!(reading.fault.is_some() && reading.entries.is_empty());
    }

    #[test]
    fn the_puzzle_is_told_from_the_text() {
        use Puzzle::{Chase, Knight, Robots};
        let cases: [(&str, &[Puzzle]); 14] = [
            ("8,3,0,0", &[Knight]),
            ("n,k,x,y\n8,3,0,0", &[Knight]),
            ("n = 3\nk = 2\nrow = 0\ncolumn = 0", &[Knight]),
            ("10", &[Robots]),
            ("Box\n8,10", &[Robots]),
            ("10\n20\n30\n40", &[Robots]),
            ("1\n2\nA.\n.B", &[Chase]),
            ("8\n3\n0\n0", &[Knight, Robots]),
            // Faulty texts still go to the reader that can explain the fault.
            ("8,1,8,8", &[Knight]),
            ("8,3,0", &[Knight]),
            ("n=100, k=2, row=100", &[Knight]),
            ("10,000", &[Robots]),
            ("Maze\n1\n2\nA?\n..", &[Chase]),
            ("A.?.B", &[Chase]),
        ];
        for (text, expected) in cases {
            let puzzles: Vec<Puzzle> = list(text, 0).iter().map(|it| it.puzzle).collect();
            assert_eq!(puzzles, expected, "{text}");
        }
    }
}
