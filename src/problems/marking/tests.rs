use proptest::prelude::*;

use super::key::Mark::{Blank, Coarse, Right, Unread, Wrong};
use super::paper::{Against, WhyAside};
use super::*;
use crate::buffer::Bytes;
use crate::error::Cause;
use crate::input::Role;
use crate::number::slip::Slip;
use crate::problems::Puzzle;
use crate::seeded::cases;
use crate::work::finish_in_slices;

fn query(against: Against, text: &str) -> MarksQuery {
    let (bytes, roles, answers) = (Bytes(text.into()), None, Vec::new());
    MarksQuery {
        bytes,
        against,
        roles,
        answers,
    }
}

fn marks(query: &MarksQuery) -> Marks {
    let mut marking = Marking::new(query).unwrap();
    finish_in_slices(|budget| marking.advance(budget))
}

fn own(puzzle: Puzzle, text: &str) -> Marks {
    marks(&query(Against::Own(puzzle), text))
}

/// Sheets whose questions have these chances as their answers.
fn chances(sheets: &[&[f64]]) -> Against {
    let key = |&chance: &f64| {
        let number = Some(GuessTarget {
            value: chance.into(),
            whole: Some(1),
        });
        Some(Key {
            printed: chance.to_string(),
            number,
            slips: None,
            shortcut: None,
        })
    };
    let sheets = sheets
        .iter()
        .map(|it| it.iter().map(key).collect())
        .collect();
    Against::Keys {
        link: "#/knight?n=3&k=2&x=0&y=0".into(),
        sheets,
    }
}

fn sixteenth(text: &str) -> Marks {
    marks(&query(chances(&[&[0.0625]]), text))
}

fn each_mark(marks: &Marks) -> Vec<Mark> {
    marks
        .students
        .iter()
        .flat_map(|it| &it.answers)
        .map(|it| it.mark)
        .collect()
}

fn names(marks: &Marks) -> Vec<&str> {
    marks.students.iter().map(|it| it.name.as_str()).collect()
}

fn fault(marks: Marks) -> Option<Cause> {
    marks.fault.map(|it| it.cause)
}

#[track_caller]
fn assert_marked(puzzle: Puzzle, header: &str, cases: &[(&str, Mark, Option<Slip>)]) {
    let lines: Vec<&str> = cases.iter().map(|it| it.0).collect();
    let found = own(puzzle, &format!("{header}\n{}", lines.join("\n"))).students;
    let found = lines
        .iter()
        .zip(found)
        .map(|(&line, it)| (line, it.answers[0].mark, it.answers[0].slip));
    assert_eq!(Vec::from_iter(found), cases);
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
            ("3,2,0,0,no idea", Unread, None),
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
    let marks: Vec<_> = (own(Puzzle::Chase, &text)
        .students
        .iter()
        .flat_map(|it| &it.answers))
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
        let found = own(Puzzle::Knight, text);
        assert_eq!(
            (names(&found), each_mark(&found)),
            (vec!["Ana Lima"], vec![Right]),
            "{text}"
        );
    }
    let written = ["می\u{200c}نا", "👩\u{200d}🔬", "ＡＢ", "O'", "=1+1"];
    let rows = written.map(|it| format!("{it},1/16\n")).concat();
    assert_eq!(names(&sixteenth(&format!("name,answer\n{rows}"))), written);
}

#[test]
fn each_kind_of_export_gives_its_four_students() {
    let text = include_str!("../../../tests/sheets.txt");
    for part in text.split("\n=== ").skip(1) {
        let (kind, sheet) = part.split_once('\n').unwrap();
        let found = sixteenth(sheet);
        assert_eq!(
            each_mark(&found),
            [Right, Wrong, Right, Coarse],
            "{kind}: {found:?}"
        );
        let is_named = names(&found)[1].to_lowercase().contains("bb");
        assert_eq!(
            is_named,
            !kind.contains("no names"),
            "{kind}: {:?}",
            names(&found)
        );
        let rows = sheet
            .lines()
            .filter(|it| it.contains(char::is_alphanumeric))
            .count();
        let accounted = found.students.len() + found.aside.len();
        assert!(
            kind.contains("lines differ") || (rows - 1..=rows).contains(&accounted),
            "{kind}"
        );
    }
}

#[test]
fn a_line_of_a_chat_is_read_or_left_unread() {
    for (line, expected) in [
        ("Student 1,25%", "Student 1|25%"),
        ("Student 1", "Student 1|"),
        ("Student 1 0.3", "Student 1|0.3"),
        ("# 13 0.3", "# 13|0.3"),
        ("Ana Lima,0,25", "Ana Lima|0,25"),
        ("Ana 6,25%", "Ana|6,25%"),
        ("\"Lima, Ana\",\"0,25\"", "Lima, Ana|0,25"),
        ("0.25, 0.3, 0.28", "|0.25 |0.3 |0.28"),
        ("0,25; 0,3", "|0,25 |0,3"),
        ("AA: 1 - 3/4", "AA|1 - 3/4"),
        ("BB: 1/2 x 1/2", "BB|1/2 x 1/2"),
        ("Jan - ¼", "Jan|¼"),
        ("Mark 25%", "Mark|25%"),
        ("AA\t0.3?", "AA|0.3?"),
        ("[10:04] Cy: 1 in 4", "[10:04] Cy|1 in 4"),
        ("Away,", "Away|"),
        ("AA 30 to 40", "AA|?"),
        ("AA\t30 to 40", "AA|?"),
        ("AA,no idea", "AA|?"),
        ("Bo less than 0.3", "|?"),
        ("Bo <0.3", "Bo|?"),
        ("Bo 1:16", "Bo|?"),
        ("Bo 30", "Bo|?"),
        ("no idea", "|?"),
    ] {
        // Alone, first and last.
        for (text, skip) in [
            (line.to_owned(), 0),
            (format!("{line}\nZed\t1/2"), 0),
            (format!("Zed 1/2\n{line}"), 1),
        ] {
            let students = sixteenth(&text).students.into_iter().skip(skip);
            let found = students
                .filter(|it| it.name != "Zed")
                .map(|it| match &it.answers[0] {
                    answer if answer.mark == Unread => format!("{}|?", it.name),
                    answer => format!("{}|{}", it.name, answer.given),
                });
            assert_eq!(Vec::from_iter(found).join(" "), expected, "{text}");
        }
    }
}

#[test]
fn every_row_is_marked_or_set_aside_with_its_reason() {
    let text = "Week 3\nname,n,k,x,y,answer\nSuma,3,2,0,0,1/16\nMean,3,2,0,0,-\n# 13,3,2,0,0,16-Jan\n\
        Di,3,2,9,0,1\nEd,3,2,0,0,0,0625\nFy,3,2,0,0,1,or,2\nname,n,k,x,y,answer\nGil,3,2,0,0,\"no\n\
        Hal,3,2,0,0,3/2\nMean,,,,,0.1\nClass average,,,,,0.12";
    let found = own(Puzzle::Knight, text);
    assert_eq!(names(&found), ["Suma", "Mean", "# 13", "Ed", "Gil", "Hal"]);
    assert_eq!(
        each_mark(&found),
        [Right, Blank, Unread, Right, Unread, Wrong]
    );
    let off_board = WhyAside::Fault(Cause::OffBoard { x: 9, y: 0, n: 3 }.into());
    use WhyAside::{Heading, OtherProblem, TooLong, Total};
    let aside = Vec::from_iter(found.aside.into_iter().map(|it| (it.row.line, it.why)));
    assert_eq!(
        aside,
        [
            (1, Heading),
            (6, off_board),
            (8, TooLong),
            (9, Heading),
            (12, Total),
            (13, Total)
        ]
    );
    assert_eq!(sixteenth(text).aside[1].why, OtherProblem);
}

#[test]
fn doubt_about_the_answers_is_asked_and_can_be_settled() {
    let robots = |text| fault(own(Puzzle::Robots, text));
    assert_eq!(robots("name,n,k\nAna,8,10"), Some(Cause::NoAnswers));
    assert_eq!(
        robots("n,k,guess,answer\n8,10,1,2"),
        Some(Cause::SeveralColumns)
    );
    assert!(matches!(
        robots("k,szie,answer\n3,5,1"),
        Some(Cause::UnknownName { .. })
    ));
    for text in [
        "0.1\t0.2\n0.3\t0.4",
        "Ana,0.25,1\nBo,0.5,0",
        "Name,Will it stay?,Will it fall?\nAna,0.1,0.9",
    ] {
        assert_eq!(
            fault(sixteenth(text)),
            Some(Cause::SeveralColumns),
            "{text}"
        );
    }
    for text in [
        "Name,Score,Right answer\nAna,1,0.0625",
        "Name,Q. 1 /10.00\nAna,1.00",
    ] {
        assert_eq!(fault(sixteenth(text)), Some(Cause::NoAnswers), "{text}");
    }
    let text = "Name,First guess,Second guess\nAna,1/2,1/16";
    for name in ["Second guess", "SECOND", "3"] {
        let answers = vec![name.into()];
        assert_eq!(
            each_mark(&marks(&MarksQuery {
                answers,
                ..query(chances(&[&[0.0625]]), text)
            })),
            [Right]
        );
    }
    let roles = Some(vec![Role::Unused, Role::Answer, Role::Student]);
    let found = marks(&MarksQuery {
        roles,
        ..query(chances(&[&[0.0625]]), text)
    });
    assert_eq!(
        (names(&found), each_mark(&found)),
        (vec!["1/16"], vec![Wrong])
    );
}

#[test]
fn each_student_is_marked_against_their_own_variant() {
    let marked = |text| marks(&query(chances(&[&[0.5, 0.25], &[0.75, 0.125]]), text));
    let found =
        marked("name, sheet, q2, q1\nAna, 1, 1/4, 1/2\nBo, Variant 2, 1/4, 3/4\nCy, 3, 1, 1");
    assert_eq!(each_mark(&found), [Right, Right, Wrong, Right]);
    assert_eq!(found.aside[0].why, WhyAside::NoSuchSheet);
    assert_eq!(
        each_mark(&marked("name,sheet,1,2\nAna,2,3/4,")),
        [Right, Blank]
    );
    assert_eq!(
        fault(marked("name,q1,q2\nAna,1,1")),
        Some(Cause::NoSheetNumbers)
    );
    assert_eq!(
        fault(marked("name,sheet,answer\nAna,1,1")),
        Some(Cause::UnnumberedAnswers { questions: 2 })
    );
}

#[test]
fn a_heading_may_say_that_the_answers_are_percentages() {
    let found = sixteenth("name,answer (%)\nAna,6.25\nBo,6.25%\nCy,1/16\nDi,0.0625\nEd,25\nFy,0.5");
    assert_eq!(
        each_mark(&found),
        [Right, Right, Right, Right, Wrong, Wrong]
    );
    assert_eq!(found.students[5].answers[0].given, "0.5%");
}

proptest! {
    #![proptest_config(cases(3000))]

    #[test]
    fn no_text_panics_or_loses_a_line(
        scraps in prop::collection::vec(prop::sample::select(Vec::from_iter(
            "name|answer|sheet|q1|n|k|Total|Student|Ana|é|1|0|25%|1/16|-|?|:|：|,|,|;|\t| | |\n|\n|\n|#".split('|'),
        )), 0..30),
    ) {
        let text = scraps.concat();
        sheet_kind(text.as_bytes(), false);
        for against in [chances(&[&[0.5]]), Against::Own(Puzzle::Robots)] {
            let Ok(mut marking) = Marking::new(&query(against, &text)) else { continue };
            let found = finish_in_slices(|budget| marking.advance(budget));
            let rows = found.students.iter().map(|it| &it.row).chain(found.aside.iter().map(|it| &it.row));
            let lines = Vec::from_iter(rows.map(|it| it.line));
            let is_lost = |(at, line): &(usize, &str)| line.contains(char::is_alphanumeric) && !lines.contains(at);
            // The header alone is in neither list.
            prop_assert!(found.fault.is_some() || (1..).zip(text.lines()).filter(is_lost).count() <= 1);
        }
    }
}
