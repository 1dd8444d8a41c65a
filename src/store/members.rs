//! What is kept about a member, and how it is forgotten.

use super::rows::{Entered, Played, Playing, Row, Running};
use super::transaction::Transaction;
use super::{Durability, Result, Store, skip_damage};
use crate::game::{FirstMove, Game, GameId, Import, MemberId, Person, Standing};

impl Store {
    pub fn person(&self, id: MemberId) -> Result<Person> {
        Ok(skip_damage(self.get(&id))?.unwrap_or_else(|| Person::new(id)))
    }

    pub async fn update_person<T: Send + 'static>(
        &self,
        id: MemberId,
        change: impl FnOnce(&mut Person) -> T + Send + 'static,
    ) -> Result<(Person, T)> {
        self.write(Durability::Synced, move |to| {
            let mut person = to.person(id)?;
            let outcome = change(&mut person);
            to.put(&person)?;
            Ok((person, outcome))
        })
        .await
    }

    pub fn running_games_of(&self, member: MemberId) -> Result<Vec<GameId>> {
        let seats = self.scan::<Playing>(&member)?;
        Ok(seats.into_iter().map(|seat| seat.game).collect())
    }

    /// Every game that a member has a seat in, running ones first.
    pub fn games_of(&self, member: MemberId) -> Result<Vec<GameId>> {
        let playing = self.running_games_of(member)?.into_iter();
        let played = self
            .scan::<Played>(&member)?
            .into_iter()
            .map(|seat| seat.game);
        Ok(playing.chain(played).collect())
    }

    /// Makes a member's seat in a game anonymous, and saves it.
    pub async fn anonymize_game(&self, mut game: Game, member: MemberId) -> Result<Game> {
        let now = self.uptime();
        self.write(Durability::Soon, move |to| {
            to.unindex_seat(&game, member);
            game.anonymize(member);
            if to.has::<Game>(&game.id)? {
                to.put_game(&game)?;
                to.index_short_game(&game)?;
                to.update_board(game.id, |board| board.follow(&game, now))?;
            }
            Ok(game)
        })
        .await
    }

    pub async fn delete_damaged_game(&self, id: GameId) -> Result<()> {
        self.write(Durability::Soon, move |to| {
            to.delete::<Game>(&id);
            to.delete::<Running>(&id);
            to.delete_board(id)
        })
        .await
    }

    /// Deletes the rows that are a member's own. The caller has dealt with their games.
    pub async fn forget(&self, member: MemberId) -> Result<()> {
        for import in self.scan::<Import>(&member)? {
            self.delete_import(import.id).await?;
        }
        let standings: Vec<Standing> = self.scan(&member)?;
        let first_moves: Vec<FirstMove> = self.scan(&member)?;
        let tables = [
            FirstMove::TABLE,
            Standing::TABLE,
            Playing::TABLE,
            Played::TABLE,
            Entered::TABLE,
        ];
        let keys = self.keys(&tables, &member)?;
        self.write(Durability::Synced, move |to| {
            for standing in standings {
                to.take_standing(member, standing.club, standing.variant)?;
            }
            for record in first_moves {
                to.delete::<FirstMove>(&((record.rival, record.club), (member, record.variant)));
            }
            keys.into_iter().for_each(|key| to.delete_raw(key));
            to.delete::<Person>(&member);
            to.note_leftovers()
        })
        .await
    }
}

impl Transaction<'_> {
    pub(super) fn person(&self, id: MemberId) -> Result<Person> {
        Ok(skip_damage(self.get(&id))?.unwrap_or_else(|| Person::new(id)))
    }
}
