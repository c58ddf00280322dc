//! Reading a problem of dice and bags, and playing it by hand.

use wasm_bindgen::prelude::*;

use super::js::{Reply, to_js};
use crate::draws::queries::Played;
use crate::draws::{Draws, DrawsSetting};
use crate::input::link::Link;

#[wasm_bindgen(js_name = readDraws)]
pub fn read_draws(link: &str) -> Reply<DrawsSetting> {
    to_js(&Draws::read(&Link::split(link)?)?.setting())
}

#[wasm_bindgen(js_name = drawsByHand)]
pub fn by_hand(link: &str, bag: usize, choices: &[usize]) -> Reply<Played> {
    to_js(&Draws::read(&Link::split(link)?)?.by_hand(bag, choices))
}
