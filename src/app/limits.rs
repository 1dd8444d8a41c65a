//! Bounds, well above real use, on what one member can make the bot hold or do.

use std::collections::{HashMap, HashSet};
use std::sync::Mutex;
use std::time::Duration;

use super::App;
use super::call::Call;
use super::refusal::{Handled, Refusal};
use crate::game::{Member, MemberId, RequestId, Uptime};
use crate::locked;

pub const MAX_OPEN_CHALLENGES: usize = 50;
pub const MAX_RUNNING_GAMES: usize = 200;
pub const MAX_RECORD_BYTES: usize = 64 * 1024;
pub const MAX_RECORD_ACTIONS: usize = 2000;

/// Costly commands draw on an allowance of this much, which time refills.
const ALLOWANCE: Duration = Duration::from_secs(10 * 60);

/// How many requests are remembered, at the least, to know one that is delivered twice.
const DELIVERIES_KEPT: usize = 20_000;

#[derive(Clone, Copy)]
pub(super) enum Costly {
    Import,
    Hint,
    Replay { plies: usize },
    Review,
}

impl Costly {
    fn price(self) -> Duration {
        Duration::from_secs(match self {
            Self::Import => 2,
            Self::Hint => 10,
            Self::Replay { plies } => 10 * (1 + plies as u64 / 100),
            Self::Review => 60,
        })
    }
}

/// When each member's allowance will be full again.
#[derive(Default)]
pub(super) struct Allowances(Mutex<HashMap<MemberId, Uptime>>);

impl Allowances {
    pub fn prune(&self, now: Uptime) {
        locked(&self.0).retain(|_, full_at| *full_at > now);
    }
}

impl Call {
    pub fn charge(&self, command: Costly) -> Handled {
        let mut allowances = locked(&self.app.allowances.0);
        let full_at = allowances.entry(self.caller.id).or_default();
        let later = (*full_at).max(self.now.uptime) + command.price();
        if later.since(self.now.uptime) > ALLOWANCE {
            return Err(Refusal::TooOften(self.now.wall_at(later - ALLOWANCE)));
        }
        *full_at = later;
        Ok(())
    }
}

impl App {
    pub(super) fn check_room_for_a_game(&self, member: &Member) -> Handled {
        match self.store.count_playing(member.id)? {
            MAX_RUNNING_GAMES.. => Err(Refusal::TooManyGames(member.clone())),
            _ => Ok(()),
        }
    }

    pub(super) fn check_room_for_a_challenge(&self, member: MemberId) -> Handled {
        match self.store.challenges_by(member)?.len() {
            MAX_OPEN_CHALLENGES.. => Err(Refusal::TooManyChallenges),
            _ => Ok(()),
        }
    }
}

/// The latest requests, and those before them.
#[derive(Default)]
pub(super) struct Deliveries(Mutex<[HashSet<RequestId>; 2]>);

impl Deliveries {
    pub fn is_first(&self, id: RequestId) -> bool {
        let [latest, earlier] = &mut *locked(&self.0);
        if latest.len() >= DELIVERIES_KEPT {
            std::mem::swap(latest, earlier);
            latest.clear();
        }
        !earlier.contains(&id) && latest.insert(id)
    }
}
