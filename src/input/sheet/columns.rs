//! What each column of a sheet is for.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::row::{IsAnswer, is_no_answer};
use super::rows::Sheet;
use crate::error::{Cause, excerpt};
use crate::input::field::Field;
use crate::input::heading::Heading;
use crate::input::words::Words;

/// So many rows show what a column holds.
const TELLING_ROWS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Role {
    Student,
    Answer,
    /// One of the numbers of the row's own problem.
    Problem,
    /// The number of the student's variant of a worksheet.
    Sheet,
    Unused,
}

struct Column {
    heading: String,
    kind: Heading,
    /// Of the telling rows, how many have something here, an answer, and an email address.
    filled: usize,
    answers: usize,
    emails: usize,
    /// Whether it only counts the rows: 1, 2, 3.
    is_numbering: bool,
}

type Test<'a> = &'a dyn Fn(&Column) -> bool;

impl Column {
    fn is_mostly(&self, count: usize) -> bool {
        count > 0 && 2 * count >= self.filled
    }
}

pub(crate) struct Columns {
    all: Vec<Column>,
    pub(crate) roles: Vec<Role>,
}

impl Columns {
    /// Every column that could hold the answers gets that role, so there may be none, or too many.
    pub(crate) fn of(sheet: &Sheet, is_answer: IsAnswer) -> Self {
        let Sheet { headings, rows, .. } = sheet;
        let rows = Vec::from_iter(
            rows.iter()
                .take(TELLING_ROWS)
                .map(|it| Vec::from_iter(it.cells())),
        );
        let column = |(at, heading): (usize, &String)| {
            let cells = rows.iter().filter_map(|it| it.get(at).copied());
            let cells = Vec::from_iter(cells.filter(|it| !is_no_answer(it)));
            Column {
                heading: heading.clone(),
                kind: kind_among(heading, headings),
                filled: cells.len(),
                answers: cells.iter().filter(|it| is_answer(it)).count(),
                emails: cells.iter().filter(|it| it.contains('@')).count(),
                is_numbering: cells.len() > 1
                    && cells.iter().zip(1..).all(|(it, n)| it.parse() == Ok(n)),
            }
        };
        let mut columns = Self {
            all: headings.iter().enumerate().map(column).collect(),
            roles: vec![Role::Unused; headings.len()],
        };
        match sheet.is_table {
            true => columns.guess_roles(),
            false => columns.roles = vec![Role::Student, Role::Answer],
        }
        columns
    }

    fn guess_roles(&mut self) {
        use Heading::{Answer, Login, Name, Number, Question, Unknown};
        let has_steps = self
            .all
            .iter()
            .any(|it| it.kind == Heading::Field(Field::Steps));
        self.give(
            Role::Problem,
            &[&|it| has_steps && matches!(it.kind, Heading::Field(_))],
        );
        self.give(Role::Sheet, &[&|it| it.kind == Heading::Sheet]);
        self.give(
            Role::Answer,
            &[
                &|it| {
                    it.answers > 0
                        && (it.kind == Answer || it.kind == Question && it.is_mostly(it.answers))
                },
                &|it| it.kind == Answer || it.kind == Question && it.answers > 0,
                &|it| it.kind == Unknown && it.is_mostly(it.answers) && !it.is_numbering,
                &|it| it.kind == Question,
            ],
        );
        // Nobody may have answered one of a worksheet's questions.
        let is_numbered = |it: &Column| it.kind == Answer && it.heading.ends_with(char::is_numeric);
        if self.with(Role::Answer).any(|at| is_numbered(&self.all[at])) {
            self.give(Role::Answer, &[&|it| is_numbered(it) && it.filled == 0]);
        }
        self.give(Role::Student, &[&|it| it.kind == Name]);
        let is_login =
            |it: &Column| it.kind == Login || it.kind == Unknown && it.is_mostly(it.emails);
        let is_words = |it: &Column| it.kind == Unknown && it.is_mostly(it.filled - it.answers);
        let others: [Test; 4] = [&is_login, &is_words, &|it| it.kind == Number, &|it| {
            it.is_numbering
        }];
        let wanted = if self.roles.contains(&Role::Student) {
            1
        } else {
            others.len()
        };
        if let Some(&first) = self.first_unused(&others[..wanted]).first() {
            self.roles[first] = Role::Student;
        }
    }

    /// The unused columns that pass the first of the `tests` that any of them passes.
    fn first_unused(&self, tests: &[Test]) -> Vec<usize> {
        let passing =
            |test: &Test| Vec::from_iter(self.with(Role::Unused).filter(|&at| test(&self.all[at])));
        tests
            .iter()
            .map(passing)
            .find(|it| !it.is_empty())
            .unwrap_or_default()
    }

    fn give(&mut self, role: Role, tests: &[Test]) {
        for at in self.first_unused(tests) {
            self.roles[at] = role;
        }
    }

    pub(crate) fn with(&self, role: Role) -> impl Iterator<Item = usize> + Clone {
        (0..self.roles.len()).filter(move |&at| self.roles[at] == role)
    }

    /// Makes these the columns of answers. Each is a heading, a part of just one, or a number from 1.
    pub(crate) fn choose_answers(&mut self, names: &[String]) -> Result<(), Cause> {
        for role in self.roles.iter_mut().filter(|it| **it == Role::Answer) {
            *role = Role::Unused;
        }
        for name in names {
            let words = Words::of(name);
            let tests: [Test; 3] = [
                &|it| it.heading == name.trim(),
                &|it| Words::of(&it.heading) == words,
                &|it| it.kind != Heading::Aside && Words::of(&it.heading).has(words.as_str()),
            ];
            let only = |test: &Test| {
                let mut passing = (0..self.all.len()).filter(|&at| test(&self.all[at]));
                passing.next().filter(|_| passing.next().is_none())
            };
            let numbered = (0..self.all.len()).find(|at| name.parse() == Ok(at + 1));
            let found = only(&tests[0])
                .or(numbered)
                .or_else(|| tests.iter().find_map(only));
            let at = found.ok_or_else(|| Cause::NotAChoice {
                text: excerpt(name),
                choices: (0..self.all.len()).map(|at| self.name(at)).collect(),
            })?;
            self.roles[at] = Role::Answer;
        }
        Ok(())
    }

    /// Its heading, or else its number.
    fn name(&self, at: usize) -> String {
        match self.all[at].heading.as_str() {
            "" => (at + 1).to_string(),
            heading => excerpt(heading),
        }
    }

    /// The column of each of so many questions, with the question's place from 0.
    pub(crate) fn answers_to(&self, questions: usize) -> Result<Vec<(usize, usize)>, Cause> {
        let columns = Vec::from_iter(self.with(Role::Answer));
        let place = |&at: &usize| {
            let heading = &self.all[at].heading;
            let number = Heading::question_number(heading).or(heading.parse().ok());
            Some((at, number?.checked_sub(1).filter(|&it| it < questions)?))
        };
        match columns.iter().map(place).collect::<Option<Vec<_>>>() {
            _ if columns.is_empty() => Err(Cause::NoAnswers),
            Some(numbered) if numbered.is_sorted_by(|a, b| a.1 != b.1) => Ok(numbered),
            _ if columns.len() == questions => Ok(columns.into_iter().zip(0..).collect()),
            _ if columns.len() > questions => Err(Cause::SeveralColumns),
            _ => Err(Cause::UnnumberedAnswers { questions }),
        }
    }

    /// A login stands in only where the row has no name.
    pub(crate) fn student(&self, cells: &[&str]) -> String {
        let filled = self
            .with(Role::Student)
            .filter(|&at| cells.get(at).is_some_and(|it| !it.is_empty()));
        let is_login = |&at: &usize| {
            self.all[at].kind == Heading::Login || self.all[at].is_mostly(self.all[at].emails)
        };
        let (logins, names): (Vec<usize>, Vec<usize>) = filled.partition(is_login);
        let chosen = if names.is_empty() { logins } else { names };
        Vec::from_iter(chosen.iter().map(|&at| cells[at])).join(" ")
    }

    /// Whether a heading says outright that it has the answers.
    pub(crate) fn names_answers(&self) -> bool {
        self.with(Role::Answer)
            .any(|at| self.all[at].kind != Heading::Unknown)
    }

    /// The heading of a column of numbers that nothing is known of.
    pub(crate) fn stranger(&self) -> Option<&str> {
        let is_strange = |it: &Column| {
            it.kind == Heading::Unknown && it.is_mostly(it.answers) && !it.is_numbering
        };
        (self.first_unused(&[&is_strange]).first()).map(|&at| self.all[at].heading.as_str())
    }
}

/// Forms head a question's score and feedback with the question and a tag, in any language.
fn kind_among(heading: &str, headings: &[String]) -> Heading {
    let untagged = [
        heading.rsplit_once(" [").map(|it| it.0),
        heading.split_once(" - ").map(|it| it.1),
    ];
    let has = |own: &str| headings.iter().any(|it| it == own);
    match heading.parse::<u8>() {
        // One number alone is the points that a question is worth.
        Ok(_) if has("1") && has("2") => Heading::Answer,
        Ok(_) => Heading::Aside,
        _ if untagged.into_iter().flatten().any(has) => Heading::Aside,
        _ => Heading::of(heading),
    }
}
