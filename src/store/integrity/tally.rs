//! What every commit updates, so that a loss shows: a row that sums up the others, and a count
//! of commits outside sled, which takes a lost commit for one never made.

use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::store::Damage;

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Tally {
    pub commits: u64,
    pub rows: u64,
    /// Of the rows' keys and values. Format 2 has none.
    #[serde(default)]
    pub bytes: u64,
    /// The sum of each row's CRC-32, so that a commit need read only the rows that it changes.
    checksum: u64,
}

impl Tally {
    pub fn add(&mut self, key: &[u8], value: &[u8]) {
        self.rows = self.rows.wrapping_add(1);
        self.bytes = self.bytes.saturating_add((key.len() + value.len()) as u64);
        self.checksum = self.checksum.wrapping_add(crc32(key, value));
    }

    pub fn remove(&mut self, key: &[u8], value: &[u8]) {
        self.rows = self.rows.wrapping_sub(1);
        self.bytes = self.bytes.saturating_sub((key.len() + value.len()) as u64);
        self.checksum = self.checksum.wrapping_sub(crc32(key, value));
    }

    pub fn check_commits(self, saved: u64) -> Result<(), Damage> {
        match self.commits {
            found if found < saved => Err(Damage::LostCommits { found, saved }),
            _ => Ok(()),
        }
    }

    /// Compares this with a tally of the rows that a scan has found.
    pub fn check_rows(self, found: Self) -> Result<(), Damage> {
        if found.rows < self.rows {
            Err(Damage::LostRows {
                found: found.rows,
                saved: self.rows,
            })
        } else if (found.rows, found.checksum) != (self.rows, self.checksum) {
            Err(Damage::ChangedRows)
        } else {
            Ok(())
        }
    }
}

fn crc32(key: &[u8], value: &[u8]) -> u64 {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(key);
    hasher.update(value);
    hasher.finalize().into()
}

pub struct CommitCount {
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
        let first_word = text.split(' ').next();
        let count = first_word.and_then(|digits| digits.parse().ok());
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
