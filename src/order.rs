//! Sorting where its speed does not matter. Each use of the library's sort puts a copy of it, some
//! ten kilobytes, in the page, so these uses share one.

use std::cmp::Ordering;

#[inline(never)]
fn sorted_places(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut places = Vec::from_iter(0..count);
    places.sort_by(|&a, &b| compare(a, b));
    places
}

/// Items that compare as equal keep their order.
pub(crate) fn sort<T: Clone>(items: &mut Vec<T>, compare: impl Fn(&T, &T) -> Ordering) {
    let places = sorted_places(items.len(), &|a, b| compare(&items[a], &items[b]));
    *items = places.into_iter().map(|it| items[it].clone()).collect();
}
