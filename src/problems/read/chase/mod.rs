//! Reads chase boards: the contest's count, sizes and rows, or bare grids between blank lines.

mod row;
mod sheet;

use std::iter::Peekable;

use self::row::{PartialBoard, Symbol, is_labelled, is_numbers, squares, symbols};
use self::sheet::Sheet;
use crate::board::Size;
use crate::chase::Board;
use crate::error::{Cause, Error, Quantity};
use crate::input::{Line, Note, Notes, Passage, tokens};
use crate::number::whole;
use crate::problems::problem::Problem;

/// Hands each board to `take`, with the line that it starts on.
pub(super) fn read(
    passage: Passage,
    notes: &mut Notes,
    mut take: impl FnMut(usize, Problem),
) -> Result<(), Error> {
    let mut lines = passage.lines().peekable();
    let title = heading(&mut lines, true);
    title.inspect(|title| notes.add(title.as_title()));
    let announced = count(title.map_or(passage, Line::after))?;
    if let Some((_, count)) = announced {
        notes.add(Note::BoardCount { count });
        lines.next();
    }

    // The last line that has been read.
    let mut above = announced.map(|(line, _)| line).or(title);
    let (mut found, mut has_headings) = (0, title.is_some());
    while lines.peek().is_some() {
        if let Some(heading) = heading(&mut lines, has_headings && found > 0) {
            notes.add(Note::Headings);
            (above, has_headings) = (Some(heading), true);
        }
        let Some(&first) = lines.peek() else { break };
        let size = lines
            .next_if(|&line| is_numbers(line))
            .map(size)
            .transpose();
        let size = size.map_err(|cause| first.refuse(cause))?;
        if size.is_some() {
            notes.add(Note::SizeLines);
            above = Some(first);
        }
        let (board, last) = match Sheet::find(passage, above, size) {
            Some(sheet) => {
                notes.add(Note::BlankCells);
                let last = sheet.last_row();
                while lines.next_if(|line| line.number <= last.number).is_some() {}
                (
                    sheet.board(first, found > 0 || lines.peek().is_some())?,
                    last,
                )
            }
            None => plain_board(&mut lines, first, size)?,
        };
        take(first.number, Problem::Chase { board });
        (found, above) = (found + 1, Some(last));
    }
    match announced {
        Some((line, expected)) if expected != found => {
            Err(line.refuse(Cause::BoardCount { expected, found }))
        }
        _ => Ok(()),
    }
}

/// A board with a symbol for every square, and its last line.
fn plain_board<'a>(
    lines: &mut Peekable<impl Iterator<Item = Line<'a>>>,
    first: Line<'a>,
    size: Option<Size>,
) -> Result<(Board, Line<'a>), Error> {
    let mut board = PartialBoard::new(size);
    let mut last = first;
    // A blank line ends a board, unless its size line promises more rows.
    while let Some(row) = lines.next_if(|&line| {
        let is_next = board.is_short() || line.number <= last.number + 1;
        is_next && !is_numbers(line) && (line.number == first.number || !is_labelled(line))
    }) {
        board.add_row(row.text).map_err(|cause| row.refuse(cause))?;
        last = row;
    }
    let may_be_cut = size.is_none()
        && lines
            .peek()
            .is_some_and(|&next| !is_numbers(next) && !is_labelled(next));
    let board = board.finish().map_err(|cause| match cause {
        Cause::MissingStart { player } if may_be_cut => Cause::CutBoard { player },
        cause => cause,
    });
    Ok((board.map_err(|cause| first.refuse(cause))?, last))
}

/// Whether the text is meant as boards: near its top, it has a row.
pub(super) fn recognises(passage: Passage) -> bool {
    let has_digits = |line: Line| line.text.contains(|c: char| c.is_ascii_digit());
    let is_plain_row = |line: Line| squares(line.text).all(|it| Symbol::of(it).is_some());
    let is_mistyped_row = |line: Line| !has_digits(line) && is_row(line, None);
    passage
        .lines()
        .take(6)
        .any(|line| is_plain_row(line) || is_mistyped_row(line))
}

/// Whether a line is a row, perhaps with a slip, rather than words.
fn is_row(line: Line, below: Option<Line>) -> bool {
    let (known, width) = symbols(line);
    let lines_up = below.is_some_and(|below| symbols(below).1 == width);
    let has_terrain = line.text.contains(['.', '*', '#']);
    3 * known > 2 * width || 2 * known >= width && (lines_up || has_terrain)
}

/// Takes the next line if it is a heading with something under it. Only where one `is_expected`
/// will any words do, since elsewhere they are more likely a mistyped row.
fn heading<'a>(
    lines: &mut Peekable<impl Iterator<Item = Line<'a>> + Clone>,
    is_expected: bool,
) -> Option<Line<'a>> {
    let below = lines.clone().nth(1)?;
    lines.next_if(|&line| {
        is_labelled(line) || is_expected && line.starts_with_word() && !is_row(line, Some(below))
    })
}

/// The first line and its number, if that counts the boards rather than sizes the first one.
fn count(passage: Passage<'_>) -> Result<Option<(Line<'_>, usize)>, Error> {
    let Some(first) = passage.lines().next().filter(|&line| is_numbers(line)) else {
        return Ok(None);
    };
    let mut numbers = tokens(first.text);
    let (Some(only), None) = (numbers.next(), numbers.next()) else {
        return Ok(None);
    };
    let n = whole::read(only.text).map_err(|cause| first.refuse(cause))? as usize;
    let rest = first.after().lines();
    let is_count = match rest.clone().next() {
        None => true,
        Some(second) if is_numbers(second) || is_labelled(second) => true,
        Some(_) if rest.clone().any(is_numbers) => false,
        // One number above bare grids: it is a size if it fits the first and fails as a count.
        Some(row) => {
            let boards = rest
                .clone()
                .filter(|line| line.text.contains(['A', 'a']))
                .count();
            let is_past_limit = Quantity::ChaseSide.check(n).is_err() && boards == 1 && n > 0;
            let heights = [unbroken(rest), unbroken(first.after().rows())];
            let fits = n > 1 && (symbols(row).1 == n || heights.contains(&n));
            boards == n || !(fits || is_past_limit)
        }
    };
    Ok(is_count.then_some((first, n)))
}

/// How many lines there are before the first gap.
fn unbroken<'a>(lines: impl Iterator<Item = Line<'a>>) -> usize {
    let mut lines = lines.peekable();
    let first = lines.peek().map_or(0, |line| line.number);
    lines
        .zip(first..)
        .take_while(|(line, at)| line.number == *at)
        .count()
}

/// A size line: `n`, or `rows columns` for a rectangle.
fn size(line: Line) -> Result<Size, Cause> {
    let mut sides = tokens(line.text).map(|side| whole::within(side.text, Quantity::ChaseSide));
    let rows = sides.next().ok_or(Cause::Blank)??;
    let columns = sides.next().unwrap_or(Ok(rows))?;
    match sides.count() {
        0 => Ok(Size::new(columns, rows)),
        surplus => Err(Cause::TooManyNumbers {
            found: 2 + surplus,
            names: vec!["rows".into(), "columns".into()],
        }),
    }
}
