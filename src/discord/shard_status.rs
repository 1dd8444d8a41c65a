//! Which shards are connected.

use std::sync::Mutex;

use serenity::all::ShardId;

use crate::game::{ClubId, ServerId};
use crate::locked;

/// By shard id. It is empty until Discord has said how many there are.
#[derive(Default)]
pub(super) struct ShardStatus(Mutex<Vec<bool>>);

impl ShardStatus {
    pub fn reset(&self, shards: u32) {
        *locked(&self.0) = vec![false; shards as usize];
    }

    pub fn set(&self, shard: ShardId, is_connected: bool) {
        if let Some(status) = locked(&self.0).get_mut(shard.0 as usize) {
            *status = is_connected;
        }
    }

    /// How many are connected, and how many there are.
    pub fn count(&self) -> (usize, usize) {
        let shards = locked(&self.0);
        (shards.iter().filter(|&&it| it).count(), shards.len())
    }

    pub fn any_connected(&self) -> bool {
        locked(&self.0).contains(&true)
    }

    pub fn all_connected(&self) -> bool {
        let shards = locked(&self.0);
        !shards.is_empty() && !shards.contains(&false)
    }

    pub fn hears(&self, club: ClubId) -> bool {
        let shards = locked(&self.0);
        let shard = match club.server() {
            Some(server) => shard_of(server, shards.len() as u64),
            None => Some(0),
        };
        shard.is_some_and(|shard| shards.get(shard as usize) == Some(&true))
    }
}

pub(super) fn shard_of(server: ServerId, shards: u64) -> Option<u64> {
    (server.0 >> 22).checked_rem(shards)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::ChannelId;

    #[test]
    fn a_club_is_heard_while_its_own_shard_is_connected() {
        let status = ShardStatus::default();
        let server = |number: u64| ClubId::Server(ServerId(number << 22));
        let clubs = [ClubId::Direct(ChannelId(1 << 22)), server(2), server(3)];
        let heard = || clubs.map(|club| status.hears(club));
        assert_eq!((heard(), status.all_connected()), ([false; 3], false));
        status.reset(2);
        status.set(ShardId(0), true);
        assert_eq!(
            (heard(), status.all_connected()),
            ([true, true, false], false)
        );
        status.set(ShardId(1), true);
        assert_eq!((heard(), status.all_connected()), ([true; 3], true));
    }
}
