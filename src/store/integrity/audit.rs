//! Reads the whole store as it was at one instant, while writes go on, and holds it against its tally.
//!
//! sled's iterators see later writes. So the writer sets aside the old value of each key that the
//! reader has yet to reach, and the reader takes those in place of what it finds.

use std::collections::BTreeMap;
use std::ops::Bound;
use std::sync::MutexGuard;

use serde::{Deserialize, Serialize};
use sled::IVec;

use super::tally::Tally;
use crate::locked;
use crate::store::tables::rows;
use crate::store::{OpenError, Result, Row, Store, Tables, disk};

/// Told how much of the work is done, and how much there is.
pub type Progress<'a> = &'a (dyn Fn(u64, u64) + Sync);

#[derive(Default, Serialize, Deserialize)]
pub struct RowCount {
    pub readable: u64,
    /// They are as they were saved, but do not parse.
    pub unreadable: u64,
}

/// The tally that a scan has come across, and one of all the other rows.
#[derive(Default)]
pub(super) struct Audit {
    pub saved: Option<Tally>,
    pub found: Tally,
}

impl Audit {
    pub fn note(&mut self, key: &[u8], value: &[u8]) {
        if Tally::TABLE.holds(key) {
            self.saved = Tally::decode(value).ok();
        } else {
            self.found.add(key, value)
        }
    }
}

impl Store {
    pub fn check(&self) -> Result<RowCount, OpenError> {
        let mut count = RowCount::default();
        self.audit(&|_, _| {}, |key, value| {
            if rows::is_readable(key, value) {
                count.readable += 1
            } else {
                count.unreadable += 1
            }
            Ok::<_, OpenError>(())
        })?;
        Ok(count)
    }

    /// Visits the rows as they are at one instant, and fails if they are not those that were saved.
    pub(in crate::store) fn audit<E: From<OpenError>>(
        &self,
        progress: Progress<'_>,
        mut visit: impl FnMut(&[u8], &[u8]) -> Result<(), E>,
    ) -> Result<(), E> {
        // A store of format 1 does not know.
        let tally = self.get::<Tally>(&()).ok().flatten();
        let total = tally.unwrap_or_default().rows;
        let mut reader = Reader::begin(&self.shared);
        let mut audit = Audit::default();
        while let Some(chunk) = reader.next_chunk().map_err(OpenError::from)? {
            for (key, value) in chunk {
                audit.note(&key, &value);
                visit(&key, &value)?;
            }
            progress(audit.found.rows.min(total), total);
        }
        if self.format > 1 {
            let saved = audit.saved.unwrap_or_default();
            saved.check_rows(audit.found).map_err(OpenError::from)?;
        }
        Ok(())
    }
}

/// Rows read at once, during which the writer waits.
const CHUNK: usize = 256;

#[derive(Default)]
pub struct Snapshot {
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

pub struct Reader<'a> {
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
