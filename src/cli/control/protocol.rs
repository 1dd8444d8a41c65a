use std::io::{self, BufRead, Write};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::cli::status::Status;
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
