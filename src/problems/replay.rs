//! A chase's best play, for programs.

use serde::Serialize;
use tsify::Tsify;

use super::links::{link_in, puzzle_of};
use super::puzzle::Puzzle;
use crate::board::Square;
use crate::chase::frame::{ChaseQuery, ChaseStory, ChaseTopic};
use crate::chase::{Board, ChaseSolver, Drawing};
use crate::error::Error;
use crate::input::link::choice;
use crate::player::Player;
use crate::work::finish;

/// A game in which both play their best.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[non_exhaustive]
pub struct Replay {
    /// The squares in a row.
    pub width: usize,
    /// The number of rows.
    pub height: usize,
    /// `None` where no path joins the starts.
    pub winner: Option<Player>,
    /// The starts, and then the board after each turn. A has the first.
    pub turns: Vec<Turn>,
}

/// Where the players stand, each as (x, y) from the bottom left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[non_exhaustive]
pub struct Turn {
    /// A's square.
    pub a: (usize, usize),
    /// B's square.
    pub b: (usize, usize),
}

/// The best play on a link's board, turn by turn.
///
/// ```
/// use boardwalk::{Player, replay};
///
/// // B lands on A in the middle, and so steps again.
/// let game = replay("#/chase?board=A.B")?;
/// assert_eq!(game.winner, Some(Player::B));
/// assert_eq!((game.turns[2].a, game.turns[2].b), ((1, 0), (0, 0)));
/// # Ok::<(), boardwalk::Error>(())
/// ```
///
/// # Errors
///
/// If the link is bad, or is not one of the chase.
pub fn replay(link: &str) -> Result<Replay, Error> {
    let link = link_in(link)?;
    choice(
        puzzle_of(&link).map_or(link.path, |it| it.name()),
        &[(Puzzle::Chase.name(), ())],
    )?;
    let query = ChaseQuery {
        board: Drawing::read(&link)?.board,
        topic: ChaseTopic::Replay,
    };
    let board = Board::from_link(&query.board)?;
    let solution = finish(|budget| ChaseSolver::default().frame(&query, budget))?.solution;

    let place = |Square { x, y }| (x, y);
    let mut now = [Player::A, Player::B].map(|it| place(board.start(it)));
    let mut turns = vec![Turn {
        a: now[0],
        b: now[1],
    }];
    if let Some(ChaseStory::Replay { line }) = solution.as_ref().map(|it| &it.story) {
        for (turn, &index) in line.squares.0[2..].iter().enumerate() {
            now[turn % 2] = place(Square::at(index as usize, board.width()));
            turns.push(Turn {
                a: now[0],
                b: now[1],
            });
        }
    }
    let winner = solution.map(|it| it.winner);
    Ok(Replay {
        width: board.width(),
        height: board.height(),
        winner,
        turns,
    })
}
