//! The one timer behind every deadline: flags, pings, expiries, redraws and the computer's moves.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::Semaphore;

use super::App;
use super::board::{Alert, Route};
use super::commands::{challenge, computer};
use super::refusal::{Handled, Refusal};
use crate::game::{Chore, Game, GameId};
use crate::store::{Durability, StoreError, Subject};

const TICK: Duration = Duration::from_millis(50);

/// An alarm whose work failed rings again after this long.
const RETRY_AFTER: Duration = Duration::from_secs(20);

/// A crash gives players back at most this much of their time.
const SAVE_TIME_EVERY: Duration = Duration::from_secs(15);

const MAX_ALARMS_AT_ONCE: usize = 128;

impl App {
    /// Rings alarms until the future is dropped.
    pub async fn run_scheduler(self: &Arc<Self>) -> Infallible {
        let slots = Arc::new(Semaphore::new(MAX_ALARMS_AT_ONCE));
        let mut tidied = Instant::now();
        loop {
            tokio::time::sleep(TICK).await;
            self.ring_alarms(&slots);
            if tidied.elapsed() >= SAVE_TIME_EVERY {
                tidied = Instant::now();
                self.allowances.prune(self.now().uptime);
                self.quick_pool.shrink();
                self.review_pool.shrink();
                let app = Arc::clone(self);
                self.tasks.spawn(async move { app.save_time().await });
            }
        }
    }

    pub(super) fn ring_alarms(self: &Arc<Self>, slots: &Arc<Semaphore>) {
        let now = self.now().uptime;
        while self.clock.is_running()
            && let Ok(slot) = Arc::clone(slots).try_acquire_owned()
            && let Some(subject) = self.store.next_due(now, now + RETRY_AFTER)
        {
            let app = Arc::clone(self);
            self.tasks.spawn(async move {
                if let Err(refusal) = app.wake(subject).await {
                    tracing::warn!(?subject, ?refusal, "an alarm's work failed");
                }
                drop(slot);
            });
        }
    }

    async fn wake(self: &Arc<Self>, subject: Subject) -> Handled {
        match subject {
            Subject::Game(id) => self.tend(id).await,
            Subject::Challenge(id) => challenge::expire(self, id).await,
            Subject::Import(id) => Ok(self.store.delete_import(id).await?),
            Subject::Club(id) => self.erase_if_due(id).await,
        }
    }

    /// Does a game's next chore. Saving the game sets its alarm for the one after.
    async fn tend(self: &Arc<Self>, id: GameId) -> Handled {
        let mut table = match self.table(id).await {
            Ok(Some(table)) => table,
            Ok(None) | Err(StoreError::Damaged { .. }) => {
                tracing::warn!(?id, "dropping the alarm of a missing or unreadable game");
                return Ok(self.store.cancel_alarm(Subject::Game(id)).await?);
            }
            Err(error) => return Err(error.into()),
        };
        let (game, now) = (&mut table.game, self.now());
        let due = game
            .next_chore(now.uptime)
            .filter(|&(at, _)| at <= now.uptime);
        match due.map(|(_, chore)| chore) {
            Some(Chore::DropFlag) if self.is_shut_out_of(game).await? => self.strand(game).await,
            Some(Chore::DropFlag) => drop(self.drop_flag(game, now).await?),
            Some(Chore::Redraw) => self.show(game, Route::Edit, Alert::None).await,
            Some(Chore::Think(level)) => computer::think(self, game, level),
            Some(Chore::Ping) => {
                game.showing.pinged();
                self.nudge(game, Alert::Turn).await?;
            }
            Some(Chore::Remind) => {
                game.showing.reminded();
                self.nudge(game, Alert::Reminder).await?;
            }
            None => self.store.save_game(game, Durability::Soon).await?,
        }
        Ok(())
    }

    async fn nudge(&self, game: &mut Game, alert: Alert) -> Result<(), Refusal> {
        // Saved first: a crash may lose a ping, but never doubles one.
        self.store.save_game(game, Durability::Synced).await?;
        if !self.pingable(game.mover().member()).is_empty() {
            self.show(game, Route::Post, alert).await;
        }
        Ok(())
    }
}
