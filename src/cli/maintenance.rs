//! `check`, `backup` and `restore`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use indicatif::{ProgressBar, ProgressStyle};

use super::{backups, recovery};
use crate::config::Config;
use crate::store::{self, Folder, OpenError, Overwrite, Store};

pub fn check(config: &Config) -> anyhow::Result<()> {
    let mut out = io::stdout();
    writeln!(out, "{config}\n")?;
    if config.token.is_none() {
        writeln!(
            out,
            "No token is set. The bot needs one in DISCORD_TOKEN or in the config file."
        )?;
    }
    check_store(config, &mut out)?;
    backups::check_folder(config)
}

fn check_store(config: &Config, out: &mut impl Write) -> anyhow::Result<()> {
    let folder = Folder::new(&config.data_dir);
    if !recovery::check_existence(config)? {
        return Ok(writeln!(
            out,
            "There is no store yet. The first start creates it."
        )?);
    }
    match Store::open(&folder) {
        Err(OpenError::InUse(_)) => writeln!(
            out,
            "The bot is running, so the store's rows were not read."
        )?,
        opened => {
            let store = opened?;
            let (whole, damaged) = store.check()?;
            ensure!(
                damaged == 0,
                "{damaged} of the store's {} rows are unreadable. The bot skips them, and \
                 `quoridor-bot restore` can bring back a backup",
                whole + damaged
            );
            writeln!(
                out,
                "The store is sound, and has format {}.",
                store.format()
            )?;
            if store.format() < store::FORMAT {
                writeln!(
                    out,
                    "The next start backs it up, and migrates it to format {}.",
                    store::FORMAT
                )?;
            }
        }
    }
    Ok(())
}

pub fn backup(config: &Config, file: Option<PathBuf>) -> anyhow::Result<()> {
    let folder = Folder::new(&config.data_dir);
    ensure!(
        recovery::check_existence(config)?,
        "there is no store in {}",
        folder.path().display()
    );
    let store = match Store::open(&folder) {
        Err(error @ OpenError::InUse(_)) => {
            bail!(
                "{error}, or copy one of its own backups from {}",
                config.backup_dir().display()
            )
        }
        opened => opened?,
    };
    let name = backups::new_name(backups::MANUAL_PREFIX);
    let path = match file {
        Some(folder) if folder.is_dir() => folder.join(name),
        Some(file) => file,
        None => {
            backups::check_folder(config)?;
            std::fs::create_dir_all(config.backup_dir())?;
            config.backup_dir().join(name)
        }
    };
    ensure!(
        !path.exists(),
        "{} exists already; name another file",
        path.display()
    );
    let parent = path
        .parent()
        .filter(|parent| !parent.as_os_str().is_empty());
    ensure!(
        parent.is_none_or(Path::is_dir),
        "the folder of {} does not exist",
        path.display()
    );
    let bar = progress_bar("Backing up");
    let rows = store.back_up(&path, &|done, total| advance(&bar, done, total));
    bar.finish_and_clear();
    let rows = rows.with_context(|| format!("cannot write {}", path.display()))?;
    Ok(writeln!(
        io::stdout(),
        "Wrote {rows} rows to {}",
        path.display()
    )?)
}

pub async fn restore(config: &Config, file: &Path, overwrite: Overwrite) -> anyhow::Result<()> {
    let (folder, bar) = (Folder::new(&config.data_dir), progress_bar("Restoring"));
    let restored = store::restore(file, &folder, overwrite, &|done, total| {
        advance(&bar, done, total)
    })
    .await;
    bar.finish_and_clear();
    let restored = restored.with_context(|| format!("cannot restore {}", file.display()))?;
    // It may hold what the store now lacks.
    let kept = backups::newest_good(&config.backup_dir())
        .and_then(|newest| newest.map(|(path, _)| backups::keep(&path)).transpose());
    let mut out = io::stdout();
    writeln!(
        out,
        "Restored {} rows to {}",
        restored.rows,
        folder.path().display()
    )?;
    if restored.damaged > 0 {
        writeln!(
            out,
            "Left out {} that were unreadable when the backup was made",
            restored.damaged
        )?;
    }
    if let Some(replaced) = restored.replaced {
        writeln!(
            out,
            "The store that was there is now {}; delete it once all is well",
            replaced.display()
        )?;
    }
    match kept {
        Ok(None) => {}
        Ok(Some(kept)) => writeln!(
            out,
            "The newest backup is kept as {}, which is never rotated away",
            kept.display()
        )?,
        Err(error) => writeln!(
            out,
            "Copy the newest backup out of {}, as it could not be kept from rotation: {error}",
            config.backup_dir().display()
        )?,
    }
    Ok(())
}

pub(super) fn progress_bar(task: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}%");
    ProgressBar::no_length()
        .with_style(style.unwrap_or(ProgressStyle::default_bar()))
        .with_message(task)
}

fn advance(bar: &ProgressBar, done: u64, total: u64) {
    bar.set_length(total);
    bar.set_position(done);
}
