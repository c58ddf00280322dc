//! What the page asks about a walk. Each file adds its queries to [`WalkSolver`](super::WalkSolver).

mod exact;
mod experiment;
mod frame;
mod history;
mod long_run;
mod series;
mod tree;
mod why;

pub(super) use self::exact::CountedRolls;
pub(crate) use self::exact::ExactChance;
pub(crate) use self::frame::{BoardView, WalkFrame};
pub(crate) use self::history::History;
pub(super) use self::history::HistoryKey;
pub(crate) use self::long_run::LongRun;
pub(super) use self::series::AnswerSeries;
pub(crate) use self::series::Series;
pub(crate) use self::tree::TreeNode;
pub(crate) use self::why::Why;
