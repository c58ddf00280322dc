//! Marking a class's answers, against each row's own problem or against given keys.

mod key;
mod kind;
mod paper;
#[cfg(test)]
mod tests;

use self::key::{Key, Mark};
pub(super) use self::kind::{SheetKind, sheet_kind};
use self::paper::{MarkedQuestion, Paper};
pub(crate) use self::paper::{Marks, MarksQuery};
use super::entry::InputEntry;
use super::problem::{Posed, Problem};
use crate::chase::ChaseSolver;
use crate::chase::frame::{ChaseQuery, ChaseStory, ChaseTopic};
use crate::error::Error;
use crate::number::guess::GuessTarget;
use crate::walk::WalkSolver;
use crate::work::{Budget, Progress, part_of};

/// About what it takes to set a problem up and to mark an answer, beside the solving.
const COST_OF_AN_ANSWER: u64 = 5_000;

/// A sheet, some of whose answers have been marked.
pub(crate) struct Marking {
    paper: Paper,
    /// The student and the place of each answer that is left, the next one last.
    left: Vec<(usize, usize)>,
    count: usize,
    /// That of the question in hand.
    key: Option<(usize, Key)>,
    walks: WalkSolver,
    chases: ChaseSolver,
}

impl Marking {
    pub(crate) fn new(query: &MarksQuery) -> Result<Self, Error> {
        let mut paper = Paper::read(query)?;
        let Paper {
            marks, problems, ..
        } = &mut paper;
        marks
            .questions
            .extend(problems.iter().map(|it| MarkedQuestion {
                own: Some(InputEntry::new(0, it.clone())),
                ..Default::default()
            }));
        let students = marks.students.iter().enumerate();
        let mut left = Vec::from_iter(
            students.flat_map(|(at, it)| (0..it.answers.len()).map(move |place| (at, place))),
        );
        left.sort_by_cached_key(|&(student, place)| {
            let question = marks.students[student].answers[place].question;
            (
                problems.get_index(question).map(Problem::working_order),
                question,
            )
        });
        left.reverse();
        Ok(Self {
            paper,
            count: left.len(),
            left,
            key: None,
            walks: WalkSolver::default(),
            chases: ChaseSolver::default(),
        })
    }

    /// Hands the marks over once all are in, and so gives them only once.
    pub(crate) fn advance(&mut self, budget: &mut Budget) -> Progress<Marks> {
        while let Some(&(student, place)) = self.left.last() {
            let (done, count) = (self.count - self.left.len(), self.count);
            part_of(self.mark(student, place, budget), done, count)?;
            self.left.pop();
            budget.spend(COST_OF_AN_ANSWER, done as u64, count as u64)?;
        }
        Ok(std::mem::take(&mut self.paper).marks)
    }

    fn mark(&mut self, student: usize, place: usize, budget: &mut Budget) -> Progress<()> {
        let question = self.paper.marks.students[student].answers[place].question;
        let has_rows_from_top = self.paper.has_rows_from_top;
        if self.key.as_ref().is_none_or(|it| it.0 != question) {
            self.key = self.key_to(question, budget)?.map(|key| (question, key));
        }
        let (
            Some((_, key)),
            Paper {
                marks, problems, ..
            },
        ) = (&mut self.key, &mut self.paper)
        else {
            return Ok(());
        };
        marks.questions[question].printed.clone_from(&key.printed);
        let answer = &mut marks.students[student].answers[place];
        key.mark(answer);
        // The slips cost several times the answer, and most problems never need them.
        if answer.mark == Mark::Wrong
            && key.slips.is_none()
            && let Some(Posed::Walk(walk)) = problems
                .get_index(question)
                .map(Problem::posed)
                .transpose()?
        {
            key.slips = Some(self.walks.slips_of_rows(&walk, has_rows_from_top, budget)?);
            key.mark(answer);
        }
        Ok(())
    }

    fn key_to(&mut self, question: usize, budget: &mut Budget) -> Progress<Option<Key>> {
        let Some(problem) = self.paper.problems.get_index(question) else {
            return Ok(self.paper.keys[question].clone());
        };
        let (printed, number, shortcut) = match problem.posed()? {
            Posed::Walk(walk) => {
                let whole = match problem {
                    Problem::Robots { n, .. } => Some((n * n) as u32),
                    _ => Some(1),
                };
                let value = self.walks.answer(&walk, budget)?;
                (
                    self.walks.printed(&walk, budget)?,
                    Some(GuessTarget { value, whole }),
                    None,
                )
            }
            Posed::Draws(_) | Posed::Chain(_) => unreachable!("only a link states such a problem"),
            Posed::Chase(board) => {
                let (board, topic) = (board.to_link(), ChaseTopic::Shortcut { mended: false });
                let solution = self
                    .chases
                    .frame(&ChaseQuery { board, topic }, budget)?
                    .solution;
                let printed = solution
                    .as_ref()
                    .map_or("none".into(), |it| it.winner.to_string());
                match solution.map(|it| it.story) {
                    Some(ChaseStory::Shortcut { says, .. }) => {
                        (printed, None, Some(says.to_string()))
                    }
                    _ => (printed, None, None),
                }
            }
        };
        Ok(Some(Key {
            printed,
            number,
            slips: None,
            shortcut,
        }))
    }
}
