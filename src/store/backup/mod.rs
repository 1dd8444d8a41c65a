//! Backups: JSON Lines with a header, a line for each row, and a footer that holds a checksum.

mod format_1;
mod migration;
pub mod restore;
pub mod salvage;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{FORMAT, OpenError, Progress, Row, Store, StoreError, Table, UptimeRow};
use crate::files::write_whole;
use crate::model::tournament::{Entrant, Event, Round};
use crate::model::{
    Ballot, Ban, Board, Challenge, Club, Erasure, Game, Import, Mistakes, Person, PuzzlePost,
    PuzzleRating, Standing, Subscription,
};

/// The tables that are not derived from others.
pub(super) const TABLES: [Table; 18] = [
    UptimeRow::TABLE,
    Club::TABLE,
    Challenge::TABLE,
    Board::TABLE,
    Game::TABLE,
    Import::TABLE,
    Person::TABLE,
    Standing::TABLE,
    Event::TABLE,
    Entrant::TABLE,
    Round::TABLE,
    PuzzlePost::TABLE,
    Mistakes::TABLE,
    PuzzleRating::TABLE,
    Subscription::TABLE,
    Ballot::TABLE,
    Ban::TABLE,
    Erasure::TABLE,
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

impl Store {
    /// Writes the store as it is now to `path`, and counts the rows. Writes need not wait for it.
    /// Nothing is written if the rows are not those that were saved.
    pub fn back_up(&self, path: &Path, progress: Progress<'_>) -> Result<u64, BackupError> {
        write_whole(path, |file| self.write_backup(file, progress))
    }

    /// As [`Self::back_up`], a whole line at a time. After an error, the footer is missing.
    pub fn write_backup(
        &self,
        to: &mut dyn Write,
        progress: Progress<'_>,
    ) -> Result<u64, BackupError> {
        let mut writer = BackupWriter::begin(to, self.format)?;
        self.audit(progress, |key, value| {
            Ok::<_, BackupError>(writer.write(key, value)?)
        })?;
        Ok(writer.finish()?)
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

pub(super) struct BackupWriter<'a> {
    file: &'a mut dyn Write,
    format: u8,
    crc32: crc32fast::Hasher,
    rows: u64,
}

impl<'a> BackupWriter<'a> {
    pub fn begin(file: &'a mut dyn Write, format: u8) -> io::Result<Self> {
        let mut writer = Self {
            file,
            format,
            crc32: crc32fast::Hasher::new(),
            rows: 0,
        };
        writer.write_line(&Header {
            quoridor_bot_backup: format.into(),
        })?;
        Ok(writer)
    }

    /// Passes over a row that a restore derives.
    pub fn write(&mut self, key: &[u8], value: &[u8]) -> io::Result<()> {
        if let Some(table) = TABLES.iter().find(|table| table.holds(key)) {
            self.write_line(&Entry {
                table: table.name,
                row: &as_json(value, self.format)?,
            })?;
            self.rows += 1;
        }
        Ok(())
    }

    /// Gives the number of rows.
    pub fn finish(mut self) -> io::Result<u64> {
        let rows = self.rows;
        let crc32 = self.crc32.clone().finalize();
        self.write_line(&Footer { rows, crc32 })?;
        Ok(rows)
    }

    fn write_line(&mut self, line: &impl Serialize) -> io::Result<()> {
        let mut bytes = serde_json::to_vec(line)?;
        bytes.push(b'\n');
        self.crc32.update(&bytes);
        self.file.write_all(&bytes)
    }
}
