//! The running bot's own backups, and their rotation.

use std::convert::Infallible;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::ensure;

use crate::config::Config;
use crate::store::{DRAFT_PREFIX, Store, time_for_a_name};

const PREFIX: &str = "backup-";
const SUFFIX: &str = ".jsonl";
const CHECK_EVERY: Duration = Duration::from_secs(10 * 60);
/// A backup must not be what fills the disk.
const ROOM_TO_SPARE: u64 = 64 << 20;

pub async fn keep_up(config: &Config, store: Arc<Store>) -> Infallible {
    loop {
        tokio::time::sleep(CHECK_EVERY.min(config.backup_every)).await;
        if config.backups_kept == 0 {
            continue;
        }
        let (config, store) = (config.clone(), Arc::clone(&store));
        let work = tokio::task::spawn_blocking(move || back_up_if_due(&config, &store));
        if let Err(error) = work.await.unwrap_or_else(|panic| Err(panic.into())) {
            tracing::error!(error = format!("{error:#}"), "the backup failed");
        }
    }
}

/// Names sort by time.
pub fn new_name(prefix: &str) -> String {
    format!("{prefix}{}{SUFFIX}", time_for_a_name())
}

fn back_up_if_due(config: &Config, store: &Store) -> anyhow::Result<()> {
    let folder = config.backup_dir();
    fs::create_dir_all(&folder)?;
    named(&folder, DRAFT_PREFIX, "")?
        .iter()
        .try_for_each(fs::remove_file)?;
    let latest = named(&folder, PREFIX, SUFFIX)?
        .last()
        .map(fs::metadata)
        .transpose()?;
    let age = latest
        .as_ref()
        .and_then(|file| file.modified().ok()?.elapsed().ok());
    if age.is_some_and(|age| age < config.backup_every) {
        return Ok(());
    }
    let needed = ROOM_TO_SPARE + latest.map_or(0, |file| file.len());
    ensure!(
        fs4::available_space(&folder)? > needed,
        "{} is nearly full",
        folder.display()
    );

    let path = folder.join(new_name(PREFIX));
    let rows = store.back_up(&path, &|_, _| {})?;
    tracing::info!(rows, path = %path.display(), "wrote a backup");
    let backups = named(&folder, PREFIX, SUFFIX)?;
    let older = backups.iter().rev().filter(|&other| *other != path);
    Ok(older
        .skip(config.backups_kept - 1)
        .try_for_each(fs::remove_file)?)
}

fn named(folder: &Path, prefix: &str, suffix: &str) -> std::io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if entry
            .file_name()
            .to_str()
            .is_some_and(|it| it.starts_with(prefix) && it.ends_with(suffix))
        {
            paths.push(entry.path());
        }
    }
    paths.sort();
    Ok(paths)
}
