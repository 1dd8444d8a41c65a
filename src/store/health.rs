//! Whether the writer can save, as other threads see it.

use std::time::{Duration, Instant};

use super::{Result, StoreError};

/// A disk that takes this long over one commit may never answer.
const STALLED_AFTER: Duration = Duration::from_secs(5);

#[derive(Default)]
pub(super) struct Health {
    /// When the writer began what it is doing.
    pub busy_since: Option<Instant>,
    /// Why writes fail, and when the first did.
    failure: Option<(StoreError, Instant)>,
    /// A write has failed part of the way, and may be on disk all the same.
    pub has_write_in_doubt: bool,
}

impl Health {
    pub fn fault(&self) -> Option<(StoreError, Instant)> {
        self.failure.clone().or_else(|| {
            let since = self.stalled_since()?;
            Some((StoreError::Stalled, since))
        })
    }

    pub fn check_settled(&self) -> Result<()> {
        match self.fault() {
            _ if !self.has_write_in_doubt && self.stalled_since().is_none() => Ok(()),
            Some((StoreError::DiskFull, _)) => Err(StoreError::DiskFull),
            _ => Err(StoreError::Stalled),
        }
    }

    /// Takes note of how a write went, and logs a change.
    pub fn record(&mut self, outcome: &Result<()>) {
        self.failure = match (outcome, self.failure.take()) {
            (Ok(()), None) => None,
            (Ok(()), Some(_)) => {
                tracing::info!("the store takes changes again");
                None
            }
            (Err(error), None) => {
                tracing::error!(%error, "refusing changes");
                Some((error.clone(), Instant::now()))
            }
            (Err(error), Some((_, since))) => Some((error.clone(), since)),
        };
    }

    fn stalled_since(&self) -> Option<Instant> {
        self.busy_since
            .filter(|since| since.elapsed() >= STALLED_AFTER)
    }
}
