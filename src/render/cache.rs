//! A bounded store of things that are slow to prepare.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use crate::locked;

/// Keeps the most recently used values, for all threads.
pub(super) struct Cache<K, V> {
    capacity: usize,
    shelf: Mutex<Shelf<K, V>>,
}

struct Shelf<K, V> {
    /// Counts look-ups, to tell which entry has waited longest.
    clock: u64,
    entries: BTreeMap<K, Entry<V>>,
}

struct Entry<V> {
    value: Arc<V>,
    last_used: u64,
}

impl<K: Ord + Clone, V> Cache<K, V> {
    pub const fn new(capacity: usize) -> Self {
        Self {
            capacity,
            shelf: Mutex::new(Shelf {
                clock: 0,
                entries: BTreeMap::new(),
            }),
        }
    }

    /// `make` runs with no lock held, so two threads may both make a value; neither waits.
    pub fn get_or_make(&self, key: &K, make: impl FnOnce() -> V) -> Arc<V> {
        if let Some(value) = locked(&self.shelf).get(key) {
            return value;
        }
        let value = Arc::new(make());
        let mut shelf = locked(&self.shelf);
        shelf.insert(key.clone(), Arc::clone(&value));
        if shelf.entries.len() > self.capacity {
            shelf.evict_oldest();
        }
        value
    }
}

impl<K: Ord, V> Shelf<K, V> {
    fn get(&mut self, key: &K) -> Option<Arc<V>> {
        let entry = self.entries.get_mut(key)?;
        self.clock += 1;
        entry.last_used = self.clock;
        Some(Arc::clone(&entry.value))
    }

    fn insert(&mut self, key: K, value: Arc<V>) {
        self.clock += 1;
        let last_used = self.clock;
        self.entries.insert(key, Entry { value, last_used });
    }

    fn evict_oldest(&mut self) {
        let oldest = self.entries.values().map(|entry| entry.last_used).min();
        self.entries
            .retain(|_, entry| Some(entry.last_used) != oldest);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_cache_forgets_the_value_unused_for_longest() {
        let cache = Cache::new(2);
        for key in ['a', 'b', 'a', 'c'] {
            cache.get_or_make(&key, || "kept");
        }
        assert_eq!(*cache.get_or_make(&'a', || "remade"), "kept");
        assert_eq!(*cache.get_or_make(&'b', || "remade"), "remade");
        assert_eq!(locked(&cache.shelf).entries.len(), 2);
    }
}
