//! The knight's queries.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::engine::{Engine, queries};
use super::{Reply, from_js, to_js};
use crate::board::Square;
use crate::experiment::{Film, Repeats, Sample};
use crate::knight::JUMPS;
use crate::knight::exact::{KnightExact, KnightExactQuery};
use crate::knight::experiment::{KnightFilmQuery, KnightRepeatsQuery, KnightSampleQuery};
use crate::knight::frame::{KnightFrame, KnightFrameQuery};
use crate::knight::long_run::{KnightLongRun, KnightLongRunQuery};
use crate::knight::series::{KnightSeries, KnightSeriesQuery};
use crate::knight::tree::{KnightBranch, KnightTreeQuery};
use crate::knight::why::{KnightWhy, KnightWhyQuery};

queries!(knight {
    knightFrame(KnightFrameQuery) -> KnightFrame;
    knightExact(KnightExactQuery) -> KnightExact;
    knightWhy(KnightWhyQuery) -> KnightWhy;
    knightTree(KnightTreeQuery) -> KnightBranch;
    knightSeries(KnightSeriesQuery) -> KnightSeries;
    knightLongRun(KnightLongRunQuery) -> KnightLongRun;
    knightSample(KnightSampleQuery) -> Sample;
    knightRepeats(KnightRepeatsQuery) -> Repeats;
    knightFilm(KnightFilmQuery) -> Film;
});

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct KnightJump {
    to: (isize, isize),
    on_board: bool,
}

#[derive(Serialize, Tsify)]
pub(crate) struct KnightJumps([KnightJump; 8]);

/// The eight jumps from a square of an n × n board, for drawing.
#[wasm_bindgen(js_name = knightJumps)]
pub fn knight_jumps(from: Ts<Square>, n: usize) -> Reply<KnightJumps> {
    let from = from_js(from)?;
    to_js(&KnightJumps(JUMPS.map(|(dx, dy)| KnightJump {
        to: (from.x as isize + dx, from.y as isize + dy),
        on_board: from.offset((dx, dy), n).is_some(),
    })))
}
