//! Colours for the page.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::js::{Reply, from_js, to_js};
use crate::heat::{HeatmapPair, Painted};

#[wasm_bindgen(js_name = onOneScale)]
pub fn on_one_scale(one: Ts<Painted>, other: Ts<Painted>, log: bool) -> Reply<HeatmapPair> {
    to_js(&HeatmapPair::new([from_js(one)?, from_js(other)?], log))
}
