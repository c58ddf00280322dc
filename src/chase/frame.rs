//! The page's questions about one board, and the work on it that they share.
//!
//! An answer covers every turn, so the page asks once a board. Answers can be large, and are handed
//! over rather than kept.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::boards::Board;
use super::game::chance::{ChaseChance, RandomPlay};
use super::game::line::ChaseLine;
use super::game::play::{ChaseGame, Referee};
use super::game::replay::Replay;
use super::shortcut::survey::{ChaseSurvey, ChaseSurveyQuery, Surveyor};
use super::shortcut::{ChaseFault, Shortcut};
use super::solver::search::Search;
use super::solver::strategy::{Paths, Strategy};
use super::solver::table::Table;
use crate::buffer::Bytes;
use crate::error::{Cause, Quantity};
use crate::player::Player;
use crate::work::{Budget, Latest, Progress};

/// What to show of a board, beside its verdict.
#[derive(Clone, Debug, PartialEq, Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(crate) enum ChaseTopic {
    Replay,
    Play {
        moves: String,
        computer: Option<Player>,
    },
    Chance,
    Shortcut {
        mended: bool,
    },
}

#[derive(Deserialize, Tsify)]
pub(crate) struct ChaseQuery {
    /// In link form.
    pub(crate) board: String,
    pub(crate) topic: ChaseTopic,
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(crate) enum ChaseStory {
    Replay {
        line: ChaseLine,
    },
    Play(ChaseGame),
    Chance(ChaseChance),
    /// The line that fools the shortcut if it is wrong, and otherwise best play.
    Shortcut {
        says: Player,
        fault: Option<ChaseFault>,
        line: ChaseLine,
    },
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ChaseSolution {
    pub(crate) winner: Player,
    distance: usize,

    /// For each square: 2 in the halfway layer, 1 elsewhere on a shortest path, and otherwise 0.
    regions: Bytes,
    pub(crate) story: ChaseStory,
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
pub(crate) struct ChaseFrame {
    /// Absent if no path joins the starts.
    pub(crate) solution: Option<ChaseSolution>,
}

pub(crate) struct Analysis {
    link: String,
    board: Board,
    /// Dropped once it has found the strategy, or that there is none.
    search: Option<Box<Search>>,
    strategy: Option<Strategy>,
    table: Option<Table>,
    task: Option<(ChaseTopic, Task)>,
}

/// The unfinished part of one topic.
#[derive(Default)]
struct Task {
    replay: Option<Replay>,
    random_play: Option<RandomPlay>,
    shortcut: Option<Shortcut>,
    fault: Option<ChaseFault>,
}

/// What is remembered between queries about chases.
#[derive(Default)]
pub(crate) struct ChaseSolver {
    analysis: Option<Analysis>,
    surveyor: Latest<ChaseSurveyQuery, Surveyor>,
}

impl ChaseSolver {
    pub(crate) fn survey(
        &mut self,
        query: &ChaseSurveyQuery,
        budget: &mut Budget,
    ) -> Progress<ChaseSurvey> {
        self.surveyor
            .get(*query, || Surveyor::new(*query))
            .advance(budget)
    }

    pub(crate) fn frame(
        &mut self,
        query: &ChaseQuery,
        budget: &mut Budget,
    ) -> Progress<ChaseFrame> {
        // The old analysis goes first, so that two are never in memory together.
        let analysis = match self
            .analysis
            .take()
            .filter(|analysis| analysis.link == query.board)
        {
            Some(analysis) => analysis,
            None => Analysis::new(&query.board)?,
        };
        let solution = self.analysis.insert(analysis).solve(&query.topic, budget)?;
        Ok(ChaseFrame { solution })
    }
}

impl ChaseTopic {
    fn check(&self, board: &Board) -> Result<usize, Cause> {
        let limit = match self {
            Self::Play { .. } => Quantity::PlaySide,
            Self::Shortcut { mended: true } => Quantity::MendedSide,
            _ => Quantity::ChaseSide,
        };
        limit.check(board.side())
    }
}

impl Analysis {
    fn new(link: &str) -> Result<Self, Cause> {
        let board = Board::from_link(link)?;
        let search = Some(Box::new(Search::new(&board)));
        Ok(Self {
            link: link.into(),
            board,
            search,
            strategy: None,
            table: None,
            task: None,
        })
    }

    fn solve(
        &mut self,
        topic: &ChaseTopic,
        budget: &mut Budget,
    ) -> Progress<Option<ChaseSolution>> {
        let board = &self.board;
        topic.check(board)?;
        if let Some(search) = &mut self.search {
            self.strategy = search.advance(budget)?;
            self.search = None;
        }
        let Some(strategy) = &self.strategy else {
            return Ok(None);
        };
        self.task.take_if(|(old, _)| old != topic);
        let (_, task) = self
            .task
            .get_or_insert_with(|| (topic.clone(), Task::default()));
        let story = match topic {
            ChaseTopic::Replay => ChaseStory::Replay {
                line: task.replay(board, strategy, budget)?,
            },
            ChaseTopic::Play { moves, computer }
                if moves.is_empty() && *computer != Some(Player::A) =>
            {
                ChaseStory::Play(ChaseGame::unplayed(board, strategy))
            }
            ChaseTopic::Play { moves, computer } => {
                let table = self.table.get_or_insert_with(|| Table::new(board));
                table.advance(board, budget)?;
                ChaseStory::Play(Referee::new(board, table).play(moves, *computer)?)
            }
            ChaseTopic::Chance => {
                ChaseStory::Chance(task.chance(board, &strategy.paths, budget)?)
            }
            ChaseTopic::Shortcut { mended } => task.shortcut(board, strategy, *mended, budget)?,
        };
        self.task = None;
        Ok(Some(ChaseSolution {
            winner: strategy.winner(),
            distance: strategy.paths.distance(),

            regions: Bytes(strategy.paths.regions()),
            story,
        }))
    }
}

impl Task {
    fn replay(
        &mut self,
        board: &Board,
        strategy: &Strategy,
        budget: &mut Budget,
    ) -> Progress<ChaseLine> {
        let replay = self
            .replay
            .get_or_insert_with(|| Replay::new(board, strategy, Vec::new()));
        replay.advance(board, strategy, budget)
    }

    fn chance(
        &mut self,
        board: &Board,
        paths: &Paths,
        budget: &mut Budget,
    ) -> Progress<ChaseChance> {
        let random_play = self
            .random_play
            .get_or_insert_with(|| RandomPlay::new(board, paths));
        random_play.advance(board, paths, budget)
    }

    fn shortcut(
        &mut self,
        board: &Board,
        strategy: &Strategy,
        is_mended: bool,
        budget: &mut Budget,
    ) -> Progress<ChaseStory> {
        let paths = &strategy.paths;
        if self.replay.is_none() {
            let shortcut = self
                .shortcut
                .get_or_insert_with(|| Shortcut::new(board, paths, is_mended));
            shortcut.advance(paths, budget)?;
            let (opening, fault) = shortcut.fooling_line(strategy).unzip();
            (self.shortcut, self.fault) = (None, fault);
            self.replay = Some(Replay::new(board, strategy, opening.unwrap_or_default()));
        }
        let winner = strategy.winner();
        Ok(ChaseStory::Shortcut {
            line: self.replay(board, strategy, budget)?,
            says: if self.fault.is_some() {
                winner.other()
            } else {
                winner
            },
            fault: self.fault,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chase::boards::samples::known;
    use crate::error::Error;
    use crate::work::{finish, finish_in_slices};

    fn solve(query: &ChaseQuery) -> Result<ChaseFrame, Error> {
        finish(|budget| ChaseSolver::default().frame(query, budget))
    }

    fn topics() -> [ChaseTopic; 5] {
        [
            ChaseTopic::Replay,
            ChaseTopic::Play {
                moves: String::new(),
                computer: Some(Player::A),
            },
            ChaseTopic::Chance,
            ChaseTopic::Shortcut { mended: false },
            ChaseTopic::Shortcut { mended: true },
        ]
    }

    #[test]
    fn slices_and_interruptions_change_no_answer() {
        let mut solver = ChaseSolver::default();
        for known in known() {
            let queries = topics().map(|topic| ChaseQuery {
                board: known.board.to_link(),
                topic,
            });
            for (query, abandoned) in queries.iter().zip(queries.iter().cycle().skip(4)) {
                _ = solver.frame(abandoned, &mut Budget::new(300));
                let frame = finish_in_slices(|budget| solver.frame(query, budget));
                assert_eq!(frame, solve(query).unwrap());
                assert_eq!(frame.solution.map(|solution| solution.winner), known.winner);
            }
        }
    }

    #[test]
    fn a_replay_has_no_mistake_and_a_fooling_line_shows_its_wrong_step() {
        for known in known() {
            for topic in topics() {
                let query = ChaseQuery {
                    board: known.board.to_link(),
                    topic,
                };
                let Some(solution) = solve(&query).unwrap().solution else {
                    continue;
                };
                match solution.story {
                    ChaseStory::Replay { line } => assert_eq!(line.mistakes, [0; 0]),
                    ChaseStory::Shortcut {
                        fault: Some(ChaseFault::Reply { turn }),
                        line,
                        says,
                    } => {
                        assert_eq!((line.mistakes[0], says), (turn, Player::A));
                    }
                    _ => {}
                }
            }
        }
    }

    #[test]
    fn the_regions_are_the_shortest_paths_and_the_halfway_layer() {
        let query = ChaseQuery {
            board: "A..X-.X..-..B.".into(),
            topic: ChaseTopic::Replay,
        };
        let solution = solve(&query).unwrap().solution.unwrap();
        assert_eq!(solution.regions.0, [2, 1, 1, 0, 1, 0, 1, 0, 1, 1, 2, 0]);
    }

    #[test]
    fn play_and_the_mended_memo_have_limits() {
        let board = Board::random(129, 1).unwrap().to_link();
        let refused = topics().map(|topic| {
            solve(&ChaseQuery {
                board: board.clone(),
                topic,
            })
            .is_err()
        });
        assert_eq!(refused, [false, true, false, false, true]);
    }
}
