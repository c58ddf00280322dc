//! A question as a link states it. The page holds nothing but that link: it reads a [`WalkSetting`]
//! from it, and has every edit made here, so that the page and the command cannot differ.

mod as_chain;
mod edit;
mod practice;
mod read;
mod resize;
mod setting;
#[cfg(test)]
mod tests;
mod write;

pub(crate) use self::edit::WalkTool;
pub(crate) use self::practice::Practice;
pub(crate) use self::setting::{Arrow, WalkSetting};
