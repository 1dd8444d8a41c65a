//! Everything that outlives the process, in one sled tree. `docs/storage.md` has the formats.

mod backup;
mod disk;
mod folder;
mod health;
mod integrity;
mod ledger;
mod purge;
mod tables;
#[cfg(test)]
mod tests;
mod transaction;
mod writer;

use std::collections::BTreeSet;
use std::io;
use std::ops::Deref;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, PoisonError, RwLock};
use std::time::Instant;

use itertools::Itertools;

pub use backup::BackupError;
pub use backup::restore::{Overwrite, restore, verify_backup};
pub use backup::salvage::salvage;
pub use folder::{Folder, time_for_a_name, time_in_a_name};
pub use integrity::Damage;
pub use integrity::audit::{Progress, RowCount};
pub use integrity::verify::verify;
pub use tables::alarms::AlarmKind;
pub use tables::keys::Subject;
pub use tables::starts::Start;
pub use transaction::Durability;

use crate::locked;
use crate::model::{Game, LastServed, Timestamp, Uptime};
use disk::Disk;
use folder::Lock;
use integrity::audit::Snapshot;
use integrity::tally::CommitCount;
use tables::alarms::AlarmQueue;
use tables::keys::KeyPart;
use tables::rows::{Alarm, Row, Running, Table, UptimeRow};
use transaction::Transaction;
use writer::Writer;

/// The version of the folder's layout, of every row and of backups.
pub const FORMAT: u8 = 3;

#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    #[error("the disk is full")]
    DiskFull,
    #[error("the disk does not answer")]
    Stalled,
    #[error("the store is too damaged to tell whether a write was saved")]
    Unconfirmed,
    #[error("the store has failed: {0}")]
    Failed(String),
    #[error("a stored {table} is unreadable: {reason}")]
    Damaged { table: &'static str, reason: String },
}

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("another copy of quoridor-bot is running on {0}; stop it first")]
    InUse(PathBuf),
    #[error(
        "the store in {0} has format {1}, from a newer version of quoridor-bot; this one reads \
         up to format {FORMAT}. Nothing was changed. Run the newer version"
    )]
    TooNew(PathBuf, u64),
    #[error("{0} should hold the store's format version, such as `{FORMAT}`, but does not")]
    NoFormat(PathBuf),
    #[error(
        "the store in {0} must be copied to be verified or rebuilt, which takes {1} MiB more than \
         the disk has free. Nothing was changed. Make room, and try again"
    )]
    NoRoom(PathBuf, u64),
    #[error("the store is damaged")]
    Damaged(#[from] Damage),
    #[error("cannot use {0}: {1}")]
    Io(PathBuf, io::Error),
    #[error(transparent)]
    Store(#[from] StoreError),
}

impl From<sled::Error> for StoreError {
    fn from(error: sled::Error) -> Self {
        match error {
            sled::Error::Io(error) => error.into(),
            other => Self::Failed(other.to_string()),
        }
    }
}

impl From<std::io::Error> for StoreError {
    fn from(error: std::io::Error) -> Self {
        use std::io::ErrorKind::{FileTooLarge, QuotaExceeded, StorageFull};
        match error.kind() {
            StorageFull | QuotaExceeded | FileTooLarge => Self::DiskFull,
            _ => Self::Failed(error.to_string()),
        }
    }
}

pub type Result<T, E = StoreError> = std::result::Result<T, E>;

/// Reads are immediate. Writes go through one thread, and return once they are on disk.
pub struct Store {
    format: u8,
    writer: Writer,
    shared: Arc<Tables>,
    /// In bytes, or 0 if this run has had none.
    size_after_purge: AtomicU64,
}

/// The rows, to read. The writer thread has them too.
pub struct Tables {
    /// A store that is being built or migrated has none of its own.
    folder: Option<Folder>,
    /// After a failed write, memory may be ahead of the disk, so nothing is read until a reopen.
    tree: RwLock<Result<sled::Db>>,
    uptime: AtomicU64,
    last_served: Mutex<Option<LastServed>>,
    /// The ledger's time up to which the store has had every erasure.
    latest_erasure: Mutex<Timestamp>,
    /// While a purge copies the rows: those that have been written since it began.
    changed_keys: Mutex<Option<BTreeSet<Vec<u8>>>>,
    alarms: Mutex<AlarmQueue>,
    snapshot: Mutex<Option<Snapshot>>,
    /// Held by the snapshot's one reader.
    reader_turn: Mutex<()>,
}

/// Some rows of a longer list.
pub struct Page<T> {
    pub rows: Vec<T>,
    pub has_more: bool,
}

impl Store {
    /// Opens the folder's store in the format that it has, or creates one. A damaged one is refused.
    pub fn open(folder: &Folder) -> Result<Self, OpenError> {
        Self::open_prepared(folder, Self::prepare(folder)?)
    }

    /// Locks the folder, and sees that it holds a whole store.
    fn prepare(folder: &Folder) -> Result<Lock, OpenError> {
        let lock = folder.lock()?;
        folder.finish_restore()?;
        if folder.exists()? {
            integrity::verify::verify_locked(folder)?;
        } else {
            drop(Disk::create(folder.draft_path())?);
            folder.install_draft()?;
        }
        Ok(lock)
    }

    fn open_prepared(folder: &Folder, lock: Lock) -> Result<Self, OpenError> {
        let disk = Disk::open(folder.tree_path())?;
        let format = folder.format()?;
        Self::open_at(disk, format, Some((lock, folder.clone())))
    }

    /// A store that is being built or migrated has no lock or commit count of its own.
    fn open_at(disk: Disk, format: u8, own: Option<(Lock, Folder)>) -> Result<Self, OpenError> {
        let (lock, folder) = own.unzip();
        let commits_path = folder.as_ref().map(Folder::commits_path);
        let count = commits_path.map(CommitCount::new);
        let shared = Arc::new(Tables {
            folder,
            latest_erasure: Mutex::new(Timestamp(0)),
            changed_keys: Mutex::default(),
            tree: RwLock::new(Ok(disk.tree().clone())),
            uptime: AtomicU64::default(),
            last_served: Mutex::default(),
            alarms: Mutex::default(),
            snapshot: Mutex::default(),
            reader_turn: Mutex::default(),
        });
        shared.load()?;
        let row: Option<UptimeRow> = skip_damage(shared.get(&()))?;
        if let Some(row) = row {
            *locked(&shared.last_served) = row.last_served;
            *locked(&shared.latest_erasure) = row.latest_erasure;
        }
        let writer = Writer::spawn(disk, lock, count, Arc::clone(&shared))?;
        Ok(Self {
            format,
            writer,
            shared,
            size_after_purge: AtomicU64::default(),
        })
    }

    pub fn format(&self) -> u8 {
        self.format
    }

    pub fn uptime(&self) -> Uptime {
        Uptime(self.shared.uptime.load(Ordering::Relaxed))
    }

    /// Notes the time, which every later write carries to disk.
    pub fn advance(&self, now: Uptime) {
        self.shared.uptime.fetch_max(now.0, Ordering::Relaxed);
    }

    /// Puts the time, and every earlier write, on disk.
    pub async fn sync(&self) -> Result<()> {
        self.write(Durability::Synced, |_| Ok(())).await
    }

    pub fn last_served(&self) -> Option<LastServed> {
        *locked(&self.shared.last_served)
    }

    /// Like the time, it goes to disk with every later write.
    pub fn set_last_served(&self, last_served: LastServed) {
        *locked(&self.shared.last_served) = Some(last_served);
    }

    /// Why the store takes no changes, and since when, as far as the last write showed.
    pub fn fault(&self) -> Option<(StoreError, Instant)> {
        self.writer.health().fault()
    }

    /// Fails while it is not known whether some write has been saved. Whatever began now could
    /// only wait behind that write, and take effect long after it was asked for.
    pub fn check_settled(&self) -> Result<()> {
        self.writer.health().check_settled()
    }

    /// Runs `work` with no other write between its reads and its writes, and keeps all or nothing.
    async fn write<T: Send + 'static>(
        &self,
        durability: Durability,
        work: impl FnOnce(&mut Transaction<'_>) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.writer.submit(durability, work).await
    }
}

impl Deref for Store {
    type Target = Tables;

    fn deref(&self) -> &Tables {
        &self.shared
    }
}

impl Tables {
    fn tree(&self) -> Result<sled::Db> {
        let tree = self.tree.read().unwrap_or_else(PoisonError::into_inner);
        tree.clone()
    }

    fn replace_tree(&self, tree: Result<sled::Db>) {
        *self.tree.write().unwrap_or_else(PoisonError::into_inner) = tree;
    }

    /// Reads what is kept in memory: the time and the alarms.
    fn load(&self) -> Result<()> {
        let alarms: Vec<Alarm> = readable(self.values::<Alarm>(&())?)?;
        *locked(&self.alarms) = alarms.into_iter().collect();
        let uptime = match self.get(&()) {
            Err(StoreError::Damaged { .. }) => self.latest_turn()?,
            row => row?.map(|UptimeRow { uptime, .. }| uptime),
        };
        self.uptime
            .fetch_max(uptime.unwrap_or_default().0, Ordering::Relaxed);
        Ok(())
    }

    /// The best guess at the time, should its own row be lost.
    fn latest_turn(&self) -> Result<Option<Uptime>> {
        let mut latest = None;
        for Running(id) in readable(self.values::<Running>(&())?)? {
            latest = latest.max(skip_damage(self.get::<Game>(&id))?.map(|game| game.turn_began()));
        }
        Ok(latest)
    }

    fn get<R: Row>(&self, key: &R::Key) -> Result<Option<R>> {
        let value = self.tree()?.get(R::TABLE.key(key))?;
        value.map(|value| R::decode(&value)).transpose()
    }

    fn scan<R: Row>(&self, prefix: &impl KeyPart) -> Result<Vec<R>> {
        readable(self.values::<R>(prefix)?)
    }

    /// It reads no further than it must.
    fn first_rows<R: Row>(
        &self,
        prefix: &impl KeyPart,
        count: usize,
        is_wanted: impl Fn(&R) -> bool,
    ) -> Result<Vec<R>> {
        let wanted = decoded(self.values::<R>(prefix)?).filter_ok(is_wanted);
        wanted.take(count).collect()
    }

    fn count<R: Row>(&self, prefix: &impl KeyPart) -> Result<usize> {
        Ok(self.values::<R>(prefix)?.count())
    }

    /// Of readable and unreadable rows alike.
    fn keys(&self, tables: &[Table], prefix: &impl KeyPart) -> Result<Vec<Vec<u8>>> {
        let tree = self.tree()?;
        let keys = (tables.iter()).flat_map(|table| tree.scan_prefix(table.key(prefix)).keys());
        keys.map(|key| Ok(key?.to_vec())).collect()
    }

    /// The rows that follow `skip` others, which are passed over undecoded.
    fn page<R: Row>(&self, prefix: &impl KeyPart, skip: usize, take: usize) -> Result<Page<R>> {
        let mut values = self.values::<R>(prefix)?.skip(skip);
        Ok(Page {
            rows: readable(values.by_ref().take(take))?,
            has_more: values.next().is_some(),
        })
    }

    fn values<R: Row>(
        &self,
        prefix: &impl KeyPart,
    ) -> Result<impl DoubleEndedIterator<Item = sled::Result<sled::IVec>>> {
        Ok(self.tree()?.scan_prefix(R::TABLE.key(prefix)).values())
    }
}

fn readable<R: Row>(values: impl Iterator<Item = sled::Result<sled::IVec>>) -> Result<Vec<R>> {
    decoded(values).collect()
}

fn decoded<R: Row>(
    values: impl Iterator<Item = sled::Result<sled::IVec>>,
) -> impl Iterator<Item = Result<R>> {
    let rows = values.map(|value| skip_damage(R::decode(&value?).map(Some)));
    rows.filter_map(Result::transpose)
}

/// Takes an unreadable row as a missing one, so that it spoils no list and blocks no channel.
fn skip_damage<T>(found: Result<Option<T>>) -> Result<Option<T>> {
    match found {
        Err(error @ StoreError::Damaged { .. }) => {
            tracing::warn!(%error, "skipping a row");
            Ok(None)
        }
        found => found,
    }
}
