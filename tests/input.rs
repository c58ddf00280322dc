//! Problems as people bring them: each is read like its clean form, or refused with line and cause.

use boardwalk::Puzzle::{Chase, Knight, Robots};
use boardwalk::{Notation, Puzzle, solve};

fn answer(puzzle: Puzzle, input: &[u8]) -> String {
    let text = String::from_utf8_lossy(input);
    solve(puzzle, input, Notation::Contest).unwrap_or_else(|error| panic!("{text:?}: {error:?}"))
}

fn assert_alike(puzzle: Puzzle, clean: &str, forms: &[&str]) {
    let expected = answer(puzzle, clean.as_bytes());
    for form in forms {
        assert_eq!(answer(puzzle, form.as_bytes()), expected, "{form:?}");
    }
}

/// Each case is an input, the line at fault (0 for none) and how the cause's `Debug` form starts.
fn assert_refused(puzzle: Puzzle, cases: &[(&str, usize, &str)]) {
    for &(input, line, cause) in cases {
        let shown: String = input.chars().take(60).collect();
        let error = solve(puzzle, input.as_bytes(), Notation::Contest).expect_err(&shown);
        let is_expected =
            error.line.unwrap_or(0) == line && format!("{:?}", error.cause).starts_with(cause);
        assert!(is_expected, "{shown:?}: {error:?}");
    }
}

#[test]
fn any_input_may_be_saved_in_any_way() {
    let samples = [
        (Knight, "8,3,0,0\n5,5,1,2\n"),
        (Robots, "10\n3,2\n"),
        (Chase, "2\n2\nA.\n.B\n3\nA#.\n##.\n..B\n"),
    ];
    for (puzzle, clean) in samples {
        let forms = [
            format!("\u{feff}{clean}"),
            format!("Homework 3\n{clean}"),
            format!("\n\"Week 2, Monday\",,\n,,\n{clean}"),
            format!(
                "\"{}\"",
                clean.trim().replace(',', "\",\"").replace('\n', "\"\n\"")
            ),
            clean.replace('\n', "\r\n"),
            clean.replace('\n', "\r"),
            clean.replace('\n', "\n\n"),
            clean.replace('\n', " \u{a0}\t\n"),
            clean.replace(',', "\u{a0}"),
            format!("```text\n{clean}```\n\u{1a}"),
            clean.trim().to_owned(),
        ];
        assert_alike(puzzle, clean, &forms.each_ref().map(String::as_str));
        for unit in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<u8> = forms[0].encode_utf16().flat_map(unit).collect();
            assert_eq!(answer(puzzle, &bytes), answer(puzzle, clean.as_bytes()));
            // Without its byte order mark, UTF-16 is refused.
            let refusal = solve(puzzle, &bytes[2..], Notation::Contest).unwrap_err();
            assert!(refusal.to_string().contains("UTF-8"));
        }
    }
}

#[test]
fn a_title_and_a_name_may_hold_any_byte_of_a_windows_code_page() {
    for byte in 0x80..=0xFF {
        let file = [b"Week", &[byte][..], b"\nwho,n,k\n\"Pop, Ana\",8,10"].concat();
        assert_eq!(answer(Robots, &file), "23.120740\n", "{byte:x}");
    }
    assert_eq!(answer(Chase, b"A\x85B"), answer(Chase, b"A...B"));
}

#[test]
fn numbers_may_be_separated_named_or_headed() {
    let knights = [
        "8;3;1;2",
        "８，３，１，２",
        "# Exported on Monday\n# n = 5\n8,3,1,2",
        "8\t3\t1\t2",
        " 8  3  1  2",
        "[8, 3, (1, 2)]",
        "8.0,3.00,+1,2e0",
        "8,0;3,0;1,0;2,0",
        "8\n3\n1\n2",
        "Y=2 x=1 K=3 N=8",
        "Input: n = 8, k = 3, row = 5, column = 1",
        "board size: 8\nnumber of moves: 3\nstart x: 1\nstart y: 2",
        "{\n \"n\": 8,\n \"k\": 3,\n \"x\": 1,\n \"y\": 2\n}",
        "l,k,x,y\n8,3,1,2",
        "Knight moves\nk y x n\n3 2 1 8",
        "Week 3 (k, n, x, y)\n3,8,1,2",
        "sep=;\nMoves;Board size;startX;start_y\n3;8;1;2",
        "name,k,n,x,y,chance\n\"Pop, Ana\",3,8,1,2,0.39",
        "| k | n | x | y |\n|---|---|---|---|\n| 3 | 8 | 1 | 2 |",
    ];
    assert_alike(Knight, "8,3,1,2", &knights);
    let robots = [
        "100",
        "8,100",
        "k = 100",
        "k\n100",
        "k,n\n100,8",
        "k=100\nn=8",
        "Q1\n100",
    ];
    assert_alike(Robots, "5,1\n6,2", &["k,n\n1,5\nk,n\n2,6"]);
    assert_alike(Robots, "8 100", &robots);
}

#[test]
fn boards_may_use_other_symbols_and_drop_their_numbers() {
    let forms = [
        "A...\n....\n..#.\n...B",
        "1\nA...\n....\n..#.\n...B",
        "4\nA...\n....\n..#.\n...B",
        "a***\n****\n**x*\n***b",
        "A maze\nA . . .\n. . . .\n. . X .\n. . . B",
        "1,,,\n4,,,\nA,.,.,.\n.,.,.,.\n.,.,#,.\n.,.,.,B",
        "A\t.\t.\t.\n.\t.\t.\t.\n.\t.\t#\t.\n.\t.\t.\tB",
        "A…\n….\n..#.\n…B",
    ];
    assert_alike(Chase, "1\n4\nA...\n....\n..#.\n...B", &forms);
    assert_eq!(answer(Chase, b"AB\n\nA.B\n\n\nA#B"), "A\nB\nnone\n");
    assert_eq!(answer(Chase, b"3\nA.B\n\nA#B\n\nAB."), "B\nnone\nA\n");
}

#[test]
fn blank_cells_are_free_squares() {
    let forms = [
        "A,,,\n,,,\n,,#,\n,,,B",
        "A\t\t\t\n\t\t\t\n\t\t#\t\n\t\t\tB\n",
        "\"A\";\"\";\"\";\"\"\n;;;\n;;\"#\";\n;;;\"B\"",
        "A\n,,,\n,,#\n,,,B",
        "A,.,.,\n,.,.,.\n.,.,#,\n,.,.,B",
        "Maze,,,\nA,,,\n,,,\n,,#,\n,,,B",
        "4,,,\nA,,,\n,,,\n,,#,\n,,,B",
        "1,,,,\n4,,,,\nA,,,,\n,,,,\n,,#,,\n,,,B,\n,,,,",
        // Round a board that has dots, they are a margin.
        "Maze,,,,,\n,,,,,\n,A,.,.,.,\n,.,.,.,.,\n,.,.,#,.,\n,.,.,.,B,\n,,,,,",
    ];
    assert_alike(Chase, "A...\n....\n..#.\n...B", &forms);
    assert_eq!(answer(Chase, b"A,,\n,#,\n,,B"), "B\n");
    // A blank row at the top or the bottom is the only way round the wall.
    assert_alike(
        Chase,
        "A#B\n...",
        &["A,#,B\n,,", ",,\nA,#,B", "2 3\n,,\nA,#,B"],
    );
    assert_eq!(answer(Chase, b"A,.,B\n,,\nA,#,B\n.,#,."), "B\nnone\n");
}

#[test]
fn boards_may_have_headings() {
    let forms = [
        "Board 1\nA.B\n\nBoard 2\nA..B",
        "Board 1\nA.B\nBoard 2\nA..B",
        "2\nCase #1:\n1 3\nA.B\nCase #2:\n1 4\nA..B",
        "## The short one\nA.B\n\n## The long one\nA..B",
        "First\nA.B\n\nSecond\nA..B",
        "Tabla 1\nA,,B\nTabla 2\nA,,,B",
    ];
    assert_alike(Chase, "A.B\n\nA..B", &forms);
}

#[test]
fn only_the_inputs_of_examples_are_problems() {
    let knights = [
        "Input: n = 8, k = 3, row = 7, column = 0\nOutput: 0.125\nInput: 5, 5, 1, 2\nOutput: 0.0498",
        "688. A knight on 8 × 8\n\n**Example 1:**\n\n**Input:** 8,3,0,0\n**Output:** 0.125\n\
         **Explanation:** 2 of 8 jumps, then\n1, 2, 3, 4\n\n### Example 2\n> **Input**: `5,5,1,2`\n> **Output**: 0.05\n\
         Constraints:\n1 <= n <= 25",
        "Exemplo de entrada\n8 3 0 0\n5 5 1 2\nExemplo de saída\n0,125\n0,05",
        "Date de intrare: 8,3,0,0\nIeșire: 0,125\nExplicație: 1 din 8\nIntrare: 5,5,1,2",
        "Ví dụ 1:\nĐầu vào: 8,3,0,0\nĐầu ra: 0,125\nGiải thích: 1/8\nVí dụ 2:\nĐầu vào: 5,5,1,2",
        "8,3,0,0\nInput: n=5, k=5, x=1, y=2",
    ];
    assert_alike(Knight, "8,3,0,0\n5,5,1,2", &knights);
    let robots = [
        "Input\nThe only line has an integer k.\nOutput\nPrint 6 decimals.\nExample\n\n\
         Input:\n10\n\nOutput:\n23.120740\nInput:\n4\nOutput:\n22",
        "Sample Input 1\n```\n10\n```\nSample Output 1\n```\n23\n```\nSample Input 2\n4",
        "> Input:\n> 10\n> 4\n> Output:\n> 23",
        "Input: 10\n4",
        "Input\n# note\n10\n# example 2\n4",
    ];
    assert_alike(Robots, "10\n4", &robots);
    let boards = [
        "Input:\n1\n2\nA.\n.B\n\nOutput:\nB\n\nInput:\n1\n1 3\n*AB\nOutput:\nA",
        "**Input:**\nA.\n.B\nOutput: B\n**Input:** **AB",
    ];
    assert_alike(Chase, "A.\n.B\n\n.AB", &boards);
}

#[test]
fn other_columns_and_rows_of_totals_are_passed_over() {
    let robots = [
        "Student,k\nS1,10\nS2,4",
        "Who did it;k\nAna;10\n;4",
        "No.,k,answer\n1,10,23\n2,4,",
        "#,k\n1,10\n2,4",
        ",k\n0,10\n1,4",
        "\tk\n0\t10\n1\t4",
        "No k\n1 10\n2 4",
        "| # | k |\n|---|---|\n| 1 | 10 |\n| 2 | 4 |",
        "name,class,k\nAna,9,10\nBo,9,4\nTotal,,14\nAverage,,7",
        "name,k\nSuma,10\n# 13,4\n# a note\nSuma,\nClass average,7",
        "k\n10\n4\nTổng cộng: 14",
        // A blank name must not shift the columns, nor an indent.
        "name\tn\tk\tscore\n\t8\t10\t5\nBo\t8\t4\t5",
        "name\tn\tk\n\tAna\t8\t10\n\tBo\t8\t4",
        "\"Student\nname\",k\n\"Ana\n8,3\n\"\"Pop\"\"\",10\nBo,4",
        "n;k;note\n8;10;\"two\r\nlines\"\n8;4;",
        "n, k, note\n8, 10,\"a, b\"\n8, 4, 5\" tall",
        // A stray quote must not swallow a row.
        "n,k,note\n8,10,\"open\n8,4,\"also open",
        "n,k,note\n8,10,\"\n8,4,\"",
    ];
    assert_alike(Robots, "10\n4", &robots);
    let knights = [
        "#,n,k,x,y\n1,8,3,0,0",
        "# , n , k , x , y\n1 , 8 , 3 , 0 , 0",
        "Note,n,k,x,y\n\"first line\nsecond line\",8,3,0,0",
        "who,n,k,x,y\nAna,8,3,0,0\nTotal,8,3,0,0",
    ];
    assert_alike(Knight, "8,3,0,0", &knights);
}

#[test]
fn bad_numbers_are_refused() {
    let knights = [
        ("8,3,0,0\r\n\r\n8,1,8,8", 3, "OffBoard { x: 8, y: 8, n: 8 }"),
        ("n=3 k=1 row=3 column=0", 1, "RowOffBoard"),
        ("8,-3,0,0", 1, "Negative"),
        ("8,2.5,0,0", 1, "Fractional"),
        ("8;2,5;0;0", 1, "Fractional"),
        ("8,3,99999999999999999999,0", 1, "Enormous"),
        ("8,1e30,0,0", 1, "TooLarge { quantity: KnightMoves"),
        ("513,1,0,0", 1, "TooLarge { quantity: KnightSize"),
        ("0,1,0,0", 1, "TooSmall"),
        ("8,3,0", 1, "TooFewNumbers { found: 3"),
        ("8\n3\n0\n8,3,0,0", 1, "TooFewNumbers { found: 3"),
        ("8,3,0,0,1", 1, "TooManyNumbers { found: 5"),
        ("8,10,000,0", 1, "GroupedDigits"),
        ("n=8, k=3, x=0", 1, "MissingValue"),
        ("n=8, k=, x=0, y=0", 1, "MissingValue"),
        ("n=8, k=3, k=4, x=0, y=0", 1, "RepeatedName"),
        ("n=8, 3, 0, 0", 1, "UnnamedNumber"),
        ("n,k,x,y,note\n8,3,,0,hi", 2, "MissingValue"),
    ];
    assert_refused(Knight, &knights);
    let robots = [
        ("Student,k\nS1,\nS2,4", 2, "MissingValue"),
        ("n, k, note\n8, 10, \"a, b\"", 2, "TooManyNumbers"),
        ("10,000", 1, "GroupedDigits"),
        ("10 000", 1, "GroupedDigits"),
        ("10.000", 1, "GroupedDigits"),
        ("\"1,500\"", 1, "GroupedDigits"),
        ("n,k,note\n10,000", 2, "GroupedDigits"),
        ("1. 10", 1, "NotANumber"),
        ("10:00", 1, "NotANumber"),
        ("8,10\n5,", 2, "TooFewNumbers"),
        ("n,k\n5", 2, "TooFewNumbers"),
        ("n=5\nk=1\nk=2", 3, "MissingValue"),
        ("8,3,0,0", 1, "TooManyNumbers"),
        ("n,k,x,y\n8,3,0,0", 1, "UnknownName"),
        ("10001", 1, "TooLarge"),
        ("“1,500”", 1, "GroupedDigits"),
        (
            "Input: 10\nOutput: 23.12\nInput:\nOutput: 22.36",
            3,
            "NoProblem",
        ),
        (
            "Input: 10\nOutput: 23.12\nInput: 2.5\nOutput: 1",
            3,
            "Fractional",
        ),
    ];
    assert_refused(Robots, &robots);
}

#[test]
fn a_mistyped_first_line_is_never_a_title() {
    let knights = [
        ("8,3,O,0\n8,3,0,0", 1, "NotANumber"),
        ("l,3,0,0\n8,3,0,0", 1, "NotANumber"),
        ("eight 3 0 0\n8,3,0,0", 1, "NotANumber"),
        ("m=8, k=3, x=0, y=0\n8,3,0,0", 1, "UnknownName"),
        ("k,n,x,z\n3,8,0,0", 1, "UnknownName"),
        ("Title\nAnother\n8,3,0,0", 2, "NotANumber"),
    ];
    assert_refused(Knight, &knights);
    let robots = [
        ("l0\n10", 1, "NotANumber"),
        ("n\n8", 1, "MissingValue"),
        ("ten,3\n10", 1, "NotANumber"),
        ("k = ten\n10", 1, "NotANumber"),
        ("k,szie\n3,5", 1, "UnknownName"),
    ];
    assert_refused(Robots, &robots);
    let boards = [
        ("XXoX\nA..B", 1, "UnknownCharacter"),
        ("o...\nA..B", 1, "UnknownCharacter"),
    ];
    assert_refused(Chase, &boards);
}

#[test]
fn bad_boards_are_refused() {
    let (wide, tall) = (".".repeat(1025), ".\n".repeat(1025));
    let boards = [
        ("AB\n\n..\n.B", 3, "MissingStart { player: A }"),
        ("A.\n\n.B", 1, "CutBoard { player: B }"),
        ("AB\n.B", 2, "RepeatedStart { player: B }"),
        ("A..\n..\n..B", 2, "RaggedRow { expected: 3, found: 2 }"),
        ("3\nA.\n...\n..B", 2, "RaggedRow { expected: 3, found: 2 }"),
        ("A..\n.?.\n..B", 2, "UnknownCharacter { character: '?' }"),
        ("A.,,B", 1, "EmptyCell"),
        ("Maze,,\n,,\nA,#,B", 3, "BlankEdge"),
        ("A,#,B\n,,\nA,,B", 1, "BlankEdge"),
        ("A,,#,B\n\nA,B,,", 3, "BlankEdge"),
        (",A,.,.\n.,.,B", 1, "BlankEdge"),
        ("2\n2\nA,,#\n,B,", 3, "RaggedRow"),
        ("A,,\n,?,\n,,B", 2, "UnknownCharacter"),
        ("A.B\n\nooo\nA.B", 3, "UnknownCharacter"),
        ("1\n3\nA..\n..B", 2, "RowCount { expected: 3, found: 2 }"),
        ("1\n2\nA.\n.B\n..", 2, "RowCount { expected: 2, found: 3 }"),
        ("2\n2\nA.\n.B", 1, "BoardCount { expected: 2, found: 1 }"),
        ("1\nAB\n\nAB", 1, "BoardCount { expected: 1, found: 2 }"),
        ("4000000000\n2\nA.\n.B", 1, "BoardCount"),
        ("1\n1000000000\nAB", 2, "TooLarge"),
        (&wide, 1, "TooLarge"),
        (&tall, 1025, "TooLarge"),
    ];
    assert_refused(Chase, &boards);
}

#[test]
fn empty_binary_and_huge_files_are_refused() {
    let huge = " ".repeat((16 << 20) + 1);
    let files = [
        ("", 0, "Empty"),
        ("\u{feff} \r\n,,\n", 0, "Empty"),
        ("PK\x03\x04\x14\0", 0, "Binary"),
        ("\0\0\0\0", 0, "Binary"),
        (&huge, 0, "TooLarge { quantity: TextBytes"),
    ];
    for puzzle in [Knight, Robots, Chase] {
        assert_refused(puzzle, &files);
    }
    assert_refused(Knight, &[("Homework\nn,k,x,y", 1, "NoProblem")]);
}
