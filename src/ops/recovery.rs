//! What an owner is told of a damaged store, and going on with what is left of it.

use std::env;
use std::io::{self, Write};
use std::path::{self, Path, PathBuf};
use std::process::Command;

use anyhow::ensure;

use super::backups;
use crate::config::Config;
use crate::store::{self, BackupError, Damage, Folder, OpenError};

/// The refusal of a damaged store, with the ways on from there.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct DamagedStore(String);

pub fn damage_in(error: &anyhow::Error) -> Option<&Damage> {
    match (error.downcast_ref(), error.downcast_ref()) {
        (Some(OpenError::Damaged(damage)), _)
        | (_, Some(BackupError::Open(OpenError::Damaged(damage)))) => Some(damage),
        _ => None,
    }
}

/// Whether there is a store. If only its backups are left, a new one would rotate them away.
pub fn check_existence(config: &Config) -> Result<bool, OpenError> {
    match Folder::new(&config.data_dir).exists()? {
        false if backups::any_in_rotation(&config.backup_dir()) => Err(Damage::NoFolder.into()),
        exists => Ok(exists),
    }
}

/// Adds the ways on to an error that is about damage, and keeps the backup that it names.
pub fn advise(error: anyhow::Error, config: &Config, file: Option<&Path>) -> anyhow::Error {
    let Some(damage) = damage_in(&error) else {
        return error;
    };
    let program = program(config, file);
    let backup_dir = config.backup_dir();
    let restore = match backups::newest_good(&backup_dir) {
        Ok(Some((backup, rows))) => format!(
            "To restore the newest good backup (rows: {rows}), run:\n  {program} restore {} --overwrite",
            quoted(&backups::keep(&backup).unwrap_or(backup))
        ),
        Ok(None) => format!("There is no good backup in {}.", backup_dir.display()),
        Err(error) => format!(
            "Cannot look for backups in {}: {error}.",
            backup_dir.display()
        ),
    };
    anyhow::Error::new(DamagedStore(format!(
        "the store in {} is damaged: {damage}.\n{restore}\n\
         To give up what is lost, which may be everything, and go on, run:\n  {program} check --accept-loss",
        config.data_dir.display()
    )))
}

/// Replaces a damaged store with what is left of it, and leaves a whole one alone.
pub fn accept_loss(config: &Config, file: Option<&Path>) -> anyhow::Result<()> {
    let folder = Folder::new(&config.data_dir);
    let verified = check_existence(config).and_then(|exists| {
        if exists {
            store::verify(&folder)
        } else {
            Ok(())
        }
    });
    if !matches!(verified, Err(OpenError::Damaged(_))) {
        return Ok(verified?);
    }
    let left = path::absolute(folder.path().join("salvaged.jsonl"))?;
    store::salvage(&folder, &left)?;
    // In a new process: a read that loops on the damage holds a lock that all of sled shares.
    let mut restore = Command::new(env::current_exe()?);
    if let Some(file) = file {
        restore.arg("--config").arg(file);
    }
    let status = restore.args(["restore", "--overwrite"]).arg(&left).status();
    std::fs::remove_file(left)?;
    ensure!(status?.success(), "cannot go on with what is left");
    writeln!(
        io::stdout(),
        "Only those rows could be read. All other games, ratings and settings are lost, unless you \
         restore a backup."
    )?;
    Ok(())
}

/// The start of a command that reaches this store from any shell and any folder.
fn program(config: &Config, file: Option<&Path>) -> String {
    let mut words = vec![format!("QUORIDOR_DATA_DIR={}", quoted(&config.data_dir))];
    words.push(env::current_exe().map_or("quoridor-bot".to_owned(), |program| quoted(&program)));
    // systemd's copy of the file goes when the service stops.
    let credentials = env::var_os("CREDENTIALS_DIRECTORY").map(PathBuf::from);
    if let Some(file) =
        file.filter(|file| credentials.is_none_or(|folder| !file.starts_with(folder)))
    {
        words.push(format!("--config {}", quoted(file)));
    }
    words.join(" ")
}

/// An absolute path, as one word for a shell.
pub fn quoted(path: &Path) -> String {
    let path = path::absolute(path).unwrap_or(path.to_owned());
    let path = path.display().to_string();
    let mut letters = path.chars();
    if letters.all(|c| c.is_alphanumeric() || "/._-".contains(c)) {
        path
    } else {
        format!("'{}'", path.replace('\'', r"'\''"))
    }
}
