//! Marking the answers that a text gives to its problems.

use serde::Serialize;
use tsify::Tsify;

use super::problem::Posed;
use super::{Problem, Puzzle};
use crate::chase::frame::{ChaseQuery, ChaseStory, ChaseTopic};
use crate::chase::{Board, ChaseSolver};
use crate::error::{Cause, Error, excerpt};
use crate::input::{Given, Note, Notes, Text};
use crate::number::guess::{self, GuessMark, GuessTarget};
use crate::number::slip::{Slip, Slips};
use crate::walk::{Walk, WalkSolver};
use crate::work::{Budget, Progress, Stop};

/// About what it takes to set a problem up and to mark a row, beside the solving.
const COST_OF_A_ROW: u64 = 5_000;
/// What a chase's answer may say where there is no winner.
const NO_PATH: [&str; 6] = ["none", "no path", "nobody", "ninguém", "nimeni", "không ai"];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Mark {
    Right,
    Wrong,
    /// Rounded too far to tell.
    Coarse,
    Blank,
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub(crate) struct MarkedRow {
    line: usize,
    name: String,
    problem: Problem,
    given: String,
    /// The right answer, as `solve` prints it.
    printed: String,
    mark: Mark,
    slip: Option<Slip>,
    /// Why a wrong answer could not be read.
    #[tsify(type = "SolverError | undefined")]
    fault: Option<Error>,
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub(crate) struct MarkedSheet {
    rows: Vec<MarkedRow>,
}

/// A sheet, some of whose problems have been marked.
pub(crate) struct Marking {
    sheet: MarkedSheet,
    /// The rows of each distinct problem that is left, the next one last.
    left: Vec<Vec<usize>>,
    count: usize,
    has_rows_from_top: bool,
    decimal_mark: char,
    walks: WalkSolver,
    chases: ChaseSolver,
}

impl Marking {
    pub(crate) fn new(puzzle: Puzzle, input: &[u8], decimal_mark: char) -> Result<Self, Error> {
        let mut notes = Notes::default();
        let text = Text::decode(input, &mut notes)?;
        let list = puzzle.read(&text, &mut notes)?;
        let mut rows = Vec::new();
        let mut alike = vec![Vec::new(); list.distinct.len()];
        for ((line, place), Given { name, answer }) in
            list.places().zip(puzzle.read_answers(&text, &list)?.given)
        {
            alike[place].push(rows.len());
            let problem = list.distinct[place].clone();
            rows.push(MarkedRow {
                line,
                name,
                problem,
                given: answer,
                printed: String::new(),
                mark: Mark::Blank,
                slip: None,
                fault: None,
            });
        }
        let order = list.in_working_order().into_iter().rev();
        Ok(Self {
            sheet: MarkedSheet { rows },
            left: order
                .map(|place| std::mem::take(&mut alike[place]))
                .collect(),
            count: list.distinct.len(),
            has_rows_from_top: notes.0.contains(&Note::RowsFromTop),
            decimal_mark,
            walks: WalkSolver::default(),
            chases: ChaseSolver::default(),
        })
    }

    pub(crate) fn advance(&mut self, budget: &mut Budget) -> Progress<MarkedSheet> {
        while let Some(rows) = self.left.last().cloned() {
            let (done, count) = (self.count - self.left.len(), self.count);
            let marked = match self.sheet.rows[rows[0]].problem.posed()? {
                Posed::Walk(walk) => self.mark_walk(&walk, &rows, budget),
                Posed::Chase(board) => self.mark_chase(&board, &rows, budget),
            };
            marked.map_err(|stop| match stop {
                Stop::Pending { done: share } => Stop::Pending {
                    done: (done as f64 + share) / count as f64,
                },
                refused => refused,
            })?;
            self.left.pop();
            budget.spend(COST_OF_A_ROW * rows.len() as u64, done as u64, count as u64)?;
        }
        Ok(self.sheet.clone())
    }

    fn mark_walk(&mut self, walk: &Walk, rows: &[usize], budget: &mut Budget) -> Progress<()> {
        let most = match self.sheet.rows[rows[0]].problem {
            Problem::Robots { n, .. } => (n * n) as u32,
            _ => 1,
        };
        let target = GuessTarget {
            value: self.walks.answer(walk, budget)?,
            most,
            is_share: true,
        };
        let printed = self.walks.printed(walk, budget)?;
        let mut slips: Option<Slips> = None;
        for &at in rows {
            let row = &mut self.sheet.rows[at];
            row.printed.clone_from(&printed);
            (row.mark, row.fault) = match guess::mark(&row.given, target, self.decimal_mark) {
                _ if row.given.is_empty() => (Mark::Blank, None),
                Ok(guess) if guess.mark == GuessMark::Right => (Mark::Right, None),
                Ok(guess) if guess.is_coarse => (Mark::Coarse, None),
                guess => (Mark::Wrong, guess.err().map(Error::from)),
            };
            if row.mark == Mark::Wrong {
                if slips.is_none() {
                    slips = Some(
                        self.walks
                            .slips_of_rows(walk, self.has_rows_from_top, budget)?,
                    );
                }
                row.slip = slips
                    .as_ref()
                    .and_then(|it| it.behind(&row.given, target, self.decimal_mark));
            }
        }
        Ok(())
    }

    fn mark_chase(&mut self, board: &Board, rows: &[usize], budget: &mut Budget) -> Progress<()> {
        let query = ChaseQuery {
            board: board.to_link(),
            topic: ChaseTopic::Shortcut { mended: false },
        };
        let solution = self.chases.frame(&query, budget)?.solution;
        let printed = solution
            .as_ref()
            .map_or("none".into(), |it| it.winner.to_string());
        let shortcut = match solution.map(|it| it.story) {
            Some(ChaseStory::Shortcut { says, .. }) => says.to_string(),
            _ => String::new(),
        };
        for &at in rows {
            let row = &mut self.sheet.rows[at];
            row.printed.clone_from(&printed);
            match verdict_in(&row.given) {
                _ if row.given.is_empty() => {}
                Ok(verdict) if verdict == printed => row.mark = Mark::Right,
                verdict => {
                    row.slip = (verdict == Ok(&shortcut)).then_some(Slip::Shortcut);
                    (row.mark, row.fault) = (Mark::Wrong, verdict.err().map(Error::from));
                }
            }
        }
        Ok(())
    }
}

/// `A`, `b`, `B wins` or `none`, as `solve` would print it.
fn verdict_in(given: &str) -> Result<&'static str, Cause> {
    let lower = given.to_lowercase();
    let words: Vec<&str> = lower
        .split(|it: char| !it.is_alphabetic())
        .filter(|it| !it.is_empty())
        .collect();
    match words[..] {
        _ if NO_PATH.contains(&words.join(" ").as_str()) => Ok("none"),
        [player @ ("a" | "b")] | [player @ ("a" | "b"), "wins" | "vence" | "câștigă" | "thắng"] => {
            Ok(if player == "a" { "A" } else { "B" })
        }
        _ => Err(Cause::NotAChoice {
            text: excerpt(given),
            choices: ["A", "B", "none"].map(String::from).into(),
        }),
    }
}

#[cfg(test)]
mod tests;
