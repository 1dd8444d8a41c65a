//! sled, with the care that it needs to survive a kill, a power cut and a full disk.

use std::collections::{BTreeSet, HashSet};
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use backon::{BlockingRetryable, ConstantBuilder};

use super::integrity::tally::Tally;
use super::{Damage, OpenError, Result, Row, StoreError};
use crate::files::sync_names;

/// The system caches the file too, so a miss costs little.
const CACHE_BYTES: u64 = 1 << 20;

/// sled reclaims one segment each time that it flushes, which a store that is being filled outruns.
const FLUSH_EVERY_MS_WHILE_FILLING: u64 = 2;

/// Changes are refused below this much free space, before a write can fail half-way.
pub(super) const MIN_FREE_BYTES: u64 = 16 << 20;

/// A closed tree's threads hold its file lock a moment longer.
const OPEN_BACKOFF: ConstantBuilder = ConstantBuilder::new()
    .with_delay(Duration::from_millis(5))
    .with_max_times(400);

pub(super) struct Disk {
    path: PathBuf,
    tree: sled::Db,
    log: File,
    synced_blobs: HashSet<PathBuf>,
}

impl Disk {
    /// Makes an empty store, in place of any that a kill has left half made.
    pub fn create(path: PathBuf) -> Result<Self, OpenError> {
        if path.exists() {
            fs::remove_dir_all(&path).map_err(|source| OpenError::Io(path.clone(), source))?;
        }
        let mut disk = Self::open_with(
            path,
            config().flush_every_ms(Some(FLUSH_EVERY_MS_WHILE_FILLING)),
        )?;
        let tally = Tally::default().encode()?;
        (disk.tree.insert(Tally::TABLE.key(&()), tally)).map_err(StoreError::from)?;
        disk.sync()?;
        Ok(disk)
    }

    /// The caller holds the folder's lock.
    pub fn open(path: PathBuf) -> Result<Self, OpenError> {
        Self::open_with(path, config())
    }

    fn open_with(path: PathBuf, config: sled::Config) -> Result<Self, OpenError> {
        let failed = |source| OpenError::Io(path.clone(), source);
        let tree = open_tree(&path, config)?;
        let file = File::options().write(true).open(path.join("db"));
        let log = file.map_err(failed)?;
        sync_names(&path).map_err(failed)?;
        Ok(Self {
            path,
            tree,
            log,
            synced_blobs: HashSet::new(),
        })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn tree(&self) -> &sled::Db {
        &self.tree
    }

    /// A store of format 1 has none.
    pub fn tally(&self) -> Result<Option<Tally>> {
        let value = self.tree.get(Tally::TABLE.key(&()))?;
        value.map(|value| Tally::decode(&value)).transpose()
    }

    /// Takes these rows as `original` has them, and syncs.
    pub fn catch_up(&mut self, original: &Self, keys: BTreeSet<Vec<u8>>) -> Result<()> {
        for key in keys {
            match original.tree.get(&key)? {
                Some(value) => self.tree.insert(key, value)?,
                None => self.tree.remove(key)?,
            };
        }
        self.sync()
    }

    /// sled's own flush uses `sync_file_range`, which need not survive a power cut.
    pub fn sync(&mut self) -> Result<()> {
        self.tree.flush()?;
        self.sync_blobs()?;
        Ok(self.log.sync_data()?)
    }

    /// A page of rows that comes to 128 KB goes in a file of its own, which sled never syncs.
    fn sync_blobs(&mut self) -> io::Result<()> {
        let folder = self.path.join("blobs");
        let blobs: HashSet<PathBuf> = fs::read_dir(&folder)?
            .map(|entry| Ok(entry?.path()))
            .collect::<io::Result<_>>()?;
        for blob in blobs.difference(&self.synced_blobs) {
            match File::options().write(true).open(blob) {
                // sled has finished with it already.
                Err(error) if error.kind() == io::ErrorKind::NotFound => {}
                file => file?.sync_data().and_then(|()| sync_names(&folder))?,
            }
        }
        self.synced_blobs = blobs;
        Ok(())
    }

    /// After a failed sync, Linux goes on showing bytes that never reached the disk, and reports
    /// the next sync as a success.
    pub fn drop_cache(path: &Path) {
        #[cfg(target_os = "linux")]
        if let Ok(log) = File::open(path.join("db")) {
            let _ = rustix::fs::fadvise(log, 0, None, rustix::fs::Advice::DontNeed);
        }
    }

    pub fn check_room(path: &Path) -> Result<()> {
        match fs4::available_space(path) {
            Ok(free) if free < MIN_FREE_BYTES => Err(StoreError::DiskFull),
            _ => Ok(()),
        }
    }
}

fn config() -> sled::Config {
    sled::Config::new().cache_capacity(CACHE_BYTES)
}

pub(super) fn open_tree(path: &Path, config: sled::Config) -> Result<sled::Db, OpenError> {
    fs::create_dir_all(path)
        .and_then(|()| remove_unfinished_snapshots(path))
        .map_err(|source| OpenError::Io(path.to_owned(), source))?;
    let config = config.path(path);
    let opening = (|| config.open()).retry(OPEN_BACKOFF);
    let opened = opening.when(is_locked).call();
    opened.map_err(|error| open_error(path, error))
}

/// sled looks at its cache's size only after 64 reads in one of 256 shards, so a scan, which reads each
/// page once, would hold 16,000 pages. Reading its rows again brings the next look nearer.
pub(super) fn hasten_eviction(tree: &sled::Db, rows: &[(sled::IVec, sled::IVec)]) {
    const READS_A_ROW: usize = 6;
    for (key, _) in rows {
        (0..READS_A_ROW).for_each(|_| drop(tree.get(key)));
    }
}

fn is_locked(error: &sled::Error) -> bool {
    error.to_string().contains("acquire lock")
}

/// Tells a fault of the machine, which may pass, from damage to the files.
pub(super) fn open_error(path: &Path, error: sled::Error) -> OpenError {
    use io::ErrorKind::*;
    let is_locked = is_locked(&error);
    match error {
        sled::Error::Io(source)
            if is_locked
                // sled drops the system's code from an error that it passes on.
                || matches!(source.kind(), StorageFull | QuotaExceeded | FileTooLarge | ReadOnlyFilesystem)
                || source.raw_os_error().is_some()
                    && !matches!(source.kind(), NotFound | InvalidInput) =>
        {
            OpenError::Io(path.to_owned(), source)
        }
        _ => Damage::Unreadable.into(),
    }
}

/// Until then, a tree that has just been dropped may still write to its files.
pub(super) fn wait_until_closed(path: &Path) -> io::Result<()> {
    let file = File::open(path.join("db"))?;
    let locking = (|| file.try_lock()).retry(OPEN_BACKOFF);
    Ok(locking
        .when(|error| matches!(error, TryLockError::WouldBlock))
        .call()?)
}

/// The names of a store's files within its folder, in order.
pub(super) fn files(path: &Path) -> io::Result<Vec<PathBuf>> {
    let mut names = Vec::new();
    for folder in ["", "blobs"].map(Path::new) {
        if path.join(folder).exists() {
            for entry in fs::read_dir(path.join(folder))? {
                names.push(folder.join(entry?.file_name()));
            }
        }
    }
    names.retain(|name| path.join(name).is_file());
    names.sort();
    Ok(names)
}

pub(super) fn size(path: &Path) -> io::Result<u64> {
    // sled may remove one meanwhile.
    let length = |name| fs::metadata(path.join(name)).map_or(0, |file| file.len());
    Ok(files(path)?.into_iter().map(length).sum())
}

/// A kill while sled opens can leave one of these, which it then reports as corruption for ever.
fn remove_unfinished_snapshots(path: &Path) -> io::Result<()> {
    for entry in fs::read_dir(path)? {
        let entry = entry?;
        let name = entry.file_name();
        let name = name.to_string_lossy();
        if name.starts_with("snap.") && name.ends_with(".generating") {
            fs::remove_file(entry.path())?;
        }
    }
    Ok(())
}
