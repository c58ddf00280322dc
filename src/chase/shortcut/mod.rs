//! The forum's shortcut. It is wrong, and never decides a verdict: it is here to be taught.
//!
//! B always replies with the shortest-path step that brings it closest to A, so only A's steps are
//! searched. The memo is keyed on A's square alone or, once mended, on both squares.

pub(crate) mod survey;

use std::collections::HashSet;

use serde::Serialize;
use tsify::Tsify;

use crate::board::Square;
use crate::chase::boards::Board;
use crate::chase::rules::Direction;
use crate::chase::solver::strategy::{Paths, Race, Strategy};
use crate::player::Player;
use crate::work::{Budget, Progress, at_once};

const STEP_COST: u64 = 100;

/// Why the shortcut's verdict is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(crate) enum ChaseFault {
    /// On this turn B's closest step loses, and another would have won.
    Reply { turn: usize },
    /// After this turn, A is on `square`. The memo says that B wins from there, but it was written
    /// when B stood on `remembered`.
    Memo {
        turn: usize,
        square: Square,
        remembered: Square,
    },
}

/// The positions already searched. An escape for A ends the search, so all are wins for B.
enum Memo {
    /// For each of A's squares, where B stood when it was searched.
    OnA(Vec<Option<u32>>),
    OnBoth(HashSet<[u32; 2]>),
}

impl Memo {
    /// Notes the position, and tells whether it seemed new.
    fn insert(&mut self, pieces: [u32; 2]) -> bool {
        match self {
            Self::OnA(memo) => {
                let entry = &mut memo[pieces[0] as usize];
                let is_new = entry.is_none();
                entry.get_or_insert(pieces[1]);
                is_new
            }
            Self::OnBoth(memo) => memo.insert(pieces),
        }
    }
}

/// A position on the search's path, with A to move. It is small, since a maze stacks up many.
struct Branch {
    pieces: [u32; 2],
    tried: u8,
}

/// A depth-first search for a line in which A gets past B.
pub(crate) struct Shortcut {
    width: usize,
    memo: Memo,
    path: Vec<Branch>,
    searched: u64,
    verdict: Option<Player>,
}

impl Shortcut {
    pub(crate) fn new(board: &Board, paths: &Paths, is_mended: bool) -> Self {
        let width = board.width();
        let memo = if is_mended {
            Memo::OnBoth(HashSet::new())
        } else {
            Memo::OnA(vec![None; board.walls().len()])
        };
        let path = vec![Branch {
            pieces: indexes(paths.opening, width),
            tried: 0,
        }];
        let verdict = (!paths.is_even()).then_some(Player::A);
        Self {
            width,
            memo,
            path,
            searched: 0,
            verdict,
        }
    }

    pub(crate) fn advance(&mut self, paths: &Paths, budget: &mut Budget) -> Progress<Player> {
        loop {
            if let Some(verdict) = self.verdict {
                return Ok(verdict);
            }
            // The size of the search is not known in advance, so its progress never reaches 1.
            budget.spend(STEP_COST, self.searched, self.searched + 500_000)?;
            self.searched += 1;
            self.verdict = self.try_next_step(paths);
        }
    }

    fn try_next_step(&mut self, paths: &Paths) -> Option<Player> {
        let Some(depth) = self.path.len().checked_sub(1) else {
            return Some(Player::B);
        };
        let race = self.race(paths, depth);
        let Some((_, moved)) = paths.steps(race).nth(self.path[depth].tried.into()) else {
            self.path.pop();
            return None;
        };
        self.path[depth].tried += 1;
        let pieces = indexes(closest_reply(paths, moved).1, self.width);
        if depth + 1 == paths.halfway() {
            return (pieces[0] != pieces[1]).then_some(Player::A);
        }
        if self.memo.insert(pieces) {
            self.path.push(Branch { pieces, tried: 0 });
        }
        None
    }

    fn race(&self, paths: &Paths, depth: usize) -> Race {
        let pieces = self.path[depth].pieces;
        paths.race_after(
            depth,
            pieces.map(|index| Square::at(index as usize, self.width)),
        )
    }

    /// If the finished search was wrong: the steps that fool it, and its fault.
    pub(crate) fn fooling_line(&self, strategy: &Strategy) -> Option<(Vec<Direction>, ChaseFault)> {
        match (self.verdict?, strategy.winner(), &self.memo) {
            (Player::A, Player::B, _) => self.escape(strategy),
            (Player::B, Player::A, Memo::OnA(memo)) => self.missed_win(strategy, memo),
            _ => None,
        }
    }

    /// The escape that the search found. B should win, so one of its replies must be a mistake.
    fn escape(&self, strategy: &Strategy) -> Option<(Vec<Direction>, ChaseFault)> {
        let paths = &strategy.paths;
        let (mut steps, mut fault) = (Vec::new(), None);
        for (depth, branch) in self.path.iter().enumerate() {
            let (step, moved) = paths
                .steps(self.race(paths, depth))
                .nth(usize::from(branch.tried) - 1)?;
            let (reply, race) = closest_reply(paths, moved);
            steps.extend([step, reply]);
            if fault.is_none() && strategy.winner_from(race) == Player::A {
                fault = Some(ChaseFault::Reply { turn: steps.len() });
            }
        }
        Some((steps, fault?))
    }

    /// A's winning line against the closest replies, as far as the square where the memo cut it off.
    fn missed_win(
        &self,
        strategy: &Strategy,
        memo: &[Option<u32>],
    ) -> Option<(Vec<Direction>, ChaseFault)> {
        let paths = &strategy.paths;
        let (mut steps, mut race) = (Vec::new(), paths.opening);
        loop {
            let wins = |&(_, next): &_| strategy.winner_from(next) == Player::A;
            let (step, moved) = paths.steps(race).find(wins)?;
            let (reply, next) = closest_reply(paths, moved);
            steps.extend([step, reply]);
            race = next;
            let [square, b] = race.position().pieces;
            let remembered = Square::at(memo[square.index(self.width)]? as usize, self.width);
            if remembered != b {
                let turn = steps.len();
                return Some((
                    steps,
                    ChaseFault::Memo {
                        turn,
                        square,
                        remembered,
                    },
                ));
            }
        }
    }
}

fn closest_reply(paths: &Paths, race: Race) -> (Direction, Race) {
    let closest = paths.steps(race).min_by_key(|(_, next)| next.gap());
    closest.expect("B has a step until halfway")
}

fn indexes(race: Race, width: usize) -> [u32; 2] {
    race.position()
        .pieces
        .map(|square| square.index(width) as u32)
}

/// Runs the shortcut in one go: its verdict, and its fault if that is wrong.
pub(crate) fn judge(
    board: &Board,
    strategy: &Strategy,
    is_mended: bool,
) -> (Player, Option<ChaseFault>) {
    let mut shortcut = Shortcut::new(board, &strategy.paths, is_mended);
    let verdict = at_once(|budget| shortcut.advance(&strategy.paths, budget));
    (
        verdict,
        shortcut.fooling_line(strategy).map(|(_, fault)| fault),
    )
}

#[cfg(test)]
mod tests {
    use proptest::{prop_oneof, proptest};

    use super::*;
    use crate::board::Size;
    use crate::chase::boards::samples::{boards, corner_boards, known};
    use crate::seeded::cases;

    #[test]
    fn six_known_boards_fool_it() {
        let mut fooled = Vec::new();
        for known in known() {
            let Some(strategy) = Strategy::of(&known.board) else {
                continue;
            };
            let (verdict, fault) = judge(&known.board, &strategy, false);
            let should_fail = known.name.contains("the shortcut says");
            assert_eq!(Some(verdict) != known.winner, should_fail, "{}", known.name);
            let (mended, _) = judge(&known.board, &strategy, true);
            let is_stale = known.name.starts_with("stale memo");
            assert_eq!(mended != verdict, is_stale, "{}", known.name);
            assert_eq!(matches!(fault, Some(ChaseFault::Memo { .. })), is_stale);
            fooled.extend(fault);
        }
        assert_eq!(fooled.len(), 6);
    }

    #[test]
    fn it_is_right_on_an_open_board_wherever_the_starts_are() {
        for a in Size::n_by_n(7).squares() {
            for b in Size::n_by_n(7).squares().filter(|&b| b != a) {
                let board = Board::new(7, 7, vec![false; 49], a, b).unwrap();
                let winner = [Player::B, Player::A][(a.x + a.y + b.x + b.y) % 2];
                assert_eq!(
                    judge(&board, &Strategy::of(&board).unwrap(), false),
                    (winner, None)
                );
            }
        }
    }

    /// The post's method as it is written, with recursion and no memo.
    fn a_escapes(paths: &Paths, race: Race) -> bool {
        let [a, b] = race.spots;
        if a.depth == paths.halfway() {
            return a != b;
        }
        paths
            .steps(race)
            .any(|(_, moved)| a_escapes(paths, closest_reply(paths, moved).1))
    }

    proptest! {
        #![proptest_config(cases(2_000))]

        #[test]
        fn each_wrong_verdict_has_its_fault(board in prop_oneof![boards(10), corner_boards(10)]) {
            let Some(strategy) = Strategy::of(&board) else { return Ok(()) };
            for is_mended in [false, true] {
                let (verdict, fault) = judge(&board, &strategy, is_mended);
                assert_eq!(fault.is_some(), verdict != strategy.winner(), "\n{board}");
                if is_mended && strategy.paths.is_even() {
                    let escapes = a_escapes(&strategy.paths, strategy.paths.opening);
                    assert_eq!(verdict == Player::A, escapes, "\n{board}");
                }
            }
        }
    }
}
