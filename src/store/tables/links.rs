//! Links to live boards.

use super::rows::Linked;
use crate::model::{ClubId, Game, Link, LinkDigest, MemberId, Timestamp, Uptime};
use crate::store::{Durability, Result, Row, Store, Subject, Tables, skip_damage};

impl Tables {
    pub fn link(&self, digest: LinkDigest) -> Result<Option<Link>> {
        skip_damage(self.get(&digest))
    }

    /// In one club, or else in all.
    pub fn links_of(&self, member: MemberId, club: Option<ClubId>) -> Result<Vec<Link>> {
        let linked: Vec<Linked> = match club {
            Some(club) => self.scan(&(member, club))?,
            None => self.scan(&member)?,
        };
        Ok(linked.into_iter().map(|Linked(link)| link).collect())
    }

    /// The game that a link leads to at `now`, unless it has ended.
    pub fn linked_game(&self, link: &Link, now: Timestamp) -> Result<Option<Game>> {
        let first = self.readable_game(link.game)?;
        match first.filter(|game| game.started == link.started) {
            Some(first) => self.latest_successor(first, now),
            None => Ok(None),
        }
    }

    /// The game to which a link to `game` has come by `now`, unless it has ended.
    pub fn latest_successor(&self, mut game: Game, now: Timestamp) -> Result<Option<Game>> {
        while let Some(id) = game.successor().filter(|&id| id > game.id) {
            match self.readable_game(id)? {
                Some(next) if game.keeps_links_at(next.started) => game = next,
                _ => return Ok(None),
            }
        }
        Ok(Some(game).filter(|game| game.keeps_links_at(now)))
    }
}

impl Store {
    /// Deletes `old` links, and saves a `new` one with when to look at it again.
    pub async fn replace_links(&self, old: Vec<Link>, new: Option<(Link, Uptime)>) -> Result<()> {
        self.write(Durability::Synced, move |to| {
            for link in old {
                to.delete::<Link>(&link.digest);
                to.delete::<Linked>(&Linked(link).key());
                to.set_alarm(Subject::Link(link.digest), None)?;
            }
            if let Some((link, check_at)) = new {
                to.put(&link)?;
                to.put(&Linked(link))?;
                to.set_alarm(Subject::Link(link.digest), Some(check_at))?;
            }
            Ok(())
        })
        .await
    }
}
