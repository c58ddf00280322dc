//! The queries about a walk. Here, and only here, the page's question is checked.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::engine::Engine;
use super::{Reply, from_js, to_js};
use crate::board::{Jump, Size, Square};
use crate::experiment::{Film, Plan, Repeats, Sample};
use crate::heat::ScaleChoice;
use crate::walk::queries::{BoardView, ExactChance, LongRun, Series, TreeNode, WalkFrame, Why};
use crate::walk::{Chain, Question, Rules, Walk};

/// Each line gives a method of [`Engine`], its query's fields beside `question`, its answer, and
/// the solver's method that does the work.
macro_rules! queries {
    ($($name:ident($query:ident { $($field:ident: $type:ty),* }) -> $answer:ty = $method:ident;)*) => {
        $(
            #[derive(Deserialize, Tsify)]
            pub(crate) struct $query {
                question: Question,
                $($field: $type,)*
            }

            #[wasm_bindgen]
            #[allow(non_snake_case, reason = "these are the names that JavaScript calls")]
            impl Engine {
                pub fn $name(&mut self, query: Ts<$query>) -> Result<Option<Ts<$answer>>, JsValue> {
                    let $query { question, $($field),* } = from_js(query)?;
                    let walk = Walk::try_from(question)?;
                    self.run_slice(|engine, budget| engine.walk.$method(&walk, $($field,)* budget))
                }
            }
        )*
    };
}

queries! {
    walkFrame(FrameQuery { view: BoardView, piece: Square, scale: ScaleChoice }) -> WalkFrame = frame;
    walkWhy(WhyQuery { view: BoardView, square: Square }) -> Why = why;
    walkTree(TreeQuery { piece: Square, unfold: bool }) -> TreeNode = tree;
    walkExact(ExactQuery {}) -> ExactChance = exact;
    walkSeries(SeriesQuery {}) -> Series = series;
    walkLongRun(LongRunQuery {}) -> LongRun = long_run;
    walkSample(SampleQuery { plan: Plan }) -> Sample = sample;
    walkRepeats(RepeatsQuery { plan: Plan }) -> Repeats = repeats;
    walkFilm(FilmQuery { plan: Plan }) -> Film = film;
}

#[wasm_bindgen(js_name = knightRules)]
pub fn knight_rules(n: usize) -> Reply<Rules> {
    to_js(&Rules::knight(n))
}

#[wasm_bindgen(js_name = robotsRules)]
pub fn robots_rules(n: usize) -> Reply<Rules> {
    to_js(&Rules::robots(n))
}

/// A branch of a row, for drawing as an arrow.
#[derive(Serialize, Tsify)]
pub(crate) struct Arrow {
    jump: Jump,
    /// Missing if the piece falls off.
    to: Option<Square>,
}

/// The ways that a move from this square can go.
#[wasm_bindgen(js_name = arrowsFrom)]
pub fn arrows_from(rules: Ts<Rules>, from: Ts<Square>) -> Result<Vec<Ts<Arrow>>, JsValue> {
    let chain = Chain::try_from(&from_js(rules)?)?;
    let row = chain.row(chain.size().check(from_js(from)?)?);
    row.map(|it| {
        to_js(&Arrow {
            jump: it.jump,
            to: it.to,
        })
    })
    .collect()
}

/// Throws unless a board of this size has `square`.
#[wasm_bindgen(js_name = checkSquare)]
pub fn check_square(square: Ts<Square>, size: Ts<Size>) -> Result<(), JsValue> {
    Ok(from_js(size)?.check(from_js(square)?).map(drop)?)
}
