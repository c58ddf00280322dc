//! Reads chase boards: the contest's count, sizes and rows, or bare grids between blank lines.

use crate::board::Square;
use crate::chase::Board;
use crate::error::{Cause, Error, Quantity};
use crate::input::{Line, Note, Notes, Text, is_quote, number, tokens};
use crate::player::Player;
use crate::problems::Problem;

/// Hands each board to `take`, with the line that it starts on.
pub(crate) fn read(
    text: &Text,
    notes: &mut Notes,
    mut take: impl FnMut(usize, Problem),
) -> Result<(), Error> {
    let mut lines = text.lines().peekable();
    let second = lines.clone().nth(1);
    if let Some(title) = lines.next_if(|&first| is_title(first, second)) {
        notes.add(title.as_title());
    }
    let announced = count(lines.clone())?;
    if let Some((_, count)) = announced {
        notes.add(Note::BoardCount { count });
        lines.next();
    }

    let mut found = 0;
    while let Some(&first) = lines.peek() {
        let mut board = PartialBoard::default();
        let mut height = None;
        if is_numbers(first) {
            let (rows, columns) = size(first).map_err(|cause| first.refuse(cause))?;
            (height, board.width) = (Some(rows), Some(columns));
            notes.add(Note::SizeLines);
            lines.next();
        }
        // A blank line ends a board, unless its size line promises more rows.
        let mut last = first;
        while let Some(row) = lines.next_if(|&line| {
            let is_due = height.is_some_and(|height| board.height < height);
            !is_numbers(line) && (is_due || line.number <= last.number + 1)
        }) {
            board.add_row(row.text).map_err(|cause| row.refuse(cause))?;
            last = row;
        }
        let may_be_cut = height.is_none() && lines.peek().is_some_and(|&next| !is_numbers(next));
        let board = board.finish(height).map_err(|cause| match cause {
            Cause::MissingStart { player } if may_be_cut => Cause::CutBoard { player },
            cause => cause,
        });
        let board = board.map_err(|cause| first.refuse(cause))?;
        take(first.number, Problem::Chase { board });
        found += 1;
    }
    match announced {
        Some((line, expected)) if expected != found => {
            Err(line.refuse(Cause::BoardCount { expected, found }))
        }
        _ => Ok(()),
    }
}

/// Whether the text is meant as boards: near its top, it has a row.
pub(crate) fn recognises(text: &Text) -> bool {
    let has_digits = |line: Line| line.text.contains(|c: char| c.is_ascii_digit());
    let is_plain_row = |line| symbols(line).0 == symbols(line).1;
    let is_mistyped_row = |line: Line| !has_digits(line) && is_row(line, None);
    text.lines()
        .take(6)
        .any(|line| is_plain_row(line) || is_mistyped_row(line))
}

#[derive(Clone, Copy, PartialEq)]
enum Symbol {
    Free,
    Wall,
    Start(Player),
}

impl Symbol {
    fn of(character: char) -> Option<Self> {
        match character {
            '.' | '*' => Some(Self::Free),
            '#' | 'X' | 'x' => Some(Self::Wall),
            'A' | 'a' => Some(Self::Start(Player::A)),
            'B' | 'b' => Some(Self::Start(Player::B)),
            _ => None,
        }
    }
}

/// A row's squares, without what separates them. Word processors turn three dots into `…`.
fn squares(row: &str) -> impl Iterator<Item = char> {
    row.chars()
        .filter(|&c| !(c.is_whitespace() || is_quote(c) || matches!(c, ',' | ';' | '[' | ']')))
        .flat_map(|c| match c {
            '…' => std::iter::repeat_n('.', 3),
            _ => std::iter::repeat_n(c, 1),
        })
}

/// How many of a line's squares are board symbols, and how many squares it has.
fn symbols(line: Line) -> (usize, usize) {
    let known = squares(line.text).filter_map(Symbol::of).count();
    (known, squares(line.text).count())
}

/// Whether a line is a row, perhaps with a slip, rather than words.
fn is_row(line: Line, below: Option<Line>) -> bool {
    let (known, width) = symbols(line);
    let lines_up = below.is_some_and(|below| symbols(below).1 == width);
    let has_terrain = line.text.contains(['.', '*', '#']);
    3 * known > 2 * width || 2 * known >= width && (lines_up || has_terrain)
}

fn is_title(first: Line, second: Option<Line>) -> bool {
    second.is_some() && first.starts_with_word() && !is_row(first, second)
}

fn is_numbers(line: Line) -> bool {
    // The first test spares a long row from being split into tokens.
    !line.text.starts_with(['.', '#'])
        && tokens(line.text)
            .next()
            .is_some_and(|token| token.is_number() && !token.text.starts_with('.'))
        && !line.text.contains(['A', 'a', 'B', 'b', '#', '*'])
}

/// The first line and its number, if that counts the boards rather than sizes the first one.
fn count<'a>(
    mut lines: impl Iterator<Item = Line<'a>> + Clone,
) -> Result<Option<(Line<'a>, usize)>, Error> {
    let Some(first) = lines.next().filter(|&line| is_numbers(line)) else {
        return Ok(None);
    };
    let mut numbers = tokens(first.text);
    let (Some(only), None) = (numbers.next(), numbers.next()) else {
        return Ok(None);
    };
    let n = number::whole(only.text).map_err(|cause| first.refuse(cause))? as usize;
    let is_count = match lines.clone().next() {
        None => true,
        Some(second) if is_numbers(second) => true,
        Some(_) if lines.clone().any(is_numbers) => false,
        // One number above bare grids: it is a size if it fits the first and fails as a count.
        Some(row) => {
            let has_a = |line: &Line| line.text.contains(['A', 'a']);
            let boards = lines.clone().filter(has_a).count();
            let height = lines
                .zip(row.number..)
                .take_while(|(line, at)| line.number == *at);
            let is_past_limit = Quantity::ChaseSide.check(n).is_err() && boards == 1 && n > 0;
            let fits = n > 1 && (symbols(row).1 == n || height.count() == n);
            boards == n || !(fits || is_past_limit)
        }
    };
    Ok(is_count.then_some((first, n)))
}

/// A size line's rows and columns: `n`, or `rows columns` for a rectangle.
fn size(line: Line) -> Result<(usize, usize), Cause> {
    let mut sides = tokens(line.text).map(|side| number::within(side.text, Quantity::ChaseSide));
    let rows = sides.next().ok_or(Cause::Blank)??;
    let columns = sides.next().unwrap_or(Ok(rows))?;
    match sides.count() {
        0 => Ok((rows, columns)),
        surplus => Err(Cause::TooManyNumbers {
            found: 2 + surplus,
            names: vec!["rows".into(), "columns".into()],
        }),
    }
}

/// A board as far as it has been read, top row first.
#[derive(Default)]
struct PartialBoard {
    width: Option<usize>,
    height: usize,
    walls: Vec<bool>,
    /// Each player's column, and row from the top.
    starts: [Option<(usize, usize)>; 2],
}

impl PartialBoard {
    fn add_row(&mut self, row: &str) -> Result<(), Cause> {
        Quantity::ChaseSide.check(self.height + 1)?;
        let before = self.walls.len();
        // Nearly every row of a large board is bare terrain, which needs none of the checks.
        if row
            .bytes()
            .fold(true, |bare, byte| bare & matches!(byte, b'.' | b'#'))
        {
            Quantity::ChaseSide.check(row.len())?;
            self.walls.extend(row.bytes().map(|byte| byte == b'#'));
        } else {
            self.add_squares(row)?;
        }
        let found = self.walls.len() - before;
        let expected = *self.width.get_or_insert(found);
        if found != expected {
            return Err(Cause::RaggedRow { expected, found });
        }
        self.height += 1;
        Ok(())
    }

    fn add_squares(&mut self, row: &str) -> Result<(), Cause> {
        let mut found = 0;
        for character in squares(row) {
            let symbol = Symbol::of(character).ok_or(Cause::UnknownCharacter { character })?;
            if let Symbol::Start(player) = symbol
                && self.starts[player as usize]
                    .replace((found, self.height))
                    .is_some()
            {
                return Err(Cause::RepeatedStart { player });
            }
            found = Quantity::ChaseSide.check(found + 1)?;
            self.walls.push(symbol == Symbol::Wall);
        }
        // A spreadsheet's empty cell may be meant as a free square; skipping it would shift the rest.
        let cells = row.trim_matches([',', ';', '\t', ' ', '"']);
        if cells
            .split([',', ';', '\t'])
            .any(|cell| squares(cell).next().is_none())
        {
            return Err(Cause::EmptyCell);
        }
        Ok(())
    }

    fn finish(self, announced_height: Option<usize>) -> Result<Board, Cause> {
        let (width, found) = (self.width.unwrap_or_default(), self.height);
        if let Some(expected) = announced_height.filter(|&expected| expected != found) {
            return Err(Cause::RowCount { expected, found });
        }
        let start = |player| match self.starts[player as usize] {
            Some((column, row)) => Ok(Square::new(column, found - 1 - row)),
            None => Err(Cause::MissingStart { player }),
        };
        let (a, b) = (start(Player::A)?, start(Player::B)?);
        let walls = self.walls.rchunks(width).collect::<Vec<_>>().concat();
        Board::new(width, found, walls, a, b)
    }
}
