//! Which shards are connected, and when each was last known to be alive.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use tokio::sync::{Notify, watch};

use crate::chat::ChatFault;
use crate::locked;
use crate::model::{ClubId, ServerId};

/// By shard id. It is empty until Discord has said how many there are.
#[derive(Default)]
pub(super) struct ShardStatus(Mutex<Vec<Arc<Line>>>);

/// One shard's connection, across its sessions.
pub(super) struct Line {
    state: watch::Sender<LineState>,
    pub heartbeat_wanted: Notify,
}

#[derive(Clone, Copy)]
struct LineState {
    is_connected: bool,
    heard_at: Instant,
    /// When the latest heartbeat to be acknowledged was sent.
    acknowledged_from: Option<Instant>,
}

impl Line {
    fn new() -> Self {
        let state = LineState {
            is_connected: false,
            heard_at: Instant::now(),
            acknowledged_from: None,
        };
        Self {
            state: watch::Sender::new(state),
            heartbeat_wanted: Notify::new(),
        }
    }

    pub fn is_connected(&self) -> bool {
        self.state.borrow().is_connected
    }

    pub fn heard_at(&self) -> Instant {
        self.state.borrow().heard_at
    }

    pub fn set_connected(&self, is_connected: bool) {
        self.state
            .send_modify(|state| state.is_connected = is_connected);
        self.note_frame();
    }

    /// A frame of a connection that is still being made shows nothing of members' requests.
    pub fn note_frame(&self) {
        self.state.send_modify(|state| {
            if state.is_connected {
                state.heard_at = Instant::now();
            }
        });
    }

    pub fn note_acknowledged(&self, sent: Instant) {
        self.state
            .send_modify(|state| state.acknowledged_from = Some(sent));
    }

    /// Whether a heartbeat that is sent from now on is acknowledged. If it is not, the connection
    /// is soon given up.
    pub async fn answers_heartbeat(&self) -> bool {
        let began = Some(Instant::now());
        self.heartbeat_wanted.notify_one();
        let mut changes = self.state.subscribe();
        let settled =
            changes.wait_for(|state| !state.is_connected || state.acknowledged_from >= began);
        settled.await.is_ok_and(|state| state.is_connected)
    }
}

impl ShardStatus {
    pub fn reset(&self, shards: u32) -> Vec<Arc<Line>> {
        let lines: Vec<_> = (0..shards).map(|_| Arc::new(Line::new())).collect();
        locked(&self.0).clone_from(&lines);
        lines
    }

    /// How many are connected, and how many there are.
    pub fn count(&self) -> (usize, usize) {
        let lines = locked(&self.0);
        let connected = lines.iter().filter(|line| line.is_connected());
        (connected.count(), lines.len())
    }

    pub fn fault(&self) -> Option<(ChatFault, Instant)> {
        let fault = match self.count() {
            (0, _) => ChatFault::Disconnected,
            (connected, all) if connected < all => ChatFault::PartlyDisconnected,
            _ => return None,
        };
        Some((fault, self.all_heard_at()))
    }

    /// Of the shard that has been silent for longest.
    pub fn silence(&self) -> Duration {
        self.all_heard_at().elapsed()
    }

    pub fn line_of(&self, club: ClubId) -> Option<Arc<Line>> {
        let lines = locked(&self.0);
        let shard = shard_of_club(club, lines.len() as u64)?;
        lines.get(usize::try_from(shard).ok()?).cloned()
    }

    pub fn hears(&self, club: ClubId) -> bool {
        self.line_of(club).is_some_and(|line| line.is_connected())
    }

    fn all_heard_at(&self) -> Instant {
        let earliest = locked(&self.0).iter().map(|line| line.heard_at()).min();
        earliest.unwrap_or_else(Instant::now)
    }
}

pub(super) fn shard_of(server: ServerId, shards: u64) -> Option<u64> {
    (server.0 >> 22).checked_rem(shards)
}

pub(super) fn shard_of_club(club: ClubId, shards: u64) -> Option<u64> {
    club.server()
        .map_or(Some(0), |server| shard_of(server, shards))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::ChannelId;

    #[test]
    fn a_club_is_heard_while_its_own_shard_is_connected() {
        let status = ShardStatus::default();
        let server = |number: u64| ClubId::Server(ServerId(number << 22));
        let clubs = [ClubId::Direct(ChannelId(1 << 22)), server(2), server(3)];
        let seen = || {
            let fault = status.fault().map(|(fault, _)| fault);
            (clubs.map(|club| status.hears(club)), fault)
        };
        assert_eq!(seen(), ([false; 3], Some(ChatFault::Disconnected)));
        let lines = status.reset(2);
        lines[0].set_connected(true);
        assert_eq!(
            seen(),
            ([true, true, false], Some(ChatFault::PartlyDisconnected))
        );
        lines[1].set_connected(true);
        assert_eq!(seen(), ([true; 3], None));
    }
}
