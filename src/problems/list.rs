//! The problems of a text. A class's file repeats a few problems many times, so each is held once.

use foldhash::fast::FixedState;
use indexmap::IndexSet;

use super::problem::Problem;

#[derive(Default)]
pub(super) struct ProblemList {
    /// In the order that they first appear.
    pub(super) distinct: IndexSet<Problem, FixedState>,
    /// For each problem of the text: its line, and its place among the distinct ones.
    places: Vec<(u32, u32)>,
}

impl ProblemList {
    pub(super) fn push(&mut self, line: usize, problem: Problem) {
        let (place, _) = self.distinct.insert_full(problem);
        self.places.push((line as u32, place as u32));
    }

    /// Each problem's line, and its place among the distinct ones.
    pub(super) fn places(&self) -> impl ExactSizeIterator<Item = (usize, usize)> {
        self.places
            .iter()
            .map(|&(line, place)| (line as usize, place as usize))
    }

    pub(super) fn place(&self, problem: usize) -> usize {
        self.places[problem].1 as usize
    }

    /// The places of the distinct problems.
    pub(super) fn in_working_order(&self) -> Vec<usize> {
        let mut order: Vec<usize> = (0..self.distinct.len()).collect();
        order.sort_unstable_by_key(|&place| self.distinct[place].working_order());
        order
    }

    pub(super) fn len(&self) -> usize {
        self.places.len()
    }

    /// At most `count` problems with their lines, after the first `skip`.
    pub(super) fn page(
        &self,
        skip: usize,
        count: usize,
    ) -> impl Iterator<Item = (usize, &Problem)> {
        let page = self.places.iter().skip(skip).take(count);
        page.map(|&(line, place)| (line as usize, &self.distinct[place as usize]))
    }
}
