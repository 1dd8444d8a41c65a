//! `status`, `check`, `backup` and `restore`, and how they get at the store.

use std::io::{self, Write};
use std::path::{self, Path, PathBuf, is_separator};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, anyhow, bail, ensure};
use backon::{BlockingRetryable, ConstantBuilder};
use indicatif::{ProgressBar, ProgressStyle};
use itertools::Itertools;
use strum::VariantArray;

use crate::config::Config;
use crate::files::{folder_of, write_new};
use crate::metrics::Metrics;
use crate::ops::control::{self, Client};
use crate::ops::{backups, recovery};
use crate::render::Script;
use crate::service::{Service, ServiceClock};
use crate::store::{self, Folder, OpenError, Overwrite, Store};

/// Until a bot has run here, an owner can rehearse on the running demo. After that, the demo must
/// never pass for the bot, in a health check or a backup.
pub fn or_demo(config: &Config) -> Config {
    let demo = config.of_demo();
    let has_no_store = matches!(recovery::check_existence(config), Ok(false));
    if has_no_store && control::connect(&demo.data_dir).is_ok() {
        eprintln!("No bot has run here yet, so this is about the running demo.");
        return demo;
    }
    config.clone()
}

pub fn status(config: &Config) -> anyhow::Result<()> {
    let Some(bot) = Client::connect(&config.data_dir)? else {
        ensure!(!Folder::new(&config.data_dir).is_in_use(), BUSY);
        ensure!(
            !control::is_abandoned(&config.data_dir),
            "no bot is running: its last run ended in a crash, a kill or a power cut. Start it again"
        );
        bail!("no bot is running on {}", looked_in(config));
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
            "No token is set here. The bot needs one to start, in DISCORD_TOKEN or in the config file."
        )?;
    }
    check_fonts(&mut out)?;
    check_store(config, &mut out)?;
    backups::check_folder(config)
}

fn check_fonts(out: &mut impl Write) -> io::Result<()> {
    let (drawn, lacking): (Vec<Script>, _) = Script::VARIANTS
        .iter()
        .partition(|script| script.can_be_drawn());
    let list = |scripts: &[Script]| scripts.iter().map(Script::to_string).join(", ");
    writeln!(out, "Pictures can show these scripts: {}.", list(&drawn))?;
    if !lacking.is_empty() {
        writeln!(
            out,
            "No font here has these, so pictures show usernames and English in their place: {}. \
             To mend that, install the Noto fonts (on Debian, fonts-noto-core and fonts-noto-cjk) \
             and restart the bot.",
            list(&lacking)
        )?;
    }
    Ok(())
}

fn check_store(config: &Config, out: &mut impl Write) -> anyhow::Result<()> {
    let (rows, format) = match Access::get(config)? {
        None => {
            return Ok(writeln!(
                out,
                "There is no store yet. The first start creates it in {}.",
                looked_in(config)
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
    let access = access.with_context(|| format!("there is no store in {}", looked_in(config)))?;
    let path = backup_path(config, file)?;
    if matches!(access, Access::ThroughBot(_)) {
        // On a full disk the bot would refuse every move.
        backups::check_room(folder_of(&path), config)?;
    }
    let bar = progress_bar("Backing up");
    let progress = |done, total| advance(&bar, done, total);
    let rows = write_new(&path, |file| match access {
        Access::Direct(store) => Ok(store.write_backup(file, &progress)?),
        Access::ThroughBot(bot) => bot.back_up(file, &progress),
    });
    bar.finish_and_clear();
    let rows = rows.with_context(|| format!("cannot write {}", path.display()))?;
    let path = path.display();
    Ok(writeln!(io::stdout(), "Wrote {rows} rows to {path}")?)
}

fn backup_path(config: &Config, file: Option<PathBuf>) -> anyhow::Result<PathBuf> {
    let new_name_in = |folder: &Path| {
        loop {
            let path = folder.join(backups::new_name(backups::MANUAL_PREFIX));
            if !path.exists() {
                return path;
            }
            // Names go by the second.
            std::thread::sleep(Duration::from_millis(200));
        }
    };
    let path = match file {
        Some(folder) if folder.is_dir() || folder.to_string_lossy().ends_with(is_separator) => {
            new_name_in(&folder)
        }
        Some(file) => file,
        None => {
            backups::check_folder(config)?;
            std::fs::create_dir_all(config.backup_dir())?;
            new_name_in(&config.backup_dir())
        }
    };
    let folder = folder_of(&path);
    let shown = path.display();
    ensure!(!path.exists(), "{shown} exists already; name another file");
    ensure!(folder.is_dir(), "the folder of {shown} does not exist");
    let store = Folder::new(&config.data_dir).tree_path().canonicalize();
    ensure!(
        !matches!((folder.canonicalize(), store), (Ok(folder), Ok(store)) if folder.starts_with(&store)),
        "{shown} is inside the store, which it could damage; name another place"
    );
    Ok(path)
}

pub async fn restore(config: &Config, file: &Path, overwrite: Overwrite) -> anyhow::Result<()> {
    let folder = Folder::new(&config.data_dir);
    let bar = progress_bar("Restoring");
    let restored = store::restore(file, &folder, overwrite, &|done, total| {
        advance(&bar, done, total)
    })
    .await;
    bar.finish_and_clear();
    let restored = restored.with_context(|| format!("cannot restore {}", file.display()))?;
    if restored.forgotten > 0 {
        let erased = erase_again(&folder, config).await;
        erased
            .context("the backup is restored, but only the next start can erase members again")?;
    }
    // It may hold what the store now lacks.
    let kept = backups::newest_good(&config.backup_dir())
        .and_then(|newest| newest.map(|(path, _)| backups::keep(&path)).transpose());
    let mut out = io::stdout();
    let rows = restored.rows;
    let path = folder.path().display();
    writeln!(out, "Restored {rows} rows to {path}")?;
    if restored.damaged > 0 {
        writeln!(
            out,
            "Left out {} that were unreadable when the backup was made",
            restored.damaged
        )?;
    }
    if restored.forgotten > 0 {
        writeln!(
            out,
            "Members who have used /forget-me since the backup, and are erased again: {}",
            restored.forgotten
        )?;
    }
    if !restored.knows_all_erasures {
        writeln!(
            out,
            "The data folder's record of erasures does not reach back to this backup, so members \
             who have used /forget-me since may be back. If you have the `erasures` file of the \
             folder that the backup came from, put it in this one and restore again"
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

/// Before the bot starts, so that it never names them. It sees to their messages then.
async fn erase_again(folder: &Folder, config: &Config) -> anyhow::Result<()> {
    let store = Arc::new(Store::open(folder)?);
    let clock = Arc::new(ServiceClock::stopped_at(store.uptime()));
    let metrics = Arc::new(Metrics::new());
    let service = Service::new(Arc::clone(&store), clock, config.timing, metrics);
    for mut erasure in store.erasures()? {
        let erased = service.erase_data(&mut erasure).await;
        erased.map_err(|error| anyhow!("{error:?}"))?;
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

/// For a bot that has the store open but is not listening. Each try waits a second for the lock.
const BUSY_BACKOFF: ConstantBuilder = ConstantBuilder::new()
    .with_delay(Duration::ZERO)
    .with_max_times(3);

pub const BUSY: &str = "the store is in use, but no bot answers. It is starting or stopping, or another \
    command is at work, so try again in a moment. If this lasts, restart the bot and read its log";

/// Only one process can have the store open.
pub enum Access {
    Direct(Store),
    ThroughBot(Client),
}

impl Access {
    /// Gives nothing if there is no store.
    pub fn get(config: &Config) -> anyhow::Result<Option<Self>> {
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

/// For a command that has found nothing in the data folder.
pub fn looked_in(config: &Config) -> String {
    let folder = path::absolute(&config.data_dir).unwrap_or_else(|_| config.data_dir.clone());
    let folder = folder.display();
    format!(
        "{folder}. If your bot keeps its data elsewhere, give the same --config or QUORIDOR_DATA_DIR"
    )
}

/// Root may write where the bot then cannot, and passes every check of permissions itself.
pub fn warn_of_other_owners(config: &Config) {
    use std::os::unix::fs::MetadataExt;
    let owner = |path: &Path| path.metadata().map(|metadata| metadata.uid()).ok();
    let data_dir = &config.data_dir;
    if owner(data_dir).is_none_or(|uid| uid == 0) {
        return;
    }
    let store = Folder::new(data_dir).tree_path();
    let folders = [store.join("blobs"), store.clone()];
    let listings = folders.iter().flat_map(|folder| folder.read_dir());
    let files = listings.flatten().flatten();
    let backups = Some(config.backup_dir()).filter(|folder| folder.starts_with(data_dir));
    let mut needed = files.map(|file| file.path()).chain([store]).chain(backups);
    if needed.any(|path| owner(&path) == Some(0)) {
        let folder = recovery::quoted(&data_dir.join(""));
        eprintln!(
            "warning: some files in the data folder are root's, so the bot may be unable to use \
             them. To give them back, run:\n  sudo chown -R --reference={folder} {folder}"
        );
    }
}
