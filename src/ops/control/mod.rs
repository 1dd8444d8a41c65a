//! How `status`, `check` and `backup` reach the running bot, which alone may open the store.
//!
//! A connection carries one query, and then replies until the last. Each is a line of JSON. The
//! bot opens no file on a client's behalf: a backup is sent over, and the client writes it.

mod client;
mod server;
mod socket;

use std::io::{self, BufRead, Write};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub use client::Client;
pub use server::Server;
pub use socket::is_abandoned;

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
    Status(Status),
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
