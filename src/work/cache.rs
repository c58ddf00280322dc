//! A cache of one value.

/// Holds the value made for the latest key.
pub(crate) struct Latest<K, V>(Option<(K, V)>);

impl<K, V> Default for Latest<K, V> {
    fn default() -> Self {
        Self(None)
    }
}

impl<K: PartialEq, V> Latest<K, V> {
    pub(crate) fn get(&mut self, key: K, make: impl FnOnce() -> V) -> &mut V {
        // The old value goes first, so that two large ones are never held together.
        self.0.take_if(|(held, _)| *held != key);
        &mut self.0.get_or_insert_with(|| (key, make())).1
    }
}
