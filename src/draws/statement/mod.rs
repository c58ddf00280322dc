//! A problem as its link states it.

mod bags;
mod draws;
mod formula;
mod parse;
mod value;
mod write;

pub(super) use self::bags::Bags;
pub(crate) use self::draws::Draws;
pub(super) use self::formula::{Formula, Op, Word};
pub(super) use self::value::Value;
pub(crate) use self::write::DrawsSetting;
