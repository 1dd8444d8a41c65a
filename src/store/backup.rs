//! Backups: JSON Lines with a header, a line for each row, and a footer that holds a checksum.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::rows::{Row, Table, UptimeRow};
use super::snapshot::Reader;
use super::{FORMAT, OpenError, Store, StoreError};
use crate::files::write_whole;
use crate::game::{Board, Challenge, Club, Game, Import, Person, Standing};

/// The tables that are not derived from others.
const TABLES: [Table; 8] = [
    UptimeRow::TABLE,
    Club::TABLE,
    Challenge::TABLE,
    Board::TABLE,
    Game::TABLE,
    Import::TABLE,
    Person::TABLE,
    Standing::TABLE,
];

#[derive(Serialize, Deserialize)]
pub(super) struct Header {
    pub quoridor_bot_backup: u64,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Entry<'a> {
    pub table: &'a str,
    #[serde(borrow)]
    pub row: &'a RawValue,
}

#[derive(Serialize, Deserialize, PartialEq, Eq)]
pub(super) struct Footer {
    pub rows: u64,
    /// Of every byte before the footer's line.
    pub crc32: u32,
}

#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error("it is not a quoridor-bot backup")]
    NotABackup,
    #[error(
        "it has format {0}, from a newer version of quoridor-bot; this one reads up to {FORMAT}"
    )]
    TooNew(u64),
    #[error("line {0} is damaged")]
    Line(u64),
    #[error("it is cut short: its last line is missing")]
    Truncated,
    #[error(
        "it has changed since it was written, if only in its line ends: its checksum does not match"
    )]
    Checksum,
    #[error("{0} already holds a store; add --overwrite to replace it")]
    WouldOverwrite(PathBuf),
    #[error(transparent)]
    Open(#[from] OpenError),
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// Told how much of the work is done, and how much there is.
pub type Progress<'a> = &'a (dyn Fn(u64, u64) + Sync);

impl Store {
    /// Writes the store as it is now to `path`, and counts the rows. Writes need not wait for it.
    pub fn back_up(&self, path: &Path, progress: Progress<'_>) -> Result<u64, BackupError> {
        let games: u64 = self
            .clubs()?
            .iter()
            .map(|club| u64::from(club.latest_game.0))
            .sum();
        write_whole(path, |file| {
            let mut reader = Reader::begin(&self.shared)?;
            let mut lines = Lines {
                file,
                crc32: crc32fast::Hasher::new(),
            };
            lines.write(&Header {
                quoridor_bot_backup: self.format.into(),
            })?;
            let mut rows = 0;
            while let Some(chunk) = reader.next_chunk()? {
                for (key, value) in chunk {
                    if let Some(table) = TABLES.iter().find(|table| table.holds(&key)) {
                        lines.write(&Entry {
                            table: table.name,
                            row: &as_json(&value, self.format)?,
                        })?;
                        rows += 1;
                    }
                }
                progress(rows.min(games), games);
            }
            let crc32 = lines.crc32.clone().finalize();
            lines.write(&Footer { rows, crc32 })?;
            Ok(rows)
        })
    }
}

/// A stored value as one line of JSON. A damaged one is kept too, as a string.
fn as_json(value: &[u8], format: u8) -> io::Result<Box<RawValue>> {
    let text = String::from_utf8_lossy(value.strip_prefix(&[format]).unwrap_or(value));
    let whole = RawValue::from_string(text.to_string())
        .ok()
        .filter(|_| !text.contains('\n'));
    Ok(whole.map_or_else(|| serde_json::value::to_raw_value(&text), Ok)?)
}

struct Lines<'a> {
    file: &'a mut dyn Write,
    crc32: crc32fast::Hasher,
}

impl Lines<'_> {
    fn write(&mut self, line: &impl Serialize) -> io::Result<()> {
        let mut bytes = serde_json::to_vec(line)?;
        bytes.push(b'\n');
        self.crc32.update(&bytes);
        self.file.write_all(&bytes)
    }
}
