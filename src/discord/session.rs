//! A shard's session, which a new connection can take up where the last one ended.

use std::sync::Arc;

use serde_json::json;
use serenity::all::{Event, GatewayEvent, Shard};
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
