//! Every write. Each call locks what it changes, checks, saves durably and announces the change.
//!
//! It knows no request and no words, and holds no lock on data while Discord is waited for.

mod advice;
mod boards;
mod challenges;
mod clubs;
mod deadlines;
mod error;
mod exercises;
mod fair_play;
mod forget;
mod games;
mod host;
mod links;
mod members;
mod pacing;
mod pool;
mod puzzles;
mod reports;
mod start;
mod subscriptions;
mod tournament_driver;
mod tournaments;
mod votes;

use std::collections::HashSet;
use std::sync::{Arc, Mutex, Weak};
use std::time::{Duration, Instant};

use lockable::LockPool;
use quick_cache::sync::Cache;
use tokio_util::task::TaskTracker;

pub use boards::Subscriber;
pub use challenges::{ChallengeAnswer, ChallengeState, MAX_OPEN_CHALLENGES};
pub use clubs::MAX_BANS;
pub use deadlines::{Clock, Inquiry, ServiceClock};
pub use error::{Result, ServiceError};
pub use exercises::OpenExercise;
pub use fair_play::Advice;
pub use games::{Actor, Caller, GameAction, check_button, check_mover, seat_in};
pub use host::{Host, Renaming, ThreadState};
pub use links::digest_of;
pub use reports::{OpenRequest, Reception};
pub use start::{MAX_RUNNING_GAMES, NewGame};
pub use tournaments::MAX_OPEN_TOURNAMENTS;
pub use votes::{MAX_GAMES_BY_VOTE, check_voter};

use crate::ai::Line;
use crate::metrics::Metrics;
use crate::model::{ChannelId, ClubId, GameId, Member, MemberId, Moment, Revision};
use crate::registry::Registry;
use crate::store::{Store, StoreError, Tables};
use fair_play::RatedPositions;
use pacing::Pacer;
use pool::Pool;
use reports::Requests;
use start::Precursor;
use tournament_driver::Drivers;

/// A member's request shows their change by itself. If it has not after this long, an alarm does.
const REDRAW_GRACE: Duration = Duration::from_secs(2);

/// What has a limit. Its lock is held from the count to the write, and is the last to be taken.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Quota {
    Challenges(MemberId),
    Games(MemberId),
    Tournaments(ClubId),
    GamesByVote(ClubId),
    Bans(ClubId),
    Links(MemberId),
}

/// The waits that an owner may set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timing {
    pub turn_ping: Duration,
    pub challenge_lifetime: Duration,
    pub keep_removed_servers: Duration,
}

impl Default for Timing {
    fn default() -> Self {
        const DAY: Duration = Duration::from_secs(24 * 60 * 60);
        Self {
            turn_ping: Duration::from_secs(30),
            challenge_lifetime: DAY,
            keep_removed_servers: 30 * DAY,
        }
    }
}

pub struct Service {
    store: Arc<Store>,
    subscribers: Mutex<Vec<Weak<dyn Subscriber>>>,
    pub clock: Arc<dyn Clock>,
    pub timing: Timing,
    pub pool: Pool,
    /// The work that a shutdown waits for.
    pub tasks: TaskTracker,
    game_locks: LockPool<GameId>,
    /// Over a channel's challenges, and the start of its next game.
    channel_locks: LockPool<ChannelId>,
    /// Held while a new challenge looks for its like in a club, and so before a channel's.
    search_locks: LockPool<ClubId>,
    /// Taken before any other.
    tournament_locks: LockPool<ChannelId>,
    drivers: Drivers,
    quotas: LockPool<Quota>,
    erasure_locks: LockPool<MemberId>,
    /// What games are about to start from. Nobody waits for these.
    claims: LockPool<Precursor>,
    /// The positions in which the computer is choosing a move.
    thinking: Mutex<HashSet<(GameId, Revision)>>,
    recent_members: Cache<(ClubId, MemberId), Member>,
    /// By the digest of the moves that led to them.
    best_lines: Cache<u64, Vec<Line>>,
    rated_positions: RatedPositions,
    requests: Requests,
    /// Who is looking at which game's live board.
    pub at_live_boards: Registry<(GameId, MemberId), ()>,
    /// The games of which a player has one open, if only in the background.
    pub open_live_boards: Registry<GameId, ()>,
    pacer: Mutex<Pacer>,
    metrics: Arc<Metrics>,
}

impl Service {
    pub fn new(
        store: Arc<Store>,
        clock: Arc<dyn Clock>,
        timing: Timing,
        metrics: Arc<Metrics>,
    ) -> Self {
        Self {
            store,
            subscribers: Mutex::default(),
            drivers: Drivers::default(),
            clock,
            timing,
            pool: Pool::default(),
            tasks: TaskTracker::new(),
            game_locks: LockPool::new(),
            channel_locks: LockPool::new(),
            search_locks: LockPool::new(),
            tournament_locks: LockPool::new(),
            quotas: LockPool::new(),
            erasure_locks: LockPool::new(),
            claims: LockPool::new(),
            thinking: Mutex::default(),
            recent_members: Cache::new(members::RECENT_MEMBERS),
            best_lines: Cache::new(advice::POSITIONS_KEPT),
            rated_positions: RatedPositions::default(),
            requests: Requests::default(),
            at_live_boards: Registry::default(),
            open_live_boards: Registry::default(),
            pacer: Mutex::default(),
            metrics,
        }
    }

    pub fn tables(&self) -> &Tables {
        &self.store
    }

    /// Why nothing can be saved, and since when.
    pub fn fault(&self) -> Option<(StoreError, Instant)> {
        self.store.fault()
    }

    /// Fails while it is not known whether some write has been saved.
    pub fn check_settled(&self) -> Result<()> {
        Ok(self.store.check_settled()?)
    }

    pub fn now(&self) -> Moment {
        let now = self.clock.now();
        self.store.advance(now.uptime);
        now
    }

    pub async fn save_time(&self) {
        self.now();
        // The store logs a failure itself, once.
        let _ = self.store.sync().await;
    }
}
