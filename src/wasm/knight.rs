//! The knight's queries.

use super::engine::{Engine, queries};
use crate::experiment::{Film, Repeats, Sample};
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
