use std::ops::{Add, Sub};
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};

/// Milliseconds for which this store has ever been in service.
///
/// Every deadline is one of these. It stands still while the bot is down, disconnected or unable to save,
/// so that such time is charged to nobody and no game needs touching afterwards.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Uptime(pub u64);

impl Uptime {
    pub fn since(self, earlier: Self) -> Duration {
        Duration::from_millis(self.0.saturating_sub(earlier.0))
    }
}

pub(super) fn millis(duration: Duration) -> u64 {
    u64::try_from(duration.as_millis()).unwrap_or(u64::MAX)
}

impl Add<Duration> for Uptime {
    type Output = Self;

    fn add(self, duration: Duration) -> Self {
        Self(self.0.saturating_add(millis(duration)))
    }
}

impl Sub<Duration> for Uptime {
    type Output = Self;

    fn sub(self, duration: Duration) -> Self {
        Self(self.0.saturating_sub(millis(duration)))
    }
}

/// Seconds since 1970 began in UTC.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Timestamp(pub u64);

impl Timestamp {
    pub fn of(time: SystemTime) -> Self {
        let since_1970 = time.duration_since(SystemTime::UNIX_EPOCH);
        Self(since_1970.unwrap_or_default().as_secs())
    }

    /// Such as `2026-01-31`, in UTC.
    pub fn date(self) -> String {
        // The last second of the year 9999, which is as far as humantime goes.
        const LATEST: u64 = 253_402_300_799;
        let time = SystemTime::UNIX_EPOCH + Duration::from_secs(self.0.min(LATEST));
        let text = humantime::format_rfc3339_seconds(time).to_string();
        text.chars().take_while(|&c| c != 'T').collect()
    }
}

/// One instant, by both measures.
#[derive(Clone, Copy, Debug, Default)]
pub struct Moment {
    pub uptime: Uptime,
    pub wall: Timestamp,
}

impl Moment {
    /// When `deadline` comes, if the bot stays in service.
    pub fn wall_at(self, deadline: Uptime) -> Timestamp {
        let ahead = deadline.since(self.uptime).as_secs();
        Timestamp(self.wall.0.saturating_add(ahead))
    }
}
