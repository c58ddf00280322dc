//! A program written against the released crate. It must compile and pass unchanged.

use boardwalk::{Cause, Error, Notation, Player, Puzzle, Quantity, solve};

fn run(puzzle: &str, input: &str, exact: bool) -> Result<String, Error> {
    let notation = match exact {
        true => Notation::Exact,
        false => Notation::Contest,
    };
    solve(puzzle.parse::<Puzzle>()?, input.as_bytes(), notation)
}

fn advice(Error { line, cause, .. }: Error) -> String {
    let advice = match cause {
        Cause::OffBoard { x, y, n } => format!("keep {x} and {y} below {n}"),
        Cause::TooLarge {
            quantity: Quantity::KnightSize | Quantity::RobotsSize,
            max,
        } => format!("keep n to {max}"),
        Cause::MissingStart { player } => match player {
            Player::A => format!("add {player} first"),
            Player::B => format!("add {player}"),
        },
        Cause::UnknownPuzzle { text } => format!("no {text}"),
        Cause::NoExactForm => "ask for decimals".to_owned(),
        _ => "read the manual".to_owned(),
    };
    format!("{}: {advice}", line.unwrap_or(0))
}

#[test]
fn it_gets_its_answers() {
    assert_eq!(run("knight", "5,5,1,2", false).unwrap(), "0.0498046875\n");
    assert_eq!(run("Knight", "5,5,1,2", true).unwrap(), "51/1024\n");
    assert_eq!(run("robots", "10", false).unwrap(), "23.120740\n");
    assert_eq!(run("chase", "A.B\n\nA#B", false).unwrap(), "B\nnone\n");
    let names = ["knight", "robots", "chase"].map(|name| name.parse());
    assert_eq!(
        names,
        [Puzzle::Knight, Puzzle::Robots, Puzzle::Chase].map(Ok)
    );
}

#[test]
fn it_takes_refusals_apart() {
    for (puzzle, input, exact, expected) in [
        (
            "knight",
            "8,3,0,0\n8,1,9,8",
            false,
            "2: keep 9 and 8 below 8",
        ),
        ("robots", "65,1", false, "1: keep n to 64"),
        ("chase", "A..", false, "1: add B"),
        ("queen", "", false, "0: no queen"),
        ("robots", "10", true, "0: ask for decimals"),
    ] {
        assert_eq!(advice(run(puzzle, input, exact).unwrap_err()), expected);
    }
}

#[test]
fn it_keeps_and_sends_the_public_values() {
    fn is_plain<T: Clone + PartialEq + std::fmt::Debug + Send + Sync + serde::Serialize>(_: T) {}
    let error = Error::from(Cause::Empty);
    assert_eq!((error.line, &error.cause), (None, &Cause::Empty));
    is_plain((error, Player::A, Puzzle::Chase, Quantity::TextBytes));
}
