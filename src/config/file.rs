//! Reads the config file. No error quotes a line, as any line might hold the token.

use std::collections::BTreeMap;
use std::path::Path;

use toml::{Spanned, Value};
use tracing::Level;

use super::values::{self, ValueError, closest_match};
use super::{Config, LogFormat};
use crate::text::{NotUtf8, decode};

const KEYS: [&str; 14] = [
    "token",
    "data_dir",
    "api_url",
    "turn_ping",
    "challenge_lifetime",
    "keep_removed_servers",
    "backup_every",
    "backups_kept",
    "backup_dir",
    "monitor",
    "web_listen",
    "web_url",
    "log_level",
    "log_format",
];

const LOG_LEVELS: [(&str, Level); 5] = [
    ("error", Level::ERROR),
    ("warn", Level::WARN),
    ("info", Level::INFO),
    ("debug", Level::DEBUG),
    ("trace", Level::TRACE),
];

const LOG_FORMATS: [(&str, LogFormat); 2] = [("text", LogFormat::Text), ("json", LogFormat::Json)];

#[derive(Debug, thiserror::Error)]
pub(super) enum FileError {
    #[error(transparent)]
    Encoding(#[from] NotUtf8),
    #[error("line {line}: {problem}")]
    Line { line: usize, problem: String },
}

impl Config {
    /// Relative paths in the file start from `folder`.
    pub(super) fn read_file(&mut self, bytes: &[u8], folder: &Path) -> Result<(), FileError> {
        let text = with_plain_spaces(&decode(bytes)?);
        let error_at = |offset: usize, problem| {
            let before = text.bytes().take(offset);
            let line = 1 + before.filter(|&byte| byte == b'\n').count();
            FileError::Line { line, problem }
        };
        let table: BTreeMap<Spanned<String>, Value> = toml::from_str(&text).map_err(|error| {
            let problem = format!(
                "{}. Each line should look like `key = \"value\"`, with straight quotes, and a \
                 path with backslashes needs 'single quotes'",
                error.message().trim_end()
            );
            error_at(error.span().map_or(0, |span| span.start), problem)
        })?;
        let mut entries: Vec<_> = table.into_iter().collect();
        entries.sort_by_key(|(key, _)| key.span().start);
        for (key, value) in entries {
            let offset = key.span().start;
            let key = key.into_inner();
            if !KEYS.contains(&key.as_str()) {
                return Err(error_at(offset, unknown_key(&key, &value)));
            }
            self.set(&key, &value, folder)
                .map_err(|why| error_at(offset, format!("`{key}` {why}")))?;
        }
        Ok(())
    }

    fn set(&mut self, key: &str, value: &Value, folder: &Path) -> Result<(), ValueError> {
        let text = || {
            value
                .as_str()
                .ok_or_else(|| ValueError::from("should be text in quotes"))
        };
        match key {
            "token" => self.token = values::token(text()?)?,
            "data_dir" => self.data_dir = values::path(text()?, folder)?,
            "api_url" => self.api_url = values::api_url(text()?)?,
            "turn_ping" => self.timing.turn_ping = values::duration(value)?,
            "challenge_lifetime" => self.timing.challenge_lifetime = values::duration(value)?,
            "keep_removed_servers" => self.timing.keep_removed_servers = values::duration(value)?,
            "backup_every" => self.backup_every = values::duration(value)?,
            "backups_kept" => self.backups_kept = values::count(value)?,
            "backup_dir" => self.backup_dir = Some(values::path(text()?, folder)?),
            "monitor" => self.monitor = values::address(value)?,
            "web_listen" => self.web_listen = values::address(value)?,
            "web_url" => self.web_url = values::web_url(text()?)?,
            "log_level" => self.log_level = values::one_of(text()?, &LOG_LEVELS)?,
            "log_format" => self.log_format = values::one_of(text()?, &LOG_FORMATS)?,
            _ => return Err("is not a setting".into()),
        }
        Ok(())
    }
}

/// Web pages and word processors put no-break spaces where TOML takes only plain ones. Those inside
/// a value are its own.
fn with_plain_spaces(text: &str) -> String {
    let mut open_quote = None;
    let plain = |c: char| {
        match (open_quote, c) {
            (None, '"' | '\'') => open_quote = Some(c),
            (Some(quote), _) if c == quote || c == '\n' => open_quote = None,
            (None, _) if c.is_whitespace() && !c.is_ascii() => return ' ',
            _ => {}
        }
        c
    };
    text.chars().map(plain).collect()
}

fn unknown_key(key: &str, value: &Value) -> String {
    // A token has dots in it, so one pasted as a key reads as a table.
    if value.is_table() {
        return "the file has no [sections] or dotted keys; put each key on a line of its own"
            .to_owned();
    }
    format!(
        "`{key}` is not a setting. Did you mean `{}`?",
        closest_match(key, KEYS)
    )
}
