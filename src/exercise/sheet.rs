//! Cells, and the sums that join them.

use num_integer::Integer;
use serde::Serialize;
use tsify::Tsify;

use crate::error::Error;
use crate::number::slip::{Slip, Slips};
use crate::number::{Fraction, Quotient, Ratio};

/// A number that takes more characters than this is shown rounded, to four digits.
const LONGEST: usize = 9;
const MOST_BARS: usize = 101;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Part {
    Before,
    Now,
    Branch,
    /// The product along a tree's branches, to a leaf.
    Path,
    /// One of a two-way table's four.
    Inner,
    Total,
    Answer,
    /// A column to sketch.
    Bar,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum CellMark {
    Right,
    /// Right, given the student's own mistake in a cell that it comes from.
    Carried,
    Close,
    Wrong,
}

/// The product of some numbers and some cells.
#[derive(Clone, Debug, Serialize, Tsify)]
pub(crate) struct CellTerm {
    factors: Vec<String>,
    pub(super) cells: Vec<usize>,
    #[serde(skip)]
    pub(super) weight: Fraction,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ExerciseCell {
    pub(super) part: Part,
    /// What it is about, as the tab numbers that. In a table, its place by rows.
    pub(super) state: usize,
    /// In a tree: its depth, its first leaf, and how many leaves it has.
    pub(super) place: (usize, usize, usize),
    pub(super) is_given: bool,
    #[serde(skip)]
    pub(super) exact: Fraction,
    pub(super) value: f64,
    pub(super) written: String,
    /// 1 for a chance, or the number that it is a count out of.
    pub(super) whole: Option<u32>,
    /// It is the sum of these, divided by the sum of the cells in `over` if there are any.
    pub(super) terms: Vec<CellTerm>,
    pub(super) over: Vec<usize>,
    /// The cells that a hint lights.
    pub(super) sources: Vec<usize>,
    #[serde(skip)]
    pub(super) slips: Slips,
    pub(super) mark: Option<CellMark>,
    pub(super) slip: Option<Slip>,
    /// Why what was typed cannot be read.
    pub(super) fault: Option<Error>,
}

/// A cell comes after all that its sum uses.
#[derive(Default)]
pub(crate) struct Sheet {
    pub(super) cells: Vec<ExerciseCell>,
    /// The names of the states, where the page does not have them.
    pub(crate) names: Vec<String>,
    in_decimals: bool,
}

impl From<Ratio> for Fraction {
    fn from(Ratio { ways, out_of }: Ratio) -> Self {
        Quotient::new(ways, out_of).into()
    }
}

pub(super) fn total<'a>(all: impl IntoIterator<Item = &'a Fraction>) -> Fraction {
    all.into_iter().fold(Fraction::ZERO, |sum, it| &sum + it)
}

impl CellTerm {
    pub(super) fn of(cells: &[usize]) -> Self {
        let (factors, cells, weight) = (Vec::new(), cells.to_vec(), Fraction::ONE);
        Self {
            factors,
            cells,
            weight,
        }
    }

    fn with(mut self, factor: &Fraction, written: String) -> Self {
        if *factor != Fraction::ONE {
            self.weight = &self.weight * factor;
            self.factors.push(written);
        }
        self
    }

    pub(super) fn times(self, factor: &Fraction) -> Self {
        self.with(factor, factor.written())
    }
}

impl ExerciseCell {
    pub(super) fn may_slip(&mut self, slip: Slip, to: &Fraction) {
        self.slips.answers.push((slip, to.to_f64().into()));
    }
}

impl Sheet {
    pub(super) fn new(in_decimals: bool) -> Self {
        Self {
            in_decimals,
            ..Self::default()
        }
    }

    /// A distribution to sketch, unless it has too many columns or only one.
    pub(crate) fn bars(chances: &[f64]) -> Option<Self> {
        let mut sheet = Self::default();
        for (state, &chance) in chances.iter().enumerate().take(MOST_BARS) {
            sheet.push(Part::Bar, state, Fraction::ZERO, Some(1)).value = chance;
        }
        ((2..=MOST_BARS).contains(&chances.len()) && chances.iter().any(|&it| it > 0.0))
            .then_some(sheet)
    }

    /// The product of some chances, written as the rules give them, and some cells.
    pub(super) fn term(&self, chances: &[Ratio], cells: &[usize]) -> CellTerm {
        chances.iter().fold(CellTerm::of(cells), |term, &it| {
            term.with(&it.into(), self.chance(it))
        })
    }

    pub(super) fn chance(&self, chance: Ratio) -> String {
        match self.in_decimals || chance.ways.is_multiple_of(chance.out_of) {
            true => Fraction::from(chance).written(),
            false => format!("{}/{}", chance.ways, chance.out_of),
        }
    }

    pub(super) fn push(
        &mut self,
        part: Part,
        state: usize,
        exact: Fraction,
        whole: Option<u32>,
    ) -> &mut ExerciseCell {
        let value = exact.to_f64();
        let written = if self.in_decimals {
            exact.written()
        } else {
            exact.to_string()
        };
        let written = match written.len() <= LONGEST {
            true => written,
            false => format!("{value:.3e}").parse().unwrap_or(value).to_string(),
        };
        self.cells.push_mut(ExerciseCell {
            part,
            state,
            exact,
            value,
            written,
            whole,
            place: (0, 0, 1),
            is_given: false,
            terms: Vec::new(),
            over: Vec::new(),
            sources: Vec::new(),
            slips: Slips::default(),
            mark: None,
            slip: None,
            fault: None,
        })
    }

    /// Rewrites these cells' fractions so that they are easy to add, unless that makes them long.
    pub(super) fn on_one_denominator(&mut self, part: Part) -> Option<()> {
        let cells = Vec::from_iter(
            self.cells
                .iter_mut()
                .filter(|it| it.part == part && it.written.contains('/')),
        );
        let mut common: u64 = 1;
        for cell in &cells {
            common = common.lcm(&cell.written.split_once('/')?.1.parse().ok()?);
            (common < 1000).then_some(())?;
        }
        for cell in cells {
            cell.written = format!("{}/{common}", &cell.exact * &Fraction::Whole(common as i64));
        }
        Some(())
    }

    /// Adds a cell that is the sum of these terms.
    pub(super) fn sum(
        &mut self,
        part: Part,
        state: usize,
        terms: Vec<CellTerm>,
        whole: Option<u32>,
    ) -> &mut ExerciseCell {
        let product = |term: &CellTerm| {
            term.cells.iter().fold(term.weight.clone(), |product, &it| {
                &product * &self.cells[it].exact
            })
        };
        let exact = total(&Vec::from_iter(terms.iter().map(product)));
        let cell = self.push(part, state, exact, whole);
        cell.sources = terms.iter().flat_map(|it| it.cells.clone()).collect();
        cell.terms = terms;
        cell
    }

    /// Adds the answer, as a sum over the total of other cells. There is none where that total is 0.
    pub(super) fn share(
        &mut self,
        terms: Vec<CellTerm>,
        over: Vec<usize>,
        whole: Option<u32>,
    ) -> Option<()> {
        let divisor = total(over.iter().map(|&it| &self.cells[it].exact));
        self.sum(Part::Answer, 0, terms, whole);
        if over.is_empty() {
            return Some(());
        }
        let sum = self.cells.pop()?;
        let cell = self.push(Part::Answer, 0, sum.exact.over(&divisor)?, whole);
        cell.may_slip(Slip::Undivided, &sum.exact);
        (cell.sources, cell.terms, cell.over) =
            ([sum.sources, over.clone()].concat(), sum.terms, over);
        Some(())
    }
}
