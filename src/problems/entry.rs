//! A problem as the page lists it.

use serde::Serialize;
use tsify::Tsify;

use super::problem::Problem;
use crate::board::Size;

const LONGEST_SKETCHED_SIDE: usize = 32;

#[derive(Debug, Serialize, Tsify)]
pub(crate) struct InputEntry {
    pub(super) line: usize,
    problem: Problem,
    /// The link that puts it on screen.
    link: String,
    size: Size,
    /// A small chase board's rows of `.#AB`, top first.
    sketch: Option<String>,
}

impl InputEntry {
    pub(super) fn new(line: usize, problem: Problem) -> Self {
        let (size, _) = problem.size_and_steps();
        let sketch = match &problem {
            Problem::Chase { board } if board.side() <= LONGEST_SKETCHED_SIDE => {
                Some(board.to_string())
            }
            _ => None,
        };
        Self {
            line,
            link: problem.link(),
            problem,
            size,
            sketch,
        }
    }
}
