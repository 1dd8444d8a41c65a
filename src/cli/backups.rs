//! The backup folder: its names, and their rotation.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, ensure};

use crate::config::Config;
use crate::files::{DRAFT_PREFIX, sync_names, write_whole};
use crate::store::{Folder, Store, time_for_a_name, verify_backup};

/// Only backups with this prefix are rotated.
pub const PREFIX: &str = "backup-";
pub const MANUAL_PREFIX: &str = "manual-";
const KEPT_PREFIX: &str = "kept-";
const SUFFIX: &str = ".jsonl";
const DRAFT_IDLE_TIME: Duration = Duration::from_secs(10 * 60);
/// A backup must not be what fills the disk.
const ROOM_TO_SPARE: u64 = 64 << 20;

/// Names sort by time.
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
    let nearest = folder.ancestors().find(|it| it.symlink_metadata().is_ok());
    let nearest = nearest.unwrap_or(&folder);
    ensure!(nearest.is_dir(), "{} is not a folder", nearest.display());
    tempfile::tempfile_in(nearest)?;
    check_room(nearest, config)
}

/// For a backup as large as the last.
pub fn check_room(folder: &Path, config: &Config) -> anyhow::Result<()> {
    let latest = latest(&config.backup_dir()).ok().flatten();
    let needed = ROOM_TO_SPARE + latest.map_or(0, |(_, file)| file.len());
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
    let mut backups = Vec::new();
    for prefix in [PREFIX, KEPT_PREFIX, MANUAL_PREFIX] {
        for path in named(folder, prefix, SUFFIX)? {
            backups.extend(time_in(&path, prefix).map(|time| (time.to_owned(), path.clone())));
        }
    }
    backups.sort();
    let mut newest_first = backups.into_iter().rev().map(|(_, path)| path);
    Ok(newest_first.find_map(|path| verify_backup(&path).ok().map(|rows| (path, rows))))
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
        let idle = draft
            .metadata()
            .and_then(|it| it.modified())
            .map(|it| it.elapsed());
        if matches!(idle, Ok(Ok(idle)) if idle > DRAFT_IDLE_TIME) {
            fs::remove_file(draft)?;
        }
    }
    Ok(())
}

/// The newest in the rotation.
pub fn latest(folder: &Path) -> io::Result<Option<(PathBuf, fs::Metadata)>> {
    let path = named(folder, PREFIX, SUFFIX)?.pop();
    path.map(|path| path.metadata().map(|file| (path, file)))
        .transpose()
}

/// Writes the next in the rotation, and deletes the oldest.
pub fn rotate(config: &Config, store: &Store) -> anyhow::Result<()> {
    let folder = config.backup_dir();
    fs::create_dir_all(&folder)?;
    remove_abandoned_drafts(&folder)?;
    check_room(&folder, config)?;

    let path = folder.join(new_name(PREFIX));
    let rows = store.back_up(&path, &|_, _| {})?;
    tracing::info!(rows, path = %path.display(), "wrote a backup");
    let backups = named(&folder, PREFIX, SUFFIX)?;
    let older = backups.iter().rev().filter(|&other| *other != path);
    Ok(older
        .skip(config.backups_kept - 1)
        .try_for_each(fs::remove_file)?)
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
            .is_some_and(|it| it.starts_with(prefix) && it.ends_with(suffix))
        {
            paths.push(entry.path());
        }
    }
    paths.sort();
    Ok(paths)
}
