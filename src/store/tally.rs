//! A row that every commit updates, and that says what all the other rows add up to.

use serde::{Deserialize, Serialize};

use super::damage::Damage;

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(super) struct Tally {
    pub commits: u64,
    pub rows: u64,
    /// The sum of each row's CRC-32, so that a commit need read only the rows that it changes.
    checksum: u64,
}

impl Tally {
    pub fn add(&mut self, key: &[u8], value: &[u8]) {
        self.rows = self.rows.wrapping_add(1);
        self.checksum = self.checksum.wrapping_add(crc32(key, value));
    }

    pub fn remove(&mut self, key: &[u8], value: &[u8]) {
        self.rows = self.rows.wrapping_sub(1);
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
