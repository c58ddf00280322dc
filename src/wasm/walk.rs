//! The queries about a walk. Here, and only here, the page's question is checked.

use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::engine::{Engine, Large};
use super::js::from_js;
use crate::board::Square;
use crate::error::Cause;
use crate::experiment::{Plan, Repeats};
use crate::heat::{Matrix, ScaleChoice};
use crate::input::link::Link;
use crate::markov::{ClassList, ExactChance, Mixing, Series, Stopping, TreeNode};
use crate::number::slip::Slips;
use crate::walk::queries::{BoardView, Herd, History, LongRun, ObservedSample, WalkFrame, Why};
use crate::walk::runs::Film;
use crate::walk::{Question, Walk};

/// A question as the page holds it.
#[derive(Deserialize, Tsify)]
pub(crate) struct QuestionLink {
    /// Its link, without k.
    problem: String,
    /// Infinite in the end.
    k: f64,
}

impl TryFrom<QuestionLink> for Walk {
    type Error = Cause;

    fn try_from(QuestionLink { problem, k }: QuestionLink) -> Result<Self, Cause> {
        let link = format!("{problem}&k={k}");
        Ok(Question::read(&Link::split(&link)?)?.1)
    }
}

/// Each line gives a method of [`Engine`], its query's fields beside `question`, its answer, and
/// the solver's method that does the work.
macro_rules! queries {
    ($($name:ident($query:ident { $($field:ident: $type:ty),* }) -> $answer:ty = $method:ident;)*) => {
        $(
            #[derive(Deserialize, Tsify)]
            pub(crate) struct $query {
                question: QuestionLink,
                $($field: $type,)*
            }

            #[wasm_bindgen]
            #[allow(non_snake_case, reason = "these are the names that JavaScript calls")]
            impl Engine {
                pub fn $name(&mut self, query: Ts<$query>) -> Result<Option<Ts<$answer>>, JsValue> {
                    let $query { question, $($field),* } = from_js(query)?;
                    let walk = Walk::try_from(question)?;
                    if let Some(model) = walk.large_model() {
                        self.make_room(Large::Walk(model));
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
    chainTree(TreeQuery { unfold: bool }) -> TreeNode = tree;
    chainExact(ExactQuery {}) -> ExactChance = exact;
    walkSlips(SlipsQuery {}) -> Slips = slips;
    chainSeries(SeriesQuery {}) -> Series = series;
    walkLongRun(LongRunQuery {}) -> LongRun = long_run;
    chainStopping(StoppingQuery {}) -> Stopping = stopping;
    chainClasses(ClassesQuery {}) -> ClassList = classes;
    chainMixing(MixingQuery {}) -> Mixing = mixing;
    chainMatrix(MatrixQuery { power: bool }) -> Matrix = matrix;
    walkHerd(HerdQuery { seed: u32 }) -> Herd = herd;
    chainSample(SampleQuery { plan: Plan }) -> ObservedSample = sample;
    chainRepeats(RepeatsQuery { plan: Plan }) -> Repeats = repeats;
    chainFilm(FilmQuery { plan: Plan }) -> Film = film;
}
