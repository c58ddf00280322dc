//! Answers with no table round them: one a line, with or without a name, or several on a line.

use super::row::IsAnswer;
use crate::input::cells::Splitter;
use crate::input::line::Line;
use crate::input::token::is_quote;
use crate::input::words::Words;
use crate::number::{is_digits, starts_as_number};

/// A number after one of these is a part of the name.
const LABELS: &str = "student|pupil|group|team|table|pair|no|nr|aluno|aluna|grupo|equipe|elev|elevul|\
    grupa|echipa|sinh|nhom|to";
/// A number after one of these is not the answer itself.
const QUALIFIERS: &str = "not|than|under|over|below|above|least|most|between|from|minus|root|sqrt|\
    nao|que|menos|entre|nu|decat|sub|peste|intre|khong|hon|duoi";
/// No name is longer, in bytes, which bounds the work on an endless line.
const LONGEST_NAME: usize = 200;

/// Whether at least half of these lines are no more than a name and an answer, or a list of answers.
pub(super) fn is_chat(top: &[Line], splitter: Splitter, is_answer: IsAnswer) -> bool {
    let is_simple = |&&line: &&Line| {
        let cells = splitter.cells_under(line, usize::MAX);
        let is_read = || {
            split(line.text, false, is_answer)
                .iter()
                .all(|it| is_answer(it[1]))
        };
        match (splitter.delimiter, &cells[..]) {
            (' ', _) | (_, [] | [_]) | (',', [_, _]) => true,
            (',', _) => is_read(),
            _ if top.len() == 1 && cells.iter().all(|it| is_answer(it)) => true,
            (_, [name, _]) => !is_answer(name),
            _ => false,
        }
    };
    2 * top.iter().filter(is_simple).count() >= top.len()
}

/// The name and the answer, for each answer on a line. Either may be blank.
pub(super) fn split<'a>(line: &'a str, is_alone: bool, is_answer: IsAnswer) -> Vec<[&'a str; 2]> {
    let list = |between: &str| {
        let items = line
            .split(between)
            .map(str::trim)
            .filter(|it| !it.is_empty());
        (items.clone().nth(1).is_some() && items.clone().all(is_answer))
            .then(|| Vec::from_iter(items))
    };
    if is_answer(line) {
        return vec![["", line]];
    }
    match ["\t", ";", ", ", " ", ","]
        .into_iter()
        .find_map(list)
        .as_deref()
    {
        Some(&[number, answer]) if !is_alone && is_digits(number.trim_end_matches('.')) => {
            vec![[number, answer]]
        }
        Some(answers) => answers.iter().map(|it| ["", it]).collect(),
        None => {
            let (name, answer) = line.split_at(start_of_answer(line, is_answer));
            let is_padding =
                |it: char| it.is_whitespace() || is_quote(it) || ",;|:：=-–—•".contains(it);
            vec![[
                name.trim_matches(is_padding),
                answer.trim().trim_matches('"'),
            ]]
        }
    }
}

fn start_of_answer(line: &str, is_answer: IsAnswer) -> usize {
    let head = &line[..line.floor_char_boundary(LONGEST_NAME)];
    let after = |marks: &'static [char]| head.match_indices(marks).map(|(at, it)| at + it.len());
    // The colon of a time or a ratio has a digit on each side.
    let divides = |&at: &usize| {
        !(starts_as_number(&line[at..])
            && line[..at].trim_end_matches(':').ends_with(char::is_numeric))
    };
    let mut colons = after(&[':', '：']).filter(divides);
    if let Some(at) = after(&['\t', ';', '|'])
        .next()
        .or_else(|| colons.next_back())
    {
        return at;
    }
    let mut has_label = false;
    for at in after(&[' ', ',']) {
        let (name, rest) = line.split_at(at);
        let is_sign = |it: char| is_quote(it) || " (<>~≈√".contains(it);
        let is_numbering = name.ends_with(") ") || name == "- ";
        let has_name = is_numbering || name.contains(|it: char| it.is_alphabetic() || it == '#');
        if !has_name || !starts_as_number(rest.trim_start_matches(is_sign)) {
            continue;
        }
        let last = Words::of(name.trim_end().rsplit(' ').next().unwrap_or_default());
        let number = rest.split([' ', ',']).next().unwrap_or_default();
        let is_label =
            name.ends_with("# ") || name.ends_with(' ') && !name.ends_with(", ") && last.is(LABELS);
        if is_label && is_digits(number) && number != "0" {
            has_label = true;
        } else {
            return if last.is(QUALIFIERS) { 0 } else { at };
        }
    }
    // Some answers are words.
    let in_words =
        after(&[' ', ',']).find(|&at| !starts_as_number(&line[at..]) && is_answer(&line[at..]));
    let otherwise = if has_label { line.len() } else { 0 };
    in_words.or(after(&[',']).next()).unwrap_or(otherwise)
}
