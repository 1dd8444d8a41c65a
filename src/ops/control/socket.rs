//! The socket, in a folder that only its owner can enter.

use std::path::{Path, PathBuf};
use std::{fs, io};

pub use std::os::unix::net::{UnixListener, UnixStream};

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
