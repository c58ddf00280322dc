//! Boards worth showing.

use serde::Serialize;
use tsify::Tsify;

use super::Board;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum ChasePresetName {
    OpenField,
    OneWall,
    OddDistance,
    WindingRoad,
    Maze,
    GreatMaze,
    Ring,
    AcrossTheWall,
    TwoCorridors,
    Fork,
    StaleMemo,
    TwoArcs,
}

#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ChasePreset {
    name: ChasePresetName,
    /// In link form.
    board: String,
    fools_shortcut: bool,
}

/// The board of a link that names none.
pub(super) const ONE_WALL: &str = "A...-....-..X.-...B";
const WINDING_ROAD: &str = concat!(
    "A..........-...........-...........-....XXX.XXX-....X...XXX-....X.XXXXX-",
    "....X.X...X-....X.X.X.X-....X...X.X-....XXXXXBX-....XXXXXXX",
);
const TWO_ARCS: &str = "XXXXXAXXXXX-...........-.XXXXXXXXX.-.X.......X.-...X.B.X...-XX.......XX";

pub(crate) fn presets() -> Vec<ChasePreset> {
    use ChasePresetName::*;
    let maze = |n, seed| Board::maze(n, seed).expect("within the limit").to_link();
    let preset = |name, board: &str, fools_shortcut| ChasePreset {
        name,
        board: board.into(),
        fools_shortcut,
    };
    vec![
        preset(OpenField, "A...-....-....-...B", false),
        preset(OneWall, ONE_WALL, false),
        preset(OddDistance, "A...-.X..-...B-....", false),
        preset(WindingRoad, WINDING_ROAD, false),
        preset(Maze, &maze(21, 3), false),
        preset(GreatMaze, &maze(101, 1), false),
        preset(Ring, ".A.-.X.-.B.", true),
        preset(AcrossTheWall, "XA..-..X.-.X..-..BX", true),
        preset(TwoCorridors, "A....-.XXX.-....B", true),
        preset(Fork, "....X-AX...-XX.X.-XX..B", true),
        preset(StaleMemo, "A...-..X.-X.X.-X..B", true),
        preset(TwoArcs, TWO_ARCS, true),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chase::shortcut::judge;
    use crate::chase::solver::strategy::Strategy;

    #[test]
    fn each_preset_has_a_path_and_fools_the_shortcut_if_it_says_so() {
        for ChasePreset {
            name,
            board,
            fools_shortcut,
        } in presets()
        {
            let board = Board::from_link(&board).unwrap();
            let (_, fault) = judge(&board, &Strategy::of(&board).unwrap(), false);
            assert_eq!(fault.is_some(), fools_shortcut, "{name:?}");
        }
    }
}
