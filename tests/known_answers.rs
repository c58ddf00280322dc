//! The known answers, from the text of a file to what the command prints.

use boardwalk::{Cause, Notation, Puzzle, Quantity, solve};

const KNIGHT: &str = include_str!("known/knight.csv");
const ROBOTS: &str = include_str!("known/robots.csv");
const CHASE: &str = include_str!("known/chase.txt");

fn answers(puzzle: Puzzle, text: &str, notation: Notation) -> Vec<String> {
    let printed = solve(puzzle, text.as_bytes(), notation).unwrap();
    printed.lines().map(String::from).collect()
}

fn column(table: &str, index: usize) -> Vec<&str> {
    table
        .lines()
        .skip(1)
        .map(|row| row.split(',').nth(index).unwrap())
        .collect()
}

/// The logarithm of a decimal that may be too small for a float.
fn log10(decimal: &str) -> f64 {
    let (digits, exponent) = decimal.split_once('e').unwrap_or((decimal, "0"));
    digits.parse::<f64>().unwrap().log10() + exponent.parse::<f64>().unwrap()
}

#[test]
fn knight_chances() {
    let (found, known) = (
        answers(Puzzle::Knight, KNIGHT, Notation::Contest),
        column(KNIGHT, 4),
    );
    assert_eq!(found.len(), known.len());
    for (found, known) in found.iter().zip(known) {
        let is_close = (log10(found) - log10(known)).abs() < (1.0 + 1e-9_f64).log10();
        assert!(found == known || is_close, "{found} is not {known}");
    }
}

#[test]
fn knight_fractions() {
    let rows: Vec<&str> = KNIGHT.lines().filter(|row| !row.ends_with(',')).collect();
    let table = rows.join("\n");
    assert_eq!(
        answers(Puzzle::Knight, &table, Notation::Exact),
        column(&table, 5)
    );
}

#[test]
fn robots() {
    let rounded = |known: &str| format!("{:.6}", known.parse::<f64>().unwrap());
    let known: Vec<String> = column(ROBOTS, 2).into_iter().map(rounded).collect();
    assert_eq!(answers(Puzzle::Robots, ROBOTS, Notation::Contest), known);
}

#[test]
fn chase() {
    let known: Vec<&str> = CHASE
        .lines()
        .filter_map(|line| line.strip_prefix("winner: "))
        .collect();
    let rows: Vec<&str> = CHASE.lines().filter(|line| !line.contains(':')).collect();
    assert_eq!(
        answers(Puzzle::Chase, &rows.join("\n"), Notation::Contest),
        known
    );
}

#[test]
fn repeated_problems_keep_their_places_and_their_answers_have_a_limit() {
    let text = "3,2,0,0\n8,3,0,0\n3,2,0,0\n3,1,0,0\n8,3,0,0";
    assert_eq!(
        answers(Puzzle::Knight, text, Notation::Exact),
        ["1/16", "1/8", "1/16", "1/4", "1/8"]
    );
    let long = "8,1000,0,0\n".repeat(400_000);
    let error = solve(Puzzle::Knight, long.as_bytes(), Notation::Exact).unwrap_err();
    assert_eq!(
        error.to_string(),
        "The answers can be at most 500 MB together. Split the file."
    );
}

#[test]
fn fractions_have_limits_of_their_own() {
    let error = solve(Puzzle::Knight, b"8,3,0,0\n33,3,0,0", Notation::Exact).unwrap_err();
    let (quantity, max) = (Quantity::ExactSize, 32);
    assert_eq!(
        (error.line, error.cause),
        (Some(2), Cause::TooLarge { quantity, max })
    );
    let error = solve(Puzzle::Robots, b"10", Notation::Exact).unwrap_err();
    assert_eq!(error.cause, Cause::NoExactForm);
}
