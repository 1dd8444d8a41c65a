//! Locking a game, and changing it.

use lockable::{LockPool, Lockable};

use super::{Actor, Caller, GameAction, REDRAW_GRACE, Result, Service, ServiceError, check_button};
use crate::model::{ChannelId, ClubId, Game, GameId, Member, MemberId, Moment, Revision, Uptime};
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
    /// Checks an action, saves the game durably, in the same write outdates its public
    /// board, and announces it.
    pub async fn act(&self, id: GameId, actor: Actor, action: GameAction) -> Result<Game> {
        let mut locked = self.lock(id).await?;
        let now = self.now();
        if let Actor::Member(caller) = actor {
            check_button(&locked.game, caller)?;
            if locked.game.is_out_of_time(caller.at.uptime) {
                return Err(ServiceError::OutOfTime);
            }
        }
        let shown = locked.game.version();
        locked.apply(&action, actor, now).await?;
        match action {
            GameAction::Play(..) | GameAction::Walk => drop(self.metrics.moves.inc()),
            // Only now, so that the rivals' ratings follow from the member's own.
            GameAction::Forget(member) => locked.anonymize(member).await?,
            _ => {}
        }
        if locked.game.version() != shown {
            self.announce(&locked.game, actor);
        }
        Ok(locked.game)
    }

    /// Reopens a game that was lost to computers, unless its channel has had another since.
    pub async fn take_back_loss(
        &self,
        id: GameId,
        caller: Caller,
        member: &Member,
        seen: Option<Revision>,
    ) -> Result<Game> {
        let channel = self.game(id).await?.channel;
        let _channel = self.channel_locks.async_lock(channel).await;
        if !caller.reaches(channel) || self.latest_game(id.club, channel)? != Some(id) {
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
pub(super) fn redraw_time(game: &Game, actor: Actor, now: Moment) -> Uptime {
    if matches!(actor, Actor::Member(_)) || game.pause().is_some() {
        now.uptime + REDRAW_GRACE
    } else {
        now.uptime
    }
}
