//! Finds a sheet's header, below any titles.

use super::chat;
use super::row::{IsAnswer, is_no_answer};
use crate::input::cells::Splitter;
use crate::input::heading::Heading;
use crate::input::line::Line;
use crate::input::words::Words;
use crate::number::starts_as_number;

/// A row with one of these is a student's.
const GIVING_UP: &str = "idea|know|idk|dunno|sure|sei|stiu|biet";

pub(super) struct Header {
    /// Its place among the top lines.
    pub(super) at: usize,
    pub(super) headings: Vec<String>,
    pub(super) splitter: Splitter,
    /// If not, it is listed among the rows that are set aside, in case it was a student's.
    pub(super) is_sure: bool,
}

pub(super) fn find(top: &[Line], splitter: Splitter, is_answer: IsAnswer) -> Option<Header> {
    let spaces = Splitter { delimiter: ' ' };
    let cells = |splitter: Splitter, &line: &Line| splitter.cells_under(line, usize::MAX);
    let header = |at: usize, splitter, is_sure| Header {
        at,
        headings: cells(splitter, &top[at]),
        splitter,
        is_sure,
    };
    let rows = Vec::from_iter(top.iter().map(|it| cells(splitter, it)));
    if splitter.delimiter != ' ' {
        let found = by_its_words(&rows, is_answer)
            .map(|at| (at, true))
            .or_else(|| by_its_place(&rows, is_answer));
        if let Some((at, is_sure)) = found {
            return Some(header(at, splitter, is_sure));
        }
    }
    // Spaces divide columns only under a header such as `n k x y answer`.
    let names_numbers = |line: &Line| {
        let kinds = Vec::from_iter(cells(spaces, line).iter().map(|it| Heading::of(it)));
        kinds.iter().any(|it| matches!(it, Heading::Field(_)))
            && kinds.contains(&Heading::Answer)
            && !kinds.contains(&Heading::Unknown)
    };
    if let Some(at) = top.iter().take(3).position(names_numbers) {
        return Some(header(at, spaces, true));
    }
    let is_heading = |line: &&Line| {
        let pairs = chat::split(line.text, false, is_answer);
        Heading::question_number(line.text).is_some()
            || !line.text.contains(": ")
                && !cells(splitter, line).iter().any(|it| is_answer(it))
                && !pairs
                    .iter()
                    .any(|it| is_answer(it[1]) || is_no_answer(it[1]))
    };
    let heads_answers =
        |line: &Line| matches!(Heading::of(line.text), Heading::Answer | Heading::Question);
    let above = top.iter().take_while(is_heading).count().min(top.len() - 1);
    let at = top[..above].iter().rposition(heads_answers)?;
    let headings = vec![top[at].text.to_owned()];
    Some(Header {
        headings,
        ..header(at, splitter, false)
    })
}

/// The row with the most headings that are known.
fn by_its_words(rows: &[Vec<String>], is_answer: IsAnswer) -> Option<usize> {
    let (mut best, mut rows_of_answers) = (None, 0);
    for (at, row) in rows.iter().enumerate().filter(|it| it.1.len() > 1) {
        // "Pupil AA" heads nothing if "Pupil BB" is below it.
        let neighbour = rows.get(at + 1).or(rows.get(at.wrapping_sub(1)));
        let is_known = |&(column, cell): &(usize, &String)| {
            let (kind, next) = (Heading::of(cell), neighbour.and_then(|it| it.get(column)));
            let is_alike = |it: &String| it.split(' ').next() == cell.split(' ').next();
            kind != Heading::Unknown
                && !(is_answer(cell) || is_no_answer(cell) || next.is_some_and(is_alike))
                && (kind != Heading::Question || cell.contains('?'))
        };
        let known = row.iter().enumerate().filter(is_known).count();
        // Questions may be headed 1, 2, 3.
        let mut answers = Vec::from_iter(row.iter().filter(|it| is_answer(it)));
        if answers.len() > 1 && answers.iter().zip(1..).all(|(it, n)| it.parse() == Ok(n)) {
            answers.clear();
        }
        let is_better = best.is_none_or(|(other, most)| known >= most && rows[other] != *row);
        if known > answers.len().max(1) && is_better {
            best = Some((at, known));
        } else if !answers.is_empty() {
            rows_of_answers += 1;
        }
        if rows_of_answers > 1 || rows_of_answers > 0 && best.is_some_and(|it| it.0 + 1 == at) {
            break;
        }
    }
    best.map(|it| it.0)
}

/// The first row of several cells, if it has only words where those below it have answers.
/// Also says whether one of those words puts it beyond doubt.
fn by_its_place(rows: &[Vec<String>], is_answer: IsAnswer) -> Option<(usize, bool)> {
    let at = rows
        .iter()
        .position(|it| it.iter().filter(|it| !it.is_empty()).count() > 1)?;
    let has_answers = |row: &Vec<String>| row.iter().any(|it| is_answer(it));
    let is_a_students = |cell: &String| {
        starts_as_number(cell)
            || !cell.is_empty() && is_no_answer(cell)
            || Words::of(cell).has(GIVING_UP)
    };
    let is_first = !rows[..=at].iter().any(has_answers) && !rows[at].iter().any(is_a_students);
    let below = rows.get(at + 1..)?.iter().filter(|it| it.len() > 1);
    let is_label = |cell: &String| {
        !cell.contains(' ') && [Heading::Name, Heading::Answer].contains(&Heading::of(cell))
    };
    (is_first && below.clone().any(has_answers)).then(|| (at, rows[at].iter().any(is_label)))
}
