//! Runs long work in slices measured by the clock.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::Performance;

use super::js::to_js;
use crate::chase::ChaseSolver;
use crate::error::Error;
use crate::problems::Solvers;
use crate::problems::listing::Lister;
use crate::problems::marking::{Marking, MarksQuery};
use crate::walk::BoardModel;
use crate::work::{Budget, Latest, Progress, Stop};

/// Short enough that a new request waits for less than an animation frame.
const SLICE_MILLISECONDS: f64 = 5.0;
const UNITS_BETWEEN_CLOCK_READINGS: u64 = 400_000;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static CLOCK: Performance;
}

/// A problem whose caches can take tens of megabytes.
#[derive(PartialEq)]
pub(super) enum Large {
    Walk(BoardModel),
    Chase,
    Draws,
}

/// The solvers and their caches. Each query method works for one slice, and returns `undefined`
/// if it has to be called again.
#[wasm_bindgen]
#[derive(Default)]
pub struct Engine {
    /// The share of its work that the last unfinished query had done.
    #[wasm_bindgen(readonly)]
    pub progress: f64,
    pub(super) solvers: Solvers,
    pub(super) chase: ChaseSolver,
    large: Option<Large>,
    pub(super) lister: Lister,
    pub(super) marking: Latest<MarksQuery, Result<Marking, Error>>,
}

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }
}

impl Engine {
    /// Memory never shrinks, so the caches of one large problem go before those of the next are made.
    pub(super) fn make_room(&mut self, problem: Large) {
        if self.large.as_ref() != Some(&problem) {
            (self.solvers, self.chase, self.large) =
                (Solvers::default(), ChaseSolver::default(), Some(problem));
        }
    }

    pub(super) fn run_slice<Answer: Tsify + Serialize>(
        &mut self,
        mut work: impl FnMut(&mut Self, &mut Budget) -> Progress<Answer>,
    ) -> Result<Option<Ts<Answer>>, JsValue> {
        let mut progress = self.progress;
        let answer = slice(&mut progress, |budget| work(self, budget));
        self.progress = progress;
        answer
    }
}

/// Works until there is an answer or the slice is over.
pub(super) fn slice<Answer: Tsify + Serialize>(
    progress: &mut f64,
    mut work: impl FnMut(&mut Budget) -> Progress<Answer>,
) -> Result<Option<Ts<Answer>>, JsValue> {
    let deadline = CLOCK.with(Performance::now) + SLICE_MILLISECONDS;
    loop {
        match work(&mut Budget::new(UNITS_BETWEEN_CLOCK_READINGS)) {
            Ok(answer) => return to_js(&answer).map(Some),
            Err(Stop::Refused(error)) => return Err(error.into()),
            Err(Stop::Pending { done }) => *progress = done,
        }
        if CLOCK.with(Performance::now) >= deadline {
            return Ok(None);
        }
    }
}
