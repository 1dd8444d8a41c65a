//! Each member's vote in a game by vote.

use super::rows::{Polling, Voted};
use crate::model::{Ballot, ClubId, Game, GameId, MemberId, Uptime, VOTERS_NAMED};
use crate::store::{Durability, Result, Store, Tables, Transaction, skip_damage};

impl Tables {
    pub fn ballot(&self, game: GameId, member: MemberId) -> Result<Option<Ballot>> {
        skip_damage(self.get(&(game, member)))
    }

    /// Of a finished game: those who voted most, the keenest first.
    pub fn keenest_voters(&self, game: GameId) -> Result<Vec<Ballot>> {
        self.scan(&game).map(Ballot::ranked)
    }

    pub fn games_voted_in(&self, member: MemberId) -> Result<Vec<GameId>> {
        let voted: Vec<Voted> = self.scan(&member)?;
        Ok(voted.iter().map(|voted| voted.game).collect())
    }

    pub fn count_games_by_vote(&self, club: ClubId) -> Result<usize> {
        self.count::<Polling>(&club)
    }
}

impl Store {
    /// Saves a ballot with the game that counts it.
    pub async fn save_ballot(
        &self,
        ballot: Ballot,
        mut game: Game,
        redraw_at: Uptime,
    ) -> Result<()> {
        self.write(Durability::Synced, move |to| {
            if to.has::<Game>(&game.id)? {
                to.put_ballot(&ballot)?;
            }
            to.save_game(&mut game, redraw_at)
        })
        .await
    }

    /// Deletes a ballot, with the game that no longer counts it, if that is readable.
    pub async fn delete_ballot(
        &self,
        id: GameId,
        member: MemberId,
        game: Option<Game>,
    ) -> Result<()> {
        let now = self.uptime();
        self.write(Durability::Soon, move |to| {
            to.delete_ballot(id, member);
            game.map_or(Ok(()), |mut game| to.save_game(&mut game, now))
        })
        .await
    }
}

impl Transaction<'_> {
    pub fn put_ballot(&mut self, ballot: &Ballot) -> Result<()> {
        self.put(&Voted {
            member: ballot.member.id,
            game: ballot.game,
        })?;
        self.put(ballot)
    }

    /// Keeps only those that a game's result names.
    pub(super) fn thin_ballots(&mut self, game: GameId) -> Result<()> {
        for ballot in Ballot::ranked(self.scan(&game)?).iter().skip(VOTERS_NAMED) {
            self.delete_ballot(game, ballot.member.id);
        }
        Ok(())
    }

    pub(super) fn delete_ballots_in(&mut self, club: ClubId) -> Result<()> {
        for ballot in self.scan::<Ballot>(&club)? {
            self.delete_ballot(ballot.game, ballot.member.id);
        }
        Ok(())
    }

    fn delete_ballot(&mut self, game: GameId, member: MemberId) {
        self.delete::<Ballot>(&(game, member));
        self.delete::<Voted>(&(member, game));
    }
}
