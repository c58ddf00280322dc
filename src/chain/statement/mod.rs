//! A chain's question as a link states it. The page holds nothing but that link.

mod edit;
mod practice;
mod problem;
mod setting;

pub(crate) use self::edit::ChainEdit;
pub(crate) use self::practice::ChainPractice;
pub(crate) use self::problem::{ChainAsk, ChainProblem};
pub(crate) use self::setting::{ChainArrow, ChainSetting};
