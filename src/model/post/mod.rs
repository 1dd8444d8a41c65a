//! Public messages that the bot keeps up to date, even across a restart, and how it reaches them.

pub mod board;
pub mod puzzle;

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{ChannelId, ClubId, MessageId, Revision, Timestamp};
use crate::pace::Backoff;

const BACKOFF: Backoff = Backoff {
    first: Duration::from_secs(5),
    growth: 0.5,
    longest: LONGEST_RETRY,
};
/// A later ping could find its token expired.
const LATEST_PING_BY_TOKEN: Duration = Duration::from_secs(2 * 60);
const LONGEST_RETRY: Duration = Duration::from_secs(60 * 60);
/// After this long a message waits for its next change, unless it is a running game's board.
const RETRY_FOR: Duration = Duration::from_secs(24 * 60 * 60);

/// How the bot reaches a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    /// It may post there, and saves requests by using a token where it has one.
    Channel(ChannelId),
    /// It should be able to post, but lacks a permission.
    Barred,
    /// A conversation. Only a member's request opens it, for as long as that token lasts.
    Tokens,
}

impl Route {
    pub fn to(club: ClubId, channel: ChannelId) -> Self {
        if club.is_conversation() {
            Self::Tokens
        } else {
            Self::Channel(channel)
        }
    }

    pub fn barred_if(self, is_barred: bool) -> Self {
        match self {
            Self::Channel(_) if is_barred => Self::Barred,
            route => route,
        }
    }

    pub fn channel(self) -> Option<ChannelId> {
        match self {
            Self::Channel(channel) => Some(channel),
            Self::Barred | Self::Tokens => None,
        }
    }

    /// How long a mover is left in peace, if the owner has asked for `wanted`.
    pub fn wait_before_ping(self, wanted: Duration) -> Duration {
        match self {
            Self::Tokens => wanted.min(LATEST_PING_BY_TOKEN),
            Self::Channel(_) | Self::Barred => wanted,
        }
    }
}

/// The write that changes what it shows also outdates it, and a delivery clears that. So a crash
/// between the two mends itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Post {
    pub message: Option<MessageId>,
    /// It is to be posted anew, at the bottom of its channel.
    pub is_to_move: bool,
    revision: Revision,
    redraw_at: Option<Timestamp>,
    retry: Option<Retry>,
}

/// When to try again what keeps failing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Retry {
    pub failing_since: Timestamp,
    pub at: Timestamp,
}

impl Retry {
    pub fn after(previous: Option<Self>, now: Timestamp) -> Self {
        // Time in which nothing was tried, as in an outage or a jump of the clock, does not count.
        let failing_since = previous.map_or(now, |retry| {
            now.min(retry.failing_since + now.since(retry.at))
        });
        let wait = BACKOFF.wait(now.since(failing_since));
        Self {
            failing_since,
            at: now + wait,
        }
    }

    /// It is due early if the host's clock has been set back.
    pub fn is_due(self, now: Timestamp) -> bool {
        self.at <= now || now < self.failing_since
    }
}

impl Post {
    pub fn due_at(time: Timestamp) -> Self {
        Self {
            redraw_at: Some(time),
            ..Self::default()
        }
    }

    pub fn outdate(&mut self) {
        self.revision = self.revision.next();
        self.redraw_at = Some(Timestamp::AT_ONCE);
    }

    pub fn next_alarm(&self) -> Option<Timestamp> {
        self.redraw_at
    }

    pub fn is_due(&self, now: Timestamp) -> bool {
        let is_retry_due = self.retry.is_some_and(|retry| retry.is_due(now));
        self.redraw_at.is_some_and(|at| at <= now || is_retry_due)
    }

    pub fn is_failing(&self) -> bool {
        self.retry.is_some()
    }

    /// Notes what became of a delivery that began when this post was `drawn`.
    pub fn record(&mut self, drawn: Self, arrived: Option<MessageId>, now: Timestamp) {
        self.retry = arrived.is_none().then(|| Retry::after(self.retry, now));
        self.message = arrived.or(self.message);
        if self.revision == drawn.revision {
            let retry = (self.retry).filter(|retry| now.since(retry.failing_since) < RETRY_FOR);
            self.redraw_at = retry.map(|retry| retry.at);
            self.is_to_move &= arrived.is_none();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_during_a_delivery_stays_due_and_failures_back_off_for_a_day() {
        let mut post = Post::due_at(Timestamp(0));
        let mut now = Timestamp(100);
        let drawn = post;
        post.outdate();
        post.record(drawn, Some(MessageId(1)), now);
        assert!(post.is_due(now));

        let mut tries = 0;
        while let Some(at) = post.next_alarm() {
            now = now.max(at);
            post.record(post, None, now);
            tries += 1;
        }
        assert!((24..60).contains(&tries), "{tries}");
        assert_eq!(post.message, Some(MessageId(1)));
    }
}
