use std::io;

use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use super::faults::Faults;
use crate::config::{Config, LogFormat};

/// Other crates never log: serenity's lines hold tokens and whole payloads, some at `warn`.
pub fn start(config: &Config, faults: Option<Faults>) {
    let ours = |level| Targets::new().with_target(env!("CARGO_CRATE_NAME"), level);
    // A log on a full disk must not take the bot down with it.
    let lines = tracing_subscriber::fmt::layer()
        .with_writer(io::stderr)
        .with_target(false)
        .log_internal_errors(false);
    let lines = match config.log_format {
        LogFormat::Text => lines.boxed(),
        LogFormat::Json => lines.json().flatten_event(true).boxed(),
    };
    // It fails only if there is a logger already.
    let _ = tracing_subscriber::registry()
        .with(lines.with_filter(ours(config.log_level)))
        .with(faults.with_filter(ours(Level::WARN)))
        .with(ours(config.log_level.max(Level::WARN)))
        .try_init();
}
