//! Who has been forgotten, kept outside the store so that no restore brings them back.
//!
//! It holds a keyed hash of each member's id, and a time. The times only ever rise, and the store
//! keeps the latest that it has had, so a backup says which it lacks whatever the host's clock did.

use std::collections::HashSet;
use std::fs;
use std::io::{self, ErrorKind};
use std::time::SystemTime;

use ring::hmac;
use ring::rand::{SecureRandom, SystemRandom};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::Folder;
use crate::files::write_whole;
use crate::model::{MemberId, Timestamp};

#[derive(Serialize, Deserialize)]
pub(super) struct Ledger {
    key: Bytes,
    /// It has every erasure after this.
    pub since: Timestamp,
    /// The oldest first.
    erasures: Vec<Entry>,
}

#[derive(Serialize, Deserialize)]
struct Entry {
    member: Bytes,
    at: Timestamp,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
struct Bytes(#[serde(with = "hex")] [u8; 32]);

/// The file. With one digit of its key changed, it would know nobody and seem whole.
#[derive(Serialize, Deserialize)]
struct Checked<'a> {
    crc32: u32,
    #[serde(borrow)]
    ledger: &'a RawValue,
}

impl<'a> Checked<'a> {
    fn json(self) -> Option<&'a str> {
        Some(self.ledger.get()).filter(|json| crc32fast::hash(json.as_bytes()) == self.crc32)
    }
}

impl Ledger {
    /// Gives nothing if it is missing or damaged.
    pub fn read(folder: &Folder) -> io::Result<Option<Self>> {
        match fs::read(folder.ledger_path()) {
            Ok(bytes) => {
                let checked: Option<Checked> = serde_json::from_slice(&bytes).ok();
                let json = checked.and_then(Checked::json);
                Ok(json.and_then(|json| serde_json::from_str(json).ok()))
            }
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(error),
        }
    }

    /// `latest` is the store's own time.
    pub fn read_or_begin(folder: &Folder, latest: Timestamp) -> io::Result<Self> {
        if let Some(ledger) = Self::read(folder)? {
            return Ok(ledger);
        }
        let mut key = [0; 32];
        let filled = SystemRandom::new().fill(&mut key);
        filled.map_err(|_| io::Error::other("the system gives no random numbers"))?;
        let ledger = Self {
            key: Bytes(key),
            since: time_after(latest),
            erasures: Vec::new(),
        };
        ledger.save(folder)?;
        Ok(ledger)
    }

    pub fn save(&self, folder: &Folder) -> io::Result<()> {
        let ledger = serde_json::value::to_raw_value(self)?;
        let checked = Checked {
            crc32: crc32fast::hash(ledger.get().as_bytes()),
            ledger: &ledger,
        };
        write_whole(&folder.ledger_path(), |file| {
            Ok(serde_json::to_writer(file, &checked)?)
        })
    }

    pub fn latest(&self) -> Timestamp {
        self.erasures.last().map_or(self.since, |entry| entry.at)
    }

    /// Gives its time, which is after the store's `latest`.
    pub fn add(&mut self, member: MemberId, latest: Timestamp) -> Timestamp {
        let at = time_after(latest.max(self.latest()));
        let member = self.hash(member);
        self.erasures.push(Entry { member, at });
        at
    }

    /// Says whether there were any.
    pub fn drop_before(&mut self, time: Timestamp) -> bool {
        let count = self.erasures.partition_point(|entry| entry.at < time);
        if let Some(last) = self.erasures.drain(..count).next_back() {
            self.since = last.at;
        }
        count > 0
    }

    /// Those of `members` who have been forgotten after `time`.
    pub fn erased_after(&self, time: Timestamp, members: HashSet<MemberId>) -> Vec<MemberId> {
        let later = self.erasures.iter().filter(|entry| entry.at > time);
        let hashes: HashSet<Bytes> = later.map(|entry| entry.member).collect();
        let is_erased = |&member: &MemberId| hashes.contains(&self.hash(member));
        members.into_iter().filter(is_erased).collect()
    }

    fn hash(&self, member: MemberId) -> Bytes {
        let key = hmac::Key::new(hmac::HMAC_SHA256, &self.key.0);
        let tag = hmac::sign(&key, &member.0.to_be_bytes());
        Bytes(tag.as_ref().try_into().unwrap_or_default())
    }
}

fn time_after(latest: Timestamp) -> Timestamp {
    Timestamp::of(SystemTime::now()).max(Timestamp(latest.0 + 1))
}
