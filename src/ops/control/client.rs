use std::io::{self, BufReader, ErrorKind, Write};
use std::path::Path;
use std::time::Duration;

use anyhow::{anyhow, bail};

use super::{Query, Reply, UnixStream};
use crate::ops::control;
use crate::ops::status::Status;
use crate::store::{OpenError, Progress, RowCount};

/// A health check must end, whatever state the bot is in.
const STATUS_TIME: Duration = Duration::from_secs(5);
/// Between two replies. The first may wait for another backup to finish.
const SILENCE_TIME: Duration = Duration::from_secs(5 * 60);

/// A connection to the running bot, good for one query.
pub struct Client(BufReader<UnixStream>);

impl Client {
    /// Gives nothing if no bot is listening.
    pub fn connect(data_dir: &Path) -> anyhow::Result<Option<Self>> {
        match control::connect(data_dir) {
            Ok(stream) => Ok(Some(Self(BufReader::new(stream)))),
            Err(error) if error.kind() == ErrorKind::PermissionDenied => {
                bail!(
                    "the data folder, {}, is another user's; run this as the bot's user, or as root",
                    std::path::absolute(data_dir)?.display()
                )
            }
            Err(_) => Ok(None),
        }
    }

    pub fn status(mut self) -> anyhow::Result<Status> {
        self.ask(Query::Status, STATUS_TIME)?;
        match self.reply()? {
            Reply::Status(status) => Ok(*status),
            other => Err(failure(other)),
        }
    }

    pub fn check(mut self) -> anyhow::Result<RowCount> {
        self.ask(Query::Check, SILENCE_TIME)?;
        match self.reply()? {
            Reply::Checked(rows) => Ok(rows),
            other => Err(failure(other)),
        }
    }

    /// Gives the number of rows. What was written before an error is no backup.
    pub fn back_up(mut self, to: &mut dyn Write, progress: Progress<'_>) -> anyhow::Result<u64> {
        self.ask(Query::Backup, SILENCE_TIME)?;
        loop {
            match self.reply()? {
                Reply::Line(line) => to.write_all(line.as_bytes())?,
                Reply::Progress { done, total } => progress(done, total),
                Reply::BackedUp { rows } => return Ok(rows),
                other => return Err(failure(other)),
            }
        }
    }

    fn ask(&self, query: Query, patience: Duration) -> anyhow::Result<()> {
        let stream = self.0.get_ref();
        stream.set_read_timeout(Some(patience))?;
        control::send(stream, &query).map_err(unanswered)
    }

    fn reply(&mut self) -> anyhow::Result<Reply> {
        control::receive(&mut self.0).map_err(unanswered)
    }
}

fn unanswered(error: io::Error) -> anyhow::Error {
    match error.kind() {
        ErrorKind::WouldBlock | ErrorKind::TimedOut => {
            anyhow!("the bot is running, but does not answer; if this lasts, restart it")
        }
        ErrorKind::InvalidData => another_version(),
        _ => anyhow!("the bot stopped before it had answered; run this again"),
    }
}

fn failure(reply: Reply) -> anyhow::Error {
    match reply {
        Reply::Damaged(damage) => OpenError::Damaged(damage).into(),
        Reply::Failed(reason) => anyhow!(reason),
        _ => another_version(),
    }
}

fn another_version() -> anyhow::Error {
    anyhow!("the running bot is of another version; restart it first")
}
