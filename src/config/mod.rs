//! The owner's settings: defaults, then the config file, then the environment.

mod file;
#[cfg(test)]
mod tests;
mod values;

use std::fmt;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, anyhow};
use humantime::format_duration;
use tracing::Level;

use crate::app::Timing;
use crate::secret::Secret;

const DEFAULT_FILE: &str = "config.toml";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Config {
    pub token: Option<Secret>,
    pub data_dir: PathBuf,
    pub api_url: Option<String>,
    pub timing: Timing,
    pub backup_every: Duration,
    pub backups_kept: usize,
    backup_dir: Option<PathBuf>,
    pub monitor: Option<SocketAddr>,
    pub log_level: Level,
    pub log_format: LogFormat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LogFormat {
    Text,
    Json,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            token: None,
            data_dir: "data".into(),
            api_url: None,
            timing: Timing::default(),
            backup_every: Duration::from_secs(24 * 60 * 60),
            backups_kept: 7,
            backup_dir: None,
            monitor: None,
            log_level: Level::INFO,
            log_format: LogFormat::Text,
        }
    }
}

impl Config {
    /// A file that is named must exist. The default one need not.
    pub fn load(named: Option<&Path>) -> anyhow::Result<Self> {
        let path = named.unwrap_or(Path::new(DEFAULT_FILE));
        let mut config = Self::default();
        if named.is_some() || path.exists() {
            let bytes =
                std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
            let folder = path.parent().unwrap_or(Path::new(""));
            config
                .read_file(&bytes, folder)
                .map_err(|error| anyhow!("{}, {error}", path.display()))?;
        }
        config.read_environment(|name| std::env::var_os(name))?;
        Ok(config)
    }

    pub fn backup_dir(&self) -> PathBuf {
        self.backup_dir
            .clone()
            .unwrap_or_else(|| self.data_dir.join("backups"))
    }

    fn read_environment(
        &mut self,
        get: impl Fn(&str) -> Option<std::ffi::OsString>,
    ) -> anyhow::Result<()> {
        let get = |name| get(name).filter(|value| !value.to_string_lossy().trim().is_empty());
        if let Some(token) = get("DISCORD_TOKEN") {
            self.token = values::token(&token.to_string_lossy())
                .map_err(|why| anyhow!("DISCORD_TOKEN {why}"))?;
        }
        if let Some(url) = get("QUORIDOR_API_URL") {
            self.api_url = values::api_url(&url.to_string_lossy())
                .map_err(|why| anyhow!("QUORIDOR_API_URL {why}"))?;
        }
        if let Some(folder) = get("QUORIDOR_DATA_DIR") {
            self.data_dir = folder.into();
        }
        Ok(())
    }
}

/// The settings in effect, without the token.
impl fmt::Display for Config {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let or_else =
            |value: Option<String>, unset: &str| value.unwrap_or_else(|| format!("({unset})"));
        let timing = &self.timing;
        writeln!(
            f,
            "token = {}",
            if self.token.is_some() {
                "(hidden)"
            } else {
                "(not set)"
            }
        )?;
        writeln!(f, "data_dir = {}", self.data_dir.display())?;
        writeln!(
            f,
            "api_url = {}",
            or_else(self.api_url.clone(), "Discord's own")
        )?;
        writeln!(f, "turn_ping = {}", format_duration(timing.turn_ping))?;
        writeln!(
            f,
            "challenge_lifetime = {}",
            format_duration(timing.challenge_lifetime)
        )?;
        writeln!(
            f,
            "keep_removed_servers = {}",
            format_duration(timing.keep_removed_servers)
        )?;
        writeln!(f, "backup_every = {}", format_duration(self.backup_every))?;
        writeln!(f, "backups_kept = {}", self.backups_kept)?;
        writeln!(f, "backup_dir = {}", self.backup_dir().display())?;
        writeln!(
            f,
            "monitor = {}",
            or_else(self.monitor.map(|it| it.to_string()), "off")
        )?;
        writeln!(f, "log_level = {}", self.log_level.as_str().to_lowercase())?;
        write!(
            f,
            "log_format = {}",
            format!("{:?}", self.log_format).to_lowercase()
        )
    }
}
