//! Tells a class's answers from a file of problems.

use serde::Serialize;
use tsify::Tsify;

use super::key::{is_number, is_winner};
use crate::input::{Columns, Field, Role, Row, Sheet, Text};
use crate::number::whole;
use crate::problems::puzzle::Puzzle;

/// Nothing unless a text is meant as a class's answers. `is_problems` says whether it also reads as problems.
pub(crate) fn sheet_kind(utf8: &[u8], is_problems: bool) -> Option<SheetKind> {
    const TOP_BYTES: usize = 1 << 16;
    let text = str::from_utf8(utf8).ok()?;
    let text = Text::as_written(&utf8[..text.floor_char_boundary(TOP_BYTES)]).ok()?;
    let is_answer = |it: &str| is_number(it) || is_winner(it);
    let sheet = Sheet::read(&text, &is_answer).ok()?;
    let columns = Columns::of(&sheet, &is_answer);
    let answers = columns.with(Role::Answer).next()?;
    // A list of bare whole numbers is a faulty file of problems.
    let is_a_students = |row: &&Row| {
        let (name, answer) = (
            columns.student(&Vec::from_iter(row.cells())),
            row.cell(answers),
        );
        let is_named = name.contains(char::is_alphabetic)
            && Field::named(&name).is_none()
            && !name.contains('=');
        is_answer(answer)
            && (is_named || name.is_empty() && whole::read(answer).is_err() && is_number(answer))
    };
    let students = sheet.rows.iter().filter(is_a_students).count();
    let is_likely = !is_problems && students > 1 && 2 * students > sheet.rows.len();
    let fields = Vec::from_iter(
        columns
            .with(Role::Problem)
            .filter_map(|at| Field::named(&sheet.headings[at])),
    );
    let has_start = fields
        .iter()
        .any(|it| ![Field::Size, Field::Steps].contains(it));
    let own = (!fields.is_empty()).then_some(if has_start {
        Puzzle::Knight
    } else {
        Puzzle::Robots
    });
    let is_named =
        columns.names_answers() && (own.is_some() || !is_problems || sheet.titles.is_empty());
    (is_named || is_likely).then_some(SheetKind { own })
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub(crate) struct SheetKind {
    /// The puzzle of its rows' own problems, if they have any.
    #[tsify(type = "PuzzleId | undefined")]
    pub(crate) own: Option<Puzzle>,
}
