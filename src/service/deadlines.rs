//! What a game does when its alarm rings.

use std::sync::Arc;

use super::{Actor, GameAction, Result, Service, ServiceError};
use crate::engine::Move;
use crate::game::{ClubId, Game, GameId, Strength, TimeControl, Uptime};
use crate::locked;
use crate::store::{StoreError, Subject};

/// What a game's alarm leaves to others.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum AlarmOutcome {
    Done,
    /// A flag or an abort is due. It depends on whether the mover can be reached.
    AskBoard,
}

impl Service {
    /// The running games with a fast clock.
    pub fn fast_games(&self) -> impl Iterator<Item = Game> {
        let soon = self.now().uptime + TimeControl::Classical.allowance() * 2;
        let due = self.store.games_due_before(soon).into_iter();
        due.filter_map(|id| self.store.game(id).ok()?)
            .filter(|game| !game.time_control().is_slow())
    }

    /// A slow game's few lost minutes matter only if its flag is due in them, which is checked then.
    pub async fn stop_fast_clocks(
        &self,
        since: Uptime,
        is_cut_off: impl Fn(ClubId) -> bool,
    ) -> Result<()> {
        for game in self.fast_games() {
            if is_cut_off(game.id.club) && !game.is_clock_stopped() {
                self.act(game.id, Actor::Bot, GameAction::StopClock(since))
                    .await?;
            }
            tokio::task::yield_now().await;
        }
        Ok(())
    }

    pub async fn on_game_alarm(self: &Arc<Self>, id: GameId) -> Result<AlarmOutcome> {
        let game = match self.game(id).await {
            Err(ServiceError::UnknownGame(_) | ServiceError::Store(StoreError::Damaged { .. })) => {
                tracing::warn!(?id, "dropping the alarm of a missing or unreadable game");
                self.store.cancel_alarm(Subject::Game(id)).await?;
                return Ok(AlarmOutcome::Done);
            }
            game => game?,
        };
        if game.next_alarm().is_none_or(|at| self.now().uptime < at) {
            return Ok(AlarmOutcome::Done);
        }
        if game.is_walking(game.position().turn()) {
            self.act(id, Actor::Bot, GameAction::Walk).await?;
            return Ok(AlarmOutcome::Done);
        }
        let Some(strength) = game.mover().strength() else {
            return Ok(AlarmOutcome::AskBoard);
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
        Ok(AlarmOutcome::Done)
    }

    /// Thinks with no lock held, and then moves.
    async fn play_for_computer(&self, game: &Game, strength: Strength) -> Result<Game> {
        let (history, position) = (game.history().clone(), game.position());
        let search = self.quick_pool.run(move |computer, time| {
            computer.choose(&history, strength, time, fastrand::u64(..))
        });
        let chosen = match search.await {
            Ok(Some(chosen)) if position.check(chosen).is_ok() => chosen,
            other => {
                tracing::error!(?other, %position, "the search gave no legal move");
                position
                    .legal_moves()
                    .first()
                    .copied()
                    .unwrap_or(Move::Pass)
            }
        };
        let action = GameAction::Play(chosen.into(), Some(game.revision()));
        self.act(game.id, Actor::Bot, action).await
    }
}
