//! Reading what people type, paste and open.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::engine::{Engine, slice};
use super::js::{Reply, from_js, to_js};
use crate::error::{Cause, Quantity};
use crate::number::{Ratio, whole};
use crate::problems::Problem;
use crate::problems::listing::{InputListing, InputQuery};
use crate::problems::marking::{Marking, Marks, MarksQuery};
use crate::work::{Latest, finish};

/// Reads the whole number in a field or a link, and checks it against its limit.
#[wasm_bindgen(js_name = readWhole)]
pub fn read_whole(text: &str, quantity: Ts<Quantity>) -> Result<usize, JsValue> {
    Ok(whole::within(text, from_js(quantity)?)?)
}

/// Reads the whole number in a field or a link, from 0 to `max`.
#[wasm_bindgen(js_name = readCount)]
pub fn read_count(text: &str, max: u32) -> Result<u32, JsValue> {
    Ok(whole::up_to(text, max)?)
}

/// Reads the chance in a slider's field, in lowest terms. Moves must be able to have it as a weight.
#[wasm_bindgen(js_name = readChance)]
pub fn read_chance(text: &str) -> Reply<Ratio> {
    let chance = Ratio::read_or_percentage(text)?.reduced();
    let heavier = chance.ways.max(chance.out_of - chance.ways);
    (Quantity::JumpWeight.check(heavier)).map_err(|_| Cause::TooFine)?;
    to_js(&chance)
}

/// A problem as text that opens again.
#[wasm_bindgen(js_name = writeProblem)]
pub fn write_problem(problem: Ts<Problem>) -> Result<String, JsValue> {
    Ok(from_js(problem)?.to_string())
}

/// An answer in its contest's notation.
#[derive(Serialize, Tsify)]
pub(crate) struct InputAnswer {
    printed: String,
}

/// Marks a few rows against given keys, which takes no time.
#[wasm_bindgen(js_name = markAtOnce)]
pub fn mark_at_once(query: Ts<MarksQuery>) -> Reply<Marks> {
    let mut marking = Marking::new(&from_js(query)?)?;
    to_js(&finish(|budget| marking.advance(budget))?)
}

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(js_name = inputListing)]
    pub fn listing(&mut self, query: Ts<InputQuery>) -> Result<Option<Ts<InputListing>>, JsValue> {
        to_js(&self.lister.list(from_js(query)?)).map(Some)
    }

    #[wasm_bindgen(js_name = inputMarks)]
    pub fn marks(&mut self, query: Ts<MarksQuery>) -> Result<Option<Ts<Marks>>, JsValue> {
        let marking = self.marking.get_from(from_js(query)?, Marking::new);
        let marking = marking.as_mut().map_err(|it| it.clone())?;
        let marks = slice(&mut self.progress, |budget| marking.advance(budget))?;
        if marks.is_some() {
            self.marking = Latest::default();
        }
        Ok(marks)
    }

    #[wasm_bindgen(js_name = inputAnswer)]
    pub fn answer(&mut self, query: Ts<Problem>) -> Result<Option<Ts<InputAnswer>>, JsValue> {
        let problem = from_js(query)?;
        self.run_slice(|engine, budget| {
            let printed = problem.answer(&mut engine.solvers, budget)?;
            Ok(InputAnswer { printed })
        })
    }
}
