//! What lessons and worksheets need: marking a guess, and variants of a problem.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{Reply, from_js, to_js};
use crate::input::read_column;
use crate::number::guess::{self, GuessTarget, MarkedGuess};
use crate::number::slip::{Slip, Slips};
use crate::problems::{Problem, Puzzle, variants};

#[wasm_bindgen(js_name = markGuess)]
pub fn mark_guess(text: &str, target: Ts<GuessTarget>, decimal_mark: char) -> Reply<MarkedGuess> {
    to_js(&guess::mark(text, from_js(target)?, decimal_mark)?)
}

#[wasm_bindgen(js_name = slipBehind)]
pub fn slip_behind(
    text: &str,
    slips: Ts<Slips>,
    target: Ts<GuessTarget>,
    decimal_mark: char,
) -> Result<Option<Ts<Slip>>, JsValue> {
    let slip = from_js(slips)?.behind(text, from_js(target)?, decimal_mark);
    slip.as_ref().map(to_js).transpose()
}

/// The guesses in a pasted column.
#[wasm_bindgen(js_name = readGuesses)]
pub fn read_guesses(
    text: &str,
    target: Ts<GuessTarget>,
    decimal_mark: char,
) -> Result<Vec<String>, JsValue> {
    let target = from_js(target)?;
    Ok(read_column(text, &|it| {
        guess::mark(it, target, decimal_mark).map(drop)
    })?)
}

/// The links of small problems whose answers all differ, in an order set by the seed.
#[wasm_bindgen]
pub fn variants(puzzle: Ts<Puzzle>, seed: u32) -> Result<Vec<String>, JsValue> {
    let problems = variants::of(from_js(puzzle)?, seed);
    Ok(problems.iter().map(Problem::link).collect())
}
