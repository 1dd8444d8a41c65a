//! Reads a store that may be damaged, on which sled can rewrite files, panic or loop for ever.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::Once;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{io, panic};

use sled::IVec;

use crate::store::{Damage, Folder, OpenError, disk};

const THREAD: &str = "store-sandbox";
const CHUNK: usize = 64;
/// Each row is read once, and the allocator would keep what a larger cache had used.
const CACHE_BYTES: u64 = 256 << 10;

/// A chunk that takes this many seconds is taken for an endless loop. They are counted one at a
/// time, so that a machine's sleep does not use them up.
const STALL_SECONDS: usize = 30;

/// A copy of the store for sled to open.
pub struct Sandbox {
    path: PathBuf,
}

type Rows = Box<dyn Iterator<Item = sled::Result<(IVec, IVec)>>>;

impl Sandbox {
    pub fn new(folder: &Folder) -> Result<Self, OpenError> {
        folder.remove_unfinished_copies();
        folder.check_room_for_a_copy()?;
        let sandbox = Self {
            path: folder.sandbox_path(),
        };
        let copied = sandbox.copy_from(&folder.tree_path());
        copied.map_err(|error| OpenError::Io(sandbox.path.clone(), error))?;
        Ok(sandbox)
    }

    fn copy_from(&self, store: &Path) -> io::Result<()> {
        fs::create_dir_all(self.path.join("blobs"))?;
        for name in disk::files(store)? {
            let mut to = File::create(self.path.join(&name))?;
            io::copy(&mut File::open(store.join(name))?, &mut to)?;
        }
        Ok(())
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Gives `visit` each of the rows that `select` picks, as far as they can be read.
    pub fn scan(
        &self,
        select: impl FnOnce(&sled::Db) -> Rows + Send + 'static,
        mut visit: impl FnMut(IVec, IVec),
    ) -> Result<(), OpenError> {
        silence_panics();
        let path = self.path.clone();
        let (send, chunks) = mpsc::sync_channel(4);
        let read = move || {
            let tree = disk::open_tree(&path, sled::Config::new().cache_capacity(CACHE_BYTES))?;
            let _ = send.send(Vec::new());
            let mut rows = select(&tree).peekable();
            while rows.peek().is_some() {
                let mut chunk = Vec::new();
                let read =
                    (rows.by_ref().take(CHUNK)).try_for_each(|row| row.map(|row| chunk.push(row)));
                disk::hasten_eviction(&tree, &chunk);
                let _ = send.send(chunk);
                read.map_err(|error| disk::open_error(&path, error))?;
            }
            Ok(())
        };
        let thread = std::thread::Builder::new().name(THREAD.to_owned());
        let thread =
            (thread.spawn(read)).map_err(|error| OpenError::Io(self.path.clone(), error))?;

        // Opening has no limit, as it replays all that the last run wrote.
        let _ = chunks.recv();
        let mut waited = 0;
        while waited < STALL_SECONDS {
            match chunks.recv_timeout(Duration::from_secs(1)) {
                Ok(chunk) => {
                    chunk.into_iter().for_each(|(key, value)| visit(key, value));
                    waited = 0;
                }
                Err(RecvTimeoutError::Timeout) => waited += 1,
                Err(RecvTimeoutError::Disconnected) => {
                    return thread.join().unwrap_or(Err(Damage::Unreadable.into()));
                }
            }
        }
        Err(Damage::Unreadable.into())
    }
}

impl Drop for Sandbox {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.path);
    }
}

/// A panic on the sandbox's thread is reported as damage, so its own text would only mislead.
fn silence_panics() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if std::thread::current().name() != Some(THREAD) {
                report(panic);
            }
        }));
    });
}
