//! Finding a game, and holding it while it changes.

use super::App;
use super::board::{Alert, Route};
use super::call::Call;
use super::locks::ChannelGuard;
use super::refusal::{Handled, Refusal};
use crate::engine::Seat;
use crate::game::{Game, GameId, GameNumber, Moment, PlayRefusal};
use crate::store::{Durability, StoreError};

/// A game whose channel is locked, so that nothing else changes it.
pub(super) struct Table {
    pub game: Game,
    _guard: ChannelGuard,
}

impl App {
    /// Waits for the game's channel.
    pub(super) async fn table(&self, id: GameId) -> Result<Option<Table>, StoreError> {
        let Some(channel) = self.store.channel_of(id)? else {
            return Ok(None);
        };
        let _guard = self.locks.lock(channel).await;
        Ok(self.store.game(id)?.map(|game| Table { game, _guard }))
    }

    /// Saves a change and only then shows it.
    pub(super) async fn commit(&self, game: &mut Game, route: Route<'_>) -> Handled {
        self.store.save_game(game, Durability::Synced).await?;
        self.show(game, route, Alert::None).await;
        Ok(())
    }

    /// Says whether the mover's flag fell.
    pub(super) async fn drop_flag(&self, game: &mut Game, now: Moment) -> Result<bool, Refusal> {
        let fallen = game.check_flag(now);
        if fallen {
            self.commit(game, Route::Edit).await?;
        }
        Ok(fallen)
    }
}

impl Call {
    /// The channel's running game, or else its last.
    pub fn latest_game(&self) -> Result<Option<Game>, Refusal> {
        match self.latest_number()? {
            Some(number) => Ok(self.app.store.game(self.game_id(number))?),
            None => Ok(None),
        }
    }

    /// One that is damaged counts as none, so that it blocks nothing.
    pub fn running_game(&self) -> Result<Option<Game>, Refusal> {
        match self.latest_game() {
            Err(Refusal::Store(StoreError::Damaged { .. })) => Ok(None),
            latest => Ok(latest?.filter(Game::is_running)),
        }
    }

    pub fn game(&self, number: GameNumber) -> Result<Game, Refusal> {
        let game = self.app.store.game(self.game_id(number))?;
        game.ok_or(Refusal::UnknownGame(number))
    }

    /// Holds a game of this club, with its clock brought up to date.
    pub async fn table(&self, number: GameNumber) -> Result<Table, Refusal> {
        let table = self.app.table(self.game_id(number)).await?;
        let mut table = table.ok_or(Refusal::UnknownGame(number))?;
        if table.game.channel == self.place.channel {
            table.game.showing.barred = !self.place.lacking_to_play().is_empty();
        }
        self.app.drop_flag(&mut table.game, self.now).await?;
        Ok(table)
    }

    /// Holds the channel's running game.
    pub async fn running_table(&self) -> Result<Table, Refusal> {
        let table = self.latest_table().await?;
        match table.game.is_running() {
            true => Ok(table),
            false => Err(Refusal::GameOver),
        }
    }

    /// Holds the channel's running game, or else its last.
    pub async fn latest_table(&self) -> Result<Table, Refusal> {
        self.table(self.latest_number()?.ok_or(Refusal::NoGame)?)
            .await
    }

    /// The caller's seat, if they are still playing.
    pub fn seat_in(&self, game: &Game) -> Result<Seat, Refusal> {
        game.contender(self.caller.id)
            .map_err(|why| refuse(game, why))
    }

    pub fn check_turn(&self, game: &Game) -> Handled {
        game.check_turn(self.caller.id)
            .map_err(|why| refuse(game, why))
    }

    fn latest_number(&self) -> Result<Option<GameNumber>, StoreError> {
        let latest = self
            .app
            .store
            .latest_games(self.place.club, self.place.channel)?;
        Ok(latest.first().map(|id| id.number))
    }
}

fn refuse(game: &Game, why: PlayRefusal) -> Refusal {
    match why {
        PlayRefusal::Over => Refusal::GameOver,
        PlayRefusal::NotPlaying => Refusal::NotYourGame,
        PlayRefusal::Out => Refusal::OutOfGame,
        PlayRefusal::NotTheirTurn => {
            Refusal::NotYourTurn(game.position().turn(), game.mover().clone())
        }
    }
}
