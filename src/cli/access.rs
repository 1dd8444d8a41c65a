//! How a command gets at the store, and what it says when it cannot.

use std::path::{self, Path};
use std::time::Duration;

use anyhow::bail;
use backon::{BlockingRetryable, ConstantBuilder};

use crate::config::Config;
use crate::ops::control::Client;
use crate::ops::recovery;
use crate::store::{Folder, OpenError, Store};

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
    format!(
        "{}. If your bot keeps its data elsewhere, give the same --config or QUORIDOR_DATA_DIR",
        in_full(&config.data_dir)
    )
}

fn in_full(path: &Path) -> String {
    path::absolute(path)
        .as_deref()
        .unwrap_or(path)
        .display()
        .to_string()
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
    let files = folders
        .iter()
        .flat_map(|folder| folder.read_dir())
        .flatten()
        .flatten();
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
