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
        self.get_from(key, |_| make())
    }

    /// For a value that is made from its key.
    pub(crate) fn get_from(&mut self, key: K, make: impl FnOnce(&K) -> V) -> &mut V {
        // The old value goes first, so that two large ones are never held together.
        self.0.take_if(|(held, _)| *held != key);
        let with_value = || {
            let value = make(&key);
            (key, value)
        };
        &mut self.0.get_or_insert_with(with_value).1
    }
}
