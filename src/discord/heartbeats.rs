//! The heartbeats that one connection has yet to acknowledge: serenity's own, and those that the
//! bot sends to learn whether the connection is alive.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use serde_json::json;
use serenity::all::ShardMessenger;

/// A connection that is slower than this brings no request in time to be answered.
const ACKNOWLEDGED_WITHIN: Duration = Duration::from_secs(6);
/// Discord closes a connection that sends 120 events in a minute.
const SHORTEST_PAUSE: Duration = Duration::from_secs(1);

#[derive(Default)]
pub(super) struct Heartbeats {
    /// When each was sent, the oldest first. An acknowledgement names none, but they come in order.
    unacknowledged: VecDeque<Instant>,
    last_own: Option<Instant>,
}

impl Heartbeats {
    pub fn note_sent(&mut self) {
        self.unacknowledged.push_back(Instant::now());
    }

    /// Gives when the heartbeat was sent.
    pub fn acknowledge(&mut self) -> Option<Instant> {
        self.unacknowledged.pop_front()
    }

    /// When the connection counts as dead, unless an acknowledgement has come.
    pub fn deadline(&self) -> Option<Instant> {
        Some(*self.unacknowledged.front()? + ACKNOWLEDGED_WITHIN)
    }

    pub fn time_until_next_is_allowed(&self) -> Duration {
        let since_last = self.last_own.map_or(SHORTEST_PAUSE, |at| at.elapsed());
        SHORTEST_PAUSE.saturating_sub(since_last)
    }

    /// It names the latest event.
    pub fn send(&mut self, runner: &ShardMessenger, sequence: Option<u64>) {
        self.note_sent();
        self.last_own = Some(Instant::now());
        let heartbeat = json!({ "op": 1, "d": sequence });
        runner.websocket_message(heartbeat.to_string().into());
    }
}
