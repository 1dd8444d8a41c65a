//! What is kept about a member, and how it is forgotten.

use std::sync::Arc;

use super::rows::{Entered, Played, Playing};
use crate::locked;
use crate::model::{
    Erasure, ErasureStep, Game, GameId, Import, MemberId, Mistakes, Person, Rivalry, Standing,
    Timestamp, Uptime,
};
use crate::store::ledger::Ledger;
use crate::store::{
    Durability, Result, Row, Running, Store, Subject, Tables, Transaction, skip_damage,
};

impl Tables {
    pub fn person(&self, id: MemberId) -> Result<Person> {
        Ok(skip_damage(self.get(&id))?.unwrap_or_else(|| Person::new(id)))
    }

    pub fn running_games_of(&self, member: MemberId) -> Result<Vec<GameId>> {
        let seats = self.scan::<Playing>(&member)?;
        Ok(seats.into_iter().map(|seat| seat.game).collect())
    }

    /// Every game that a member has a seat in, running ones first.
    pub fn games_of(&self, member: MemberId) -> Result<Vec<GameId>> {
        let playing = self.running_games_of(member)?.into_iter();
        let played = self.scan::<Played>(&member)?.into_iter();
        let played = played.map(|seat| seat.game);
        Ok(playing.chain(played).collect())
    }

    pub fn erasure(&self, member: MemberId) -> Result<Option<Erasure>> {
        skip_damage(self.get(&member))
    }

    pub fn erasures(&self) -> Result<Vec<Erasure>> {
        self.scan(&())
    }

    /// `change` says whether it made one. A store that is only being built has no ledger.
    fn change_ledger(
        &self,
        change: impl FnOnce(&mut Ledger, &mut Timestamp) -> bool,
    ) -> Result<()> {
        let Some(folder) = &self.folder else {
            return Ok(());
        };
        let mut stored = locked(&self.latest_erasure);
        let mut ledger = Ledger::read_or_begin(folder, *stored)?;
        let mut latest = ledger.since.max(*stored);
        if change(&mut ledger, &mut latest) {
            ledger.save(folder)?;
        }
        *stored = latest;
        Ok(())
    }
}

impl Store {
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
        let tables = [
            Rivalry::TABLE,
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
            to.delete_rivalries_of(member)?;
            to.delete_subscriptions_of(member)?;
            keys.into_iter().for_each(|key| to.delete_raw(key));
            to.delete::<Person>(&member);
            to.delete::<Mistakes>(&member);
            to.note_leftovers()
        })
        .await
    }

    /// From here on it finishes by itself.
    pub async fn begin_erasure(&self, member: MemberId) -> Result<()> {
        self.write(Durability::Synced, move |to| {
            // An earlier one may have messages left.
            let step = ErasureStep::Ledger;
            let earlier = skip_damage(to.get(&member))?;
            to.put_erasure(&Erasure {
                step,
                ..earlier.unwrap_or_else(|| Erasure::new(member, step))
            })
        })
        .await
    }

    /// From here on no restore undoes it. The write carries the ledger's time to the store.
    pub async fn enter_in_ledger(&self, member: MemberId) -> Result<()> {
        let shared = Arc::clone(&self.shared);
        self.write(Durability::Synced, move |_| {
            shared.change_ledger(|ledger, latest| {
                *latest = ledger.add(member, *latest);
                true
            })
        })
        .await
    }

    pub async fn save_erasure(&self, erasure: &Erasure) -> Result<()> {
        let erasure = erasure.clone();
        self.write(Durability::Synced, move |to| to.put(&erasure))
            .await
    }

    pub async fn end_erasure(&self, member: MemberId) -> Result<()> {
        self.write(Durability::Synced, move |to| {
            to.delete::<Erasure>(&member);
            to.note_leftovers()?;
            to.set_alarm(Subject::Erasure(member), None)
        })
        .await
    }

    /// Begins the ledger if there is none, and takes out the erasures from before `time`.
    pub fn prune_ledger(&self, time: Timestamp) -> Result<()> {
        self.shared
            .change_ledger(|ledger, _| ledger.drop_before(time))
    }
}

impl Transaction<'_> {
    pub fn person(&self, id: MemberId) -> Result<Person> {
        Ok(skip_damage(self.get(&id))?.unwrap_or_else(|| Person::new(id)))
    }

    pub fn put_erasure(&mut self, erasure: &Erasure) -> Result<()> {
        self.set_alarm(Subject::Erasure(erasure.member), Some(Uptime::default()))?;
        self.put(erasure)
    }
}
