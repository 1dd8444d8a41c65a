//! What the running bot does for its owner: it writes backups, clears away what was erased, and
//! keeps its faults.

use std::io;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, Weak};
use std::time::{Duration, Instant, SystemTime};

use prometheus_client::metrics::counter::Counter;

use super::backups::{self, Backup};
use super::log::Faults;
use super::status::BackupStatus;
use crate::config::Config;
use crate::locked;
use crate::model::Timestamp;
use crate::store::{Store, StoreError};

const TICK: Duration = Duration::from_secs(10);
const RETRY_AFTER: Duration = Duration::from_secs(10 * 60);

/// How far a new store has come. A backup follows each step, so that a first day is not left without.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Milestone {
    NoGame,
    GameStarted,
    GameFinished,
}

impl Milestone {
    fn of(store: &Store) -> Result<Self, StoreError> {
        Ok(if store.has_finished_a_game()? {
            Self::GameFinished
        } else if store.has_started_a_game()? {
            Self::GameStarted
        } else {
            Self::NoGame
        })
    }
}

pub struct Upkeep {
    config: Config,
    faults: Faults,
    failures: Counter,
    /// When and why the last backup failed, if it did.
    failure: Mutex<Option<(Instant, String)>>,
}

impl Upkeep {
    /// It goes on for as long as the store is open.
    pub fn start(
        config: Config,
        store: &Arc<Store>,
        faults: Faults,
        failures: Counter,
    ) -> io::Result<Arc<Self>> {
        let upkeep = Arc::new(Self {
            config,
            faults,
            failures,
            failure: Mutex::default(),
        });
        if upkeep.are_backups_on() {
            // Otherwise a `backup` by root could make one that the bot cannot write to. The first
            // backup meets any error again, and reports it.
            let _ = std::fs::create_dir_all(upkeep.config.backup_dir());
        }
        let reached = Milestone::of(store).unwrap_or(Milestone::NoGame);
        let worker = Arc::clone(&upkeep);
        let store = Arc::downgrade(store);
        let thread = std::thread::Builder::new().name("upkeep".to_owned());
        thread.spawn(move || worker.run(&store, reached))?;
        Ok(upkeep)
    }

    pub fn backup_status(&self) -> BackupStatus {
        let latest = backups::latest(&self.config.backup_dir()).ok().flatten();
        BackupStatus {
            are_on: self.are_backups_on(),
            latest: latest.map(|backup| (backup.path, backup.time)),
            failure: locked(&self.failure).clone().map(|(_, reason)| reason),
        }
    }

    fn are_backups_on(&self) -> bool {
        self.config.backups_kept > 0
    }

    fn run(&self, store: &Weak<Store>, reached: Milestone) {
        let every = self.config.backup_every;
        let mut schedule = Schedule {
            every,
            reached,
            started: Instant::now(),
            written: None,
        };
        let mut clear_at = Instant::now();
        loop {
            std::thread::sleep(TICK.min(every));
            self.faults.save(SystemTime::now());
            let Some(store) = store.upgrade() else { return };
            if clear_at <= Instant::now() {
                clear_at = Instant::now() + RETRY_AFTER.min(every);
                if let Err(error) = clear_if_due(&store, &self.config) {
                    let error = format!("{error:#}");
                    tracing::error!(error, "could not clear away old data");
                }
            }
            let is_resting = |(at, _): &(Instant, String)| at.elapsed() < RETRY_AFTER.min(every);
            if !self.are_backups_on() || locked(&self.failure).as_ref().is_some_and(is_resting) {
                continue;
            }
            let failure = self.back_up_if_due(&store, &mut schedule).err();
            *locked(&self.failure) = failure.map(|error| {
                let error = format!("{error:#}");
                self.failures.inc();
                tracing::error!(error, "the backup failed");
                (Instant::now(), error)
            });
        }
    }

    fn back_up_if_due(&self, store: &Store, schedule: &mut Schedule) -> anyhow::Result<()> {
        // A store that cannot be read is reported as that, and not as a failed backup.
        let reached = Milestone::of(store).unwrap_or(schedule.reached);
        let latest = backups::latest(&self.config.backup_dir())?;
        if schedule.is_due(reached, latest.as_ref()) {
            let path = backups::rotate(&self.config, store)?;
            schedule.reached = reached;
            schedule.written = Some((Instant::now(), path));
        }
        Ok(())
    }
}

struct Schedule {
    every: Duration,
    /// At the start, or at this run's last backup.
    reached: Milestone,
    started: Instant,
    /// The last that this run wrote.
    written: Option<(Instant, PathBuf)>,
}

impl Schedule {
    fn is_due(&self, reached: Milestone, latest: Option<&Backup>) -> bool {
        match (latest, &self.written) {
            _ if reached > self.reached => true,
            (None, _) => reached > Milestone::NoGame || self.started.elapsed() >= self.every,
            // After a jump of the clock, the last one may no longer seem to be the newest.
            (Some(latest), Some((at, path))) => {
                at.elapsed() >= self.every || latest.path != *path || latest.age().is_none()
            }
            (Some(latest), None) => latest.age().is_none_or(|age| age >= self.every),
        }
    }
}

const DAY: Duration = Duration::from_secs(24 * 60 * 60);
/// The bot cannot see the backups that an owner keeps elsewhere.
const ERASURES_KEPT_FOR: Duration = DAY.saturating_mul(90);

pub fn clear_if_due(store: &Store, config: &Config) -> anyhow::Result<()> {
    let now = SystemTime::now();
    let oldest_backup = backups::time_of_oldest(&config.backup_dir())?.unwrap_or(now);
    store.prune_ledger(Timestamp::of(oldest_backup.min(now - ERASURES_KEPT_FOR)))?;
    // Erasures that come close together share one purge.
    let wait = config.backup_every.min(DAY);
    let is_waiting = |since: Timestamp| (since..since + wait).contains(&Timestamp::of(now));
    if store
        .has_leftovers_since()?
        .is_some_and(|since| !is_waiting(since))
    {
        store.purge()?;
        tracing::info!("rebuilt the store, to rid its files of what was erased");
    } else if store.is_bloated()? {
        store.purge()?;
        tracing::info!("rebuilt the store, to give back unused space");
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::Milestone::*;
    use super::*;

    #[test]
    fn a_backup_is_due_at_each_milestone_and_then_by_its_age() {
        let hour = Duration::from_secs(3600);
        let now = SystemTime::now();
        for (before, reached, latest, is_due) in [
            (NoGame, NoGame, None, false),
            (NoGame, GameStarted, Some(now), true),
            (GameStarted, GameStarted, None, true),
            (GameStarted, GameStarted, Some(now - hour / 2), false),
            (GameStarted, GameFinished, Some(now), true),
            (GameFinished, GameFinished, Some(now - 2 * hour), true),
            (GameFinished, GameFinished, Some(now + 2 * hour), true),
        ] {
            let schedule = Schedule {
                every: hour,
                reached: before,
                started: Instant::now(),
                written: None,
            };
            let backup = latest.map(|time| Backup {
                path: PathBuf::new(),
                time,
            });
            let found = schedule.is_due(reached, backup.as_ref());
            assert_eq!(found, is_due, "{latest:?}");
        }
    }
}
