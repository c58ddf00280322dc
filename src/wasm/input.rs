//! Reading what people type, paste and open.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::from_js;
use crate::input::number;
use crate::limits::Quantity;
use crate::solve::Notation;

/// Reads the whole number in a field or a link, and checks it against its limit.
#[wasm_bindgen(js_name = readWhole)]
pub fn read_whole(text: &str, quantity: Ts<Quantity>) -> Result<usize, JsValue> {
    Ok(number::within(text, from_js(quantity)?)?)
}

/// Reads the whole number in a field or a link, from 0 to `max`.
#[wasm_bindgen(js_name = readCount)]
pub fn read_count(text: &str, max: u32) -> Result<u32, JsValue> {
    Ok(number::up_to(text, max)?)
}

/// What the command prints for `input`.
#[wasm_bindgen]
pub fn solve(puzzle: &str, input: &[u8], exact: bool) -> Result<String, JsValue> {
    let notation = if exact {
        Notation::Exact
    } else {
        Notation::Contest
    };
    Ok(crate::solve(puzzle.parse()?, input, notation)?)
}
