//! Whether the running bot is well: `status`, `/healthz` and `/metrics`.

use std::fmt;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use anyhow::Context;
use axum::Router;
use axum::extract::State;
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use axum::routing::get;
use serde::{Deserialize, Serialize};
use tokio::net::TcpListener;

use super::log::Fault;
use crate::app::App;
use crate::discord::Connection;

#[derive(Serialize, Deserialize)]
pub struct Status {
    pub version: String,
    pub running_for: Duration,
    pub now: SystemTime,
    /// The demo has none.
    pub connection: Option<Connection>,
    /// Unless the store cannot be read.
    pub running_games: Option<usize>,
    /// Its address and how many pages are open, if it is on.
    #[serde(default)]
    pub live_board: Option<(String, i64)>,
    /// Why members cannot play.
    pub troubles: Vec<String>,
    pub backups: BackupStatus,
    pub faults: Vec<Fault>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct BackupStatus {
    pub are_on: bool,
    /// The newest that the bot wrote by itself.
    pub latest: Option<(PathBuf, SystemTime)>,
    /// Why the last try failed, if it did.
    pub failure: Option<String>,
}

impl Status {
    /// What is wrong now. Past faults are not among it, or one would fail a health check all day.
    pub fn problems(&self) -> Vec<&str> {
        let mut problems: Vec<&str> = self.troubles.iter().map(String::as_str).collect();
        if let Some(connection) = &self.connection
            && connection.is_whole()
            && !connection.has_commands
        {
            problems.push("its commands are not registered yet");
        }
        if self.backups.failure.is_some() {
            problems.push("its last backup failed");
        }
        problems
    }

    fn ago(&self, time: SystemTime) -> String {
        match self.now.duration_since(time) {
            Ok(age) => format!("{} ago", roughly(age)),
            Err(_) => "at an unknown time, as the host's clock has been set back".to_owned(),
        }
    }

    fn discord(&self) -> String {
        let Some(Connection {
            shards, connected, ..
        }) = self.connection
        else {
            return "not used by the demo".to_owned();
        };
        match connected {
            0 => "not connected".to_owned(),
            _ if shards == 1 => "connected".to_owned(),
            _ => format!("{connected} of {shards} shards connected"),
        }
    }

    fn last_backup(&self) -> String {
        match &self.backups.latest {
            _ if self.connection.is_none() => "the demo writes one only when asked".to_owned(),
            _ if !self.backups.are_on => "turned off, as backups_kept is 0".to_owned(),
            Some((path, time)) => format!("{}, {}", self.ago(*time), path.display()),
            None if self.backups.failure.is_some() => "none".to_owned(),
            None if self.running_games > Some(0) => "none yet; one is due".to_owned(),
            None => "none yet; one follows the first game".to_owned(),
        }
    }
}

/// To the two largest units, such as `3days 4h`.
fn roughly(time: Duration) -> String {
    let text = humantime::format_duration(Duration::from_secs(time.as_secs())).to_string();
    text.split(' ').take(2).collect::<Vec<_>>().join(" ")
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut line = |label, value: &dyn fmt::Display| writeln!(f, "{label:<15}{value}");
        line("Version", &self.version)?;
        line("Running for", &roughly(self.running_for))?;
        line("Discord", &self.discord())?;
        if let Some(connection) = &self.connection {
            line("Servers", &connection.servers)?;
        }
        match self.running_games {
            Some(games) => line("Running games", &games)?,
            None => line("Running games", &"unknown")?,
        }
        match &self.live_board {
            Some((url, pages)) => line("Live board", &format!("{url}, pages open: {pages}"))?,
            None => line("Live board", &"off")?,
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
            let count = fault.count;
            let ago = self.ago(fault.latest);
            writeln!(f, "  {count} × {} (latest {ago})", fault.message)
        })
    }
}

const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

pub async fn start(address: SocketAddr, app: Arc<App>) -> anyhow::Result<()> {
    let listener = TcpListener::bind(address).await;
    let listener = listener.with_context(|| format!("`monitor` cannot listen on {address}"))?;
    tracing::info!(address = %listener.local_addr()?, "serving /healthz and /metrics");
    let router = Router::new()
        .route("/healthz", get(health))
        .route("/metrics", get(metrics));
    tokio::spawn(axum::serve(listener, router.with_state(app)).into_future());
    Ok(())
}

async fn health(State(app): State<Arc<App>>) -> impl IntoResponse {
    let troubles = app.troubles();
    if troubles.is_empty() {
        return (StatusCode::OK, "ok\n".to_owned());
    }
    let lines = troubles.iter().map(|trouble| format!("{trouble}\n"));
    (StatusCode::SERVICE_UNAVAILABLE, lines.collect())
}

async fn metrics(State(app): State<Arc<App>>) -> Result<impl IntoResponse, StatusCode> {
    let text = tokio::task::spawn_blocking(move || app.encode_metrics()).await;
    let text = text.map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)?;
    Ok(([(CONTENT_TYPE, OPEN_METRICS)], text))
}
