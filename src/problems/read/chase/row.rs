//! A row's symbols, and a board that grows a row at a time.

use crate::board::{Size, Square};
use crate::chase::Board;
use crate::error::{Cause, Quantity};
use crate::input::{Line, is_quote, tokens};
use crate::player::Player;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Symbol {
    Free,
    Wall,
    Start(Player),
}

impl Symbol {
    pub(super) fn of(character: char) -> Option<Self> {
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
pub(super) fn squares(row: &str) -> impl Iterator<Item = char> {
    row.chars()
        .filter(|&c| !(c.is_whitespace() || is_quote(c) || matches!(c, ',' | ';' | '[' | ']')))
        .flat_map(|c| match c {
            '…' => std::iter::repeat_n('.', 3),
            _ => std::iter::repeat_n(c, 1),
        })
}

/// How many of a line's squares are board symbols, and how many squares it has.
pub(super) fn symbols(line: Line) -> (usize, usize) {
    let known = squares(line.text).filter_map(Symbol::of).count();
    (known, squares(line.text).count())
}

/// A board as far as it has been read, top row first.
#[derive(Default)]
pub(super) struct PartialBoard {
    announced_height: Option<usize>,
    width: Option<usize>,
    height: usize,
    walls: Vec<bool>,
    /// Each player's column, and row from the top.
    starts: [Option<(usize, usize)>; 2],
}

impl PartialBoard {
    pub(super) fn new(announced: Option<Size>) -> Self {
        Self {
            announced_height: announced.map(|size| size.height),
            width: announced.map(|size| size.width),
            ..Self::default()
        }
    }

    /// Whether its size line promises more rows.
    pub(super) fn is_short(&self) -> bool {
        self.announced_height
            .is_some_and(|height| self.height < height)
    }

    pub(super) fn add_row(&mut self, row: &str) -> Result<(), Cause> {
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
        // Beside cells of several squares, a blank one could stand for any number of them.
        let cells = row.trim_matches([',', ';', '\t', ' ', '"']);
        if cells
            .split([',', ';', '\t'])
            .any(|cell| squares(cell).next().is_none())
        {
            return Err(Cause::EmptyCell);
        }
        Ok(())
    }

    pub(super) fn finish(self) -> Result<Board, Cause> {
        let (width, found) = (self.width.unwrap_or_default(), self.height);
        if let Some(expected) = self.announced_height.filter(|&expected| expected != found) {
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

/// `Board 2`, `Case #2:` or `## The maze`, none of which can be a row.
pub(super) fn is_labelled(line: Line) -> bool {
    let words = line.text.trim_start_matches(['#', '*', '"']);
    let is_markdown =
        line.text.starts_with("**") || line.text.starts_with('#') && words.starts_with(' ');
    let word = words
        .trim_start()
        .split(|c: char| !c.is_alphabetic())
        .next()
        .unwrap_or_default();
    word.chars().filter(|&c| Symbol::of(c).is_none()).count() >= 2
        && (is_markdown || words.contains(|c: char| c.is_ascii_digit()))
}

pub(super) fn is_numbers(line: Line) -> bool {
    // The first test spares a long row from being split into tokens.
    !line.text.starts_with(['.', '#'])
        && tokens(line.text)
            .next()
            .is_some_and(|token| token.is_number() && !token.text.starts_with('.'))
        && !line.text.contains(['A', 'a', 'B', 'b', '#', '*'])
}
