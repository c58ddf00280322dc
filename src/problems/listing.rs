//! A text as the page's "Open…" shows it: how it was read, and one page of its problems.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::entry::InputEntry;
use super::list::ProblemList;
use super::marking::{SheetKind, sheet_kind};
use super::puzzle::Puzzle;
use crate::buffer::Bytes;
use crate::error::{Cause, Error};
use crate::input::{Note, Notes, Text, outputs};
use crate::work::Latest;

/// A longer text would make a browser's text box stall.
const MOST_EDITABLE_BYTES: usize = 200_000;

#[derive(Deserialize, Tsify)]
pub(crate) struct InputQuery {
    /// In UTF-8.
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
    /// Set if it is a class's answers, whatever else it can be read as.
    sheet: Option<SheetKind>,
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

/// Keeps the last text as it was read, so that turning a page reads nothing again.
#[derive(Default)]
pub(crate) struct Lister(Latest<(Bytes, Option<Puzzle>), Result<ReadText, Error>>);

struct ReadText {
    editable: Option<String>,
    sheet: Option<SheetKind>,
    readings: Vec<Reading>,
}

struct Reading {
    puzzle: Puzzle,
    notes: Notes,
    problems: Result<ProblemList, Error>,
}

impl Lister {
    pub(crate) fn list(&mut self, query: InputQuery) -> InputListing {
        let (puzzle, skip, take) = (query.puzzle, query.skip, query.take);
        let read = |key: &(Bytes, _)| ReadText::new(&key.0.0, puzzle);
        match self.0.get_from((query.bytes, puzzle), read) {
            Ok(read) => InputListing {
                text: read.editable.clone(),
                sheet: read.sheet,
                readings: read.readings.iter().map(|it| it.page(skip, take)).collect(),
                fault: None,
            },
            Err(fault) => InputListing {
                text: None,
                sheet: None,
                readings: Vec::new(),
                fault: Some(fault.clone()),
            },
        }
    }
}

impl ReadText {
    fn new(bytes: &[u8], chosen: Option<Puzzle>) -> Result<Self, Error> {
        let text = Text::new(bytes)?;
        let read = |puzzle: Puzzle| {
            let mut notes = Notes::default();
            let problems = puzzle.read(&text, &mut notes);
            Reading {
                puzzle,
                notes,
                problems,
            }
        };
        let readings = match chosen {
            Some(puzzle) => vec![read(puzzle)],
            None => likeliest(Puzzle::ALL.map(read).into(), &text),
        };
        let (own, is_problems) = (Some(readings[0].puzzle), readings[0].problems.is_ok());
        let sheet = match outputs(&text, &[]) {
            Some(_) => (is_problems && readings.len() == 1).then_some(SheetKind { own }),
            None => sheet_kind(bytes, is_problems),
        };
        let is_editable = bytes.len() <= MOST_EDITABLE_BYTES;
        let written = is_editable.then(|| Text::as_written(bytes)).transpose()?;
        Ok(Self {
            editable: written.map(|it| it.as_str().to_owned()),
            sheet,
            readings,
        })
    }
}

/// Every reading that works. If none does, the one that can best say what is wrong: one that met a
/// second puzzle, or else that of the puzzle which the text looks meant for.
fn likeliest(mut readings: Vec<Reading>, text: &Text) -> Vec<Reading> {
    if readings.iter().any(|reading| reading.problems.is_ok()) {
        readings.retain(|reading| reading.problems.is_ok());
        return readings;
    }
    let is_mixed = |reading: &&Reading| matches!(&reading.problems, Err(it) if matches!(it.cause, Cause::MixedPuzzles { .. }));
    let meant = readings
        .iter()
        .find(is_mixed)
        .map_or_else(|| Puzzle::resembling(text), |it| it.puzzle);
    readings.retain(|reading| reading.puzzle == meant);
    readings
}

impl Reading {
    fn page(&self, skip: usize, take: usize) -> InputReading {
        let problems = self.problems.as_ref();
        let page = problems.into_iter().flat_map(|list| list.page(skip, take));
        InputReading {
            puzzle: self.puzzle,
            notes: self.notes.0.clone(),
            fault: problems.err().cloned(),
            count: problems.map_or(0, ProblemList::len),
            entries: page
                .map(|(line, problem)| InputEntry::new(line, problem.clone()))
                .collect(),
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
        Lister::default().list(query).readings
    }

    #[test]
    fn lists_one_page_and_counts_the_rest() {
        let reading = &list("10\n20\n\n30\n40\n50", 1)[0];
        let lines: Vec<usize> = reading.entries.iter().map(|entry| entry.line).collect();
        assert_eq!((reading.count, lines), (5, vec![2, 4]));
    }

    #[test]
    fn a_new_text_or_choice_is_read_anew() {
        let mut lister = Lister::default();
        let mut count = |text: &str, puzzle| {
            let (bytes, skip, take) = (Bytes(text.into()), 0, 1);
            lister
                .list(InputQuery {
                    bytes,
                    puzzle,
                    skip,
                    take,
                })
                .readings[0]
                .count
        };
        assert_eq!(count("8\n3\n0\n0", Some(Puzzle::Robots)), 4);
        assert_eq!(count("8\n3\n0\n0", Some(Puzzle::Knight)), 1);
        assert_eq!(count("8,3,0,0\n8,3,0,0", Some(Puzzle::Knight)), 2);
    }

    #[test]
    fn two_puzzles_in_one_text_are_named() {
        for (text, line, above, here) in [
            ("8,3,0,0\n8,10\nA.B", 2, "knight", "robots"),
            ("Knight\n8,3,0,0\n\nChase\nA.\n.B", 4, "knight", "chase"),
            ("8,10\n8,3,0,0", 2, "robots", "knight"),
            ("10\n20\n\nA.B", 4, "robots", "chase"),
            ("A.\n.B\n\n8,3,0,0", 4, "chase", "knight"),
            ("A.\n.B\n8,10", 3, "chase", "robots"),
            (
                "Input: 8,3,0,0\nOutput: 0.125\nInput: A.B\nOutput: B",
                3,
                "knight",
                "chase",
            ),
        ] {
            let expected = Cause::MixedPuzzles { above, here }.at(line);
            assert_eq!(list(text, 0)[0].fault, Some(expected), "{text}");
        }
        // A slip within one puzzle keeps its own message.
        for text in [
            "2\n2\nA.\n.B",
            "2\n2\nA.\n.B\n2 3\nA..",
            "8\n3\n0\n0\n8,3",
            "10\nten\n9\n1\n2\n3",
        ] {
            let cause = list(text, 0)
                .into_iter()
                .find_map(|it| it.fault)
                .map(|it| it.cause);
            assert!(!matches!(cause, Some(Cause::MixedPuzzles { .. })), "{text}");
        }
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
