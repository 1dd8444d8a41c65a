//! The time that games run on, its alarms, and what a game does when its own rings.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant, SystemTime};

use super::{Actor, GameAction, Result, Service, ServiceError};
use crate::engine::Move;
use crate::locked;
use crate::model::{ChannelId, Game, GameId, Moment, Strength, Timestamp, Uptime};
use crate::store::{AlarmKind, StoreError, Subject};

/// What a game must be told before its alarm can be dealt with.
#[derive(Clone, Copy)]
pub enum Inquiry {
    /// Its flag is due. The answer goes to [`Service::report_round_trip`].
    RoundTrip(ChannelId),
    /// Its clock has stood for too long. The answer is [`crate::model::Evidence::LastTry`].
    LastTry,
}

impl Service {
    /// An alarm that is due. It rings again after `retry`, unless a write resets it first.
    pub fn next_alarm(&self, kind: AlarmKind, retry: Duration) -> Option<Subject> {
        let now = self.now();
        self.store.next_due(kind, now, now.uptime + retry)
    }

    /// Deletes what was only kept for a while.
    pub async fn expire(&self, subject: Subject) -> Result<()> {
        match subject {
            Subject::Import(id) => self.store.delete_import(id).await?,
            Subject::Review(club, game) => self.store.delete_review(club, game).await?,
            _ => {}
        }
        Ok(())
    }

    pub async fn on_game_alarm(self: &Arc<Self>, id: GameId) -> Result<Option<Inquiry>> {
        let game = match self.game(id).await {
            Err(ServiceError::UnknownGame(_) | ServiceError::Store(StoreError::Damaged { .. })) => {
                tracing::warn!(?id, "dropping the alarm of a missing or unreadable game");
                self.store.cancel_alarm(Subject::Game(id)).await?;
                return Ok(None);
            }
            game => game?,
        };
        if game.next_alarm().is_none_or(|at| self.now().uptime < at) {
            return Ok(None);
        }
        if game.awaits_votes() {
            self.act(id, Actor::Bot, GameAction::ClosePoll).await?;
            return Ok(None);
        } else if game.is_walking(game.position().turn()) {
            self.act(id, Actor::Bot, GameAction::Walk).await?;
            return Ok(None);
        }
        let Some(strength) = game.mover().strength() else {
            return Ok(Some(match game.abort_time() {
                Some(_) => Inquiry::LastTry,
                None => Inquiry::RoundTrip(game.channel),
            }));
        };
        let key = (id, game.revision());
        if locked(&self.thinking).insert(key) {
            let service = Arc::clone(self);
            self.tasks.spawn(async move {
                match service.play_for_computer(&game, strength).await {
                    // A takeback or a resignation came while it thought.
                    Ok(_) | Err(ServiceError::Stale) => {}
                    Err(error) => tracing::warn!(?id, ?error, "the computer could not move"),
                }
                locked(&service.thinking).remove(&key);
            });
        }
        Ok(None)
    }

    /// Thinks with no lock held, and then moves.
    async fn play_for_computer(&self, game: &Game, strength: Strength) -> Result<Game> {
        let history = game.history().clone();
        let position = game.position();
        let search = self.pool.play(move |computer, time| {
            computer.choose(&history, strength, time, fastrand::u64(..))
        });
        let chosen = match search.await {
            Ok(Some(chosen)) if position.check(chosen).is_ok() => chosen,
            other => {
                tracing::error!(?other, %position, "the search gave no legal move");
                let first = position.legal_moves().first().copied();
                first.unwrap_or(Move::Pass)
            }
        };
        let action = GameAction::Play(chosen.into(), Some(game.revision()));
        self.act(game.id, Actor::Bot, action).await
    }
}

/// The scheduler reads the clock many times a second, so a longer gap means that the whole process
/// was frozen, and nobody could move.
const LONGEST_GAP: Duration = Duration::from_secs(2);

pub trait Clock: Send + Sync {
    fn now(&self) -> Moment;

    /// Whether uptime is passing.
    fn is_running(&self) -> bool;
}

/// Runs only while members can move.
pub struct ServiceClock {
    start: Uptime,
    run: Mutex<Run>,
}

struct Run {
    elapsed: Duration,
    /// Unset while the clock is stopped.
    last_read: Option<Instant>,
}

impl ServiceClock {
    pub fn stopped_at(start: Uptime) -> Self {
        let run = Run {
            elapsed: Duration::ZERO,
            last_read: None,
        };
        Self {
            start,
            run: Mutex::new(run),
        }
    }

    pub fn set_running(&self, running: bool) {
        let mut run = locked(&self.run);
        run.catch_up();
        run.last_read = running.then(Instant::now);
    }
}

impl Run {
    fn catch_up(&mut self) {
        if let Some(last_read) = &mut self.last_read {
            let now = Instant::now();
            self.elapsed += (now - *last_read).min(LONGEST_GAP);
            *last_read = now;
        }
    }
}

impl Clock for ServiceClock {
    fn now(&self) -> Moment {
        let mut run = locked(&self.run);
        run.catch_up();
        Moment {
            uptime: self.start + run.elapsed,
            wall: Timestamp::of(SystemTime::now()),
        }
    }

    fn is_running(&self) -> bool {
        locked(&self.run).last_read.is_some()
    }
}
