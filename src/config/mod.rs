//! The owner's settings: defaults, then the config file, then the environment.

mod file;
#[cfg(test)]
mod tests;
mod values;

use std::fmt;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, anyhow, bail};
use humantime::format_duration;
use reqwest::Url;
use tracing::Level;

use crate::secret::Secret;
use crate::service::Timing;
use crate::web::Site;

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
    web_listen: Option<SocketAddr>,
    web_url: Option<Url>,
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
            web_listen: None,
            web_url: None,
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
        match (&config.web_listen, &config.web_url) {
            (Some(_), None) => bail!(
                "{}: `web_listen` is set, so the live board needs `web_url` too",
                path.display()
            ),
            (None, Some(_)) => bail!(
                "{}: `web_url` is set, so the live board needs `web_listen` too",
                path.display()
            ),
            _ => {}
        }
        config.read_environment(|name| std::env::var_os(name))?;
        Ok(config)
    }

    pub fn backup_dir(&self) -> PathBuf {
        self.backup_dir
            .clone()
            .unwrap_or_else(|| self.data_dir.join("backups"))
    }

    /// The live board's, if it is on.
    pub fn site(&self) -> Option<Site> {
        let (listen, url) = self.web_listen.zip(self.web_url.clone())?;
        Some(Site { listen, url })
    }

    /// The demo keeps its data apart, as its members must never mix with real ones.
    pub fn of_demo(&self) -> Self {
        Self {
            data_dir: self.data_dir.join("demo"),
            backup_dir: None,
            backups_kept: 0,
            web_listen: None,
            web_url: None,
            ..self.clone()
        }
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
        let duration = |duration| format_duration(duration).to_string();
        let token = self.token.as_ref().map_or("(not set)", |_| "(hidden)");
        let api_url = self.api_url.as_deref().unwrap_or("(Discord's own)");
        let or_off = |value: Option<String>| value.unwrap_or("(off)".into());
        let timing = &self.timing;
        let settings = [
            ("token", token.to_owned()),
            ("data_dir", self.data_dir.display().to_string()),
            ("api_url", api_url.to_owned()),
            ("turn_ping", duration(timing.turn_ping)),
            ("challenge_lifetime", duration(timing.challenge_lifetime)),
            (
                "keep_removed_servers",
                duration(timing.keep_removed_servers),
            ),
            ("backup_every", duration(self.backup_every)),
            ("backups_kept", self.backups_kept.to_string()),
            ("backup_dir", self.backup_dir().display().to_string()),
            (
                "monitor",
                or_off(self.monitor.map(|address| address.to_string())),
            ),
            (
                "web_listen",
                or_off(self.web_listen.map(|address| address.to_string())),
            ),
            ("web_url", or_off(self.web_url.as_ref().map(Url::to_string))),
            ("log_level", self.log_level.as_str().to_lowercase()),
            (
                "log_format",
                format!("{:?}", self.log_format).to_lowercase(),
            ),
        ];
        let lines = settings.map(|(key, value)| format!("{key} = {value}"));
        f.write_str(&lines.join("\n"))
    }
}
