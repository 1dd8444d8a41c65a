//! What is kept about a member, and how it is forgotten.

use super::rows::{Played, Playing, Ranked, Row, Running};
use super::transaction::Transaction;
use super::{Durability, Page, Result, Store, skip_damage};
use crate::engine::Variant;
use crate::game::{ClubId, Game, GameId, Import, Member, MemberId, Person, Standing};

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

    /// One for each variant that the member has finished a game of.
    pub fn standings(&self, member: MemberId, club: ClubId) -> Result<Vec<Standing>> {
        self.scan(&(member, club))
    }

    /// Puts a member's new name in their standings.
    pub async fn rename(&self, club: ClubId, member: Member) -> Result<()> {
        self.write(Durability::Soon, move |to| {
            for &variant in Variant::ALL {
                if let Some(standing) = to.take_standing(member.id, club, variant)? {
                    let member = member.clone();
                    to.put_standing(&Standing { member, ..standing })?;
                }
            }
            Ok(())
        })
        .await
    }

    /// The rated members, best first.
    pub fn leaderboard(
        &self,
        club: ClubId,
        variant: Variant,
        skip: usize,
        take: usize,
    ) -> Result<Page<Standing>> {
        let page: Page<Ranked> = self.page(&(club, variant), skip, take)?;
        let standing = |ranked: &Ranked| skip_damage(self.get(&((ranked.member, club), variant)));
        let standings = page.rows.iter().map(standing);
        Ok(Page {
            rows: standings
                .filter_map(Result::transpose)
                .collect::<Result<_>>()?,
            has_more: page.has_more,
        })
    }

    /// Every game that a member has a seat in, running ones first.
    pub fn games_of(&self, member: MemberId) -> Result<Vec<GameId>> {
        let playing = self
            .scan::<Playing>(&member)?
            .into_iter()
            .map(|seat| seat.game);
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
        let tree = self.shared.tree()?;
        let tables = [Standing::TABLE, Playing::TABLE, Played::TABLE];
        let keys = tables
            .iter()
            .flat_map(|table| tree.scan_prefix(table.key(&member)).keys());
        let keys: Vec<sled::IVec> = keys.collect::<sled::Result<_>>()?;
        self.write(Durability::Synced, move |to| {
            for standing in standings {
                to.take_standing(member, standing.club, standing.variant)?;
            }
            keys.iter().for_each(|key| to.delete_raw(key.to_vec()));
            to.delete::<Person>(&member);
            Ok(())
        })
        .await
    }
}

impl Transaction<'_> {
    pub(super) fn person(&self, id: MemberId) -> Result<Person> {
        Ok(skip_damage(self.get(&id))?.unwrap_or_else(|| Person::new(id)))
    }

    pub(super) fn put_standing(&mut self, standing: &Standing) -> Result<()> {
        if let Some(ranked) = Ranked::of(standing) {
            self.put(&ranked)?;
        }
        self.put(standing)
    }

    /// Removes a standing and its place on the leaderboard.
    pub(super) fn take_standing(
        &mut self,
        member: MemberId,
        club: ClubId,
        variant: Variant,
    ) -> Result<Option<Standing>> {
        let key = ((member, club), variant);
        let standing: Option<Standing> = skip_damage(self.get(&key))?;
        if let Some(ranked) = standing.as_ref().and_then(Ranked::of) {
            self.delete::<Ranked>(&ranked.key());
        }
        self.delete::<Standing>(&key);
        Ok(standing)
    }
}

impl Ranked {
    fn of(standing: &Standing) -> Option<Self> {
        Some(Self {
            club: standing.club,
            variant: standing.variant,
            points: standing.rating?.points(),
            member: standing.member.id,
        })
    }
}
