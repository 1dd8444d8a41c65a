//! Requests for one channel run one at a time, and channels never wait for each other.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use tokio::sync::OwnedMutexGuard;

use crate::game::ChannelId;
use crate::locked;

type Queues = Arc<Mutex<HashMap<ChannelId, Arc<tokio::sync::Mutex<()>>>>>;

#[derive(Default)]
pub(super) struct ChannelLocks(Queues);

pub(super) struct ChannelGuard {
    queues: Queues,
    channel: ChannelId,
    guard: OwnedMutexGuard<()>,
}

impl ChannelLocks {
    pub async fn lock(&self, channel: ChannelId) -> ChannelGuard {
        let queue = Arc::clone(locked(&self.0).entry(channel).or_default());
        ChannelGuard {
            queues: Arc::clone(&self.0),
            channel,
            guard: queue.lock_owned().await,
        }
    }
}

impl Drop for ChannelGuard {
    fn drop(&mut self) {
        let mut queues = locked(&self.queues);
        // The map's and ours: nobody is waiting, so an idle channel costs no memory.
        if Arc::strong_count(OwnedMutexGuard::mutex(&self.guard)) == 2 {
            queues.remove(&self.channel);
        }
    }
}
