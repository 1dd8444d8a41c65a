//! Rids the store's files of deleted and outdated rows, whose bytes sled keeps until it needs their space.
//!
//! The rows are copied to a new store while writes go on. The writer then adds what has changed
//! meanwhile, and puts the copy in place.

use std::collections::BTreeSet;
use std::fs;
use std::sync::atomic::Ordering;
use std::time::SystemTime;

use super::integrity::tally::Tally;
use super::tables::rows::Leftovers;
use super::{
    Disk, Durability, Folder, OpenError, Result, Store, StoreError, Transaction, disk, skip_damage,
};
use crate::locked;
use crate::model::Timestamp;

/// Below this size, a store is not worth rebuilding for space.
const SMALL_STORE_BYTES: u64 = 64 << 20;

impl Store {
    /// Whether a purge would give much space back. sled itself falls behind a burst of writes.
    pub fn is_bloated(&self) -> Result<bool, OpenError> {
        let (Some(folder), Some(tally)) = (&self.shared.folder, self.get::<Tally>(&())?) else {
            return Ok(false);
        };
        // A new copy takes about twice its rows' bytes, or more if the rows are small.
        let after_purge = self.size_after_purge.load(Ordering::Relaxed);
        let needed = after_purge.max(2 * tally.bytes);
        Ok(folder.store_size()? > SMALL_STORE_BYTES.max(needed + needed / 4))
    }

    /// When the first erasure since the last purge was, if there has been one.
    pub fn has_leftovers_since(&self) -> Result<Option<Timestamp>> {
        let leftovers: Option<Leftovers> = skip_damage(self.get(&()))?;
        Ok(leftovers.map(|leftovers| leftovers.since))
    }

    /// It blocks for as long as a backup would. After a failure, the store is as it was.
    pub fn purge(&self) -> Result<(), OpenError> {
        let Some(folder) = &self.shared.folder else {
            return Ok(());
        };
        let leftovers: Option<Leftovers> = skip_damage(self.get(&()))?;
        folder.check_room_for_a_copy()?;
        *locked(&self.shared.changed_keys) = Some(BTreeSet::new());
        let purged = self.copy(folder).and_then(|copy| self.writer.swap(copy));
        *locked(&self.shared.changed_keys) = None;
        if purged.is_err() {
            let _ = fs::remove_dir_all(folder.draft_path());
        }
        purged?;
        self.size_after_purge
            .store(folder.store_size()?, Ordering::Relaxed);
        let clear = move |to: &mut Transaction<'_>| {
            // What was erased during the copy may be in it.
            if skip_damage(to.get(&()))? == leftovers {
                to.delete::<Leftovers>(&());
            }
            Ok(())
        };
        Ok(self.writer.submit_blocking(Durability::Synced, clear)?)
    }

    fn copy(&self, folder: &Folder) -> Result<Disk, OpenError> {
        let path = folder.draft_path();
        let mut copy = Disk::create(path.clone())?;
        self.audit(&|_, _| {}, |key, value| {
            copy.tree().insert(key, value).map_err(StoreError::from)?;
            Ok::<_, OpenError>(())
        })?;
        copy.sync()?;
        drop(copy);
        // sled reads through all that is new when it opens. Here, nobody waits for that.
        disk::wait_until_closed(&path).map_err(StoreError::from)?;
        Disk::open(path)
    }
}

impl Transaction<'_> {
    /// What has just been deleted must leave the store's files too.
    pub(super) fn note_leftovers(&mut self) -> Result<()> {
        let earlier: Option<Leftovers> = skip_damage(self.get(&()))?;
        self.put(&Leftovers {
            since: earlier.map_or(Timestamp::of(SystemTime::now()), |earlier| earlier.since),
            erasures: earlier.map_or(1, |earlier| earlier.erasures + 1),
        })
    }
}
