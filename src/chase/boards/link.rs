//! A board as part of a link. Links outlive releases, so neither form may ever change.
//!
//! The plain form is the rows, top first, joined by `-`, with `X` for a wall: `A.X-..B`.
//!
//! The packed form is `width_height_ax_ay_bx_by_walls`. The walls go by rows from the bottom, six
//! squares to a base64url digit, lowest bit first. `.40.A` stands for forty of the digit `A`.

use super::Board;
use crate::board::Square;
use crate::error::{Cause, Quantity};
use crate::player::Player;

const MOST_PLAIN_SQUARES: usize = 32 * 32;
const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const SQUARES_PER_DIGIT: usize = 6;
const SHORTEST_COUNTED_RUN: usize = 5;

impl Board {
    pub(crate) fn to_link(&self) -> String {
        if self.walls().len() <= MOST_PLAIN_SQUARES {
            self.rows('X').join("-")
        } else {
            pack(self)
        }
    }

    pub(crate) fn from_link(link: &str) -> Result<Self, Cause> {
        if link.starts_with(|first: char| first.is_ascii_digit()) {
            unpack(link)
        } else {
            read_plain(link)
        }
    }
}

fn read_plain(link: &str) -> Result<Board, Cause> {
    let height = Quantity::ChaseSide.check(link.split('-').count())?;
    let width = link.chars().take_while(|&symbol| symbol != '-').count();
    let width = Quantity::ChaseSide.check(width)?;
    let mut walls = vec![false; width * height];
    let mut starts = [None; 2];
    for (row, y) in link.split('-').zip((0..height).rev()) {
        let found = row.chars().count();
        if found != width {
            return Err(Cause::RaggedRow {
                expected: width,
                found,
            });
        }
        for (x, character) in row.chars().enumerate() {
            let player = match character {
                '.' => continue,
                'X' | '#' => {
                    walls[y * width + x] = true;
                    continue;
                }
                'A' => Player::A,
                'B' => Player::B,
                _ => return Err(Cause::UnknownCharacter { character }),
            };
            if starts[player as usize].replace(Square::new(x, y)).is_some() {
                return Err(Cause::RepeatedStart { player });
            }
        }
    }
    let start = |player| starts[player as usize].ok_or(Cause::MissingStart { player });
    Board::new(width, height, walls, start(Player::A)?, start(Player::B)?)
}

fn pack(board: &Board) -> String {
    let (a, b) = (board.start(Player::A), board.start(Player::B));
    let numbers = [board.width(), board.height(), a.x, a.y, b.x, b.y];
    let mut link = numbers.map(|number| number.to_string()).join("_") + "_";
    let value = |walls: &[bool]| {
        walls
            .iter()
            .rfold(0, |high, &wall| 2 * high + u8::from(wall))
    };
    let values: Vec<u8> = board.walls().chunks(SQUARES_PER_DIGIT).map(value).collect();
    for run in values.chunk_by(u8::eq) {
        let digit = char::from(DIGITS[usize::from(run[0])]);
        if run.len() < SHORTEST_COUNTED_RUN {
            link.extend(std::iter::repeat_n(digit, run.len()));
        } else {
            link += &format!(".{}.{digit}", run.len());
        }
    }
    link
}

fn unpack(link: &str) -> Result<Board, Cause> {
    let mut fields = link.splitn(7, '_');
    let mut number = || {
        let number = fields.next().and_then(|field| field.parse::<usize>().ok());
        number.ok_or(Cause::DamagedBoard)
    };
    let width = Quantity::ChaseSide.check(number()?)?;
    let height = Quantity::ChaseSide.check(number()?)?;
    let a = Square::new(number()?, number()?);
    let b = Square::new(number()?, number()?);
    let walls = fields
        .next()
        .and_then(|digits| unpack_walls(digits, width * height));
    Board::new(width, height, walls.ok_or(Cause::DamagedBoard)?, a, b)
}

fn unpack_walls(mut digits: &str, squares: usize) -> Option<Vec<bool>> {
    let mut values = [None; 256];
    for (value, &digit) in (0u8..).zip(DIGITS) {
        values[usize::from(digit)] = Some(value);
    }
    let mut groups = vec![[false; SQUARES_PER_DIGIT]; squares.div_ceil(SQUARES_PER_DIGIT)];
    let mut unfilled = groups.as_mut_slice();
    while !unfilled.is_empty() {
        let mut count = 1;
        if let Some(run) = digits.strip_prefix('.') {
            let (length, rest) = run.split_once('.')?;
            (count, digits) = (length.parse().ok()?, rest);
        }
        let value = values[usize::from(digits.bytes().next()?)]?;
        digits = &digits[1..];
        let run = unfilled.split_off_mut(..count)?;
        run.fill(std::array::from_fn(|bit| value >> bit & 1 == 1));
    }
    let mut walls = groups.into_flattened();
    walls.truncate(squares);
    digits.is_empty().then_some(walls)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::chase::boards::samples::boards;
    use crate::seeded::cases;

    #[test]
    fn both_forms_keep_their_meaning() {
        let board = Board::from_link("A...-....-..X.-...B").unwrap();
        assert_eq!(board.to_string(), "A...\n....\n..#.\n...B");
        assert_eq!(board.start(Player::A), Square::new(0, 3));
        assert_eq!(pack(&board), "4_4_0_3_3_0_ABA");
        let open = "1000_1000_0_999_999_0_.166667.A";
        assert_eq!(Board::from_link(open).unwrap().to_link(), open);
    }

    #[test]
    fn a_bad_link_names_its_fault() {
        let (quantity, max) = (Quantity::ChaseSide, 1024);
        for (link, cause) in [
            ("..B", Cause::MissingStart { player: Player::A }),
            ("ABB", Cause::RepeatedStart { player: Player::B }),
            (
                "A..-.B",
                Cause::RaggedRow {
                    expected: 3,
                    found: 2,
                },
            ),
            ("AéB", Cause::UnknownCharacter { character: 'é' }),
            ("4_4_0_3_3_0_AB", Cause::DamagedBoard),
            ("4_4_0_3_3_0_ABAA", Cause::DamagedBoard),
            ("4_4_0_3_3_0_.999999999.A", Cause::DamagedBoard),
            ("4_4_0_3_2_1_ABA", Cause::MissingStart { player: Player::B }),
            ("99999_4_0_3_3_0_A", Cause::TooLarge { quantity, max }),
        ] {
            assert_eq!(Board::from_link(link), Err(cause), "{link}");
        }
    }

    proptest! {
        #![proptest_config(cases(300))]

        #[test]
        fn a_board_survives_its_link(board in boards(50)) {
            prop_assert_eq!(&Board::from_link(&board.to_link()).unwrap(), &board);
            prop_assert_eq!(&Board::from_link(&pack(&board)).unwrap(), &board);
        }

        #[test]
        fn a_packed_link_that_is_cut_short_is_refused(board in boards(20), cut in 0.0..1.0) {
            let link = pack(&board);
            prop_assert!(Board::from_link(&link[..(cut * link.len() as f64) as usize]).is_err());
        }
    }
}
