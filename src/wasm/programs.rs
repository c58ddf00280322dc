//! What the module and the command call. Each works to its end, and tells a listener how far it is.

use js_sys::Function;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::js::{Reply, to_js};
use crate::buffer::Floats;
use crate::problems::{self, Grid, Notation, Replay, Steps};

fn notation(exact: bool) -> Notation {
    if exact {
        Notation::Exact
    } else {
        Notation::Contest
    }
}

fn told(listener: Option<Function>) -> impl FnMut(f64) {
    move |done| {
        _ = listener
            .as_ref()
            .map(|it| it.call1(&JsValue::NULL, &done.into()))
    }
}

/// What `boardwalk solve` prints for `input`. Without a puzzle, what `boardwalk answer` prints.
#[wasm_bindgen]
pub struct Printout(problems::Printout);

#[wasm_bindgen]
impl Printout {
    #[wasm_bindgen(constructor)]
    pub fn new(
        puzzle: Option<String>,
        input: &[u8],
        exact: bool,
        listener: Option<Function>,
    ) -> Result<Self, JsValue> {
        let (notation, listener) = (notation(exact), &mut told(listener));
        Ok(Self(match puzzle {
            Some(puzzle) => problems::solve_aloud(puzzle.parse()?, input, notation, listener)?,
            None => problems::answer_links(input, notation, listener)?,
        }))
    }

    pub fn take(&mut self) -> Option<String> {
        self.0.next()
    }
}

#[wasm_bindgen(js_name = replayLink)]
pub fn replay(link: &str) -> Reply<Replay> {
    to_js(&problems::replay(link)?)
}

#[derive(Serialize, Tsify)]
pub(crate) struct LinkGrid {
    /// Infinite in the end.
    k: f64,
    width: usize,
    height: usize,
    values: Floats,
    exponent: i32,
    below: f64,
    names: Vec<String>,
}

fn with_names(grid: Grid, steps: &Steps) -> Reply<LinkGrid> {
    to_js(&LinkGrid {
        k: grid.k.map_or(f64::INFINITY, |k| k as f64),
        width: grid.width,
        height: grid.height,
        values: Floats(grid.values),
        exponent: grid.exponent,
        below: Grid::BELOW,
        names: steps.names.clone(),
    })
}

#[wasm_bindgen(js_name = gridOfLink)]
pub fn grid(link: &str, listener: Option<Function>) -> Reply<LinkGrid> {
    let mut steps = Steps::new(link)?;
    with_names(steps.own_grid(&mut told(listener))?, &steps)
}

#[wasm_bindgen]
pub struct LinkSteps(Steps);

#[wasm_bindgen]
impl LinkSteps {
    #[wasm_bindgen(constructor)]
    pub fn new(link: &str) -> Result<Self, JsValue> {
        Ok(Self(problems::steps(link)?))
    }

    #[wasm_bindgen(getter)]
    pub fn left(&self) -> usize {
        self.0.left()
    }

    pub fn take(&mut self) -> Result<Option<Ts<LinkGrid>>, JsValue> {
        self.0
            .next()
            .map(|grid| with_names(grid, &self.0))
            .transpose()
    }
}
