//! Values that are shared by key, and kept only while someone holds them.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::hash::Hash;
use std::sync::{Arc, Mutex};

use crate::locked;

/// Each value with how many hold it.
pub struct Registry<K, T>(Arc<Mutex<HashMap<K, (T, usize)>>>);

pub struct Hold<K: Copy + Eq + Hash, T> {
    registry: Registry<K, T>,
    key: K,
    pub value: T,
    /// How many held it when this one began to, itself too.
    pub holders: usize,
}

impl<K, T> Default for Registry<K, T> {
    fn default() -> Self {
        Self(Arc::default())
    }
}

impl<K: Copy + Eq + Hash, T: Clone + Default> Registry<K, T> {
    pub fn hold(&self, key: K) -> Hold<K, T> {
        let mut entries = locked(&self.0);
        let (value, holders) = entries.entry(key).or_default();
        *holders += 1;
        Hold {
            registry: Self(Arc::clone(&self.0)),
            key,
            value: value.clone(),
            holders: *holders,
        }
    }

    pub fn get(&self, key: K) -> Option<T> {
        locked(&self.0).get(&key).map(|(value, _)| value.clone())
    }
}

impl<K: Copy + Eq + Hash, T> Drop for Hold<K, T> {
    fn drop(&mut self) {
        if let Entry::Occupied(mut entry) = locked(&self.registry.0).entry(self.key) {
            entry.get_mut().1 -= 1;
            if entry.get().1 == 0 {
                entry.remove();
            }
        }
    }
}
