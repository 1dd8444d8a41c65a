//! How many commits are on disk, kept outside sled, which takes a lost commit for one never made.
//!
//! It is written after sled's sync and not synced with it, so a crash can only leave it behind.

use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::path::PathBuf;

pub(super) struct CommitCount {
    path: PathBuf,
    file: Option<File>,
}

impl CommitCount {
    pub fn new(path: PathBuf) -> Self {
        Self { path, file: None }
    }

    /// A missing or torn file proves nothing, and so counts as 0.
    pub fn read(&self) -> u64 {
        let text = fs::read_to_string(&self.path).unwrap_or_default();
        let text = text.lines().next().unwrap_or_default();
        let count = text.split(' ').next().and_then(|it| it.parse().ok());
        count.filter(|&count| line(count) == text).unwrap_or(0)
    }

    /// A failure here must not fail a commit that is on disk already.
    pub fn write(&mut self, count: u64) {
        if let Err(error) = self.try_write(count) {
            tracing::warn!(%error, path = %self.path.display(), "cannot write the commit count");
        }
    }

    fn try_write(&mut self, count: u64) -> io::Result<()> {
        let mut file = match self.file.take() {
            Some(file) => file,
            None => (File::options().write(true).create(true).truncate(false)).open(&self.path)?,
        };
        file.rewind()?;
        file.write_all((line(count) + "\n").as_bytes())?;
        self.file = Some(file);
        Ok(())
    }
}

/// Always of one length, so that it is overwritten in place.
fn line(count: u64) -> String {
    format!("{count:020} {:08x}", crc32fast::hash(&count.to_be_bytes()))
}
