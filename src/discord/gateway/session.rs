//! What a shard's connection keeps: the session to resume, and the heartbeats yet to be acknowledged.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::{Duration, Instant};

use serde_json::json;
use serenity::all::{Event, GatewayEvent, Shard, ShardMessenger};
use tokio::sync::Mutex;

use super::dispatch::Ready;

/// After this many in a row, a new session has the better chance.
const MAX_RESUMES: u32 = 4;

pub(super) struct Session {
    id: String,
    url: String,
    /// In milliseconds.
    heartbeat_interval: u64,
    /// Those that have been tried since it last worked.
    resumes: u32,
}

impl Session {
    pub fn new(ready: &Ready, heartbeat_interval: u64) -> Self {
        Self {
            id: ready.session_id.clone(),
            url: ready.resume_gateway_url.clone(),
            heartbeat_interval,
            resumes: 0,
        }
    }

    /// Whether Discord ends the session with a close of this code.
    pub fn is_ended_by(close_code: u16) -> bool {
        matches!(close_code, 4003 | 4007 | 4009)
    }

    pub fn note_resumed(&mut self, heartbeat_interval: u64) {
        self.heartbeat_interval = heartbeat_interval;
        self.resumes = 0;
    }

    /// Counts a try at resuming, unless there have been too many.
    pub fn try_again(mut self) -> Option<Self> {
        self.resumes += 1;
        (self.resumes <= MAX_RESUMES).then_some(self)
    }

    pub fn url(&self) -> Arc<Mutex<String>> {
        Arc::new(Mutex::new(self.url.clone()))
    }

    /// A shard learns of a session only from its events, so it is shown the two that begin one. It
    /// then dials again, as it sends a Resume on no connection that it has already.
    pub async fn resume_on(&self, shard: &mut Shard, sequence: u64) -> anyhow::Result<()> {
        let ready: Event = serde_json::from_value(json!({ "t": "READY", "d": {
            "v": 10, "user": { "id": "1", "username": "" }, "application": { "id": "1", "flags": 0 },
            "guilds": [], "session_id": self.id, "resume_gateway_url": self.url,
        } }))?;
        shard.handle_event(&Ok(GatewayEvent::Hello(self.heartbeat_interval)))?;
        shard.handle_event(&Ok(GatewayEvent::Dispatch(sequence, ready)))?;
        Ok(shard.resume().await?)
    }
}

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
