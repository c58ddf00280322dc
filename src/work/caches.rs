//! Work of any type that is kept between queries, under one budget of memory.

use std::any::Any;

pub(crate) const MEGABYTE: usize = 1 << 20;
/// Past this, work is dropped to make room for new work.
const MOST_BYTES: usize = 160 * MEGABYTE;
/// A query may go to and fro between so many pieces of work, and would never end if one were dropped.
const ALWAYS_KEPT: usize = 4;

pub(crate) trait Cached: Any {
    /// Work that always stays under a megabyte or two need not say.
    fn bytes(&self) -> usize {
        0
    }
}

impl<T: 'static> Cached for Option<T> {}
impl<T: 'static> Cached for Vec<T> {}

struct Entry {
    slot: u32,
    key: Box<dyn Any>,
    value: Box<dyn Cached>,
}

/// The entry that was used last comes last.
#[derive(Default)]
pub(crate) struct Caches(Vec<Entry>);

impl Caches {
    /// Holds one value of each type: that of the latest key.
    pub(crate) fn get<K: PartialEq + Any, V: Cached>(
        &mut self,
        key: K,
        make: impl FnOnce() -> V,
    ) -> &mut V {
        self.among(0, 1, key, make)
    }

    /// Holds the `most` latest values of this type in this slot.
    pub(crate) fn among<K: PartialEq + Any, V: Cached>(
        &mut self,
        slot: u32,
        most: usize,
        key: K,
        make: impl FnOnce() -> V,
    ) -> &mut V {
        let is_rival = |it: &Entry| it.slot == slot && (&*it.value as &dyn Any).is::<V>();
        let found = self
            .0
            .iter()
            .position(|it| is_rival(it) && it.key.downcast_ref() == Some(&key));
        let entry = found.map(|at| self.0.remove(at)).unwrap_or_else(|| {
            // The old value goes first, so that two large ones are never held together.
            self.make_room(&is_rival, most);
            let (key, value) = (Box::new(key), Box::new(make()));
            Entry { slot, key, value }
        });
        let value: &mut dyn Any = &mut *self.0.push_mut(entry).value;
        value.downcast_mut().expect("it was found by its type")
    }

    pub(crate) fn holds<V: Cached>(&self, key: &(impl PartialEq + Any)) -> bool {
        let is_it =
            |it: &Entry| (&*it.value as &dyn Any).is::<V>() && it.key.downcast_ref() == Some(key);
        self.0.iter().any(is_it)
    }

    fn make_room(&mut self, is_rival: &dyn Fn(&Entry) -> bool, most: usize) {
        let rivals = self.0.iter().filter(|it| is_rival(it)).count();
        if let Some(oldest) = self.0.iter().position(is_rival).filter(|_| rivals >= most) {
            self.0.remove(oldest);
        }
        while self.0.iter().map(|it| it.value.bytes()).sum::<usize>() > MOST_BYTES
            && let Some(oldest) = self.0.iter().position(|it| it.value.bytes() > MEGABYTE)
            && oldest + ALWAYS_KEPT < self.0.len()
        {
            self.0.remove(oldest);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Megabytes(usize);

    impl Cached for Megabytes {
        fn bytes(&self) -> usize {
            self.0 * MEGABYTE
        }
    }

    /// Whether it was there already.
    fn visit(caches: &mut Caches, slot: u32, key: u8, megabytes: usize) -> bool {
        let mut was_there = true;
        caches.among(slot, 2, key, || {
            was_there = false;
            Megabytes(megabytes)
        });
        was_there
    }

    #[test]
    fn a_slot_keeps_its_latest_values() {
        let caches = &mut Caches::default();
        let found = [1, 2, 1, 3, 1, 2].map(|key| visit(caches, 0, key, 0));
        assert_eq!(found, [false, false, true, false, true, false]);
    }

    #[test]
    fn past_the_budget_the_oldest_large_work_goes() {
        let caches = &mut Caches::default();
        for (slot, megabytes) in (0..).zip([0, 90, 90, 0, 0, 0, 0]) {
            visit(caches, slot, 0, megabytes);
        }
        assert_eq!(
            [0, 2, 1].map(|slot| visit(caches, slot, 0, 0)),
            [true, true, false]
        );
    }
}
