//! A small tree: its branches, the product along each path, and the sum of the paths that count.

use super::sheet::{CellTerm, Part, Sheet, total};
use crate::markov::{Label, Model};
use crate::number::slip::Slip;
use crate::number::{Fraction, Ratio};

const MOST_LEAVES: usize = 12;
const DEEPEST: usize = 4;

pub(crate) struct Twig {
    pub(crate) state: usize,
    pub(crate) chance: Ratio,
    pub(crate) branches: Vec<Self>,
    /// At a leaf: 1 or 0 for an event, or the quantity; and whether the condition holds.
    pub(crate) score: Fraction,
    pub(crate) is_given: bool,
    /// The chance that a mistake would give it.
    pub(crate) slip: Option<(Slip, Ratio)>,
}

impl Twig {
    /// The branches from a state, for k steps or until they leave the set `going`. Steps that end
    /// alike share one.
    pub(crate) fn from(
        model: &dyn Model,
        start: usize,
        k: usize,
        (going, event): (Label, Label),
    ) -> Option<Vec<Self>> {
        let mut branches: Vec<Self> = Vec::new();
        if k == 0 || !model.has(going, start) {
            return Some(branches);
        }
        for (state, chance) in model.row(start) {
            match branches.iter_mut().find(|it| it.state == state) {
                Some(alike) => alike.chance.ways += chance.ways,
                None => branches.push(Self {
                    state,
                    chance,
                    branches: (k <= DEEPEST)
                        .then(|| Self::from(model, state, k - 1, (going, event)))??,
                    score: usize::from(model.has(event, state)).into(),
                    is_given: true,
                    slip: None,
                }),
            }
            (leaves(&branches) <= MOST_LEAVES).then_some(())?;
        }
        Some(branches)
    }

    /// Calls `visit` with each leaf, and the chances on the way to it.
    pub(super) fn each_leaf(fork: &[Self], path: &[Ratio], visit: &mut dyn FnMut(&Self, &[Ratio])) {
        for twig in fork {
            let path = [path, &[twig.chance]].concat();
            if twig.branches.is_empty() {
                visit(twig, &path);
            }
            Self::each_leaf(&twig.branches, &path, visit);
        }
    }
}

fn leaves(fork: &[Twig]) -> usize {
    fork.iter().map(|it| leaves(&it.branches).max(1)).sum()
}

impl Sheet {
    /// `whole` is 1 if the answer is a chance.
    pub(crate) fn tree(fork: &[Twig], in_decimals: bool, whole: Option<u32>) -> Option<Self> {
        (2..=MOST_LEAVES).contains(&leaves(fork)).then_some(())?;
        let (mut sheet, mut ends) = (Self::new(in_decimals), Vec::new());
        sheet.fork(fork, &[], &mut ends);
        let (mut counted, mut given) = (Vec::new(), Vec::new());
        for (row, (twig, path)) in ends.iter().enumerate() {
            let added = total(path.iter().map(|&it| &sheet.cells[it].exact));
            let at = sheet.cells.len();
            let cell = sheet.sum(Part::Path, twig.state, vec![CellTerm::of(path)], Some(1));
            cell.place = (path.len(), row, 1);
            cell.may_slip(Slip::Added, &added);
            given.extend(twig.is_given.then_some(at));
            if twig.is_given && twig.score != Fraction::ZERO {
                counted.push(CellTerm::of(&[at]).times(&twig.score));
            }
        }
        let over = if given.len() < ends.len() {
            given
        } else {
            Vec::new()
        };
        sheet.share(counted, over, whole)?;
        Some(sheet)
    }

    /// `path` has the cells on the way here. `ends` gets each leaf with its own.
    fn fork<'a>(
        &mut self,
        fork: &'a [Twig],
        path: &[usize],
        ends: &mut Vec<(&'a Twig, Vec<usize>)>,
    ) {
        let mut rest = vec![CellTerm::of(&[])];
        for (place, twig) in fork.iter().enumerate() {
            let (at, written) = (self.cells.len(), self.chance(twig.chance));
            let cell = match place > 0 && place + 1 == fork.len() {
                true => self.sum(Part::Branch, twig.state, rest.clone(), Some(1)),
                false => self.push(Part::Branch, twig.state, twig.chance.into(), Some(1)),
            };
            cell.sources.extend(path);
            cell.place = (path.len(), ends.len(), leaves(&twig.branches).max(1));
            cell.written = written;
            cell.may_slip(Slip::Complement, &(&Fraction::ONE - &cell.exact));
            if let Some((slip, chance)) = twig.slip {
                cell.may_slip(slip, &chance.into());
            }
            rest.push(CellTerm::of(&[at]).times(&Fraction::Whole(-1)));
            let path = [path, &[at]].concat();
            self.fork(&twig.branches, &path, ends);
            if twig.branches.is_empty() {
                ends.push((twig, path));
            }
        }
    }
}
