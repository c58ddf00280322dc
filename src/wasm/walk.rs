//! The queries about a walk. Here, and only here, the page's question is checked.

use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::engine::{Engine, Large};
use super::from_js;
use crate::board::Square;
use crate::error::Cause;
use crate::experiment::{Film, Plan, Repeats};
use crate::heat::ScaleChoice;
use crate::input::link::Link;
use crate::number::slip::Slips;
use crate::walk::Walk;
use crate::walk::queries::{
    BoardView, ExactChance, Herd, History, LongRun, Matrix, Mixing, Series, SquareClasses,
    Stopping, TreeNode, WalkFrame, WalkSample, Why,
};

/// A question as the page holds it.
#[derive(Deserialize, Tsify)]
pub(crate) struct Question {
    /// Its link, without k.
    problem: String,
    /// Infinite in the end.
    k: f64,
}

impl TryFrom<Question> for Walk {
    type Error = Cause;

    fn try_from(Question { problem, k }: Question) -> Result<Self, Cause> {
        let link = format!("{problem}&k={k}");
        Ok(crate::walk::Question::read(&Link::split(&link)?)?.1)
    }
}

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
                    if let Some(chain) = walk.large_chain() {
                        self.make_room(Large::Walk(chain));
                    }
                    self.run_slice(|engine, budget| engine.walk.$method(&walk, $($field,)* budget))
                }
            }
        )*
    };
}

queries! {
    walkFrame(FrameQuery { view: BoardView, scale: ScaleChoice }) -> WalkFrame = frame;
    walkHistory(HistoryQuery { view: BoardView, scale: ScaleChoice }) -> History = history;
    walkWhy(WhyQuery { view: BoardView, square: Square }) -> Why = why;
    walkTree(TreeQuery { unfold: bool }) -> TreeNode = tree;
    walkExact(ExactQuery {}) -> ExactChance = exact;
    walkSlips(SlipsQuery {}) -> Slips = slips;
    walkSeries(SeriesQuery {}) -> Series = series;
    walkLongRun(LongRunQuery {}) -> LongRun = long_run;
    walkStopping(StoppingQuery {}) -> Stopping = stopping;
    walkClasses(ClassesQuery {}) -> SquareClasses = classes;
    walkMixing(MixingQuery {}) -> Mixing = mixing;
    walkMatrix(MatrixQuery { power: bool }) -> Matrix = matrix;
    walkHerd(HerdQuery { seed: u32 }) -> Herd = herd;
    walkSample(SampleQuery { plan: Plan }) -> WalkSample = sample;
    walkRepeats(RepeatsQuery { plan: Plan }) -> Repeats = repeats;
    walkFilm(FilmQuery { plan: Plan }) -> Film = film;
}
