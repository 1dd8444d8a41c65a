//! Clears away what erasures leave behind: old bytes in the store's files, and the ledger's entries.

use std::time::{Duration, SystemTime};

use super::backups;
use crate::config::Config;
use crate::game::Timestamp;
use crate::store::Store;

const DAY: Duration = Duration::from_secs(24 * 60 * 60);
/// The bot cannot see the backups that an owner keeps elsewhere.
const ERASURES_KEPT_FOR: Duration = DAY.saturating_mul(90);

pub fn clear_if_due(store: &Store, config: &Config) -> anyhow::Result<()> {
    let now = SystemTime::now();
    // Erasures that come close together share one purge.
    let wait = config.backup_every.min(DAY);
    let is_waiting = |since: Timestamp| (since..since + wait).contains(&Timestamp::of(now));
    if store
        .has_leftovers_since()?
        .is_some_and(|since| !is_waiting(since))
    {
        store.purge()?;
        tracing::info!("rebuilt the store, to rid its files of what was erased");
    }
    let oldest_backup = backups::time_of_oldest(&config.backup_dir())?.unwrap_or(now);
    let needed_from = oldest_backup.min(now - ERASURES_KEPT_FOR);
    Ok(store.prune_ledger(Timestamp::of(needed_from))?)
}
