//! What stands on each square of a walk's board, and its form in a link.
//!
//! The plain form is the rows, top first, joined by `-`: `..F-OX.`. The packed form starts with `~`,
//! and a number in it repeats the symbol that follows: `~99.F-O99.`. Neither may ever change.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::size::Size;
use super::square::Square;
use crate::error::{Cause, Quantity};

const MOST_PLAIN_SQUARES: usize = 32 * 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Ground {
    Open,
    Wall,
    /// To land here is to fall.
    Hole,
    /// A piece stays here for good, and is still on the board.
    Flag,
}

impl Ground {
    /// Whether a piece can be here without having fallen.
    pub(crate) fn holds_a_piece(self) -> bool {
        matches!(self, Self::Open | Self::Flag)
    }

    pub(crate) fn symbol(self) -> char {
        ['.', 'X', 'O', 'F'][self as usize]
    }

    fn of_symbol(character: char) -> Result<Self, Cause> {
        match character.to_ascii_uppercase() {
            '.' => Ok(Self::Open),
            'X' | '#' => Ok(Self::Wall),
            'O' => Ok(Self::Hole),
            'F' => Ok(Self::Flag),
            _ => Err(Cause::UnknownGround { character }),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Terrain {
    size: Size,
    /// In the order of [`Size::squares`]. A board that is all open has none, however large it is.
    grounds: Option<Rc<[Ground]>>,
}

impl Terrain {
    pub(crate) fn open(size: Size) -> Self {
        let grounds = None;
        Self { size, grounds }
    }

    pub(crate) fn from_fn(size: Size, ground: impl FnMut(Square) -> Ground) -> Self {
        Self::new(size, size.squares().map(ground).collect())
    }

    fn new(size: Size, grounds: Vec<Ground>) -> Self {
        let is_open = grounds.iter().all(|&it| it == Ground::Open);
        let grounds = (!is_open).then(|| grounds.into());
        Self { size, grounds }
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    pub(crate) fn at(&self, square: Square) -> Ground {
        let grounds = self.grounds.as_ref();
        grounds.map_or(Ground::Open, |all| all[self.size.index(square)])
    }

    pub(crate) fn is_open(&self) -> bool {
        self.grounds.is_none()
    }

    pub(crate) fn count(&self, ground: Ground) -> usize {
        match &self.grounds {
            Some(all) => all.iter().filter(|&&it| it == ground).count(),
            None => usize::from(ground == Ground::Open) * self.size.area(),
        }
    }

    /// The same, with `ground` on those squares.
    pub(crate) fn with(&self, ground: Ground, squares: impl IntoIterator<Item = Square>) -> Self {
        let mut grounds: Vec<Ground> = self.size.squares().map(|it| self.at(it)).collect();
        for square in squares {
            grounds[self.size.index(square)] = ground;
        }
        Self::new(self.size, grounds)
    }

    /// Gives `square` back if a piece can stand on it.
    pub(crate) fn check(&self, square: Square) -> Result<Square, Cause> {
        let Square { x, y } = self.size.check(square)?;
        match self.at(square) {
            Ground::Wall => Err(Cause::OnWall { x, y }),
            Ground::Hole => Err(Cause::InHole { x, y }),
            Ground::Open | Ground::Flag => Ok(square),
        }
    }

    /// `square` if a piece can stand on it. Otherwise the nearest open square, or failing that, flag.
    pub(crate) fn nearest(&self, square: Square) -> Option<Square> {
        self.check(square).ok().or_else(|| {
            let places = self.size.squares().filter(|&it| self.check(it).is_ok());
            places.min_by_key(|&it| (self.at(it) == Ground::Flag, it.distance(square)))
        })
    }

    pub(crate) fn to_link(&self) -> String {
        let is_packed = self.size.area() > MOST_PLAIN_SQUARES;
        let row = |y| {
            let symbols = (0..self.size.width).map(|x| self.at(Square::new(x, y)).symbol());
            let symbols: Vec<char> = symbols.collect();
            let run = |run: &[char]| match run.len() {
                length @ 3.. if is_packed => format!("{length}{}", run[0]),
                _ => String::from_iter(run),
            };
            symbols.chunk_by(char::eq).map(run).collect::<String>()
        };
        let rows: Vec<String> = (0..self.size.height).rev().map(row).collect();
        format!("{}{}", if is_packed { "~" } else { "" }, rows.join("-"))
    }

    pub(crate) fn from_link(link: &str) -> Result<Self, Cause> {
        let packed = link.strip_prefix('~');
        let rows = packed.unwrap_or(link).trim().rsplit('-');
        let height = Quantity::WalkSide.check(rows.clone().count())?;
        let rows = rows.map(|row| read_row(row, packed.is_some()));
        let rows = rows.collect::<Result<Vec<_>, _>>()?;
        let expected = Quantity::WalkSide.check(rows[height - 1].len())?;
        match rows.iter().map(Vec::len).rfind(|&it| it != expected) {
            Some(found) => Err(Cause::RaggedRow { expected, found }),
            None => Ok(Self::new(Size::new(expected, height), rows.concat())),
        }
    }
}

fn read_row(row: &str, is_packed: bool) -> Result<Vec<Ground>, Cause> {
    let (mut grounds, mut count) = (Vec::new(), 0);
    for character in row.chars() {
        if let Some(digit) = character.to_digit(10).filter(|_| is_packed) {
            count = Quantity::WalkSide.check(10 * count + digit as usize)?;
        } else {
            let length = Quantity::WalkSide.check(grounds.len() + count.max(1))?;
            grounds.resize(length, Ground::of_symbol(character)?);
            count = 0;
        }
    }
    (count == 0).then_some(grounds).ok_or(Cause::DamagedBoard)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_forms_keep_their_meaning() {
        let small = Terrain::from_link("..F-OX.").unwrap();
        let grounds = [(0, 0), (1, 0), (2, 1)].map(|(x, y)| small.at(Square::new(x, y)));
        assert_eq!(grounds, [Ground::Hole, Ground::Wall, Ground::Flag]);
        assert_eq!(Terrain::from_link("~2.F-OX.").unwrap().to_link(), "..F-OX.");
        let large = "~999.F-OXX997.";
        assert_eq!(Terrain::from_link(large).unwrap().to_link(), large);
    }

    #[test]
    fn a_zero_is_no_hole_and_a_count_needs_its_symbol() {
        let character = '0';
        assert_eq!(
            Terrain::from_link("0..F"),
            Err(Cause::UnknownGround { character })
        );
        assert_eq!(Terrain::from_link("~F99"), Err(Cause::DamagedBoard));
        assert!(Terrain::from_link("~99999999999999999999.").is_err());
    }
}
