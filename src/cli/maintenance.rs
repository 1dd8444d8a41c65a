//! `status`, `check`, `backup` and `restore`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use backon::{BlockingRetryable, ConstantBuilder};
use indicatif::{ProgressBar, ProgressStyle};

use super::control::Client;
use super::{backups, recovery};
use crate::config::Config;
use crate::files::write_whole;
use crate::store::{self, Folder, OpenError, Overwrite, Store};

/// For a bot that has the store open but is not listening. Each try waits a second for the lock.
const BUSY_BACKOFF: ConstantBuilder = ConstantBuilder::new()
    .with_delay(Duration::ZERO)
    .with_max_times(3);

const BUSY: &str = "the store is in use, but no bot answers. It is starting or stopping, or another \
    command is at work, so try again in a moment. If this lasts, restart the bot and read its log";

/// Only one process can have the store open.
enum Access {
    Direct(Store),
    ThroughBot(Client),
}

impl Access {
    /// Gives nothing if there is no store.
    fn get(config: &Config) -> anyhow::Result<Option<Self>> {
        let attempt = || {
            if let Some(bot) = Client::connect(&config.data_dir)? {
                return Ok(Some(Self::ThroughBot(bot)));
            }
            let open = || Store::open(&Folder::new(&config.data_dir)).map(Self::Direct);
            Ok(recovery::check_existence(config)?.then(open).transpose()?)
        };
        let is_busy =
            |error: &anyhow::Error| matches!(error.downcast_ref(), Some(OpenError::InUse(_)));
        match attempt.retry(BUSY_BACKOFF).when(is_busy).call() {
            Err(error) if is_busy(&error) => bail!(BUSY),
            access => access,
        }
    }
}

pub fn status(config: &Config) -> anyhow::Result<()> {
    let Some(bot) = Client::connect(&config.data_dir)? else {
        ensure!(!Folder::new(&config.data_dir).is_in_use(), BUSY);
        bail!(
            "no bot is running on {}. If yours keeps its data elsewhere, give the same --config \
             or QUORIDOR_DATA_DIR",
            std::path::absolute(&config.data_dir)?.display()
        );
    };
    let status = bot.status()?;
    let problems = status.problems();
    // A closed pipe must not hide the verdict.
    let shown = write!(io::stdout(), "{status}");
    ensure!(
        problems.is_empty(),
        "the bot is not well: {}",
        problems.join("; ")
    );
    shown?;
    Ok(writeln!(io::stdout(), "The bot is well.")?)
}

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
    let (rows, format) = match Access::get(config)? {
        None => {
            return Ok(writeln!(
                out,
                "There is no store yet. The first start creates it."
            )?);
        }
        Some(Access::ThroughBot(bot)) => {
            writeln!(out, "The bot is running, so the rows are read through it.")?;
            (bot.check()?, store::FORMAT)
        }
        Some(Access::Direct(store)) => (store.check()?, store.format()),
    };
    ensure!(
        rows.unreadable == 0,
        "{} of the store's {} rows are unreadable. The bot skips them, and \
         `quoridor-bot restore` can bring back a backup",
        rows.unreadable,
        rows.readable + rows.unreadable
    );
    writeln!(out, "The store is sound, and has format {format}.")?;
    if format < store::FORMAT {
        writeln!(
            out,
            "The next start backs it up, and migrates it to format {}.",
            store::FORMAT
        )?;
    }
    Ok(())
}

pub fn backup(config: &Config, file: Option<PathBuf>) -> anyhow::Result<()> {
    let access = Access::get(config)?;
    let access =
        access.with_context(|| format!("there is no store in {}", config.data_dir.display()))?;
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
    if matches!(access, Access::ThroughBot(_)) {
        // On a full disk the bot would refuse every move.
        backups::check_room(parent.unwrap_or(Path::new(".")), config)?;
    }
    let bar = progress_bar("Backing up");
    let progress = |done, total| advance(&bar, done, total);
    let rows = write_whole(&path, |file| match access {
        Access::Direct(store) => Ok(store.write_backup(file, &progress)?),
        Access::ThroughBot(bot) => bot.back_up(file, &progress),
    });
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
