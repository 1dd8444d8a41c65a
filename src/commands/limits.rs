//! Bounds, well above real use, on what one member can make the bot do.

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::Duration;

use lockable::LockPool;
use tokio::sync::Semaphore;

use crate::locked;
use crate::model::{GameId, MemberId, Uptime};
use crate::pace::{Allowance, FullAt};

const MINUTE: Duration = Duration::from_secs(60);
const MAX_WAITING_REVIEWS: usize = 8;

#[derive(Clone, Copy)]
pub enum Expense {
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
    /// The offer of another game, after a move in this one.
    NextGame(GameId),
    /// One that is offered or started from a live board.
    Rematch,
}

/// Each member has one of each.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Bucket {
    Study,
    Threads,
    Shares,
    Pings(MemberId),
    NextGames(GameId),
    Rematches,
}

impl Expense {
    fn allowance(self) -> (Bucket, Allowance) {
        let study = |seconds| {
            let price = Duration::from_secs(seconds);
            let size = 10 * MINUTE;
            (Bucket::Study, Allowance { price, size })
        };
        match self {
            Self::Import => study(2),
            Self::Analysis => study(1),
            Self::Hint => study(10),
            Self::Replay { plies } => study(10 * (1 + plies as u64 / 100)),
            Self::Review => study(60),
            Self::Thread => (Bucket::Threads, Allowance::new(20, MINUTE)),
            Self::Share => (Bucket::Shares, Allowance::new(5, MINUTE)),
            Self::Ping(member) => (Bucket::Pings(member), Allowance::new(5, 10 * MINUTE)),
            Self::Rematch => (Bucket::Rematches, Allowance::new(10, MINUTE)),
            Self::NextGame(game) => (Bucket::NextGames(game), Allowance::new(1, 10 * MINUTE)),
        }
    }
}

#[derive(Default)]
pub struct Limits {
    buckets: Mutex<HashMap<(MemberId, Bucket), FullAt>>,
    /// Held while a member's review waits or runs.
    pub(super) reviews: LockPool<MemberId>,
    pub(super) review_places: ReviewPlaces,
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
        locked(&self.buckets).retain(|_, full_at| full_at.0 > now.since(Uptime(0)));
    }

    pub(super) fn has_room(&self, member: MemberId, expense: Expense, now: Uptime) -> bool {
        let (bucket, allowance) = expense.allowance();
        let full_at = locked(&self.buckets).get(&(member, bucket)).copied();
        allowance
            .wait(full_at.unwrap_or_default(), now.since(Uptime(0)))
            .is_zero()
    }

    /// If there is not enough, the error says when there will be.
    pub fn charge(&self, member: MemberId, expense: Expense, now: Uptime) -> Result<(), Uptime> {
        let (bucket, allowance) = expense.allowance();
        let mut buckets = locked(&self.buckets);
        let full_at = buckets.entry((member, bucket)).or_default();
        let wait = allowance.wait(*full_at, now.since(Uptime(0)));
        if !wait.is_zero() {
            return Err(now + wait);
        }
        allowance.spend(full_at, now.since(Uptime(0)));
        Ok(())
    }
}
