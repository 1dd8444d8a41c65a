//! Locking a game, and changing it.

use lockable::{LockPool, Lockable};

use super::{Actor, Caller, GameAction, REDRAW_GRACE, Result, Service, ServiceError, check_button};
use crate::model::{
    Board, ChannelId, ClubId, Evidence, Game, GameId, Member, MemberId, Moment, Revision, Uptime,
};
use crate::store::{Durability, Store, StoreError};

/// A game that nothing else can change. It never leaves the service, so no lock does.
pub(super) struct LockedGame<'a> {
    pub game: Game,
    store: &'a Store,
    _guard: <LockPool<GameId> as Lockable<GameId, ()>>::Guard<'a>,
}

impl LockedGame<'_> {
    async fn apply(&mut self, action: &GameAction, actor: Actor, now: Moment) -> Result<()> {
        let mut game = self.game.clone();
        let acted_at = match actor {
            Actor::Member(caller) => caller.at,
            Actor::Bot => now,
        };
        action.apply(&mut game, actor, acted_at)?;
        if game != self.game {
            let durability = if action.is_repeatable() {
                Durability::Soon
            } else {
                Durability::Synced
            };
            let redraw_at = redraw_time(&game, actor, now);
            self.game = self.store.save_game(game, redraw_at, durability).await?;
        }
        Ok(())
    }

    async fn anonymize(&mut self, member: MemberId) -> Result<()> {
        self.game = self.store.anonymize_game(self.game.clone(), member).await?;
        Ok(())
    }
}

impl Service {
    /// Checks an action, saves the game durably, and in the same write tells its board.
    pub async fn act(&self, id: GameId, actor: Actor, action: GameAction) -> Result<Game> {
        let mut locked = self.lock(id).await?;
        let now = self.now();
        if let Actor::Member(caller) = actor {
            check_button(&locked.game, caller)?;
            if locked.game.is_out_of_time(caller.at.uptime) {
                return Err(ServiceError::OutOfTime);
            }
        }
        locked.apply(&action, actor, now).await?;
        self.rated_positions.note_change(id);
        match action {
            GameAction::Play(..) | GameAction::Walk => drop(self.metrics.moves.inc()),
            // Only now, so that the rivals' ratings follow from the member's own.
            GameAction::Forget(member) => locked.anonymize(member).await?,
            _ => {}
        }
        Ok(locked.game)
    }

    /// As [`Self::report`], with a change to the game's board in the same write. Every move's
    /// delivery does both.
    pub async fn report_delivery<T: Send + 'static>(
        &self,
        id: GameId,
        evidence: Evidence,
        durability: Durability,
        change: impl FnOnce(&mut Board) -> T + Send + 'static,
    ) -> Result<Option<T>> {
        let locked = self.lock(id).await?;
        let now = self.now();
        let mut game = locked.game.clone();
        game.observe(evidence, now);
        if game == locked.game {
            return Ok(self.store.update_board(id, durability, change).await?);
        }
        let redraw_at = redraw_time(&game, Actor::Bot, now);
        let saving = self
            .store
            .save_game_and_board(game, redraw_at, durability, change);
        let changed = saving.await?;
        self.rated_positions.note_change(id);
        Ok(changed)
    }

    /// Reopens a game that was lost to computers, unless its channel has had another since.
    pub async fn take_back_loss(
        &self,
        id: GameId,
        caller: Caller,
        member: &Member,
        seen: Option<Revision>,
    ) -> Result<Game> {
        let _channel = self.channel_locks.async_lock(caller.channel).await;
        if self.latest_game(id.club, caller.channel)? != Some(id) {
            return Err(ServiceError::GameOver);
        }
        self.check_room_for_a_game(member)?;
        self.act(id, Actor::Member(caller), GameAction::TakeBackLoss(seen))
            .await
    }

    /// A game as it is on disk. The store alone may be ahead of that, while a save is under way.
    pub async fn game(&self, id: GameId) -> Result<Game> {
        Ok(self.lock(id).await?.game)
    }

    /// A channel's running game, or else its last.
    pub fn latest_game(&self, club: ClubId, channel: ChannelId) -> Result<Option<GameId>> {
        Ok(self.store.latest_games(club, channel)?.first().copied())
    }

    /// One that is damaged counts as none, so that it blocks nothing.
    pub fn running_game(&self, club: ClubId, channel: ChannelId) -> Result<Option<Game>> {
        match self
            .latest_game(club, channel)?
            .map(|id| self.store.game(id))
        {
            None | Some(Err(StoreError::Damaged { .. })) => Ok(None),
            Some(latest) => Ok(latest?.filter(Game::is_running)),
        }
    }

    pub(super) async fn lock(&self, id: GameId) -> Result<LockedGame<'_>> {
        let _guard = self.game_locks.async_lock(id).await;
        let game = self.store.game(id)?;
        Ok(LockedGame {
            game: game.ok_or(ServiceError::UnknownGame(id.number))?,
            store: &self.store,
            _guard,
        })
    }
}

/// A member's request shows its change by itself, and a pause often ends with the next press.
fn redraw_time(game: &Game, actor: Actor, now: Moment) -> Uptime {
    if matches!(actor, Actor::Member(_)) || game.pause().is_some() {
        now.uptime + REDRAW_GRACE
    } else {
        now.uptime
    }
}
