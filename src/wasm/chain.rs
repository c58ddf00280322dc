//! Reading and changing a chain. It crosses as its link.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::js::{Reply, from_js, to_js};
use crate::chain::ChainProblem;
use crate::chain::reading::{self, ChainReading, ChainTable};
use crate::chain::statement::{ChainArrow, ChainEdit, ChainPractice, ChainSetting};
use crate::error::Cause;
use crate::input::link::Link;

fn read(link: &str) -> Result<ChainProblem, Cause> {
    ChainProblem::read(&Link::split(link)?)
}

/// Throws unless the link has an answer.
#[wasm_bindgen(js_name = readChain)]
pub fn read_chain(link: &str) -> Reply<ChainSetting> {
    to_js(&read(link)?.setting())
}

#[wasm_bindgen(js_name = chainArrows)]
pub fn arrows(link: &str, from: usize) -> Result<Vec<Ts<ChainArrow>>, JsValue> {
    read(link)?.arrows(from)?.iter().map(to_js).collect()
}

#[wasm_bindgen(js_name = chainEdited)]
pub fn edited(link: &str, edit: Ts<ChainEdit>) -> Result<String, JsValue> {
    Ok(read(link)?.edited(from_js(edit)?)?)
}

#[wasm_bindgen(js_name = chainPractice)]
pub fn practice(link: &str, seed: u32) -> Result<Vec<Ts<ChainPractice>>, JsValue> {
    read(link)?.practice(seed).iter().map(to_js).collect()
}

#[wasm_bindgen(js_name = readChainTable)]
pub fn read_table(table: Ts<ChainTable>) -> Reply<ChainReading> {
    to_js(&from_js(table)?.read())
}

/// Without a choice, the text decides which way it runs.
#[wasm_bindgen(js_name = readChainText)]
pub fn read_text(text: &str, by_columns: Option<bool>) -> Reply<ChainReading> {
    to_js(&reading::read_text(text.as_bytes(), by_columns)?)
}

/// Nothing unless the text is one row of numbers.
#[wasm_bindgen(js_name = readChainRow)]
pub fn read_row(text: &str) -> Result<Option<Vec<String>>, JsValue> {
    Ok(reading::read_row(text)?)
}
