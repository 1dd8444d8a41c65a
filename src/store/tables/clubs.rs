//! A club's own row, its bans, and the erasure of all that is a club's.

use super::rows::{ChannelGames, Played, Playing, Polling, ShortGame};
use crate::model::{
    Ban, Board, Club, ClubId, Day, Game, MemberId, Ranked, Rivalry, Standing, Timestamp,
};
use crate::store::{
    Durability, Result, Row, Running, Store, Subject, Tables, Transaction, skip_damage,
};

/// Games erased in one write, so that other writes never wait long.
const ERASE_AT_ONCE: usize = 100;

impl Tables {
    /// A club that has stored nothing has the default settings.
    pub fn club(&self, id: ClubId) -> Result<Club> {
        Ok(self.known_club(id)?.unwrap_or_else(|| Club::new(id)))
    }

    pub fn known_club(&self, id: ClubId) -> Result<Option<Club>> {
        skip_damage(self.get(&id))
    }

    pub fn clubs(&self) -> Result<Vec<Club>> {
        self.scan(&())
    }

    /// The day whose puzzle a club has. One that has been posted stays, though a new time zone would
    /// not have it yet.
    pub fn puzzle_day(&self, club: ClubId, now: Timestamp) -> Result<Day> {
        let today = self.club(club)?.settings.puzzle_day(now);
        let posted = self.puzzle_post(club)?.map(|post| post.day);
        Ok(posted.filter(|&day| day == today.next()).unwrap_or(today))
    }

    pub fn is_banned(&self, club: ClubId, member: MemberId) -> Result<bool> {
        Ok(skip_damage(self.get::<Ban>(&(club, member)))?.is_some())
    }

    pub fn banned(&self, club: ClubId) -> Result<Vec<MemberId>> {
        Ok(self
            .scan::<Ban>(&club)?
            .iter()
            .map(|ban| ban.member)
            .collect())
    }

    /// The keys of every row that ties a member to a club.
    fn members_keys_in(&self, club: ClubId) -> Result<Vec<Vec<u8>>> {
        let tree = self.tree()?;
        let mut keys = Vec::new();
        for table in [
            Standing::TABLE,
            Playing::TABLE,
            Played::TABLE,
            Rivalry::TABLE,
        ] {
            let anyones = table.key(&(MemberId(0), club));
            let after_member = table.key(&MemberId(0)).len();
            for key in tree.scan_prefix(table.key(&())).keys() {
                keys.extend(Some(key?.to_vec()).filter(|key| {
                    key.get(after_member..anyones.len()) == anyones.get(after_member..)
                }));
            }
        }
        keys.extend(self.keys(&[Ranked::TABLE, ShortGame::TABLE], &club)?);
        Ok(keys)
    }
}

impl Store {
    pub async fn update_club(
        &self,
        id: ClubId,
        change: impl FnOnce(&mut Club) + Send + 'static,
    ) -> Result<Club> {
        self.write(Durability::Synced, move |to| {
            let mut club = to.club(id)?;
            change(&mut club);
            to.put_club(&club)?;
            Ok(club)
        })
        .await
    }

    pub async fn set_banned(&self, ban: Ban, is_banned: bool) -> Result<()> {
        self.write(Durability::Synced, move |to| {
            to.delete::<Ban>(&ban.key());
            if is_banned {
                // Only a club that has a row is ever erased.
                to.put_club(&to.club(ban.club)?)?;
                to.put(&ban)?;
            }
            Ok(())
        })
        .await
    }

    /// Deletes a club's games, tournaments, ratings and settings. If it is cut short, it can be run again.
    pub async fn erase_club(&self, id: ClubId) -> Result<()> {
        self.erase_tournaments(id).await?;
        self.erase_reviews(id).await?;
        loop {
            let games = self.shared.tree()?.scan_prefix(Game::TABLE.key(&id));
            let games: Vec<_> = games.take(ERASE_AT_ONCE).collect::<sled::Result<_>>()?;
            if games.is_empty() {
                break;
            }
            let is_damaged = |(_, value): &(_, sled::IVec)| Game::decode(value).is_err();
            // A damaged game cannot say who played it, so its traces must be searched for.
            let orphans = if games.iter().any(is_damaged) {
                self.members_keys_in(id)?
            } else {
                Vec::new()
            };
            self.write(Durability::Soon, move |to| {
                orphans.into_iter().for_each(|key| to.delete_raw(key));
                for (key, value) in games {
                    to.delete_raw(key.to_vec());
                    if let Ok(game) = Game::decode(&value) {
                        to.unindex_game(&game)?;
                    }
                }
                Ok(())
            })
            .await?;
        }
        let boards: Vec<Board> = self.scan(&id)?;
        self.write(Durability::Synced, move |to| {
            boards
                .iter()
                .try_for_each(|board| to.delete_board(board.game))?;
            to.delete_puzzle_post(id)?;
            to.delete_subscriptions(&id)?;
            to.delete_ballots_in(id)?;
            for ban in to.scan::<Ban>(&id)? {
                to.delete::<Ban>(&ban.key());
            }
            to.delete::<Club>(&id);
            to.note_leftovers()?;
            to.set_alarm(Subject::Club(id), None)
        })
        .await
    }
}

impl Transaction<'_> {
    pub fn club(&self, id: ClubId) -> Result<Club> {
        Ok(skip_damage(self.get(&id))?.unwrap_or_else(|| Club::new(id)))
    }

    pub fn put_club(&mut self, club: &Club) -> Result<()> {
        self.set_alarm(Subject::Club(club.id), club.erase_at)?;
        self.put(club)
    }

    fn unindex_game(&mut self, game: &Game) -> Result<()> {
        for (_, member) in game.members() {
            self.unindex_seat(game, member.id);
            self.take_standing(member.id, game.id.club, game.variant())?;
        }
        for side in Rivalry::of(game) {
            self.delete::<Rivalry>(&side.key());
        }
        self.delete::<Running>(&game.id);
        self.delete::<Polling>(&game.id);
        self.delete::<ChannelGames>(&(game.id.club, game.channel));
        self.set_alarm(Subject::Game(game.id), None)
    }
}
