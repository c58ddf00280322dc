//! The right answer to one question, and what it makes of a student's.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::error::{Cause, Error, excerpt};
use crate::input::{Words, is_no_answer};
use crate::number::Answer;
use crate::number::guess::{GuessMark, GuessTarget};
use crate::number::slip::{Slip, Slips};

/// What a chase's answer may say where there is no winner, and beside the winner's letter.
const NO_PATH: &str =
    "none|no path|nobody|ninguem|sem caminho|nimeni|fara drum|khong ai|bi chan|khong co duong";
const WINS: &str = "player|wins|win|will|jogador|vence|ganha|jucatorul|castiga|thang";

#[derive(Clone, PartialEq, Deserialize, Tsify)]
pub(crate) struct Key {
    /// As `answer` prints it. A chase's is `A`, `B` or `none`.
    pub(super) printed: String,
    /// Missing for a chase's winner.
    #[serde(default)]
    pub(super) number: Option<GuessTarget>,
    #[serde(default)]
    pub(super) slips: Option<Slips>,
    /// The winner that the chase's shortcut gives.
    #[serde(default)]
    pub(super) shortcut: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Mark {
    Right,
    Wrong,
    /// Rounded too far to tell.
    Coarse,
    #[default]
    Blank,
    /// Something was written that cannot be read as an answer.
    Unread,
}

#[derive(Debug, Default, Serialize, Tsify)]
pub(crate) struct MarkedAnswer {
    /// Its place among the sheet's questions.
    pub(super) question: usize,
    pub(super) given: String,
    pub(super) mark: Mark,
    /// What a wrong answer comes to, so that `1/4` and `25%` are counted together.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) value: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) slip: Option<Slip>,
    /// The winner that it names, as `answer` would print that.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) winner: Option<&'static str>,
    /// Why it is unread, or cannot be the answer.
    #[tsify(type = "SolverError | undefined")]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) fault: Option<Box<Error>>,
    /// Whether its column is headed as one of percentages.
    #[serde(skip)]
    pub(super) is_in_percent: bool,
}

impl Key {
    pub(super) fn mark(&self, answer: &mut MarkedAnswer) {
        if is_no_answer(&answer.given) {
            return;
        }
        let marked = match self.number {
            Some(target) => self.mark_number(answer, target),
            None => self.mark_winner(answer),
        };
        answer.mark = marked.unwrap_or_else(|cause| {
            // 25 may be a percentage, and `2 1/4` the answer of student 2. But 3/2 is simply no chance.
            let is_unclear =
                answer.given.contains(' ') || answer.given.parse().is_ok_and(|it: f64| it <= 100.0);
            let is_wrong =
                matches!(cause, Cause::GuessTooLarge { max, .. } if max > 1 || !is_unclear);
            answer.fault = Some(Box::new(cause.into()));
            if is_wrong { Mark::Wrong } else { Mark::Unread }
        });
    }

    fn mark_number(&self, answer: &mut MarkedAnswer, target: GuessTarget) -> Result<Mark, Cause> {
        let mut read = Answer::read(&answer.given)?;
        // A spreadsheet holds 25% as 0.25, so what is near the truth as it stands is left so.
        let is_near = |it: &Answer| it.mark(target).is_ok_and(|it| it.mark != GuessMark::Wrong);
        if answer.is_in_percent && target.whole.is_some() && read.is_bare() && !is_near(&read) {
            answer.given.push('%');
            read = Answer::read(&answer.given)?;
        }
        let guess = read.mark(target)?;
        Ok(match guess.mark {
            GuessMark::Right => Mark::Right,
            _ if guess.is_coarse => Mark::Coarse,
            _ => {
                answer.value = Some(guess.value);
                answer.slip = self.slips.as_ref().and_then(|it| it.behind(&read, target));
                Mark::Wrong
            }
        })
    }

    fn mark_winner(&self, answer: &mut MarkedAnswer) -> Result<Mark, Cause> {
        let winner = winner_in(&answer.given).ok_or_else(|| Cause::NotAChoice {
            text: excerpt(&answer.given),
            choices: WINNERS.map(String::from).into(),
        })?;
        answer.winner = Some(WINNERS[winner]);
        if WINNERS[winner] == self.printed {
            return Ok(Mark::Right);
        }
        answer.value = Some(winner as f64 + 1.0);
        answer.slip = (self.shortcut.as_deref() == Some(WINNERS[winner])).then_some(Slip::Shortcut);
        Ok(Mark::Wrong)
    }
}

const WINNERS: [&str; 3] = ["A", "B", "none"];

/// The place among [`WINNERS`] of `A`, `b`, `B wins` or `no path`.
fn winner_in(text: &str) -> Option<usize> {
    let words = Words::of(&text[..text.floor_char_boundary(100)]);
    let letter = words.without(WINS);
    [letter.is("a"), letter.is("b"), words.is(NO_PATH)]
        .iter()
        .position(|&it| it)
}

pub(super) fn is_winner(text: &str) -> bool {
    winner_in(text).is_some()
}

/// A date counts, since it was a fraction before a spreadsheet changed it. A timestamp does not.
pub(super) fn is_number(text: &str) -> bool {
    match Answer::read(text) {
        Err(Cause::DateForAnswer { .. }) => !text.contains(':'),
        read => read.is_ok(),
    }
}
