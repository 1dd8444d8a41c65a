//! How `status`, `check` and `backup` reach the running bot, which alone may open the store.
//!
//! A connection carries one query, and then replies until the last. Each is a line of JSON. The
//! bot opens no file on a client's behalf: a backup is sent over, and the client writes it.

mod client;
mod server;

use std::fs;
use std::io::{self, BufRead, Write};
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub use client::Client;
pub use server::Server;
pub use std::os::unix::net::{UnixListener, UnixStream};

use super::status::Status;
use crate::store::{Damage, RowCount};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Query {
    Status,
    Check,
    Backup,
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    /// The next line of a backup.
    Line(String),
    Progress {
        done: u64,
        total: u64,
    },
    BackedUp {
        rows: u64,
    },
    Checked(RowCount),
    Status(Box<Status>),
    Damaged(Damage),
    Failed(String),
}

pub fn send(mut to: impl Write, message: &impl Serialize) -> io::Result<()> {
    let mut line = serde_json::to_vec(message)?;
    line.push(b'\n');
    to.write_all(&line)
}

pub fn receive<T: DeserializeOwned>(mut from: impl BufRead) -> io::Result<T> {
    let mut line = String::new();
    from.read_line(&mut line)?;
    Ok(serde_json::from_str(&line)?)
}

const FOLDER: &str = "control";
const NAME: &str = "socket";

/// Dropping it removes the socket's name, so one that is found shows that a run was cut short.
pub struct Listener {
    socket: UnixListener,
    path: PathBuf,
    pub follows_a_crash: bool,
}

impl Listener {
    /// The caller has the store open, so no other bot is listening.
    pub fn bind(data_dir: &Path) -> io::Result<Self> {
        let folder = data_dir.join(FOLDER);
        fs::create_dir_all(&folder)?;
        // An owner may have made the data folder, and left it open to all.
        fs::set_permissions(&folder, std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
        let path = folder.join(NAME);
        Ok(Self {
            follows_a_crash: fs::remove_file(&path).is_ok(),
            socket: with_address(&folder, UnixListener::bind)?,
            path,
        })
    }

    pub(super) fn socket(&self) -> io::Result<UnixListener> {
        self.socket.try_clone()
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            let _ = fs::remove_file(&self.path);
        }
    }
}

/// For a data folder in which no bot answers: whether one was cut short.
pub fn is_abandoned(data_dir: &Path) -> bool {
    data_dir.join(FOLDER).join(NAME).exists()
}

pub fn connect(data_dir: &Path) -> io::Result<UnixStream> {
    with_address(&data_dir.join(FOLDER), UnixStream::connect)
}

fn with_address<T>(folder: &Path, open: fn(PathBuf) -> io::Result<T>) -> io::Result<T> {
    let path = folder.join(NAME);
    // An address has room for 107 bytes. An open folder has a short name, however deep it lies.
    #[cfg(target_os = "linux")]
    if std::os::unix::net::SocketAddr::from_pathname(&path).is_err() {
        use std::os::fd::AsRawFd;
        let folder = fs::File::open(folder)?;
        return open(format!("/proc/self/fd/{}/{NAME}", folder.as_raw_fd()).into());
    }
    open(path)
}
