use super::Mark::{Blank, Coarse, Right, Wrong};
use super::*;
use crate::work::finish_in_slices;

fn rows(puzzle: Puzzle, text: &str) -> Vec<MarkedRow> {
    let mut marking = Marking::new(puzzle, text.as_bytes(), '.').unwrap();
    finish_in_slices(|budget| marking.advance(budget)).rows
}

#[track_caller]
fn assert_marked(puzzle: Puzzle, header: &str, cases: &[(&str, Mark, Option<Slip>)]) {
    let lines: Vec<&str> = cases.iter().map(|it| it.0).collect();
    let found = rows(puzzle, &format!("{header}\n{}", lines.join("\n")));
    let found: Vec<_> = lines
        .iter()
        .zip(found)
        .map(|(&line, row)| (line, row.mark, row.slip))
        .collect();
    assert_eq!(found, cases);
}

#[test]
fn the_knights_slips_are_named_unless_the_match_could_be_luck() {
    assert_marked(
        Puzzle::Knight,
        "n,k,x,y,answer",
        &[
            ("3,2,0,0,1/16", Right, None),
            ("3,2,0,0,6.3%", Right, None),
            ("3,2,0,0,0.06", Coarse, None),
            ("8,100,0,0,0.00000", Coarse, None),
            ("8,100,0,0,0", Wrong, None),
            ("3,2,0,0,", Blank, None),
            ("3,2,0,0,no idea", Wrong, None),
            ("3,2,0,0,4/22", Wrong, Some(Slip::UnequalOutcomes)),
            ("8,3,0,0,0.1875", Wrong, Some(Slip::MoveTooFew)),
            ("8,2,0,0,1/8", Wrong, Some(Slip::MoveTooMany)),
            ("8,3,0,0,1.56%", Wrong, Some(Slip::Power)),
            ("8,3,0,0,87.5%", Wrong, Some(Slip::Complement)),
            ("8,2,1,1,3/16", Wrong, Some(Slip::FromOne)),
            // Two digits, a common guess, two slips that give the same, and no slip at all.
            ("8,3,0,0,0.19", Wrong, None),
            ("8,2,1,1,1/2", Wrong, None),
            ("8,3,1,1,0.125", Wrong, None),
            ("8,3,0,0,0.131", Wrong, None),
        ],
    );
    let from_the_top = [("8,2,1,1,3/16", Wrong, Some(Slip::FromOne))];
    assert_marked(Puzzle::Knight, "n,k,row,column,answer", &from_the_top);
}

#[test]
fn the_robots_slips_are_named() {
    assert_marked(
        Puzzle::Robots,
        "k;Your guess",
        &[
            ("10;23,12", Right, None),
            ("10;36%", Right, None),
            ("10;40,88", Wrong, Some(Slip::Occupied)),
            ("10;23,54", Wrong, Some(Slip::ByE)),
            ("10;41", Wrong, None),
        ],
    );
}

#[test]
fn examples_are_marked_by_their_outputs() {
    let fork = "....#\nA#...\n##.#.\n##..B";
    let text = format!(
        "Input:\nA.B\n\nA#B\nOutput:\nb\nnone\nInput:\n{fork}\nOutput: `A`\nInput: A..B\nInput: A..B\nOutput: B wins"
    );
    let marks: Vec<_> = rows(Puzzle::Chase, &text)
        .iter()
        .map(|it| (it.mark, it.slip))
        .collect();
    assert_eq!(
        marks,
        [
            (Right, None),
            (Right, None),
            (Wrong, Some(Slip::Shortcut)),
            (Blank, None),
            (Wrong, None)
        ]
    );
}

#[test]
fn names_are_kept_however_the_sheet_was_saved() {
    for text in [
        "Student,n,k,x,y,Answer\r\n\"Ana Lima\",3,2,0,0,\"0,0625\"\r\nTotal,,,,,1",
        "Homework\nNr;Prenume;Nume;n;k;x;y;Răspuns;Răspuns corect\n1;Ana;Lima;3;2;0;0;0,0625;1",
        "Who\tn\tk\tx\ty\tresult\nAna Lima\t3\t2\t0\t0\t1/16",
        "| name | n | k | x | y | answer |\n|---|---|---|---|---|---|\n| Ana Lima | 3 | 2 | 0 | 0 | 1/16 |",
    ] {
        let found: Vec<_> = rows(Puzzle::Knight, text)
            .into_iter()
            .map(|it| (it.name, it.mark))
            .collect();
        assert_eq!(found, [("Ana Lima".to_owned(), Right)], "{text}");
    }
}

#[test]
fn a_sheet_with_no_column_of_answers_or_with_two_is_refused() {
    let refusal = |text: &str| {
        Marking::new(Puzzle::Robots, text.as_bytes(), '.')
            .err()
            .unwrap()
            .cause
    };
    assert_eq!(refusal("name,n,k\nAna,8,10"), Cause::NoAnswers);
    assert_eq!(refusal("n,k,guess,answer\n8,10,1,2"), Cause::SeveralColumns);
}
