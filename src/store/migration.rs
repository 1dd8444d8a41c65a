//! Brings a store of an earlier format up to date, by backing it up and restoring the backup.
//!
//! The new store is built beside the old one, so a kill at any point leaves one of them whole.

use std::fs;
use std::path::Path;

use super::backup::BackupError;
use super::disk::Disk;
use super::restore::{Redraw, rebuild};
use super::{FORMAT, Folder, Store};

impl Store {
    /// Opens a store in order to change it. One of an earlier format is first saved to `backup`.
    pub async fn open_migrated(folder: &Folder, backup: &Path) -> Result<Self, BackupError> {
        let lock = folder.lock()?;
        folder.finish_restore()?;
        let format = folder.format()?;
        if format < FORMAT {
            tracing::info!(from = format, to = FORMAT, backup = %backup.display(), "migrating the store");
            backup.parent().map_or(Ok(()), fs::create_dir_all)?;
            let old = Self::open_at(Disk::open(folder.tree_path())?, format, None)?;
            old.back_up(backup, &|_, _| {})?;
            drop(old);
            let rebuilt = rebuild(backup, folder, Redraw::IfBehind, &|_| {}).await?;
            // The backup holds all that it did, and unlike it is rotated away.
            rebuilt.replaced.map_or(Ok(()), fs::remove_dir_all)?;
            tracing::info!(
                rows = rebuilt.rows,
                unreadable = rebuilt.damaged,
                "migrated the store"
            );
        }
        Ok(Self::open_at(
            Disk::open(folder.tree_path())?,
            FORMAT,
            Some(lock),
        )?)
    }
}
