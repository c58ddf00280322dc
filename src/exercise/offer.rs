//! Which of a problem's exercises is set, and what the page gets of it.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::sheet::{ExerciseCell, Part, Sheet};
use crate::number::slip::Slips;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Form {
    Table,
    Step,
    Tree,
    Sketch,
}

/// What the cells of a step are.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Showing {
    /// The answer from each state.
    EachStart,
    /// The chance of being in each, or the number of walkers expected there.
    Position,
    /// The chance that no walker is in it.
    Empty,
}

#[derive(Clone, Deserialize, Tsify)]
pub(crate) struct Wanted {
    pub(crate) form: Form,
    pub(crate) showing: Showing,
    /// By cell. In a sketch, the heights, from 0 to 100.
    pub(crate) typed: Vec<String>,
}

#[derive(Serialize, Tsify)]
pub(crate) struct Exercise {
    /// Those that the problem is small enough for.
    pub(super) forms: Vec<Form>,
    /// The one that was wanted, or else the first. There is none if the problem is too large for all.
    pub(super) form: Option<Form>,
    showing: Showing,
    pub(super) cells: Vec<ExerciseCell>,
    names: Vec<String>,
    /// Of a sketch with the truth.
    pub(super) overlap: Option<f64>,
}

impl Exercise {
    /// `slips` are those of the problem's own answer.
    pub(crate) fn new(
        sheets: Vec<(Form, Option<Sheet>)>,
        showing: Showing,
        wanted: &Wanted,
        slips: Slips,
    ) -> Self {
        let mut sheets = Vec::from_iter(
            sheets
                .into_iter()
                .filter_map(|(form, it)| Some((form, it?))),
        );
        let forms = Vec::from_iter(sheets.iter().map(|it| it.0));
        let at = forms.iter().position(|&it| it == wanted.form).unwrap_or(0);
        let form = forms.get(at).copied();
        let mut sheet = form.map_or_else(Sheet::default, |_| sheets.swap_remove(at).1);
        if let Some(answer) = sheet.cells.last_mut().filter(|it| it.part == Part::Answer) {
            answer.slips.answers.extend(slips.answers);
        }
        let overlap = match form {
            Some(Form::Sketch) => sheet.overlap(&wanted.typed),
            _ => {
                sheet.mark(&wanted.typed);
                None
            }
        };
        Self {
            forms,
            form,
            showing,
            cells: sheet.cells,
            names: sheet.names,
            overlap,
        }
    }
}
