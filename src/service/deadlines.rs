//! What a game does when its alarm rings: a flag falls, or the computer moves.

use std::sync::Arc;

use super::{Actor, GameAction, Result, Service, ServiceError};
use crate::engine::Move;
use crate::game::{Game, GameId, Level};
use crate::locked;
use crate::store::{StoreError, Subject};

impl Service {
    pub async fn on_game_alarm(self: &Arc<Self>, id: GameId) -> Result<()> {
        let game = match self.act(id, Actor::Bot, GameAction::CheckClock).await {
            Err(ServiceError::UnknownGame(_) | ServiceError::Store(StoreError::Damaged { .. })) => {
                tracing::warn!(?id, "dropping the alarm of a missing or unreadable game");
                return Ok(self.store.cancel_alarm(Subject::Game(id)).await?);
            }
            game => game?,
        };
        let key = (id, game.revision());
        if let Some(level) = game.mover().level()
            && game.next_alarm().is_some_and(|at| at <= self.now().uptime)
            && locked(&self.thinking).insert(key)
        {
            let service = Arc::clone(self);
            self.tasks.spawn(async move {
                match service.play_for_computer(&game, level).await {
                    // A takeback or a resignation came while it thought.
                    Ok(_) | Err(ServiceError::Stale) => {}
                    Err(error) => tracing::warn!(?id, ?error, "the computer could not move"),
                }
                locked(&service.thinking).remove(&key);
            });
        }
        Ok(())
    }

    /// Thinks with no lock held, and then moves.
    async fn play_for_computer(&self, game: &Game, level: Level) -> Result<Game> {
        let (history, position) = (game.history().clone(), game.position());
        let search = self
            .quick_pool
            .run(move |computer, time| computer.choose(&history, level, time, fastrand::u64(..)));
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
