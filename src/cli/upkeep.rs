//! What the running bot does for its owner: it writes backups, and keeps its faults.

use std::io;
use std::sync::{Arc, Mutex, Weak};
use std::time::{Duration, Instant};

use prometheus_client::metrics::counter::Counter;

use super::backups;
use super::faults::Faults;
use super::status::BackupStatus;
use crate::config::Config;
use crate::locked;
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
    started: Instant,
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
            started: Instant::now(),
            failure: Mutex::default(),
        });
        if upkeep.are_backups_on() {
            // The first backup meets any such error again, and reports it.
            let _ = backups::prepare_folder(&upkeep.config.backup_dir());
        }
        let reached = Milestone::of(store).unwrap_or(Milestone::NoGame);
        let (worker, store) = (Arc::clone(&upkeep), Arc::downgrade(store));
        let thread = std::thread::Builder::new().name("upkeep".to_owned());
        thread.spawn(move || worker.run(&store, reached))?;
        Ok(upkeep)
    }

    pub fn backup_status(&self) -> BackupStatus {
        let latest = backups::latest(&self.config.backup_dir()).ok().flatten();
        BackupStatus {
            are_on: self.are_backups_on(),
            latest: latest.and_then(|(path, file)| Some((path, file.modified().ok()?))),
            failure: locked(&self.failure).clone().map(|(_, reason)| reason),
        }
    }

    fn are_backups_on(&self) -> bool {
        self.config.backups_kept > 0
    }

    fn run(&self, store: &Weak<Store>, mut reached: Milestone) {
        let pause = RETRY_AFTER.min(self.config.backup_every);
        loop {
            self.faults.save();
            std::thread::sleep(TICK.min(self.config.backup_every));
            let Some(store) = store.upgrade() else { return };
            let failed_at = locked(&self.failure).as_ref().map(|&(at, _)| at);
            if !self.are_backups_on() || failed_at.is_some_and(|at| at.elapsed() < pause) {
                continue;
            }
            let failure = self.back_up_if_due(&store, &mut reached).err();
            *locked(&self.failure) = failure.map(|error| {
                let error = format!("{error:#}");
                self.failures.inc();
                tracing::error!(error, "the backup failed");
                (Instant::now(), error)
            });
        }
    }

    fn back_up_if_due(&self, store: &Store, reached: &mut Milestone) -> anyhow::Result<()> {
        // A store that cannot be read is reported as that, and not as a failed backup.
        let now_reached = Milestone::of(store).unwrap_or(*reached);
        let every = self.config.backup_every;
        let is_due = match backups::latest(&self.config.backup_dir())? {
            _ if now_reached > *reached => true,
            Some((_, file)) => !file.modified()?.elapsed().is_ok_and(|age| age < every),
            None => now_reached > Milestone::NoGame || self.started.elapsed() >= every,
        };
        if is_due {
            backups::rotate(&self.config, store)?;
            *reached = now_reached;
        }
        Ok(())
    }
}
