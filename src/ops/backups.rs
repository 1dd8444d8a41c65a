//! The backup folder: its names, and their rotation.
//!
//! A name holds the time by the host's clock. One whose time is yet to come was written before that
//! clock was set back, and so counts as older than any other.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use anyhow::{Context, ensure};

use crate::config::Config;
use crate::files::{DRAFT_PREFIX, sync_names, write_whole};
use crate::store::{Folder, Store, time_for_a_name, time_in_a_name, verify_backup};

/// Only backups with this prefix are rotated.
pub const PREFIX: &str = "backup-";
pub const MANUAL_PREFIX: &str = "manual-";
const KEPT_PREFIX: &str = "kept-";
const SUFFIX: &str = ".jsonl";
const DRAFT_IDLE_TIME: Duration = Duration::from_secs(10 * 60);
/// A backup must not be what fills the disk.
const ROOM_TO_SPARE: u64 = 64 << 20;

pub struct Backup {
    pub path: PathBuf,
    pub time: SystemTime,
}

impl Backup {
    /// Unless its time is yet to come.
    pub fn age(&self) -> Option<Duration> {
        self.time.elapsed().ok()
    }
}

pub fn new_name(prefix: &str) -> String {
    format!("{prefix}{}{SUFFIX}", time_for_a_name())
}

/// Fails if a backup could not be written to `backup_dir`. It leaves nothing behind.
pub fn check_folder(config: &Config) -> anyhow::Result<()> {
    let folder = config.backup_dir();
    check_writable(&folder, config)
        .with_context(|| format!("cannot write backups to backup_dir, {}", folder.display()))
}

fn check_writable(folder: &Path, config: &Config) -> anyhow::Result<()> {
    let folder = std::path::absolute(folder)?;
    ensure!(
        !folder.starts_with(std::path::absolute(
            Folder::new(&config.data_dir).tree_path()
        )?),
        "it is inside the store, and would be lost with it"
    );
    // The first backup makes whatever is missing below this.
    let nearest = folder
        .ancestors()
        .find(|ancestor| ancestor.symlink_metadata().is_ok());
    let nearest = nearest.unwrap_or(&folder);
    ensure!(nearest.is_dir(), "{} is not a folder", nearest.display());
    tempfile::tempfile_in(nearest)?;
    check_room(nearest, config)
}

/// For a backup as large as the last.
pub fn check_room(folder: &Path, config: &Config) -> anyhow::Result<()> {
    let latest = latest(&config.backup_dir()).ok().flatten();
    let latest = latest.and_then(|backup| backup.path.metadata().ok());
    let needed = ROOM_TO_SPARE + latest.map_or(0, |file| file.len());
    ensure!(
        fs4::available_space(folder)? > needed,
        "{} is nearly full",
        folder.display()
    );
    Ok(())
}

pub fn any_in_rotation(folder: &Path) -> bool {
    named(folder, PREFIX, SUFFIX).is_ok_and(|backups| !backups.is_empty())
}

/// The newest backup that verifies, and its number of rows. None is written from a damaged store.
pub fn newest_good(folder: &Path) -> io::Result<Option<(PathBuf, u64)>> {
    let backups = oldest_first(folder, &[PREFIX, KEPT_PREFIX, MANUAL_PREFIX])?;
    let (dated, misdated): (Vec<_>, Vec<_>) = backups
        .into_iter()
        .partition(|backup| backup.age().is_some());
    let newest_of = |backups: Vec<Backup>| {
        let mut newest_first = backups.into_iter().rev().map(|backup| backup.path);
        newest_first.find_map(|path| Some((verify_backup(&path).ok()?, path)))
    };
    // A misdated one is the newest after all if the bot has written none since.
    let candidates = [misdated, dated].into_iter().filter_map(newest_of);
    let newest = candidates.max_by_key(|(summary, _)| summary.uptime);
    Ok(newest.map(|(summary, path)| (path, summary.rows)))
}

/// Gives a name for this backup that rotation leaves alone.
pub fn keep(backup: &Path) -> io::Result<PathBuf> {
    let Some(time) = time_in(backup, PREFIX) else {
        return Ok(backup.to_owned());
    };
    let kept = backup.with_file_name(format!("{KEPT_PREFIX}{time}{SUFFIX}"));
    // A link needs no room, but not every file system has them.
    match fs::hard_link(backup, &kept) {
        Ok(()) => kept.parent().map_or(Ok(()), sync_names)?,
        Err(_) => write_whole(&kept, |to| io::copy(&mut File::open(backup)?, to).map(drop))?,
    }
    Ok(kept)
}

fn time_in<'a>(backup: &'a Path, prefix: &str) -> Option<&'a str> {
    let time = backup.file_stem()?.to_str()?.strip_prefix(prefix)?;
    time.starts_with(|c: char| c.is_ascii_digit())
        .then_some(time)
}

/// What a kill left half written. One that has changed lately may be a `backup` at work.
fn remove_abandoned_drafts(folder: &Path) -> io::Result<()> {
    for draft in named(folder, DRAFT_PREFIX, "")? {
        let modified = draft.metadata().and_then(|metadata| metadata.modified());
        let idle = modified.map(|time| time.elapsed());
        // A time that is yet to come is from before the clock was set back.
        let idle = idle.map(|idle| idle.unwrap_or_else(|ahead| ahead.duration()));
        if idle.is_ok_and(|idle| idle > DRAFT_IDLE_TIME) {
            fs::remove_file(draft)?;
        }
    }
    Ok(())
}

/// The newest in the rotation.
pub fn latest(folder: &Path) -> io::Result<Option<Backup>> {
    Ok(oldest_first(folder, &[PREFIX])?.pop())
}

/// When the oldest of any kind was written. One that is misdated may be from any time.
pub fn time_of_oldest(folder: &Path) -> io::Result<Option<SystemTime>> {
    let backups = oldest_first(folder, &[PREFIX, KEPT_PREFIX, MANUAL_PREFIX])?;
    let time = |backup: &Backup| backup.age().map_or(SystemTime::UNIX_EPOCH, |_| backup.time);
    Ok(backups.first().map(time))
}

/// Writes the next in the rotation, and deletes the oldest.
pub fn rotate(config: &Config, store: &Store) -> anyhow::Result<PathBuf> {
    let folder = config.backup_dir();
    fs::create_dir_all(&folder)?;
    remove_abandoned_drafts(&folder)?;
    check_room(&folder, config)?;

    let path = folder.join(new_name(PREFIX));
    let rows = store.back_up(&path, &|_, _| {})?;
    tracing::info!(rows, path = %path.display(), "wrote a backup");
    let mut older = oldest_first(&folder, &[PREFIX])?;
    older.retain(|backup| backup.path != path);
    for backup in older.iter().rev().skip(config.backups_kept - 1) {
        fs::remove_file(&backup.path)?;
    }
    Ok(path)
}

/// One that has been renamed, and so has no time, is its owner's to look after.
fn oldest_first(folder: &Path, prefixes: &[&str]) -> io::Result<Vec<Backup>> {
    let mut backups = Vec::new();
    for prefix in prefixes {
        let paths = named(folder, prefix, SUFFIX)?.into_iter();
        backups.extend(paths.filter_map(|path| {
            let time = time_in_a_name(time_in(&path, prefix)?)?;
            Some(Backup { path, time })
        }));
    }
    backups.sort_by_cached_key(|backup| (backup.age().is_some(), backup.time));
    Ok(backups)
}

fn named(folder: &Path, prefix: &str, suffix: &str) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    if !folder.is_dir() {
        return Ok(paths);
    }
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if entry
            .file_name()
            .to_str()
            .is_some_and(|name| name.starts_with(prefix) && name.ends_with(suffix))
        {
            paths.push(entry.path());
        }
    }
    paths.sort();
    Ok(paths)
}
