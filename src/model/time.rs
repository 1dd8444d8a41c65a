//! The two times that the bot keeps, uptime and the calendar.

use std::ops::{Add, Sub};
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};

/// Milliseconds for which this store has ever been in service.
///
/// Every deadline of a game is one of these. It stands still while the bot is down, disconnected or unable to save,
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
    /// For an alarm: a time that has always come.
    pub const AT_ONCE: Self = Self(0);

    pub fn since(self, earlier: Self) -> Duration {
        Duration::from_secs(self.0.saturating_sub(earlier.0))
    }

    /// Whichever is the later.
    pub fn distance(self, other: Self) -> Duration {
        Duration::from_secs(self.0.abs_diff(other.0))
    }

    pub fn of(time: SystemTime) -> Self {
        let since_1970 = time.duration_since(SystemTime::UNIX_EPOCH);
        Self(since_1970.unwrap_or_default().as_secs())
    }

    /// Such as `2026-01-31`, in UTC.
    pub fn date(self) -> String {
        let instant = jiff::Timestamp::from(self);
        instant.strftime("%F").to_string()
    }
}

impl From<jiff::Timestamp> for Timestamp {
    fn from(instant: jiff::Timestamp) -> Self {
        Self(instant.as_second().try_into().unwrap_or_default())
    }
}

impl From<Timestamp> for jiff::Timestamp {
    fn from(time: Timestamp) -> Self {
        let seconds = i64::try_from(time.0).unwrap_or(i64::MAX);
        Self::from_second(seconds).unwrap_or(Self::MAX)
    }
}

impl Add<Duration> for Timestamp {
    type Output = Self;

    fn add(self, duration: Duration) -> Self {
        Self(self.0.saturating_add(duration.as_secs()))
    }
}

impl Sub<Duration> for Timestamp {
    type Output = Self;

    fn sub(self, duration: Duration) -> Self {
        Self(self.0.saturating_sub(duration.as_secs()))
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
        self.wall + deadline.since(self.uptime)
    }
}

/// When members could last play, from which the next start judges how long they could not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LastServed {
    pub at: Timestamp,
    /// For how long before that nothing shows that they could.
    pub silence: Duration,
}

/// Days since 1970 began in UTC.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub u32);

impl Day {
    const SECONDS: u64 = 24 * 60 * 60;

    pub fn of(time: Timestamp) -> Self {
        Self(u32::try_from(time.0 / Self::SECONDS).unwrap_or(u32::MAX))
    }

    pub fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }

    /// Whether only a wrong clock can have given this day. Tomorrow is let pass, so that a small
    /// correction around midnight repeats nothing.
    pub fn is_misdated(self, today: Self) -> bool {
        self > today.next()
    }

    pub fn start(self) -> Timestamp {
        Timestamp(u64::from(self.0) * Self::SECONDS)
    }
}
