//! The chase's queries. A board crosses in its link form.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::engine::{Engine, Large};
use super::js::{Reply, from_js, to_js};
use crate::board::{Square, Stroke};
use crate::buffer::Bytes;
use crate::chase::boards::edit::ChaseTool;
use crate::chase::boards::presets::{ChasePreset, presets};
use crate::chase::frame::{ChaseFrame, ChaseQuery};
use crate::chase::game::line::ChaseTurn;
use crate::chase::shortcut::survey::{ChaseSurvey, ChaseSurveyQuery};
use crate::chase::{Board, Drawing};
use crate::input::link::Link;
use crate::player::Player;

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(js_name = chaseFrame)]
    pub fn chase_frame(
        &mut self,
        query: Ts<ChaseQuery>,
    ) -> Result<Option<Ts<ChaseFrame>>, JsValue> {
        let query = from_js(query)?;
        // A board of more than 32 × 32 is packed, and starts with its width.
        if query.board.starts_with(|it: char| it.is_ascii_digit()) {
            self.make_room(Large::Chase);
        }
        self.run_slice(|engine, budget| engine.chase.frame(&query, budget))
    }

    #[wasm_bindgen(js_name = chaseSurvey)]
    pub fn chase_survey(
        &mut self,
        query: Ts<ChaseSurveyQuery>,
    ) -> Result<Option<Ts<ChaseSurvey>>, JsValue> {
        let query = from_js(query)?;
        self.run_slice(|engine, budget| engine.chase.survey(&query, budget))
    }
}

/// A board, ready to draw.
#[derive(Serialize, Tsify)]
pub(crate) struct ChaseBoard {
    link: String,
    width: usize,
    height: usize,
    /// 1 for a wall, by rows from the bottom.
    walls: Bytes,
    a: Square,
    b: Square,
}

fn drawn(board: &Board) -> Reply<ChaseBoard> {
    to_js(&ChaseBoard {
        link: board.to_link(),
        width: board.width(),
        height: board.height(),
        walls: Bytes(board.walls().iter().map(|&wall| wall.into()).collect()),
        a: board.start(Player::A),
        b: board.start(Player::B),
    })
}

#[wasm_bindgen(js_name = chaseBoard)]
pub fn board(link: &str) -> Reply<ChaseBoard> {
    drawn(&Board::from_link(link)?)
}

/// The pixels of these squares, top row first, from the colours of the three regions and of a wall.
/// A million of them take a browser's own script too long, before it has been optimised.
#[wasm_bindgen(js_name = chasePixels)]
pub fn pixels(walls: &[u8], regions: &[u8], width: usize, colours: &[u32]) -> Vec<u32> {
    let mut pixels = Vec::with_capacity(walls.len());
    for (walls, regions) in walls.chunks(width).zip(regions.chunks(width)).rev() {
        add_row(&mut pixels, walls, regions, colours);
    }
    pixels
}

/// A call of its own, since a browser changes to optimised wasm only between calls.
#[inline(never)]
fn add_row(pixels: &mut Vec<u32>, walls: &[u8], regions: &[u8], colours: &[u32]) {
    let colour = |(&wall, &region): (&u8, &u8)| colours[usize::from((3 * wall) | region)];
    pixels.extend(walls.iter().zip(regions).map(colour));
}

/// What a link says of the board.
#[wasm_bindgen(js_name = readChase)]
pub fn read_chase(link: &str) -> Reply<Drawing> {
    to_js(&Drawing::read(&Link::split(link)?)?)
}

#[wasm_bindgen(js_name = chaseRandom)]
pub fn random(n: usize, seed: u32) -> Result<String, JsValue> {
    Ok(Board::random(n, seed)?.to_link())
}

#[wasm_bindgen(js_name = chaseResized)]
pub fn resized(link: &str, n: usize) -> Result<String, JsValue> {
    Ok(Board::from_link(link)?.resized(n)?.to_link())
}

#[wasm_bindgen(js_name = chaseEdited)]
pub fn edited(link: &str, tool: Ts<ChaseTool>, stroke: Ts<Stroke>) -> Result<String, JsValue> {
    Ok(Board::from_link(link)?
        .edited(from_js(tool)?, from_js(stroke)?)?
        .to_link())
}

#[wasm_bindgen(js_name = chaseCleared)]
pub fn cleared(link: &str) -> Result<String, JsValue> {
    Ok(Board::from_link(link)?.cleared()?.to_link())
}

#[wasm_bindgen(js_name = chaseLaidOver)]
pub fn laid_over(link: &str, whole: &str) -> Result<String, JsValue> {
    let (board, whole) = (Board::from_link(link)?, Board::from_link(whole)?);
    Ok(board.laid_over(&whole)?.to_link())
}

#[wasm_bindgen(js_name = chasePresets)]
pub fn preset_list() -> Result<Vec<Ts<ChasePreset>>, JsValue> {
    presets().iter().map(to_js).collect()
}

/// Unpacks one of a line's turns.
#[wasm_bindgen(js_name = chaseTurn)]
pub fn turn(code: i32) -> Reply<ChaseTurn> {
    to_js(&ChaseTurn::unpack(code))
}
