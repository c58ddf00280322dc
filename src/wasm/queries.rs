//! The queries about a question. Here, and only here, the page's question is checked.

use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::engine::{Engine, Large};
use super::js::from_js;
use crate::board::Square;
use crate::chain::ChainProblem;
use crate::chain::queries::{Absorption, ChainFrame, ChainHerd, ChainView, ChainWhy};
use crate::draws::Draws;
use crate::draws::queries::{DrawsFrame, DrawsTree, DrawsView, DrawsWorking, PlayedRuns};
use crate::error::Cause;
use crate::exercise::{Exercise, Wanted};
use crate::experiment::{Contribution, Film, ObservedSample, Plan, Pool, Repeats};
use crate::heat::{History, Matrix, NamedGrid, ScaleChoice};
use crate::input::link::Link;
use crate::markov::{ClassList, ExactChance, Mixing, Series, Stopping, TreeNode};
use crate::number::slip::Slips;
use crate::walk::queries::{BoardView, Herd, LongRun, WalkFrame, Why};
use crate::walk::{Question, Walk};

/// A question as the page holds it.
#[derive(Deserialize, Tsify)]
pub(crate) struct QuestionLink {
    /// Its link, without k.
    problem: String,
    /// Infinite in the end.
    k: f64,
}

/// Each reads a link to the tab whose solver has its name. A walk takes any link, and so comes last.
impl Engine {
    #[inline(never)]
    fn chain(&mut self, link: &Link) -> Result<Option<ChainProblem>, Cause> {
        link.is_to("chain")
            .then(|| ChainProblem::read(link))
            .transpose()
    }

    #[inline(never)]
    fn draws(&mut self, link: &Link) -> Result<Option<Draws>, Cause> {
        let draws = link.is_to("draws").then(|| Draws::read(link)).transpose()?;
        if draws.as_ref().is_some_and(Draws::is_large) {
            self.make_room(Large::Draws);
        }
        Ok(draws)
    }

    #[inline(never)]
    fn walk(&mut self, link: &Link) -> Result<Option<Walk>, Cause> {
        let (_, walk) = Question::read(link)?;
        if let Some(model) = walk.large_model() {
            self.make_room(Large::Walk(model));
        }
        Ok(Some(walk))
    }
}

macro_rules! ask {
    ($engine:ident.$tab:ident.$method:ident($link:ident, $query:ident { $($field:ident: $type:ty),* })) => {
        if let Some(problem) = $engine.$tab(&$link)? {
            return $engine.run_slice(|engine, budget| {
                engine.solvers.$tab.$method(&problem, $(<$type>::clone(&$query.$field),)* budget)
            });
        }
    };
}

macro_rules! query {
    ($query:ident { $($field:ident: $type:ty),* }) => {
        #[derive(Deserialize, Tsify)]
        pub(crate) struct $query {
            question: QuestionLink,
            $($field: $type,)*
        }
    };
}

/// Each line gives a method of [`Engine`], its query's fields beside `question`, its answer, the
/// solvers' method that does the work, and the solvers that have it.
macro_rules! queries {
    ($($name:ident($query:ident $fields:tt) -> $answer:ty = $method:ident of $($tab:ident)|+;)*) => {
        $(
            query!($query $fields);

            #[wasm_bindgen]
            #[allow(non_snake_case, reason = "these are the names that JavaScript calls")]
            impl Engine {
                pub fn $name(&mut self, query: Ts<$query>) -> Result<Option<Ts<$answer>>, JsValue> {
                    let (engine, query) = (self, from_js(query)?);
                    let text = format!("{}&k={}", query.question.problem, query.question.k);
                    let link = Link::split(&text)?;
                    $(ask!(engine.$tab.$method(link, query $fields));)+
                    Err(Cause::UnknownPuzzle { text: link.path.into() }.into())
                }
            }
        )*
    };
}

queries! {
    walkFrame(FrameQuery { view: BoardView, scale: ScaleChoice }) -> WalkFrame = frame of walk;
    walkHistory(HistoryQuery { view: BoardView, scale: ScaleChoice }) -> History = history of walk;
    walkWhy(WhyQuery { view: BoardView, square: Square }) -> Why = why of walk;
    chainTree(TreeQuery { unfold: bool }) -> TreeNode = tree of chain | walk;
    chainExact(ExactQuery {}) -> ExactChance = exact of chain | draws | walk;
    chainSlips(SlipsQuery {}) -> Slips = slips of chain | draws | walk;
    chainExercise(ExerciseQuery { wanted: Wanted }) -> Exercise = exercise of chain | draws | walk;
    chainSeries(SeriesQuery {}) -> Series = series of chain | draws | walk;
    walkLongRun(LongRunQuery {}) -> LongRun = long_run of walk;
    chainStopping(StoppingQuery {}) -> Stopping = stopping of chain | walk;
    chainClasses(ClassesQuery {}) -> ClassList = classes of chain | walk;
    chainMixing(MixingQuery {}) -> Mixing = mixing of chain | walk;
    chainMatrix(MatrixQuery { power: bool }) -> Matrix = matrix of chain | walk;
    walkHerd(HerdQuery { seed: u32 }) -> Herd = herd of walk;
    chainSample(SampleQuery { plan: Plan }) -> ObservedSample = sample of chain | draws | walk;
    chainRepeats(RepeatsQuery { plan: Plan }) -> Repeats = repeats of chain | draws | walk;
    chainPool(PoolQuery { class: Vec<Contribution> }) -> Pool = pool of chain | draws | walk;
    chainFilm(FilmQuery { plan: Plan }) -> Film = film of chain | walk;
    chainFrame(ChainFrameQuery { view: ChainView, scale: ScaleChoice }) -> ChainFrame = frame of chain;
    chainHistory(ChainHistoryQuery { view: ChainView, scale: ScaleChoice }) -> History = history of chain;
    chainWhy(ChainWhyQuery { view: ChainView, state: Option<usize> }) -> ChainWhy = why of chain;
    chainAbsorption(AbsorptionQuery {}) -> Absorption = absorption of chain;
    chainHerd(ChainHerdQuery { seed: u32 }) -> ChainHerd = herd of chain;
    drawsFrame(DrawsFrameQuery { view: Option<DrawsView> }) -> DrawsFrame = frame of draws;
    drawsGrid(DrawsGridQuery {}) -> NamedGrid = grid of draws;
    drawsWorking(DrawsWorkingQuery {}) -> DrawsWorking = working of draws;
    drawsTree(DrawsTreeQuery { open: Vec<usize> }) -> DrawsTree = tree of draws;
    drawsPlayed(DrawsPlayedQuery { plan: Plan, count: u8 }) -> PlayedRuns = played of draws;
}
