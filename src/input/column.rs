//! A class's answers, as a form or a spreadsheet gives them: one a line, with or without other columns.

use super::cells::Splitter;
use super::{Line, Notes, Text, is_quote};
use crate::error::{Cause, Error, excerpt};

/// The answer on each line but a heading. `read` says why a text is no answer, if it is none.
pub(crate) fn read_column(
    text: &str,
    read: &dyn Fn(&str) -> Result<(), Cause>,
) -> Result<Vec<String>, Error> {
    let text = Text::decode(text.as_bytes(), &mut Notes::default())?;
    let lines: Vec<Line> = text.whole().lines().collect();
    let last = lines.last().ok_or(Cause::Empty)?;
    let delimiter = ['\t', ';'].into_iter().find(|&it| last.raw.contains(it));
    let cells = |&line: &Line| match delimiter {
        Some(delimiter) => Splitter { delimiter }.cells(line),
        None => vec![after_the_name(line.text, read).to_owned()],
    };
    let rows: Vec<Vec<String>> = lines.iter().map(cells).collect();
    let cell = |row: usize, column: usize| rows[row].get(column).map_or("", String::as_str);

    // A column that counts 1, 2, 3 only numbers the students.
    let answers = |column| {
        (0..rows.len())
            .map(move |row| cell(row, column))
            .filter(|it| read(it).is_ok())
    };
    let is_numbering = |column| {
        let numbers = (0..rows.len()).filter_map(|row| cell(row, column).parse::<usize>().ok());
        numbers.clone().count() > 1 && numbers.zip(1..).all(|(number, place)| number == place)
    };
    let columns = 0..rows.iter().map(Vec::len).max().unwrap_or(0);
    let likely = columns.clone().filter(|&it| {
        2 * answers(it).count() >= rows.len() && !(columns.len() > 1 && is_numbering(it))
    });
    let column = match likely.collect::<Vec<_>>()[..] {
        [only] => only,
        [] => columns.len() - 1,
        _ => return Err(Cause::SeveralColumns.into()),
    };

    let mut found = Vec::new();
    for (row, line) in lines.iter().enumerate() {
        let answer = cell(row, column);
        match read(answer) {
            Ok(()) => found.push(answer.to_owned()),
            Err(_) if answer.is_empty() => {}
            Err(Cause::NotAGuess { .. }) if row == 0 && rows.len() > 1 => {}
            Err(cause) => return Err(cause.at(line.number)),
        }
    }
    match found.is_empty() {
        true => Err(Cause::NotAGuess {
            text: excerpt(last.text),
        }
        .into()),
        false => Ok(found),
    }
}

/// The longest end of a line that is written as an answer: `0,25` of `Ana Lima,0,25`.
fn after_the_name<'a>(line: &'a str, read: &dyn Fn(&str) -> Result<(), Cause>) -> &'a str {
    let breaks = line.match_indices([',', ' ', ':']).map(|(at, _)| at + 1);
    let ends = [0]
        .into_iter()
        .chain(breaks)
        .map(|at| line[at..].trim().trim_matches(is_quote));
    let is_written_as_one =
        |end: &&str| end.is_empty() || !matches!(read(end), Err(Cause::NotAGuess { .. }));
    ends.take(50).find(is_written_as_one).unwrap_or(line)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::number::Ratio;

    fn column(text: &str) -> Result<String, String> {
        let read = |text: &str| match Ratio::read(text) {
            Ok(_) if !text.is_empty() => Ok(()),
            Err(cause @ Cause::ChanceAboveOne { .. }) => Err(cause),
            _ => Err(Cause::NotAGuess { text: text.into() }),
        };
        read_column(text, &read)
            .map(|it| it.join(" "))
            .map_err(|it| it.to_string())
    }

    #[test]
    fn the_answers_are_found_beside_names_numbers_and_headings() {
        for text in [
            "0,25\r\n1/4\r\n\r\n30%\r\n",
            "Your guess\n0,25\n1/4\n30%",
            "Ana Lima: 0,25\nBo 1/4\nCy, 30%",
            "Name,Guess\n\"Lima, Ana\",\"0,25\"\nBo,1/4\nAway,\nCy,30%",
            "No\tName\tGuess\tWhy\n1\tAna\t0,25\tluck\n2\tBo\t1/4\t\n3\tAway\t\t\n4\tCy\t30%\tit is 3 of 10",
            "Time;Guess\n12/03/2026 10:04;0,25\n12/03/2026 10:05;1/4\n12/03/2026 10:05;30%",
        ] {
            assert_eq!(column(text).as_deref(), Ok("0,25 1/4 30%"), "{text}");
        }
    }

    #[test]
    fn what_cannot_be_read_is_named_and_never_dropped() {
        assert!(
            column("0.2\nno idea\n0.3")
                .unwrap_err()
                .starts_with("Line 2: “no idea”")
        );
        assert!(
            column("Ana 30\nBo 0.3")
                .unwrap_err()
                .starts_with("Line 1: 30 is more than 1")
        );
        assert!(
            column("0.1\t0.2\n0.3\t0.4")
                .unwrap_err()
                .starts_with("More than one column")
        );
    }
}
