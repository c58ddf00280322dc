//! Links, edits and tables.

use proptest::prelude::*;

use super::*;
use crate::board::Square;
use crate::board::{Size, Stroke};
use crate::input::link::Link;
use crate::seeded::cases;
use crate::walk::Question;
use crate::walk::Walk;
use crate::walk::tests::questions;

fn read(link: &str) -> Result<Question, String> {
    let read = Link::split(link).and_then(|link| Question::read(&link));
    read.map(|it| it.0).map_err(|cause| cause.to_string())
}

fn knight(params: &str) -> Question {
    read(&format!("#/knight?{params}")).unwrap()
}

fn params(question: &Question) -> String {
    question.problem().split_once('?').unwrap().1.to_owned()
}

#[test]
fn bad_rules_are_refused_by_their_cause() {
    let many_jumps = format!("knight?moves={}", "1,0,1;".repeat(49));
    let many_states = format!("knight?matrix={}", "1;".repeat(201));
    for (link, words) in [
        (
            "knight?map=...-..",
            "“map”: This row has 2 squares, but the board is 3 wide.",
        ),
        ("knight?map=..Q", "“Q” is not a map symbol."),
        ("knight?map=", "must be at least 1."),
        ("knight?map=X.&x=0&y=0", "(0, 0) is a wall"),
        ("knight?map=O.&x=0", "(0, 0) is a hole"),
        ("knight?map=XO", "is a hole"),
        (
            "knight?piece=pawn",
            "“pawn” is not one of: knight, king, step, rook, bishop, queen.",
        ),
        (
            "knight?edge=bounce",
            "“bounce” is not one of: fall, avoid, stay, wrap.",
        ),
        (
            "knight?moves=",
            "“moves”: The piece needs at least one move.",
        ),
        ("knight?moves=1,0,0", "needs at least one move."),
        (
            "knight?moves=1,0",
            "“1,0” does not have the form dx,dy,weight.",
        ),
        ("knight?moves=1,0,-2", "-2 is negative."),
        ("knight?moves=1,0,0.5", "0.5 is not a whole number."),
        (
            "knight?moves=1,0,1000001",
            "weight can be at most 1,000,000.",
        ),
        ("knight?moves=0,-13,1", "at most 12 squares along an axis."),
        (&many_jumps, "at most 48 jumps."),
        ("knight?rest=1.5", "“rest”: 1.5 is more than 1"),
        ("knight?rest=-0.1", "“-0.1” is not a chance."),
        (
            "knight?matrix=0.5,0.4;0,1",
            "“matrix”: Row 1 adds up to 0.9, and must add up to 1.",
        ),
        ("knight?matrix=1,0;1/3,1/3", "Row 2 adds up to 2/3"),
        (
            "knight?matrix=1,0;1",
            "2 states, so 2 entries are needed here, not 1.",
        ),
        (
            "knight?matrix=1,0;0,1&names=a,b,c",
            "“names”: The chain has 2 states",
        ),
        (
            "knight?matrix=1,0;0,1&map=...",
            "“map”: The chain has 2 states",
        ),
        (
            "knight?matrix=0.9999999999,0.0000000001;0,1&rest=0.0000000001",
            "too many digits",
        ),
        (&many_states, "at most 200 states."),
        ("knight?n=3&h=2&x=3", "(3, 1) is off the 3 × 2 board"),
        ("knight?ask=at", "No value is given for to."),
        (
            "knight?ask=at&to=8,0",
            "“to”: (8, 0) is off the 8 × 8 board",
        ),
        ("knight?ladders=0,0,9,9", "“ladders”: (9, 9) is off"),
        (
            "knight?ladders=0,0,1,1;0,0,2,2",
            "A ladder cannot start on (0, 0)",
        ),
        ("knight?map=..X&ladders=0,0,2,0", "(2, 0) is a wall"),
        ("robots?map=.O&robots=1,0,1", "“robots”: (1, 0) is a hole"),
        ("robots?robots=0,0,9999;1,1,2", "at most 10,000 robots."),
        (
            "knight?n=513",
            "“n”: The knight’s board can be at most 512 × 512.",
        ),
        (
            "robots?k=inf",
            "“k”: The robots need a finite number of steps.",
        ),
        ("knight?n=1e99", "at most 512 × 512."),
        (
            "knight?n=1025&h=1",
            "“n”: A board can have at most 1,024 squares a side.",
        ),
        ("knight?n=257&piece=king", "at most 65,536 squares."),
        ("knight?n=33&piece=rook", "at most 1,024 squares."),
        ("knight?n=33&ladders=0,0,1,1", "at most 1,024 squares."),
        ("robots?n=33&rest=1/2", "at most 1,024 squares."),
        (
            "robots?k=1001&rest=1/2",
            "“k”: With these rules, the robots can take at most 1,000 steps.",
        ),
        ("knight?k=100001&piece=king", "at most 100,000 moves."),
    ] {
        let message = read(&format!("#/{link}")).unwrap_err();
        assert!(message.contains(words), "{link}: {message}");
    }
}

#[test]
fn each_limit_can_be_reached() {
    for link in [
        "knight?n=512&piece=knight&edge=fall&k=100000",
        "knight?n=1024&h=64&moves=12,-12,1000&k=100000",
        "knight?n=32&piece=queen&ladders=0,0,1,1",
        "robots?n=64&piece=step&k=10000",
        "robots?n=1024&h=1&k=1000",
    ] {
        assert!(read(&format!("#/{link}")).is_ok(), "{link}");
    }
}

#[test]
fn a_start_that_is_not_named_finds_an_open_square() {
    assert_eq!(params(&knight("map=XF-XX-.X")), "map=XF-XX-.X&x=0&y=0");
}

#[test]
fn names_stay_as_they_were_typed() {
    let mut question = knight("matrix=1,0;0,1&names=Rain;Sun");
    assert_eq!(question.names, ["Rain", "Sun"]);
    question.names = vec!["a,b;c\\".into(), "<i>&k=9 #+%ț".into()];
    assert_eq!(read(&question.problem()).unwrap().names, question.names);
}

fn drawn(question: Question, tool: WalkTool, from: usize, to: usize) -> Question {
    let [from, to] = [from, to].map(|x| Square::new(x, 0));
    question.drawn(tool, Stroke { from, to })
}

#[test]
fn a_stroke_moves_what_it_covers_out_of_the_way() {
    let strip = knight("n=6&h=1&x=1&ladders=2,0,5,0&ask=at&to=0,0");
    let walled = drawn(strip, WalkTool::Wall, 0, 2);
    assert_eq!(params(&walled), "map=XXX...&x=3&y=0&ask=at&to=3,0");
    assert_eq!(drawn(walled.clone(), WalkTool::Start, 0, 0), walled);
    let robots = (0..3).fold(read("#/robots?n=3&h=1").unwrap(), |it, x| {
        drawn(it, WalkTool::Robot, 0, x.max(1))
    });
    assert_eq!(params(&robots), "n=3&h=1&x=1&robots=1,0,2;2,0,1");
}

/// The link after each of the sizes in turn.
fn through(mut question: Question, sizes: &[(usize, usize)]) -> Question {
    let mut whole = None;
    for &(width, height) in sizes {
        let (cropped, all) = question.resized(whole, Size::new(width, height));
        // Both cross to the page and back as links.
        let unchecked =
            |it: Question| Question::read_unchecked(&Link::split(&it.problem()).unwrap()).unwrap();
        (question, whole) = (unchecked(cropped), Some(unchecked(all)));
    }
    question
}

#[test]
fn the_goal_of_a_strip_stays_at_its_end() {
    let ruin = knight("map=O.X..F&x=3");
    assert_eq!(
        params(&through(ruin.clone(), &[(8, 1)])),
        "map=O.X....F&x=3&y=0"
    );
    assert_eq!(
        params(&through(ruin.clone(), &[(8, 1), (3, 1)])),
        "map=O.F&x=1&y=0"
    );
    assert_eq!(through(ruin.clone(), &[(8, 1), (3, 1), (6, 1)]), ruin);
}

#[test]
fn what_is_drawn_on_a_cropped_board_joins_what_was_cropped() {
    let (small, whole) = knight("map=.X..O.F&x=0&ladders=2,0,5,0").resized(None, Size::new(4, 1));
    let small = drawn(drawn(small, WalkTool::Erase, 1, 1), WalkTool::Start, 2, 2);
    assert_eq!(params(&small), "map=...F&x=2&y=0");
    let (large, _) = small.resized(Some(whole), Size::new(7, 1));
    assert_eq!(params(&large), "map=....O.F&x=2&y=0&ladders=2,0,5,0");
}

proptest! {
    #![proptest_config(cases(500))]

    #[test]
    fn a_question_survives_its_link(question in questions()) {
        let again = read(&format!("{}&k=0", question.problem())).unwrap();
        prop_assert_eq!(again.problem(), question.problem());
        let [ours, theirs] = [&again, &question].map(|it| Walk::try_from(it).unwrap().model);
        prop_assert_eq!(ours, theirs);
    }

    #[test]
    fn a_resize_loses_nothing(question in questions(), sizes in prop::collection::vec((1..7usize, 1..7usize), 1..4)) {
        prop_assume!(!question.problem().contains("matrix"));
        let Size { width, height } = question.rules.size();
        let mut back = through(question.clone(), &[sizes, vec![(width, height)]].concat());
        back.rules.ladders.sort_by_key(|ladder| question.rules.ladders.iter().position(|it| it == ladder));
        prop_assert_eq!(back.problem(), question.problem());
    }
}
