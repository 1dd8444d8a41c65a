//! The time that games run on.

use std::sync::Mutex;
use std::time::{Duration, Instant, SystemTime};

use crate::locked;
use crate::model::{Moment, Timestamp, Uptime};

/// The scheduler reads the clock many times a second, so a longer gap means that the whole process
/// was frozen, and nobody could move.
const LONGEST_GAP: Duration = Duration::from_secs(2);

pub trait Clock: Send + Sync {
    fn now(&self) -> Moment;

    /// Whether uptime is passing.
    fn is_running(&self) -> bool;
}

/// Runs only while members can move.
pub struct ServiceClock {
    start: Uptime,
    run: Mutex<Run>,
}

struct Run {
    elapsed: Duration,
    /// Unset while the clock is stopped.
    last_read: Option<Instant>,
}

impl ServiceClock {
    pub fn stopped_at(start: Uptime) -> Self {
        let run = Run {
            elapsed: Duration::ZERO,
            last_read: None,
        };
        Self {
            start,
            run: Mutex::new(run),
        }
    }

    pub fn set_running(&self, running: bool) {
        let mut run = locked(&self.run);
        run.catch_up();
        run.last_read = running.then(Instant::now);
    }
}

impl Run {
    fn catch_up(&mut self) {
        if let Some(last_read) = &mut self.last_read {
            let now = Instant::now();
            self.elapsed += (now - *last_read).min(LONGEST_GAP);
            *last_read = now;
        }
    }
}

impl Clock for ServiceClock {
    fn now(&self) -> Moment {
        let mut run = locked(&self.run);
        run.catch_up();
        Moment {
            uptime: self.start + run.elapsed,
            wall: Timestamp::of(SystemTime::now()),
        }
    }

    fn is_running(&self) -> bool {
        locked(&self.run).last_read.is_some()
    }
}
