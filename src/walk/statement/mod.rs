//! A question as a link states it. The page holds nothing but that link: it reads a [`WalkSetting`]
//! from it, and has every edit made here, so that the page and the command cannot differ.

mod edit;
mod practice;
mod read;
mod resize;
mod setting;
mod table;
#[cfg(test)]
mod tests;
mod write;

pub(crate) use self::edit::WalkTool;
pub(crate) use self::practice::Practice;
pub(crate) use self::setting::{Arrow, WalkSetting};
pub(crate) use self::table::{ChainTable, TypedChain};
use super::{Ask, Question, Rules};
use crate::board::Square;

impl Question {
    /// The puzzle that a tab opens on, at a size. Whatever a link leaves out is as it is here.
    fn of_tab(is_robots: bool, n: usize) -> Self {
        match is_robots {
            true => Self::new(Rules::robots(n), Ask::Empty, Square::new(0, 0), 10),
            false => Self::new(Rules::knight(n), Ask::Survive, Square::new(1, 1), 3),
        }
    }

    fn own_puzzle(&self) -> Self {
        Self::of_tab(self.ask == Ask::Empty, self.rules.size().width)
    }
}
