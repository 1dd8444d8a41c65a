//! Throttles log-ins across restarts. At 1,000 in a day, Discord resets the bot's token.

use std::io;
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use tokio::sync::Mutex;
use tokio::time::{Instant, sleep, sleep_until};

use crate::files::write_whole;
use crate::model::Timestamp;
use crate::pace::{Allowance, FullAt};

/// Each log-in draws on an allowance that time refills: 100 at once, then 864 a day.
const LOG_INS: Allowance = Allowance::new(100, Duration::from_secs(100));

/// Discord takes one log-in in this long, from all shards together.
const INTERVAL: Duration = Duration::from_secs(5);

/// The allowance, and when the next log-in may be.
pub(super) struct IdentifyQueue(Mutex<(Identifies, Instant)>);

impl IdentifyQueue {
    pub fn load(path: PathBuf) -> Self {
        Self(Mutex::new((Identifies::load(path), Instant::now())))
    }

    /// Connects once a log-in is allowed. A connection that fails costs none.
    pub async fn in_turn<T, E>(&self, connect: impl Future<Output = Result<T, E>>) -> Result<T, E> {
        let now = || Timestamp::of(SystemTime::now());
        let (identifies, next) = &mut *self.0.lock().await;
        sleep_until(*next).await;
        let wait = identifies.wait(now());
        if !wait.is_zero() {
            tracing::warn!(
                ?wait,
                "there have been many log-ins lately; waiting before the next"
            );
            sleep(wait).await;
        }
        let connection = connect.await?;
        if let Err(error) = identifies.spend(now()) {
            tracing::warn!(%error, "could not count a log-in on disk");
        }
        *next = Instant::now() + INTERVAL;
        Ok(connection)
    }
}

struct Identifies {
    path: PathBuf,
    full_at: FullAt,
}

impl Identifies {
    fn load(path: PathBuf) -> Self {
        let text = std::fs::read_to_string(&path).unwrap_or_default();
        Self {
            path,
            full_at: FullAt(Duration::from_secs(text.trim().parse().unwrap_or_default())),
        }
    }

    /// How long until there is enough for a log-in.
    fn wait(&self, now: Timestamp) -> Duration {
        LOG_INS.wait(self.full_at, Duration::from_secs(now.0))
    }

    /// It is on disk before the log-in, which may be what crashes.
    fn spend(&mut self, now: Timestamp) -> io::Result<()> {
        LOG_INS.spend(&mut self.full_at, Duration::from_secs(now.0));
        write_whole(&self.path, |file| {
            writeln!(file, "{}", self.full_at.0.as_secs())
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crash_loop_stays_under_the_daily_limit_and_a_few_restarts_never_wait() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("identifies");
        let start = 1_800_000_000;
        let mut now = start;
        let mut count = 0;
        let mut unhindered = 0;
        while now < start + 24 * 60 * 60 {
            let mut identifies = Identifies::load(path.clone());
            now += identifies.wait(Timestamp(now)).as_secs();
            identifies.spend(Timestamp(now)).unwrap();
            count += 1;
            unhindered += usize::from(now == start);
        }
        assert_eq!((count, unhindered), (964, 100));
    }
}
