//! `status`: whether the running bot is well.

use std::fmt;
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};

use super::faults::{Fault, age};
use crate::discord::Connection;

#[derive(Serialize, Deserialize)]
pub struct Status {
    pub version: String,
    pub started: SystemTime,
    pub now: SystemTime,
    pub connection: Connection,
    /// Unless the store cannot be read.
    pub running_games: Option<usize>,
    pub takes_changes: bool,
    pub backups: BackupStatus,
    pub faults: Vec<Fault>,
}

#[derive(Serialize, Deserialize)]
pub struct BackupStatus {
    pub are_on: bool,
    /// The newest that the bot wrote by itself.
    pub latest: Option<(PathBuf, SystemTime)>,
    /// Why the last try failed, if it did.
    pub failure: Option<String>,
}

impl Status {
    /// What is wrong now. Past faults are not among it, or one would fail a health check all day.
    pub fn problems(&self) -> Vec<&'static str> {
        let link = &self.connection;
        let checks = [
            (
                link.is_whole(),
                "it is not connected to Discord (the log says why)",
            ),
            (link.is_answered, "Discord does not answer its requests"),
            (
                link.has_commands || !link.is_whole(),
                "its commands are not registered yet",
            ),
            (self.takes_changes, "its store takes no changes"),
            (self.backups.failure.is_none(), "its last backup failed"),
        ];
        let failed = checks.into_iter().filter(|(holds, _)| !holds);
        failed.map(|(_, problem)| problem).collect()
    }

    /// To the two largest units, such as `3days 4h`.
    fn since(&self, time: SystemTime) -> String {
        let whole_seconds = Duration::from_secs(age(time, self.now).as_secs());
        let text = humantime::format_duration(whole_seconds).to_string();
        Vec::from_iter(text.split(' ').take(2)).join(" ")
    }

    fn discord(&self) -> String {
        let Connection {
            shards, connected, ..
        } = self.connection;
        match connected {
            0 => "not connected".to_owned(),
            _ if shards == 1 => "connected".to_owned(),
            _ => format!("{connected} of {shards} shards connected"),
        }
    }

    fn last_backup(&self) -> String {
        match &self.backups.latest {
            _ if !self.backups.are_on => "turned off, as backups_kept is 0".to_owned(),
            Some((path, time)) => format!("{} ago, {}", self.since(*time), path.display()),
            None if self.backups.failure.is_some() => "none".to_owned(),
            None if self.running_games > Some(0) => "none yet; one is due".to_owned(),
            None => "none yet; one follows the first game".to_owned(),
        }
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut line = |label, value: &dyn fmt::Display| writeln!(f, "{label:<15}{value}");
        line("Version", &self.version)?;
        line("Running for", &self.since(self.started))?;
        line("Discord", &self.discord())?;
        line("Servers", &self.connection.servers)?;
        match self.running_games {
            Some(games) => line("Running games", &games)?,
            None => line("Running games", &"unknown")?,
        }
        line("Last backup", &self.last_backup())?;
        if let Some(failure) = &self.backups.failure {
            line("Backup failed", failure)?;
        }
        if self.faults.is_empty() {
            return line("Faults", &"none in the last day");
        }
        let total = (self.faults.iter().map(|fault| fault.count)).fold(0, u64::saturating_add);
        line(
            "Faults",
            &format!("{total} in the last day; the log has more on each"),
        )?;
        self.faults.iter().try_for_each(|fault| {
            let (count, ago) = (fault.count, self.since(fault.latest));
            writeln!(f, "  {count} × {} (latest {ago} ago)", fault.message)
        })
    }
}
