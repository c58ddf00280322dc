//! What lessons and worksheets need: marking a guess, variants of a problem, and packing for a link.

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::js::{Reply, from_js, to_js};
use crate::number::Answer;
use crate::number::guess::{GuessTarget, MarkedGuess};
use crate::number::slip::{Slip, Slips};
use crate::problems::{Problem, Puzzle, variants};

#[wasm_bindgen(js_name = markGuess)]
pub fn mark_guess(text: &str, target: Ts<GuessTarget>) -> Reply<MarkedGuess> {
    to_js(&Answer::read(text)?.mark(from_js(target)?)?)
}

#[wasm_bindgen(js_name = slipBehind)]
pub fn slip_behind(
    text: &str,
    slips: Ts<Slips>,
    target: Ts<GuessTarget>,
) -> Result<Option<Ts<Slip>>, JsValue> {
    let slip = from_js(slips)?.behind(&Answer::read(text)?, from_js(target)?);
    slip.as_ref().map(to_js).transpose()
}

/// The links of small problems whose answers all differ, in an order set by the seed.
#[wasm_bindgen]
pub fn variants(puzzle: Ts<Puzzle>, seed: u32) -> Result<Vec<String>, JsValue> {
    let problems = variants::of(from_js(puzzle)?, seed);
    Ok(problems.iter().map(Problem::link).collect())
}

/// This is here because a JavaScript library would build its tables before the first picture.
#[wasm_bindgen]
pub fn deflate(text: &str) -> Vec<u8> {
    compress_to_vec(text.as_bytes(), 9)
}

/// Nothing if the bytes are damaged, or hold more than `most`.
#[wasm_bindgen]
pub fn inflate(bytes: &[u8], most: usize) -> Option<String> {
    String::from_utf8(decompress_to_vec_with_limit(bytes, most).ok()?).ok()
}
