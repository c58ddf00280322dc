//! Reading what people type, paste and open.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::engine::{Engine, run_slice};
use super::from_js;
use crate::error::Quantity;
use crate::input::number;
use crate::problems::AnyProblem;
use crate::problems::listing::{InputListing, InputQuery, Lister};
use crate::problems::solve::{InputAnswer, Notation, Solvers};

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
    Ok(crate::problems::solve(puzzle.parse()?, input, notation)?)
}

/// A problem as text that opens again.
#[wasm_bindgen(js_name = writeProblem)]
pub fn write_problem(problem: Ts<AnyProblem>) -> Result<String, JsValue> {
    Ok(from_js(problem)?.to_string())
}

/// These two queries belong to no single solver.
#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(js_name = inputListing)]
    pub fn listing(&mut self, query: Ts<InputQuery>) -> Result<Option<Ts<InputListing>>, JsValue> {
        run_slice(&mut Lister, query, &mut self.progress)
    }

    #[wasm_bindgen(js_name = inputAnswer)]
    pub fn answer(&mut self, query: Ts<AnyProblem>) -> Result<Option<Ts<InputAnswer>>, JsValue> {
        let (knight, robots) = (&mut self.knight, &mut self.robots);
        run_slice(&mut Solvers { knight, robots }, query, &mut self.progress)
    }
}
