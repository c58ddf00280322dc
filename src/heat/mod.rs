//! Grids as heatmaps: a colour for each square, and a legend that says what the colours mean.

mod heatmap;
mod history;
mod matrix;
mod named;
mod pair;
mod scale;

pub(crate) use self::heatmap::{Heatmap, SMALLEST_SHOWN};
pub(crate) use self::history::History;
pub(crate) use self::matrix::Matrix;
pub(crate) use self::named::NamedGrid;
pub(crate) use self::pair::{HeatmapPair, Painted};
pub(crate) use self::scale::ScaleChoice;
