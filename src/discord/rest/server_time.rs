//! Tells by Discord's own clock how long an interaction took to come, as the host's may be wrong.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use jiff::Timestamp;
use serenity::all::InteractionId;

use crate::locked;

/// The start of 2015, from which an id's upper bits count milliseconds.
const ID_EPOCH_MS: i64 = 1_420_070_400_000;
/// A date has no fractions of a second, so an age can be a second more than it seems.
const LATE_AFTER: Duration = Duration::from_millis(1500);
/// No connection holds an event back for this long, so such an age says that the dates are wrong.
const INCREDIBLE_AGE: Duration = Duration::from_secs(24 * 60 * 60);
/// Nor does Discord take a response this late.
const UNANSWERABLE_AGE: Duration = Duration::from_secs(5);

#[derive(Default)]
pub struct ServerTime(Mutex<Reading>);

#[derive(Clone, Copy, Default)]
enum Reading {
    #[default]
    Unknown,
    Known {
        date: Timestamp,
        seen: Instant,
    },
    /// The dates come from a proxy whose clock is ahead.
    Misleading,
}

impl ServerTime {
    pub fn note_date(&self, date: Timestamp) {
        let mut reading = locked(&self.0);
        if !matches!(*reading, Reading::Misleading) {
            let seen = Instant::now();
            *reading = Reading::Known { date, seen };
        }
    }

    /// Discord has taken a response to this interaction that was sent at `sent`.
    pub fn note_response(&self, id: InteractionId, sent: Instant) {
        let age_when_sent = self.age(id).map(|age| age.saturating_sub(sent.elapsed()));
        if age_when_sent.is_some_and(|age| age > UNANSWERABLE_AGE) {
            *locked(&self.0) = Reading::Misleading;
        }
    }

    pub fn is_late(&self, id: InteractionId) -> bool {
        self.age(id)
            .is_some_and(|age| (LATE_AFTER..INCREDIBLE_AGE).contains(&age))
    }

    fn age(&self, id: InteractionId) -> Option<Duration> {
        let Reading::Known { date, seen } = *locked(&self.0) else {
            return None;
        };
        let made = ID_EPOCH_MS + i64::try_from(id.get() >> 22).ok()?;
        let now = date.checked_add(seen.elapsed()).ok()?;
        let age = u64::try_from(now.as_millisecond() - made).ok()?;
        Some(Duration::from_millis(age))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_interaction_is_late_by_discords_dates_until_they_prove_wrong() {
        let date: Timestamp = "2031-05-01T12:00:00Z".parse().unwrap();
        let made = |seconds_ago: i64| {
            let millis = date.as_millisecond() - 1000 * seconds_ago - ID_EPOCH_MS;
            InteractionId::new(u64::try_from(millis).unwrap() << 22)
        };
        let time = ServerTime::default();
        assert!(!time.is_late(made(30)));
        time.note_date(date);
        let lateness = [-600, 30, 200_000].map(|age| time.is_late(made(age)));
        assert_eq!(lateness, [false, true, false]);

        time.note_response(made(30), Instant::now());
        time.note_date(date);
        assert!(!time.is_late(made(30)));
    }
}
