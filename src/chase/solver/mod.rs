//! Who wins. The fast solver runs from `waves`, through `search` and `arcs`, to a `strategy`.
//! `table` solves the literal rules, for games that leave the shortest paths and as a check.

mod arcs;
pub(super) mod search;
pub(super) mod strategy;
pub(super) mod table;
mod waves;
