//! What lessons and worksheets need: marking a guess, and variants of a problem.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{Reply, from_js, to_js};
use crate::number::Decimal;
use crate::number::guess::{self, MarkedGuess};
use crate::problems::variants;
use crate::{knight, robots};

/// Marks a guess at `truth`, a number from 0 to `most`.
#[wasm_bindgen(js_name = markGuess)]
pub fn mark_guess(text: &str, truth: Ts<Decimal>, most: u32) -> Reply<MarkedGuess> {
    to_js(&guess::mark(text, from_js(truth)?, most)?)
}

#[derive(Serialize, Tsify)]
pub(crate) struct Variants {
    #[tsify(type = "KnightProblem[]")]
    knight: Vec<knight::Problem>,
    #[tsify(type = "RobotsProblem[]")]
    robots: Vec<robots::Problem>,
}

/// Small problems with answers that all differ, in an order set by the seed.
#[wasm_bindgen]
pub fn variants(seed: u32) -> Reply<Variants> {
    to_js(&Variants {
        knight: variants::for_knight(seed),
        robots: variants::for_robots(seed),
    })
}
