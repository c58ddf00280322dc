//! Runs long work in slices measured by the clock.

use serde::Serialize;
use serde::de::DeserializeOwned;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::Performance;

use super::{from_js, to_js};
use crate::chase::ChaseSolver;
use crate::knight::KnightSolver;
use crate::robots::RobotsSolver;
use crate::work::{Budget, Stop, Work};

/// Short enough that a new request waits for less than an animation frame.
const SLICE_MILLISECONDS: f64 = 5.0;
const UNITS_BETWEEN_CLOCK_READINGS: u64 = 400_000;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static CLOCK: Performance;
}

/// The solvers and their caches. Each query method works for one slice, and returns `undefined`
/// if it has to be called again.
#[wasm_bindgen]
#[derive(Default)]
pub struct Engine {
    /// The share of its work that the last unfinished query had done.
    #[wasm_bindgen(readonly)]
    pub progress: f64,
    pub(super) knight: KnightSolver,
    pub(super) robots: RobotsSolver,
    pub(super) chase: ChaseSolver,
}

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }
}

pub(super) fn run_slice<Query, Solver>(
    solver: &mut Solver,
    query: Ts<Query>,
    progress: &mut f64,
) -> Result<Option<Ts<Solver::Answer>>, JsValue>
where
    Query: Tsify<JsType: Clone> + DeserializeOwned,
    Solver: Work<Query, Answer: Tsify + Serialize>,
{
    let query = from_js(query)?;
    let deadline = CLOCK.with(Performance::now) + SLICE_MILLISECONDS;
    loop {
        match solver.advance(&query, &mut Budget::new(UNITS_BETWEEN_CLOCK_READINGS)) {
            Ok(answer) => return to_js(&answer).map(Some),
            Err(Stop::Refused(error)) => return Err(error.into()),
            Err(Stop::Pending { done }) => *progress = done,
        }
        if CLOCK.with(Performance::now) >= deadline {
            return Ok(None);
        }
    }
}

/// Offers a solver's queries as methods of [`Engine`]: `solver { name(Query) -> Answer; }`.
macro_rules! queries {
    ($solver:ident { $($name:ident($query:ty) -> $answer:ty;)* }) => {
        #[wasm_bindgen::prelude::wasm_bindgen]
        #[allow(non_snake_case, reason = "these are the names that JavaScript calls")]
        impl Engine {
            $(pub fn $name(
                &mut self,
                query: tsify::Ts<$query>,
            ) -> Result<Option<tsify::Ts<$answer>>, wasm_bindgen::JsValue> {
                super::engine::run_slice(&mut self.$solver, query, &mut self.progress)
            })*
        }
    };
}
pub(super) use queries;
