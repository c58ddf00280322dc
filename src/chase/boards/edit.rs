//! Drawing on a board, and changing its size. Every result is a valid board.

use serde::Deserialize;
use tsify::Tsify;

use super::Board;
use crate::board::{Size, Square, Stroke};
use crate::error::{Cause, Quantity};
use crate::player::Player;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum ChaseTool {
    Wall,
    Erase,
    StartA,
    StartB,
}

impl Board {
    /// A wall is never put on a start, nor one start on the other. A start clears its square's wall.
    pub(crate) fn edited(&self, tool: ChaseTool, stroke: Stroke) -> Result<Self, Cause> {
        let mut walls = self.walls().to_vec();
        let mut starts = [self.start(Player::A), self.start(Player::B)];
        match tool {
            _ if !stroke.is_within(Size::new(self.width(), self.height())) => {}
            ChaseTool::Wall | ChaseTool::Erase => {
                for square in stroke.squares() {
                    walls[square.index(self.width())] = tool == ChaseTool::Wall;
                }
            }
            _ if starts.contains(&stroke.to) => {}
            ChaseTool::StartA => starts[0] = stroke.to,
            ChaseTool::StartB => starts[1] = stroke.to,
        }
        with_starts(self.width(), self.height(), walls, starts)
    }

    /// The same size and starts, with no walls.
    pub(crate) fn cleared(&self) -> Result<Self, Cause> {
        let walls = vec![false; self.walls().len()];
        Self::new(
            self.width(),
            self.height(),
            walls,
            self.start(Player::A),
            self.start(Player::B),
        )
    }

    /// Crops or pads to n × n at the top and the right, so that squares keep their coordinates.
    /// A cropped start moves to the nearest free square. At its own size a rectangle stays one.
    pub(crate) fn resized(&self, n: usize) -> Result<Self, Cause> {
        if Quantity::ChaseSize.check(n)? == self.side() {
            return Ok(self.clone());
        }
        let mut walls = vec![false; n * n];
        self.copy_walls(&mut walls, n);
        let mut starts = [self.start(Player::A), self.start(Player::B)];
        for player in 0..2 {
            let start = starts[player];
            if start.x >= n || start.y >= n {
                let vacant = Size::n_by_n(n)
                    .squares()
                    .filter(|square| !starts.contains(square));
                let nearest =
                    vacant.min_by_key(|square| (walls[square.index(n)], square.distance(start)));
                starts[player] = nearest.unwrap_or(start);
            }
        }
        with_starts(n, n, walls, starts)
    }

    /// This board, with the walls of `whole` beyond its edges: an edit that keeps what was cropped.
    pub(crate) fn laid_over(&self, whole: &Self) -> Result<Self, Cause> {
        let (width, height) = (
            self.width().max(whole.width()),
            self.height().max(whole.height()),
        );
        let mut walls = vec![false; width * height];
        whole.copy_walls(&mut walls, width);
        self.copy_walls(&mut walls, width);
        // A start that only the crop has moved goes back to where it was.
        let cropped = whole.resized(self.side())?;
        let start = |player| {
            let is_unmoved = self.start(player) == cropped.start(player);
            if is_unmoved {
                whole.start(player)
            } else {
                self.start(player)
            }
        };
        with_starts(width, height, walls, [start(Player::A), start(Player::B)])
    }

    fn copy_walls(&self, walls: &mut [bool], width: usize) {
        let shared = width.min(self.width());
        for (row, own) in walls
            .chunks_mut(width)
            .zip(self.walls().chunks(self.width()))
        {
            row[..shared].copy_from_slice(&own[..shared]);
        }
    }
}

fn with_starts(
    width: usize,
    height: usize,
    mut walls: Vec<bool>,
    [a, b]: [Square; 2],
) -> Result<Board, Cause> {
    (walls[a.index(width)], walls[b.index(width)]) = (false, false);
    Board::new(width, height, walls, a, b)
}

#[cfg(test)]
mod tests {
    use proptest::proptest;

    use super::*;
    use crate::chase::boards::samples::boards;
    use crate::seeded::cases;

    fn board(link: &str) -> Board {
        Board::from_link(link).unwrap()
    }

    fn draw(link: &str, tool: ChaseTool, from: (usize, usize), to: (usize, usize)) -> String {
        let [from, to] = [from, to].map(|(x, y)| Square::new(x, y));
        board(link)
            .edited(tool, Stroke { from, to })
            .unwrap()
            .to_link()
    }

    #[test]
    fn strokes_leave_no_gaps_and_spare_the_starts() {
        assert_eq!(
            draw("A..-...-..B", ChaseTool::Wall, (0, 2), (2, 0)),
            "AX.-.XX-..B"
        );
        assert_eq!(
            draw("AXX-XXX-XXB", ChaseTool::Erase, (2, 1), (0, 1)),
            "AXX-...-XXB"
        );
        assert_eq!(draw("AXB", ChaseTool::StartB, (1, 0), (1, 0)), "AB.");
        assert_eq!(draw("AXB", ChaseTool::StartA, (2, 0), (2, 0)), "AXB");
        assert_eq!(draw("A.B", ChaseTool::Wall, (1, 0), (9, 9)), "A.B");
    }

    #[test]
    fn a_cropped_start_moves_to_the_nearest_free_square() {
        assert_eq!(
            board("A...-X...-....-...B").resized(3).unwrap().to_link(),
            "X..-A..-..B"
        );
        assert_eq!(board("A.B-XX.-XX.").resized(2).unwrap().to_link(), "AB-XX");
        assert_eq!(
            board("AXB").resized(4).unwrap().to_link(),
            "....-....-....-AXB."
        );
    }

    #[test]
    fn drawing_on_a_cropped_board_keeps_what_was_cropped() {
        let whole = board("A..X-....-....-...B");
        let drawn = board("A..-.X.-..B").laid_over(&whole).unwrap();
        assert_eq!(drawn.to_link(), "A..X-....-.X..-...B");
    }

    proptest! {
        #![proptest_config(cases(500))]

        #[test]
        fn any_board_takes_any_size_and_any_edit(
            whole in boards(7), n in 2..9usize, x in 0..9usize, y in 0..9usize, tool in 0..4usize,
        ) {
            let tool = [ChaseTool::Wall, ChaseTool::Erase, ChaseTool::StartA, ChaseTool::StartB][tool];
            let stroke = Stroke { from: Square::new(0, 0), to: Square::new(x, y) };
            let drawn = whole.resized(n).unwrap().edited(tool, stroke).unwrap();
            assert_eq!(drawn.side(), n);
            assert_eq!(drawn.laid_over(&whole).unwrap().side(), n.max(whole.side()));
        }
    }
}
