//! The data folder: its format version, its lock and the names in it.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use backon::{BlockingRetryable, ConstantBuilder};

use super::disk::{self, MIN_FREE_BYTES};
use super::{FORMAT, OpenError};
use crate::files::{sync_names, write_whole};
use crate::model::Timestamp;

/// A copy that has just been killed may hold the lock a moment longer.
const LOCK_BACKOFF: ConstantBuilder = ConstantBuilder::new()
    .with_delay(Duration::from_millis(50))
    .with_max_times(20);

#[derive(Clone, Debug)]
pub struct Folder(PathBuf);

/// Held for as long as the store is open.
pub(super) struct Lock {
    _file: File,
}

impl Folder {
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self(path.into())
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Whether there is a store, or has been. One that this version cannot read is an error.
    pub fn exists(&self) -> Result<bool, OpenError> {
        Ok(self.check_format()?.is_some() || self.has_store() || self.commits_path().exists())
    }

    /// Whether some process has the store open, or is about to.
    pub fn is_in_use(&self) -> bool {
        let is_held = |file: File| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock));
        File::open(self.lock_path()).is_ok_and(is_held)
    }

    fn lock_path(&self) -> PathBuf {
        self.0.join("lock")
    }

    pub(super) fn has_store(&self) -> bool {
        let places = [self.tree_path(), self.restored_path(), self.purged_path()];
        places.iter().any(|place| place.exists())
    }

    pub fn tree_path(&self) -> PathBuf {
        self.0.join("store")
    }

    pub(super) fn commits_path(&self) -> PathBuf {
        self.0.join("commits")
    }

    pub(super) fn ledger_path(&self) -> PathBuf {
        self.0.join("erasures")
    }

    /// Holds the checksum of the store's files as they were last verified.
    pub(super) fn verified_path(&self) -> PathBuf {
        self.0.join("verified")
    }

    /// Where a copy of the store is verified.
    pub(super) fn sandbox_path(&self) -> PathBuf {
        self.0.join("store.copy")
    }

    /// Where a new store is built.
    pub(super) fn draft_path(&self) -> PathBuf {
        self.0.join("store.partial")
    }

    /// Where a new store waits, once it is whole, to be put in place.
    pub(super) fn restored_path(&self) -> PathBuf {
        self.0.join("store.restored")
    }

    /// Where a store with the same rows waits, once it is whole, to be put in place.
    fn purged_path(&self) -> PathBuf {
        self.0.join("store.purged")
    }

    /// Of the store's files, in bytes.
    pub fn store_size(&self) -> Result<u64, OpenError> {
        let store = self.tree_path();
        disk::size(&store).map_err(|source| OpenError::Io(store, source))
    }

    pub(super) fn check_room_for_a_copy(&self) -> Result<(), OpenError> {
        let missing = || {
            let store = self.tree_path();
            let needed = MIN_FREE_BYTES + disk::size(&store)?;
            io::Result::Ok(needed.saturating_sub(fs4::available_space(&store)?))
        };
        match missing() {
            Ok(bytes @ 1..) => Err(OpenError::NoRoom(self.0.clone(), bytes.div_ceil(1 << 20))),
            // If there is no telling, the copy itself will.
            Ok(0) | Err(_) => Ok(()),
        }
    }

    /// Makes the draft, which has the same rows, the store. Both are closed.
    pub(super) fn install_purged_draft(&self) -> io::Result<()> {
        fs::rename(self.draft_path(), self.purged_path())?;
        sync_names(&self.0)?;
        self.finish_purge()
    }

    pub(super) fn finish_purge(&self) -> io::Result<()> {
        if !self.purged_path().exists() {
            return Ok(());
        }
        if self.tree_path().exists() {
            fs::remove_dir_all(self.tree_path())?;
        }
        fs::rename(self.purged_path(), self.tree_path())?;
        sync_names(&self.0)
    }

    /// What a kill has left of a verification, a restore or a purge holds members' names too.
    pub(super) fn remove_unfinished_copies(&self) {
        for copy in [self.sandbox_path(), self.draft_path()] {
            let _ = fs::remove_dir_all(copy);
        }
    }

    /// Checks the format before anything is written, as opening sled writes to its folder.
    pub(super) fn lock(&self) -> Result<Lock, OpenError> {
        let failed = |source| OpenError::Io(self.0.clone(), source);
        self.check_format()?;
        let mut builder = fs::DirBuilder::new();
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(&self.0).map_err(failed)?;

        let file = File::create(self.lock_path()).map_err(failed)?;
        let locking = (|| file.try_lock()).retry(LOCK_BACKOFF);
        let locking = locking.when(|error| matches!(error, TryLockError::WouldBlock));
        match locking.call() {
            Ok(()) => {}
            Err(TryLockError::WouldBlock) => return Err(OpenError::InUse(self.0.clone())),
            Err(TryLockError::Error(source)) => return Err(failed(source)),
        }
        Ok(Lock { _file: file })
    }

    /// Makes the draft the store. The folder is marked only now, so a mark proves that it had one.
    pub(super) fn install_draft(&self) -> Result<Option<PathBuf>, OpenError> {
        fs::rename(self.draft_path(), self.restored_path())
            .and_then(|()| sync_names(&self.0))
            .map_err(|source| OpenError::Io(self.0.clone(), source))?;
        self.finish_restore()
    }

    /// Puts a restored store in place, and keeps the one that it replaces. A purge that a kill cut
    /// short is finished first.
    pub(super) fn finish_restore(&self) -> Result<Option<PathBuf>, OpenError> {
        let swap = || {
            self.finish_purge()?;
            if !self.restored_path().exists() {
                return Ok(None);
            }
            // The count is the old store's. Writing the format syncs its removal.
            if self.commits_path().exists() {
                fs::remove_file(self.commits_path())?;
            }
            self.write_format()?;
            let mut name = format!("store.replaced-{}", time_for_a_name());
            while self.0.join(&name).exists() {
                name.push('+');
            }
            let aside = self.0.join(name);
            let replaces = self.tree_path().exists();
            if replaces {
                fs::rename(self.tree_path(), &aside)?;
            }
            fs::rename(self.restored_path(), self.tree_path())?;
            sync_names(&self.0)?;
            Ok(replaces.then_some(aside))
        };
        swap().map_err(|source| OpenError::Io(self.0.clone(), source))
    }

    fn format_path(&self) -> PathBuf {
        self.0.join("format")
    }

    pub(super) fn format(&self) -> Result<u8, OpenError> {
        Ok(self.check_format()?.unwrap_or(FORMAT))
    }

    fn write_format(&self) -> io::Result<()> {
        write_whole(&self.format_path(), |file| writeln!(file, "{FORMAT}"))
    }

    /// The format that the folder is marked with. One that we cannot read is an error.
    fn check_format(&self) -> Result<Option<u8>, OpenError> {
        let path = self.format_path();
        let text = match fs::read(&path) {
            Ok(bytes) => crate::text::decode(&bytes)
                .map_err(|error| OpenError::Io(path.clone(), io::Error::other(error)))?,
            Err(error) if error.kind() != io::ErrorKind::NotFound => {
                return Err(OpenError::Io(path, error));
            }
            Err(_) if self.tree_path().exists() => return Err(OpenError::NoFormat(path)),
            Err(_) => return Ok(None),
        };
        match text.trim().parse::<u64>() {
            Ok(format) if format > FORMAT.into() => Err(OpenError::TooNew(self.0.clone(), format)),
            Ok(format @ 1..) => Ok(format.try_into().ok()),
            _ => Err(OpenError::NoFormat(path)),
        }
    }
}

/// The time in UTC, such as `20260131T235959Z`, which sorts and is safe in a file's name.
pub fn time_for_a_name() -> String {
    humantime::format_rfc3339_seconds(SystemTime::now())
        .to_string()
        .replace([':', '-'], "")
}

/// Reads what [`time_for_a_name`] wrote, whatever follows it.
pub fn time_in_a_name(name: &str) -> Option<SystemTime> {
    let time = name.split_inclusive('Z').next()?;
    let Timestamp(seconds) = time.parse::<jiff::Timestamp>().ok()?.into();
    SystemTime::UNIX_EPOCH.checked_add(Duration::from_secs(seconds))
}
