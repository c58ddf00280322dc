//! The answers that a text gives beside its problems: in a column, or in examples' "Output" parts.

use super::cells::joined;
use super::header::Header;
use super::table::is_aside;
use super::{Layout, Line, Notes, Passage, Text, example};
use crate::error::{Cause, Error};

/// Words of a column's heading, in each of the page's languages.
const ANSWER: [&str; 20] = [
    "answer",
    "answers",
    "guess",
    "response",
    "result",
    "output",
    "chance",
    "probability",
    "resposta",
    "respostas",
    "palpite",
    "resultado",
    "probabilidade",
    "răspuns",
    "raspuns",
    "răspunsul",
    "rezultat",
    "đáp án",
    "trả lời",
    "kết quả",
];
/// A column of the right answers, or of marks, is not the students' own.
const KEY: [&str; 10] = [
    "right", "correct", "expected", "true", "key", "certa", "correta", "gabarito", "corect", "đúng",
];
const NAME: [&str; 12] = [
    "student",
    "name",
    "surname",
    "pupil",
    "aluno",
    "aluna",
    "nome",
    "elev",
    "nume",
    "prenume",
    "tên",
    "học sinh",
];

fn says(heading: &str, among: &[&str]) -> bool {
    let words = format!(
        " {} ",
        heading
            .to_lowercase()
            .replace(|it: char| !it.is_alphabetic(), " ")
    );
    among
        .iter()
        .any(|word| words.contains(&format!(" {word} ")))
}

pub(super) fn heads_answers(heading: &str) -> bool {
    says(heading, &ANSWER) && !says(heading, &KEY)
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Given {
    pub(crate) name: String,
    /// Empty where none was given.
    pub(crate) answer: String,
}

pub(crate) struct Answers {
    /// One for each problem.
    pub(crate) given: Vec<Given>,
    /// The headings of the columns that were read.
    pub(crate) headings: Vec<String>,
}

impl Answers {
    /// `lines` are those on which the text's problems start. A puzzle with a `layout` may be in a table.
    pub(crate) fn read(
        text: &Text,
        layout: Option<&Layout>,
        lines: &[usize],
    ) -> Result<Self, Error> {
        let (inputs, outputs) = (
            text.passages(&mut Notes::default()),
            example::outputs(text.whole()),
        );
        let table = layout
            .map(|layout| in_table(text.whole(), layout, lines))
            .transpose()?;
        let answers = table
            .flatten()
            .or_else(|| in_examples(&inputs, &outputs, lines));
        Ok(answers.ok_or(Cause::NoAnswers)?)
    }
}

fn in_table(whole: Passage, layout: &Layout, lines: &[usize]) -> Result<Option<Answers>, Error> {
    let mut rows = joined(whole.lines().filter(|line| !is_aside(line.text))).peekable();
    let mut header = None;
    while let Some(line) = rows.next_if(|line| line.number < lines[0]) {
        let read = Header::read(line, rows.peek().copied(), layout)
            .ok()
            .flatten();
        header = header.or(read.map(|it| (line, it)));
    }
    let Some((
        line,
        Header {
            columns,
            splitter: Some(splitter),
            ..
        },
    )) = header
    else {
        return Ok(None);
    };
    let others = |is_wanted: &dyn Fn(&str) -> bool| -> Vec<usize> {
        (0..columns.len())
            .filter(|&at| columns[at].1.is_none() && is_wanted(&columns[at].0))
            .collect()
    };
    let answer = match others(&heads_answers)[..] {
        [] => return Ok(None),
        [only] => only,
        _ => return Err(line.refuse(Cause::SeveralColumns)),
    };
    let mut names = others(&|it| says(it, &NAME) && !heads_answers(it));
    if names.is_empty() {
        names.extend(others(&|it| !says(it, &ANSWER)).first());
    }
    let given = |row: Line| {
        let cells = splitter.cells_under(row, columns.len());
        let cell = |&at: &usize| cells.get(at).map_or("", String::as_str);
        let name = names.iter().map(cell).collect::<Vec<_>>().join(" ");
        Given {
            name: name.trim().to_owned(),
            answer: cell(&answer).to_owned(),
        }
    };
    Ok(Some(Answers {
        given: rows
            .filter(|row| lines.binary_search(&row.number).is_ok())
            .map(given)
            .collect(),
        headings: names
            .iter()
            .chain([&answer])
            .map(|&at| columns[at].0.clone())
            .collect(),
    }))
}

/// An output has a line for each problem of the input above it.
fn in_examples(inputs: &[Passage], outputs: &[Passage], lines: &[usize]) -> Option<Answers> {
    let mut given = vec![Given::default(); lines.len()];
    let mut has_output = false;
    for (at, input) in inputs.iter().enumerate() {
        let end = inputs
            .get(at + 1)
            .map_or(usize::MAX, |next| next.first_line);
        let [first, last] =
            [input.first_line, end].map(|it| lines.partition_point(|&line| line < it));
        let next = outputs.partition_point(|it| it.first_line <= input.first_line);
        let Some(output) = outputs.get(next).filter(|it| it.first_line < end) else {
            continue;
        };
        has_output = true;
        for (given, line) in given[first..last].iter_mut().zip(output.lines()) {
            // As in "Case #1: `B`".
            let answer = line.text.rsplit(": ").next().unwrap_or_default();
            given.answer = answer.trim_matches(['`', '*', '"', ' ']).to_owned();
        }
    }
    has_output.then_some(Answers {
        given,
        headings: Vec::new(),
    })
}
