//! How often the shortcut is wrong on random boards.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{ChaseFault, judge};
use crate::chase::boards::Board;
use crate::chase::solver::strategy::Strategy;
use crate::experiment::Dice;
use crate::work::{Budget, Progress};

const BOARDS: u32 = 2_000;
const SIDE: usize = 12;
const WALL_PERCENT: usize = 20;
const BOARD_COST: u64 = 20_000;

/// Tries the shortcut on many connected boards, crossed from corner to corner.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Tsify)]
pub(crate) struct ChaseSurveyQuery {
    pub(crate) seed: u32,
    pub(crate) mended: bool,
}

/// The boards that fooled the shortcut through one of its faults.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
pub(crate) struct ChaseFailures {
    count: u32,
    /// The first of them, in link form.
    example: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ChaseSurvey {
    boards: u32,
    side: usize,
    wall_percent: usize,
    reply: ChaseFailures,
    memo: ChaseFailures,
}

pub(crate) struct Surveyor {
    query: ChaseSurveyQuery,
    dice: Dice,
    survey: ChaseSurvey,
}

impl Surveyor {
    pub(crate) fn new(query: ChaseSurveyQuery) -> Self {
        let survey = ChaseSurvey {
            side: SIDE,
            wall_percent: WALL_PERCENT,
            ..Default::default()
        };
        Self {
            query,
            dice: Dice::of_board(query.seed),
            survey,
        }
    }

    pub(crate) fn advance(&mut self, budget: &mut Budget) -> Progress<ChaseSurvey> {
        while self.survey.boards < BOARDS {
            budget.spend(BOARD_COST, self.survey.boards.into(), BOARDS.into())?;
            let board = Board::scattered(SIDE, WALL_PERCENT, &mut self.dice)?;
            let Some(strategy) = Strategy::of(&board) else {
                continue;
            };
            self.survey.boards += 1;
            let failures = match judge(&board, &strategy, self.query.mended).1 {
                Some(ChaseFault::Reply { .. }) => &mut self.survey.reply,
                Some(ChaseFault::Memo { .. }) => &mut self.survey.memo,
                None => continue,
            };
            failures.count += 1;
            failures.example.get_or_insert_with(|| board.to_link());
        }
        Ok(self.survey.clone())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chase::ChaseSolver;

    fn survey(mended: bool) -> ChaseSurvey {
        let query = ChaseSurveyQuery { seed: 1, mended };
        crate::work::at_once(|budget| ChaseSolver::default().survey(&query, budget))
    }

    #[test]
    fn about_one_board_in_eleven_fools_the_shortcut() {
        let ChaseSurvey { reply, memo, .. } = survey(false);
        // The known rate is 8 to 10%, and 2,000 boards measure it to about 1.3 points.
        assert!((134..=226).contains(&(reply.count + memo.count)));
        assert!(reply.example.is_some() && memo.example.is_some());
    }

    #[test]
    fn mending_the_memo_leaves_the_other_fault() {
        let ChaseSurvey { reply, memo, .. } = survey(true);
        assert_eq!(memo, ChaseFailures::default());
        assert!(reply.count >= survey(false).reply.count);
    }
}
