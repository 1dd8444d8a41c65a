//! Reads the whole store as it was at one instant, while writes go on.
//!
//! sled's iterators see later writes. So the writer sets aside the old value of each key that the
//! reader has yet to reach, and the reader takes those in place of what it finds.

use std::collections::BTreeMap;
use std::ops::Bound;
use std::sync::MutexGuard;

use sled::IVec;

use super::{Result, Tables, disk};
use crate::locked;

/// Rows read at once, during which the writer waits.
const CHUNK: usize = 256;

#[derive(Default)]
pub(super) struct Snapshot {
    /// The last key that has been read.
    reached: IVec,
    originals: BTreeMap<IVec, Option<IVec>>,
}

impl Snapshot {
    /// Called before `key` changes.
    pub fn preserve(&mut self, tree: &sled::Db, key: &[u8]) -> Result<()> {
        if *key > *self.reached && !self.originals.contains_key(key) {
            self.originals.insert(key.into(), tree.get(key)?);
        }
        Ok(())
    }
}

pub(super) struct Reader<'a> {
    shared: &'a Tables,
    finished: bool,
    _turn: MutexGuard<'a, ()>,
}

impl<'a> Reader<'a> {
    /// Waits for any other reader to finish.
    pub fn begin(shared: &'a Tables) -> Self {
        let _turn = locked(&shared.reader_turn);
        *locked(&shared.snapshot) = Some(Snapshot::default());
        Self {
            shared,
            finished: false,
            _turn,
        }
    }

    /// Some more keys and values, in no set order.
    pub fn next_chunk(&mut self) -> Result<Option<Vec<(IVec, IVec)>>> {
        let mut snapshot = locked(&self.shared.snapshot);
        let Some(snapshot) = snapshot.as_mut().filter(|_| !self.finished) else {
            return Ok(None);
        };
        let unread = (Bound::Excluded(snapshot.reached.clone()), Bound::Unbounded);
        let tree = self.shared.tree()?;
        let rows = tree.range::<IVec, _>(unread).take(CHUNK);
        let mut rows: Vec<(IVec, IVec)> = rows.collect::<sled::Result<_>>()?;
        disk::hasten_eviction(&tree, &rows);
        if let Some((last, _)) = rows.last() {
            snapshot.reached = last.clone();
            rows.retain(|(key, _)| !snapshot.originals.contains_key(key));
        } else {
            self.finished = true;
            let originals = std::mem::take(&mut snapshot.originals).into_iter();
            rows.extend(originals.filter_map(|(key, value)| Some((key, value?))));
        }
        Ok(Some(rows))
    }
}

impl Drop for Reader<'_> {
    fn drop(&mut self) {
        *locked(&self.shared.snapshot) = None;
    }
}
