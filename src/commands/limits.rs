//! Bounds, well above real use, on what one member can make the bot do.

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::Duration;

use lockable::LockPool;
use tokio::sync::Semaphore;

use crate::locked;
use crate::model::{MemberId, Uptime};

const MINUTE: Duration = Duration::from_secs(60);
const MAX_WAITING_REVIEWS: usize = 8;

#[derive(Clone, Copy)]
pub(super) enum Expense {
    Import,
    Hint,
    /// One position on the analysis board, or in a puzzle.
    Analysis,
    Replay {
        plies: usize,
    },
    Review,
    Thread,
    Share,
    /// A challenge that notifies this member.
    Ping(MemberId),
}

/// Each is measured in the time that it takes to refill.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Allowance {
    Study,
    Threads,
    Shares,
    Pings(MemberId),
}

impl Expense {
    fn price(self) -> (Allowance, Duration) {
        let study = |seconds| (Allowance::Study, Duration::from_secs(seconds));
        match self {
            Self::Import => study(2),
            Self::Analysis => study(1),
            Self::Hint => study(10),
            Self::Replay { plies } => study(10 * (1 + plies as u64 / 100)),
            Self::Review => study(60),
            Self::Thread => (Allowance::Threads, MINUTE),
            Self::Share => (Allowance::Shares, MINUTE),
            Self::Ping(member) => (Allowance::Pings(member), 10 * MINUTE),
        }
    }
}

impl Allowance {
    fn size(self) -> Duration {
        match self {
            Self::Study => 10 * MINUTE,
            Self::Threads => 20 * MINUTE,
            Self::Shares => 5 * MINUTE,
            Self::Pings(_) => 50 * MINUTE,
        }
    }
}

#[derive(Default)]
pub struct Limits {
    /// When each member's allowances will be full again.
    full_at: Mutex<HashMap<(MemberId, Allowance), Uptime>>,
    /// Held while a member's review waits or runs.
    pub(super) reviews: LockPool<MemberId>,
    pub(super) review_places: ReviewPlaces,
    /// Held during any other search of theirs, so that they keep nobody else waiting for long.
    pub(super) searches: LockPool<MemberId>,
}

/// One for the review that is being made, and one for each that may wait.
pub(super) struct ReviewPlaces(pub Semaphore);

impl Default for ReviewPlaces {
    fn default() -> Self {
        Self(Semaphore::new(1 + MAX_WAITING_REVIEWS))
    }
}

impl Limits {
    pub fn prune(&self, now: Uptime) {
        locked(&self.full_at).retain(|_, full_at| *full_at > now);
    }

    /// If there is not enough, the error says when there will be.
    pub(super) fn charge(
        &self,
        member: MemberId,
        expense: Expense,
        now: Uptime,
    ) -> Result<(), Uptime> {
        let ((allowance, price), mut all) = (expense.price(), locked(&self.full_at));
        let full_at = all.entry((member, allowance)).or_default();
        let later = (*full_at).max(now) + price;
        if later.since(now) > allowance.size() {
            return Err(later - allowance.size());
        }
        *full_at = later;
        Ok(())
    }
}
