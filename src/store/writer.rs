//! The one thread that writes. Writes that wait together share one batch and one sync.
//!
//! A write's result is always true. One that fails part of the way gets none until the store has
//! been opened again, and shows whether it has it.

use std::iter;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::sync::atomic::Ordering;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use tokio::sync::oneshot;

use super::health::Health;
use super::integrity::tally::Tally;
use super::transaction::Changes;
use super::{
    CommitCount, Disk, Durability, Folder, Lock, OpenError, Result, Row, StoreError, Tables,
    Transaction, UptimeRow, disk,
};
use crate::locked;
use crate::model::Uptime;

const MAX_GROUP: usize = 512;
/// The busier a group was, the longer the next one waits, so that more writes share each sync.
const PAUSE_PER_WRITE: Duration = Duration::from_millis(3);
const LONGEST_PAUSE: Duration = Duration::from_millis(20);
const REOPEN_EVERY: Duration = Duration::from_secs(2);

type Work = Box<dyn FnOnce(&mut Transaction<'_>) -> Result<()> + Send>;

struct Job {
    durability: Durability,
    work: Work,
    done: oneshot::Sender<Result<()>>,
}

/// A copy of the store that is to take its place.
struct Swap {
    copy: Disk,
    done: oneshot::Sender<Result<(), OpenError>>,
}

pub(super) struct Writer {
    swaps: mpsc::Sender<Swap>,
    /// Taken on drop, which ends the thread.
    running: Option<(mpsc::Sender<Job>, JoinHandle<()>)>,
    health: Arc<Mutex<Health>>,
}

impl Writer {
    pub fn spawn(
        disk: Disk,
        lock: Option<Lock>,
        count: Option<CommitCount>,
        shared: Arc<Tables>,
    ) -> Result<Self> {
        let (jobs, queue) = mpsc::channel();
        let (swaps, waiting_swaps) = mpsc::channel();
        let health = Arc::new(Mutex::new(Health::default()));
        locked(&health).record(&Disk::check_room(disk.path()));
        let thread = Thread {
            path: disk.path().to_owned(),
            tally: disk.tally()?,
            disk: Some(disk),
            count,
            is_damaged: false,
            shared,
            in_doubt: None,
            health: Arc::clone(&health),
        };
        let thread = std::thread::Builder::new()
            .name("store".to_owned())
            .spawn(move || {
                thread.run(&queue, &waiting_swaps);
                drop(lock);
            })?;
        Ok(Self {
            swaps,
            running: Some((jobs, thread)),
            health,
        })
    }

    pub fn health(&self) -> MutexGuard<'_, Health> {
        locked(&self.health)
    }

    pub async fn submit<T: Send + 'static>(
        &self,
        durability: Durability,
        work: impl FnOnce(&mut Transaction<'_>) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (give, value) = oneshot::channel();
        let work: Work = Box::new(|transaction| work(transaction).map(|v| drop(give.send(v))));
        self.queue(durability, work)
            .await
            .map_err(|_| stopped())??;
        value.await.map_err(|_| stopped())
    }

    /// For a thread that runs no async code.
    pub fn submit_blocking(
        &self,
        durability: Durability,
        work: impl FnOnce(&mut Transaction<'_>) -> Result<()> + Send + 'static,
    ) -> Result<()> {
        let committed = self.queue(durability, Box::new(work));
        committed.blocking_recv().map_err(|_| stopped())?
    }

    /// Brings a purge's copy up to date, and goes on with it in place of the store. It blocks.
    pub fn swap(&self, copy: Disk) -> Result<(), OpenError> {
        let (done, swapped) = oneshot::channel();
        let _ = self.swaps.send(Swap { copy, done });
        swapped.blocking_recv().map_err(|_| stopped())?
    }

    fn queue(&self, durability: Durability, work: Work) -> oneshot::Receiver<Result<()>> {
        let (done, committed) = oneshot::channel();
        if let Some((jobs, _)) = &self.running {
            // A failure drops `done`, which its receiver reports.
            let _ = jobs.send(Job {
                durability,
                work,
                done,
            });
        }
        committed
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        if let Some((jobs, thread)) = self.running.take() {
            drop(jobs);
            let _ = thread.join();
        }
    }
}

fn stopped() -> StoreError {
    StoreError::Failed("its writer has stopped".to_owned())
}

/// A commit that failed, and whose writes have yet to be told whether they were saved.
struct InDoubt {
    number: u64,
    error: StoreError,
    waiting: Vec<oneshot::Sender<Result<()>>>,
}

struct Thread {
    path: PathBuf,
    /// Closed after a failed write.
    disk: Option<Disk>,
    /// As in the tree. A store of format 1 has none.
    tally: Option<Tally>,
    count: Option<CommitCount>,
    is_damaged: bool,
    in_doubt: Option<InDoubt>,
    shared: Arc<Tables>,
    health: Arc<Mutex<Health>>,
}

impl Thread {
    fn run(mut self, queue: &mpsc::Receiver<Job>, swaps: &mpsc::Receiver<Swap>) {
        let mut reopen_at = Instant::now();
        let mut next_group = Instant::now();
        loop {
            match queue.recv_timeout(REOPEN_EVERY) {
                Ok(first) => {
                    std::thread::sleep(next_group.saturating_duration_since(Instant::now()));
                    let jobs = iter::once(first).chain(queue.try_iter()).take(MAX_GROUP);
                    let jobs: Vec<_> = jobs.collect();
                    let pause = LONGEST_PAUSE.min(PAUSE_PER_WRITE * jobs.len() as u32);
                    next_group = Instant::now() + pause;
                    locked(&self.health).busy_since = Some(Instant::now());
                    self.commit(jobs);
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => break,
            }
            if let Ok(Swap { copy, done }) = swaps.try_recv() {
                locked(&self.health).busy_since = Some(Instant::now());
                let _ = done.send(self.swap(copy));
            }
            if self.disk.is_none()
                && !self.is_damaged
                && reopen_at <= Instant::now()
                && Disk::check_room(&self.path).is_ok()
            {
                self.reopen();
                reopen_at = Instant::now() + REOPEN_EVERY;
            }
            locked(&self.health).busy_since = None;
        }
        if let Err(error) = self.sync() {
            tracing::error!(%error, "the last sync failed");
        }
        self.shared.replace_tree(Err(stopped()));
    }

    fn commit(&mut self, jobs: Vec<Job>) {
        let tree = self
            .shared
            .tree()
            .and_then(|tree| Disk::check_room(&self.path).map(|()| tree));
        let mut group = Changes::default();
        let mut durability = Durability::Soon;
        let mut waiting = Vec::new();
        for job in jobs {
            match tree.clone().and_then(|tree| stage(&tree, &group, job.work)) {
                Ok(changes) => {
                    group.absorb(changes);
                    waiting.push(job.done);
                    if job.durability == Durability::Synced {
                        durability = Durability::Synced;
                    }
                }
                Err(error) => drop(job.done.send(Err(error))),
            }
        }
        let was_open = self.disk.is_some();
        let outcome = tree.and_then(|tree| self.apply(&tree, group, durability));
        let mut health = locked(&self.health);
        health.record(&outcome);
        // A store that is only being built is thrown away after a failure.
        let is_in_doubt = was_open && self.disk.is_none() && self.count.is_some();
        match outcome {
            Err(error) if is_in_doubt => {
                health.has_write_in_doubt = true;
                self.in_doubt = Some(InDoubt {
                    number: self.commits(),
                    error,
                    waiting,
                });
            }
            outcome => tell(waiting, &outcome),
        }
    }

    fn commits(&self) -> u64 {
        self.tally.unwrap_or_default().commits
    }

    fn apply(&mut self, tree: &sled::Db, mut group: Changes, durability: Durability) -> Result<()> {
        let uptime = Uptime(self.shared.uptime.load(Ordering::Relaxed));
        let row = UptimeRow {
            uptime,
            last_served: *locked(&self.shared.last_served),
            latest_erasure: *locked(&self.shared.latest_erasure),
        };
        let time = stage(tree, &group, Box::new(move |to| to.put(&row)))?;
        group.absorb(time);

        let written = self
            .write_rows(tree, &mut group)
            .and_then(|()| match durability {
                Durability::Synced => self.sync(),
                Durability::Soon => Ok(()),
            });
        match &written {
            Ok(()) => {
                let mut alarms = locked(&self.shared.alarms);
                for (subject, due) in group.alarms {
                    alarms.set(subject, due);
                }
            }
            Err(error) => {
                self.shared.replace_tree(Err(error.clone()));
                self.disk = None;
                // A copy may have rows that the store has now lost.
                *locked(&self.shared.changed_keys) = None;
            }
        }
        written
    }

    /// Commits are counted only once they are on disk, so the count is never ahead of sled.
    fn sync(&mut self) -> Result<()> {
        if let Some(disk) = &mut self.disk {
            disk.sync()?;
            if let (Some(count), Some(tally)) = (&mut self.count, self.tally) {
                count.write(tally.commits);
            }
        }
        Ok(())
    }

    fn write_rows(&mut self, tree: &sled::Db, group: &mut Changes) -> Result<()> {
        if let Some(tally) = &mut self.tally {
            tally.commits += 1;
            for (key, value) in &group.rows {
                tree.get(key)?.inspect(|old| tally.remove(key, old));
                value.as_ref().inspect(|new| tally.add(key, new));
            }
            (group.rows).insert(Tally::TABLE.key(&()), Some(tally.encode()?));
        }
        // Held to the end, so that a purge that begins now either reads these rows or is told of them.
        let mut changed_keys = locked(&self.shared.changed_keys);
        if let Some(keys) = &mut *changed_keys {
            keys.extend(group.rows.keys().cloned());
        }
        let mut snapshot = locked(&self.shared.snapshot);
        let mut batch = sled::Batch::default();
        for (key, value) in std::mem::take(&mut group.rows) {
            if let Some(snapshot) = &mut *snapshot {
                snapshot.preserve(tree, &key)?;
            }
            match value {
                Some(value) => batch.insert(key, value),
                None => batch.remove(key),
            }
        }
        Ok(tree.apply_batch(batch)?)
    }

    fn swap(&mut self, mut copy: Disk) -> Result<(), OpenError> {
        let shared = Arc::clone(&self.shared);
        let changed_keys = locked(&shared.changed_keys).take();
        let (Some(keys), Some(folder), Some(disk)) = (changed_keys, &shared.folder, &self.disk)
        else {
            return Err(StoreError::Failed("a write failed during the copy".to_owned()).into());
        };
        copy.catch_up(disk, keys)?;
        drop(copy);
        disk::wait_until_closed(&folder.draft_path()).map_err(StoreError::from)?;

        // Readers wait from here on, as sled cannot be moved while it is open.
        let mut tree = shared.tree.write().unwrap_or_else(PoisonError::into_inner);
        *tree = Err(StoreError::Failed("it is being reopened".to_owned()));
        self.disk = None;
        let opened = self.open_in_place(folder);
        let disk = opened.inspect_err(|error| {
            locked(&self.health).record(&Err(StoreError::Failed(error.to_string())));
        })?;
        *tree = Ok(disk.tree().clone());
        self.disk = Some(disk);
        Ok(())
    }

    fn open_in_place(&self, folder: &Folder) -> Result<Disk, OpenError> {
        disk::wait_until_closed(&self.path)
            .and_then(|()| folder.install_purged_draft())
            .map_err(StoreError::from)?;
        Disk::open(self.path.clone())
    }

    fn reopen(&mut self) {
        match self.try_reopen() {
            Ok(()) => {
                locked(&self.health).record(&Ok(()));
                tracing::info!("reopened the store");
            }
            Err(OpenError::Damaged(damage)) => {
                // Each further try would rewrite its files.
                self.is_damaged = true;
                tracing::error!(%damage, "the store is damaged; stop the bot, and run `quoridor-bot check`");
            }
            Err(error) => return tracing::debug!(%error, "the store does not reopen yet"),
        }
        locked(&self.health).has_write_in_doubt = false;
        if let Some(commit) = self.in_doubt.take() {
            let outcome = if self.is_damaged {
                Err(StoreError::Unconfirmed)
            } else if commit.number <= self.commits() {
                Ok(())
            } else {
                Err(commit.error)
            };
            tell(commit.waiting, &outcome);
        }
    }

    fn try_reopen(&mut self) -> Result<(), OpenError> {
        if let Some(folder) = &self.shared.folder {
            folder.finish_purge().map_err(StoreError::from)?;
        }
        Disk::drop_cache(&self.path);
        let mut disk = Disk::open(self.path.clone())?;
        self.tally = disk.tally()?;
        let saved = self.count.as_ref().map_or(0, CommitCount::read);
        self.tally.unwrap_or_default().check_commits(saved)?;
        disk.sync()?;
        self.shared.replace_tree(Ok(disk.tree().clone()));
        self.disk = Some(disk);
        Ok(self.shared.load()?)
    }
}

fn tell(waiting: Vec<oneshot::Sender<Result<()>>>, outcome: &Result<()>) {
    for done in waiting {
        let _ = done.send(outcome.clone());
    }
}

fn stage(tree: &sled::Db, group: &Changes, work: Work) -> Result<Changes> {
    let mut transaction = Transaction::new(tree, group);
    catch_unwind(AssertUnwindSafe(|| work(&mut transaction)))
        .map_err(|_| StoreError::Failed("a write panicked".to_owned()))??;
    Ok(transaction.into_changes())
}
