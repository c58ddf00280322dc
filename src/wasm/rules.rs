//! Reading and changing a walk's rules. A question crosses as its link.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::js::{Reply, from_js, to_js};
use crate::board::{Size, Square, Stroke};
use crate::error::{Cause, Quantity};
use crate::input::link::Link;
use crate::walk::Question;
use crate::walk::statement::{Arrow, Practice, WalkSetting, WalkTool};

/// Throws unless the link has an answer.
#[wasm_bindgen(js_name = readWalk)]
pub fn read_walk(link: &str) -> Reply<WalkSetting> {
    let (question, walk) = Question::read(&Link::split(link)?)?;
    to_js(&WalkSetting::new(question, &walk))
}

fn unchecked(link: &str) -> Result<Question, Cause> {
    Question::read_unchecked(&Link::split(link)?)
}

/// The link, with whatever has lost its square moved or taken off. Limits are not checked.
#[wasm_bindgen(js_name = walkMended)]
pub fn mended(link: &str) -> Result<String, JsValue> {
    Ok(unchecked(link)?.mended().problem())
}

#[wasm_bindgen(js_name = walkDrawn)]
pub fn drawn(link: &str, tool: Ts<WalkTool>, stroke: Ts<Stroke>) -> Result<String, JsValue> {
    Ok(unchecked(link)?
        .drawn(from_js(tool)?, from_js(stroke)?)
        .problem())
}

/// The link at another size, and the `whole` to pass next time so that nothing is lost.
#[wasm_bindgen(js_name = walkResized)]
pub fn resized(link: &str, whole: Option<String>, size: Ts<Size>) -> Result<Vec<String>, JsValue> {
    let (whole, size) = (whole.as_deref().map(unchecked).transpose()?, from_js(size)?);
    Quantity::WalkSide.check(size.width)?;
    Quantity::WalkSide.check(size.height)?;
    let (cropped, whole) = unchecked(link)?.resized(whole, size);
    Ok(vec![cropped.problem(), whole.problem()])
}

/// The places that a move from this square can end in.
#[wasm_bindgen(js_name = arrowsFrom)]
pub fn arrows_from(link: &str, from: Ts<Square>) -> Result<Vec<Ts<Arrow>>, JsValue> {
    let (_, walk) = Question::read(&Link::split(link)?)?;
    walk.arrows(from_js(from)?)?.iter().map(to_js).collect()
}

/// x, then y, for each place along a branch of the probability tree.
#[wasm_bindgen(js_name = walkPath)]
pub fn path(link: &str, branches: &[usize]) -> Result<Vec<isize>, JsValue> {
    let (_, walk) = Question::read(&Link::split(link)?)?;
    Ok(walk
        .path(branches)
        .into_iter()
        .flat_map(|(x, y)| [x, y])
        .collect())
}

#[wasm_bindgen(js_name = walkPractice)]
pub fn practice(link: &str, seed: u32) -> Result<Vec<Ts<Practice>>, JsValue> {
    unchecked(link)?.practice(seed).iter().map(to_js).collect()
}

/// Throws unless a board of this size has `square`.
#[wasm_bindgen(js_name = checkSquare)]
pub fn check_square(square: Ts<Square>, size: Ts<Size>) -> Result<(), JsValue> {
    Ok(from_js(size)?.check(from_js(square)?).map(drop)?)
}

/// The same question on the chain's tab. `off` names the state of being off the board.
#[wasm_bindgen(js_name = walkAsChain)]
pub fn as_chain(link: &str, off: &str) -> Result<String, JsValue> {
    let (question, walk) = Question::read(&Link::split(link)?)?;
    Ok(question.as_chain(&walk, off)?)
}
