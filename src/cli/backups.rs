//! The running bot's own backups, and their rotation.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Weak;
use std::time::Duration;

use anyhow::ensure;

use crate::config::Config;
use crate::files::DRAFT_PREFIX;
use crate::store::{Store, time_for_a_name};

pub const PREFIX: &str = "backup-";
const SUFFIX: &str = ".jsonl";
const CHECK_EVERY: Duration = Duration::from_secs(10 * 60);
/// A backup must not be what fills the disk.
const ROOM_TO_SPARE: u64 = 64 << 20;

/// Writes backups for as long as the store is open.
///
/// Always on the same thread: the allocator keeps memory for each thread that has read the store.
pub fn start(config: Config, store: Weak<Store>) -> std::io::Result<()> {
    let keep_up = move || loop {
        std::thread::sleep(CHECK_EVERY.min(config.backup_every));
        let Some(store) = store.upgrade().filter(|_| config.backups_kept > 0) else {
            return;
        };
        if let Err(error) = back_up_if_due(&config, &store) {
            tracing::error!(error = format!("{error:#}"), "the backup failed");
        }
    };
    std::thread::Builder::new()
        .name("backup".to_owned())
        .spawn(keep_up)
        .map(drop)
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
