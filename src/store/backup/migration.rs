//! Brings a store of an earlier format up to date, by backing it up and restoring the backup.
//!
//! The new store is built beside the old one, so a kill at any point leaves one of them whole.

use std::fs;
use std::path::Path;

use super::restore::{RedrawBoards, Restored, rebuild};
use crate::model::Timestamp;
use crate::store::{BackupError, Disk, FORMAT, Folder, Store};

impl Store {
    /// Opens a store in order to change it. One of an earlier format is first saved to `backup`.
    pub async fn open_migrated(folder: &Folder, backup: &Path) -> Result<Self, BackupError> {
        let lock = Self::prepare(folder)?;
        let format = folder.format()?;
        if format < FORMAT {
            tracing::info!(from = format, to = FORMAT, backup = %backup.display(), "migrating the store");
            migrate(folder, format, backup).await?;
        }
        folder.remove_unfinished_copies();
        let store = Self::open_prepared(folder, lock)?;
        // The bot serves even on a full disk, and an erasure tries again.
        if let Err(error) = store.prune_ledger(Timestamp(0)) {
            tracing::warn!(%error, "cannot begin the record of erasures");
        }
        Ok(store)
    }
}

async fn migrate(folder: &Folder, format: u8, backup: &Path) -> Result<(), BackupError> {
    backup.parent().map_or(Ok(()), fs::create_dir_all)?;
    Store::open_at(Disk::open(folder.tree_path())?, format, None)?.back_up(backup, &|_, _| {})?;
    let rebuilt = rebuild(backup, folder, RedrawBoards::IfBehind, &|_| {}).await;
    if rebuilt.is_err() && !folder.restored_path().exists() && folder.format()? == format {
        // Nothing has changed, and a service manager that tries again must not fill the disk.
        let _ = fs::remove_dir_all(folder.draft_path());
        let _ = fs::remove_file(backup);
    }
    match rebuilt? {
        Restored {
            damaged: unreadable @ 1..,
            replaced: Some(kept),
            ..
        } => {
            tracing::warn!(unreadable, kept = %kept.display(), "migrated the store, but for some rows");
        }
        Restored { rows, replaced, .. } => {
            // The backup holds all that it did, and unlike it is rotated away.
            replaced.map_or(Ok(()), fs::remove_dir_all)?;
            tracing::info!(rows, "migrated the store");
        }
    }
    Ok(())
}
