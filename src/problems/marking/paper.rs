//! A sheet's rows as students, each with answers to numbered questions. Nothing is marked yet.

use foldhash::fast::FixedState;
use indexmap::IndexSet;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::key::{Key, MarkedAnswer, is_number, is_winner};
use crate::buffer::Bytes;
use crate::error::{Cause, Error, Quantity};
use crate::input::link::Link;
use crate::input::{Columns, Field, Note, Notes, Role, Row, Sheet, Text, is_total, outputs};
use crate::number::{is_digits, whole};
use crate::problems::entry::InputEntry;
use crate::problems::problem::Problem;
use crate::problems::puzzle::Puzzle;

/// So many rows are shown under the columns' roles.
const FIRST_ROWS: usize = 3;

#[derive(PartialEq, Deserialize, Tsify)]
pub(crate) struct MarksQuery {
    /// In UTF-8.
    pub(super) bytes: Bytes,
    pub(super) against: Against,
    /// The teacher's choice for every column. Without it, the sheet decides.
    #[serde(default)]
    pub(super) roles: Option<Vec<Role>>,
    /// The headings of the answers, if those alone are chosen.
    #[serde(default)]
    pub(super) answers: Vec<String>,
}

#[derive(PartialEq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Against {
    /// Each row's own problem, of this puzzle.
    Own(#[tsify(type = "PuzzleId")] Puzzle),
    /// For each variant of a worksheet, or for the one screen, its questions' keys. A question that is
    /// left to luck has none. A row that gives other numbers than the `link` does is set aside.
    Keys {
        link: String,
        sheets: Vec<Vec<Option<Key>>>,
    },
}

#[derive(Debug, Serialize, Tsify)]
pub(crate) struct Student {
    pub(super) row: Row,
    pub(super) name: String,
    pub(super) answers: Vec<MarkedAnswer>,
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum WhyAside {
    Heading,
    Total,
    /// It has more cells than there are columns.
    TooLong,
    OtherProblem,
    NoSuchSheet,
    Fault(#[tsify(type = "SolverError")] Error),
}

#[derive(Debug, Serialize, Tsify)]
pub(crate) struct SetAside {
    pub(super) row: Row,
    pub(super) why: WhyAside,
}

#[derive(Debug, Default, Serialize, Tsify)]
pub(crate) struct MarkedQuestion {
    /// Its place on its sheet, from 0.
    pub(super) place: usize,
    pub(super) printed: String,
    /// The row's own problem.
    pub(super) own: Option<InputEntry>,
}

/// Every row of the text is a student's or is set aside, but for its header and its blank rows.
#[derive(Debug, Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Marks {
    pub(super) headings: Vec<String>,
    pub(super) roles: Vec<Role>,
    pub(super) first_rows: Vec<Row>,
    /// Why nothing can be marked with these roles.
    #[tsify(type = "SolverError | undefined")]
    pub(super) fault: Option<Error>,
    pub(super) students: Vec<Student>,
    pub(super) aside: Vec<SetAside>,
    pub(super) questions: Vec<MarkedQuestion>,
}

#[derive(Default)]
pub(super) struct Paper {
    pub(super) marks: Marks,
    /// One for each question, unless those are the rows' own problems.
    pub(super) keys: Vec<Option<Key>>,
    pub(super) problems: IndexSet<Problem, FixedState>,
    pub(super) has_rows_from_top: bool,
}

/// How to take one sheet's rows.
struct Reader<'a> {
    against: &'a Against,
    headings: &'a [String],
    columns: &'a Columns,
    has_commas: bool,
    /// Each column of answers, and its question's place on a sheet.
    answers: Vec<(usize, usize)>,
    fields: Vec<(usize, Field)>,
    /// The numbers that the link gives for those fields.
    linked: Vec<Option<u32>>,
}

impl Paper {
    pub(super) fn read(query: &MarksQuery) -> Result<Self, Error> {
        let mut paper = Self::default();
        let asks_winner = match &query.against {
            &Against::Own(puzzle) => match paper.read_examples(puzzle, &query.bytes.0)? {
                true => return Ok(paper),
                false => puzzle == Puzzle::Chase,
            },
            Against::Keys { sheets, .. } => {
                paper.keys = sheets.concat();
                let places = sheets.iter().flat_map(|it| 0..it.len());
                let question = |place| MarkedQuestion {
                    place,
                    ..Default::default()
                };
                paper.marks.questions = places.map(question).collect();
                paper.keys.iter().flatten().any(|it| it.number.is_none())
            }
        };
        let is_answer = |text: &str| is_number(text) || asks_winner && is_winner(text);
        let sheet = Sheet::read(&Text::as_written(&query.bytes.0)?, &is_answer)?;
        let mut columns = Columns::of(&sheet, &is_answer);
        let chosen = query
            .roles
            .clone()
            .filter(|it| it.len() == columns.roles.len());
        let is_chosen = chosen.map(|roles| columns.roles = roles).is_some();
        if !query.answers.is_empty() {
            columns.choose_answers(&query.answers)?;
        }
        paper.marks.first_rows = sheet.rows.iter().take(FIRST_ROWS).cloned().collect();
        let (titles, headings, rows, has_commas) =
            (sheet.titles, sheet.headings, sheet.rows, sheet.has_commas);
        match Reader::new(&query.against, &headings, &columns, has_commas, is_chosen) {
            Ok(reader) => paper.take(&reader, titles, rows),
            Err(cause) => paper.marks.fault = Some(cause.into()),
        }
        (paper.marks.headings, paper.marks.roles) = (headings, columns.roles);
        Ok(paper)
    }

    fn take(&mut self, reader: &Reader, titles: Vec<Row>, rows: Vec<Row>) {
        self.has_rows_from_top = reader.fields.iter().any(|it| it.1 == Field::Row);
        let why = || WhyAside::Heading;
        self.marks
            .aside
            .extend(titles.into_iter().map(|row| SetAside { row, why: why() }));
        self.marks.students.reserve_exact(rows.len());
        for row in rows {
            let row = reader.mended(row);
            match reader.student(&row, &mut self.problems) {
                Ok((name, answers)) => self.marks.students.push(Student { row, name, answers }),
                Err(why) => self.marks.aside.push(SetAside { row, why }),
            }
        }
        if self.marks.students.is_empty() && self.marks.aside.iter().all(|it| it.why == why()) {
            self.marks.fault = Some(Cause::NoAnswers.into());
        }
    }

    /// Returns false unless the text is made of examples with outputs.
    fn read_examples(&mut self, puzzle: Puzzle, utf8: &[u8]) -> Result<bool, Error> {
        let (text, mut notes) = (Text::new(utf8)?, Notes::default());
        if outputs(&text, &[]).is_none() {
            return Ok(false);
        }
        let list = puzzle.read(&text, &mut notes)?;
        Quantity::MarkedRows.check(list.len())?;
        let lines = Vec::from_iter(list.places().map(|it| it.0));
        for ((line, question), given) in list
            .places()
            .zip(outputs(&text, &lines).unwrap_or_default())
        {
            let (headings, mut cells): (Vec<_>, Vec<_>) =
                list.distinct[question].cells().into_iter().unzip();
            cells.push(given.to_owned());
            self.marks.headings = headings
                .into_iter()
                .chain(["answer"])
                .map(String::from)
                .collect();
            self.marks.students.push(Student {
                row: Row::new(line, &cells),
                name: String::new(),
                answers: vec![MarkedAnswer {
                    question,
                    given: given.into(),
                    ..Default::default()
                }],
            });
        }
        self.has_rows_from_top = notes.0.contains(&Note::RowsFromTop);
        self.problems = list.distinct;
        Ok(true)
    }
}

impl<'a> Reader<'a> {
    fn new(
        against: &'a Against,
        headings: &'a [String],
        columns: &'a Columns,
        has_commas: bool,
        is_chosen: bool,
    ) -> Result<Self, Cause> {
        let named = |at: usize| Some((at, Field::named(&headings[at])?));
        let fields = Vec::from_iter(columns.with(Role::Problem).filter_map(named));
        let (questions, linked) = match against {
            Against::Own(_) => (1, Vec::new()),
            Against::Keys { link, sheets } => {
                let link = Link::split(link)?;
                let number = |it: &(usize, Field)| link.get(&it.1.name())?.parse().ok();
                (
                    sheets.first().map_or(0, Vec::len),
                    fields.iter().map(number).collect(),
                )
            }
        };
        let answers = columns.answers_to(questions)?;
        match against {
            Against::Own(puzzle) => {
                let layout = puzzle
                    .layout()
                    .filter(|_| headings.iter().any(|it| !it.is_empty()));
                let layout = layout.ok_or(Cause::NoAnswers)?;
                let names = columns.with(Role::Problem).map(|at| headings[at].as_str());
                layout.check_names(names, columns.stranger().filter(|_| !is_chosen))?;
            }
            Against::Keys { sheets, .. }
                if sheets.len() > 1 && columns.with(Role::Sheet).count() != 1 =>
            {
                return Err(Cause::NoSheetNumbers);
            }
            Against::Keys { .. } => {}
        }
        Ok(Self {
            against,
            headings,
            columns,
            has_commas,
            answers,
            fields,
            linked,
        })
    }

    /// Joins a last answer that its own decimal comma has cut in two.
    fn mended(&self, row: Row) -> Row {
        let last = self.headings.len() - 1;
        let is_cut = self.has_commas
            && self.columns.roles[last] == Role::Answer
            && row.cells().count() == last + 2
            && is_digits(row.cell(last));
        let answer = || format!("{},{}", row.cell(last), row.cell(last + 1));
        match is_cut && is_number(&answer()) {
            true => Row::new(
                row.line,
                &Vec::from_iter(row.cells().take(last).chain([&*answer()])),
            ),
            false => row,
        }
    }

    fn student(
        &self,
        row: &Row,
        problems: &mut IndexSet<Problem, FixedState>,
    ) -> Result<(String, Vec<MarkedAnswer>), WhyAside> {
        let cells = Vec::from_iter(row.cells());
        let cell = |at: usize| cells.get(at).copied().unwrap_or_default();
        let name = self.columns.student(&cells);
        let sheet = self.columns.with(Role::Sheet).next().map(cell);
        let numbers = self.fields.iter().map(|it| cell(it.0));
        let is_complete = numbers.clone().chain(sheet).all(|it| !it.is_empty());
        let is_unused = |at: usize| self.columns.roles[at] != Role::Answer;
        if cells == self.headings && self.headings.iter().any(|it| !it.is_empty()) {
            return Err(WhyAside::Heading);
        } else if is_total(
            if name.is_empty() && is_unused(0) {
                cells[0]
            } else {
                &name
            },
            is_complete,
        ) {
            return Err(WhyAside::Total);
        } else if cells.len() > self.headings.len() {
            return Err(WhyAside::TooLong);
        }
        let differs = |(given, linked): (&str, &Option<u32>)| {
            linked.is_some_and(|linked| whole::read(given).is_ok_and(|it| it != linked))
        };
        let first_question = match self.against {
            Against::Own(puzzle) => {
                let problem = puzzle.problem_in(self.fields.iter().map(|&(at, it)| (it, cell(at))));
                let problem = problem.map_err(|cause| WhyAside::Fault(cause.into()))?;
                problems.insert_full(problem).0
            }
            Against::Keys { .. } if numbers.zip(&self.linked).any(differs) => {
                return Err(WhyAside::OtherProblem);
            }
            Against::Keys { sheets, .. } if sheets.len() == 1 => 0,
            Against::Keys { sheets, .. } => {
                // As in "Variant 7" or "#7".
                let number = sheet
                    .unwrap_or_default()
                    .trim_start_matches(|it: char| it.is_alphabetic() || " #.".contains(it));
                let number = whole::read(number).ok().map(|it| it as usize);
                let number = number.filter(|it| (1..=sheets.len()).contains(it));
                sheets[..number.ok_or(WhyAside::NoSuchSheet)? - 1]
                    .iter()
                    .map(Vec::len)
                    .sum()
            }
        };
        let has_key = |&&(_, place): &&(usize, usize)| match self.against {
            Against::Own(_) => true,
            Against::Keys { sheets, .. } => sheets
                .iter()
                .flatten()
                .nth(first_question + place)
                .is_some_and(Option::is_some),
        };
        let answer = |&(at, place): &(usize, usize)| MarkedAnswer {
            question: first_question + place,
            given: cell(at).to_owned(),
            is_in_percent: is_in_percent(&self.headings[at]),
            ..Default::default()
        };
        let mut answers = Vec::with_capacity(self.answers.len());
        answers.extend(self.answers.iter().filter(has_key).map(answer));
        Ok((name, answers))
    }
}

/// `answer (%)` or `Chance, in %`, but not `Is it above 50%?`.
fn is_in_percent(heading: &str) -> bool {
    let has_sign = heading
        .match_indices('%')
        .any(|(at, _)| !heading[..at].trim_end().ends_with(char::is_numeric));
    has_sign || heading.contains("percent")
}
