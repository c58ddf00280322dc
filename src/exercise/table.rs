//! The two-way table of two events, with its totals and the answer that is read from it.

use super::sheet::{CellTerm, Part, Sheet};
use super::tree::Twig;
use crate::number::Fraction;
use crate::number::slip::Slip;

/// Chances that are whole numbers of people in so many are counted so.
const CROWDS: [u64; 2] = [1000, 10_000];
/// A cell with more paths than this is counted, and has no sum.
const MOST_PATHS: usize = 4;

/// Its four cells go by rows: both events, the row's alone, the column's alone, and neither.
pub(crate) struct TwoWay {
    pub(crate) chances: [Fraction; 4],
    /// How many equally likely outcomes there are, if they are so.
    pub(crate) outcomes: Option<u64>,
    /// Whose leaves have the row's event for their condition. It is empty if it is too large.
    pub(crate) tree: Vec<Twig>,
    /// So many of the first cells make up the answer: of the first row, or else of the whole table.
    pub(crate) counted: usize,
    pub(crate) is_conditional: bool,
}

impl TwoWay {
    pub(crate) fn sheet(&self) -> Option<Sheet> {
        let counts = |all: u64| {
            self.chances
                .iter()
                .all(|it| (it * &Fraction::Whole(all as i64)).small().is_some())
        };
        let all = self
            .outcomes
            .into_iter()
            .chain(CROWDS)
            .find(|&it| it <= CROWDS[1] && counts(it))
            .unwrap_or(1);
        let (whole, all) = (Some(all as u32), Fraction::Whole(all as i64));
        let mut sheet = Sheet::new(false);
        for (at, chance) in self.chances.iter().enumerate() {
            let mut terms = Vec::new();
            Twig::each_leaf(&self.tree, &[], &mut |leaf, path| {
                if at == 2 * usize::from(!leaf.is_given) + usize::from(leaf.score == Fraction::ZERO)
                {
                    terms.push(sheet.term(path, &[]).times(&all));
                }
            });
            let cell = sheet.push(Part::Inner, at / 2 * 3 + at % 2, chance * &all, whole);
            cell.terms = if terms.len() <= MOST_PATHS {
                terms
            } else {
                Vec::new()
            };
            let [row, column] = [at ^ 1, at ^ 2].map(|other| chance + &self.chances[other]);
            cell.may_slip(Slip::Independent, &(&(&row * &column) * &all));
        }
        let each = |cells: &[usize]| cells.iter().map(|&it| CellTerm::of(&[it])).collect();
        for (place, cells) in [(2, [0, 1]), (5, [2, 3]), (6, [0, 2]), (7, [1, 3])] {
            sheet.sum(Part::Total, place, each(&cells), whole);
        }
        sheet.push(Part::Total, 8, all, whole).is_given = true;
        let over = if self.is_conditional { 4 } else { 8 };
        sheet.share(each(&[0, 1, 2][..self.counted]), vec![over], Some(1))?;
        Some(sheet)
    }
}
