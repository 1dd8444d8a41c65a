//! Notices a shard that is stuck.
//!
//! serenity connects with no time limit, and while it waits it still reports the shard as
//! connected. A live shard's latency changes with each heartbeat, about every 41 seconds.

use std::collections::HashMap;
use std::time::Duration;

use serenity::all::ShardId;
use tokio::time::Instant;

const LONGEST_SILENCE: Duration = Duration::from_secs(100);

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Liveness {
    Alive,
    /// Given once for each stretch of silence.
    JustLost,
    Missing,
}

struct Reading {
    latency: Option<Duration>,
    since: Instant,
    is_lost: bool,
}

#[derive(Default)]
pub(super) struct Heartbeats(HashMap<ShardId, Reading>);

impl Heartbeats {
    pub fn check(&mut self, shard: ShardId, latency: Option<Duration>) -> Liveness {
        let fresh = |is_lost| Reading {
            latency,
            since: Instant::now(),
            is_lost,
        };
        let reading = self.0.entry(shard).or_insert_with(|| fresh(false));
        if reading.latency != latency {
            *reading = fresh(false);
        }
        if reading.since.elapsed() > LONGEST_SILENCE {
            *reading = fresh(true);
            return Liveness::JustLost;
        }
        if reading.is_lost {
            Liveness::Missing
        } else {
            Liveness::Alive
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_shard_is_lost_once_its_latency_stops_changing() {
        let (mut heartbeats, mut seen) = (Heartbeats::default(), Vec::new());
        for millis in [30, 31, 31, 31, 31, 31, 29] {
            seen.push(heartbeats.check(ShardId(0), Some(Duration::from_millis(millis))));
            tokio::time::advance(Duration::from_secs(41)).await;
        }
        use Liveness::{Alive, JustLost, Missing};
        assert_eq!(seen, [Alive, Alive, Alive, Alive, JustLost, Missing, Alive]);
    }
}
