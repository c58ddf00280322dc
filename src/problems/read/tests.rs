//! What the readers make of a text. `tests/input.rs` has the spellings and the refusals.

use proptest::prelude::*;

use super::*;
use crate::board::Square;
use crate::chase::Board;
use crate::input::Note;
use crate::seeded;

fn read(puzzle: Puzzle, bytes: &[u8]) -> Result<(Vec<Problem>, Vec<Note>), Error> {
    let mut notes = Notes::default();
    let list = puzzle.read(&Text::new(bytes)?, &mut notes)?;
    let problems = list.page(0, usize::MAX).map(|(_, problem)| problem.clone());
    Ok((problems.collect(), notes.0))
}

fn knight_at(n: usize, k: usize, x: usize, y: usize) -> Problem {
    let start = Square::new(x, y);
    Problem::Knight { n, k, start }
}

#[test]
fn a_row_counts_from_the_top() {
    for text in ["n = 8, k = 2, row = 0, column = 1", "col,row,k,n\n1,0,2,8"] {
        let (problems, notes) = read(Puzzle::Knight, text.as_bytes()).unwrap();
        assert_eq!(problems, [knight_at(8, 2, 1, 7)]);
        assert!(notes.contains(&Note::RowsFromTop));
    }
}

#[test]
fn every_choice_is_noted() {
    let (problems, notes) = read(
        Puzzle::Knight,
        "Lição 3\ny;x;k;n;who\n1;0;2;8;Ana".as_bytes(),
    )
    .unwrap();
    assert_eq!(problems, [knight_at(8, 2, 0, 1)]);
    let names = ["y", "x", "k", "n"].map(String::from).to_vec();
    let expected = [
        Note::Title {
            text: "Lição 3".into(),
        },
        Note::Header { names },
        Note::IgnoredColumn { text: "who".into() },
    ];
    assert_eq!(notes, expected);
}

#[test]
fn what_is_passed_over_or_filled_in_is_noted() {
    for (puzzle, text, note) in [
        (
            Puzzle::Robots,
            "Student,k\nS1,10\nTotal,10",
            Note::Total {
                text: "Total".into(),
            },
        ),
        (Puzzle::Robots, "Input: 10\nOutput: 23.12", Note::Examples),
        (Puzzle::Chase, "AB\n\nBoard 2\nAB", Note::Headings),
        (Puzzle::Chase, "A,,B", Note::BlankCells),
    ] {
        assert!(
            read(puzzle, text.as_bytes()).unwrap().1.contains(&note),
            "{text}"
        );
    }
}

/// Scraps of every format, so that random texts get past the first check.
fn scraps() -> impl Strategy<Value = Vec<u8>> {
    let scraps = "0 1 2 8 000 1e9 - . , ; : = \" ( ] | n k x y row l note Input Output Total Board > A B # * … é \u{a0}";
    let scraps: Vec<&str> = scraps
        .split(' ')
        .chain([" ", "\t", "\r", "\n", "\n"])
        .collect();
    prop::collection::vec(prop::sample::select(scraps), 0..24).prop_map(|all| all.concat().into())
}

fn boards() -> impl Strategy<Value = Board> {
    let parts = (
        1..9_usize,
        1..9_usize,
        any::<[[bool; 8]; 8]>(),
        any::<[usize; 2]>(),
    );
    parts.prop_filter_map("a start is blocked", |(width, height, walls, starts)| {
        let walls = walls.as_flattened()[..width * height].to_vec();
        let [a, b] = starts.map(|start| Square::new(start % width, start / width % height));
        Board::new(width, height, walls, a, b).ok()
    })
}

proptest! {
    #![proptest_config(seeded::cases(20_000))]

    #[test]
    fn any_bytes_are_read_or_refused(bytes in prop_oneof![1 => any::<Vec<u8>>(), 9 => scraps()]) {
        let Ok(text) = Text::new(&bytes) else { return Ok(()) };
        for puzzle in Puzzle::ALL.into_iter().chain([Puzzle::resembling(&text)]) {
            match read(puzzle, &bytes) {
                Ok((problems, _)) => prop_assert!(!problems.is_empty()),
                Err(Error { line: None, cause }) => prop_assert_eq!(cause, Cause::Empty),
                Err(Error { line, .. }) => prop_assert!((1..=text.as_str().split('\n').count()).any(|it| Some(it) == line)),
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded::cases(300))]

    #[test]
    fn written_boards_are_read_back(
        boards in prop::collection::vec(boards(), 1..4),
        (with_count, with_sizes) in any::<(bool, bool)>(),
    ) {
        let mut text = if with_count { format!("{}\n", boards.len()) } else { String::new() };
        for board in &boards {
            if with_sizes {
                text += &format!("{} {}\n", board.height(), board.width());
            }
            text += &format!("{board}\n\n");
        }
        let expected: Vec<_> = boards.into_iter().map(|board| Problem::Chase { board }).collect();
        prop_assert_eq!(read(Puzzle::Chase, text.as_bytes()).unwrap().0, expected);
    }

    #[test]
    fn a_board_with_blank_cells_is_read_back(board in boards(), delimiter in prop::sample::select(&[",", ";", "\t"])) {
        // A row of one blank cell is an empty line, which no program writes as a row.
        prop_assume!(board.width() > 1);
        let row = |row: &str| row.chars().map(|c| c.to_string().replace('.', "")).collect::<Vec<_>>().join(delimiter);
        let text: String = board.to_string().lines().map(|it| row(it) + "\r\n").collect();
        prop_assert_eq!(read(Puzzle::Chase, text.as_bytes()).unwrap().0, [Problem::Chase { board }]);
    }

    #[test]
    fn written_knights_are_read_back_in_any_order(
        (n, k, x, y) in (1..=512_usize, 0..=100_000_usize, 0..512_usize, 0..512_usize),
        order in Just([0, 1, 2, 3]).prop_shuffle(),
        separator in prop::sample::select(&[",", ", ", ";", "\t", " "]),
    ) {
        let (x, y) = (x % n, y % n);
        let names = order.map(|at| ["n", "K", "x", "Y"][at]);
        let values = order.map(|at| [n, k, x, y][at].to_string());
        let pairs = [0, 1, 2, 3].map(|at| format!("{} = {}", names[at], values[at]));
        let table = format!("{}\n{}", names.join(separator), values.join(separator));
        for text in [knight_at(n, k, x, y).to_string(), table, pairs.join(separator), pairs.join("\n")] {
            let (problems, _) = read(Puzzle::Knight, text.as_bytes()).unwrap();
            prop_assert_eq!(problems, [knight_at(n, k, x, y)]);
        }
    }
}
