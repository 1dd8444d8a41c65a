//! Keeps members' names up to date. Discord tells of a new name only with a request.

use super::{Actor, GameAction, Result, Service};
use crate::model::{ClubId, Member};

/// How many members are remembered, so that most requests need no look at the store.
pub(super) const RECENT_MEMBERS: usize = 2048;

impl Service {
    /// Puts a member's present name in their standings and running games.
    pub async fn note_name(&self, club: ClubId, member: &Member) -> Result<()> {
        let key = (club, member.id);
        if self.recent_members.get(&key).as_ref() == Some(member) {
            return Ok(());
        }
        if self
            .store
            .standings(member.id, club)?
            .iter()
            .any(|standing| standing.member != *member)
        {
            self.store.rename(club, member.clone()).await?;
        }
        for game in self.store.playing_in(member.id, club)? {
            if game
                .members()
                .any(|(_, seated)| seated.id == member.id && seated != member)
            {
                self.act(game.id, Actor::Bot, GameAction::Rename(member.clone()))
                    .await?;
            }
        }
        self.recent_members.insert(key, member.clone());
        Ok(())
    }

    /// A member of a finished game or an old challenge, as they were last seen.
    pub fn latest_name(&self, club: ClubId, member: &Member) -> Member {
        let stored = || Some(self.store.standings(member.id, club).ok()?.pop()?.member);
        let known = self.recent_members.get(&(club, member.id)).or_else(stored);
        known.unwrap_or_else(|| member.clone())
    }
}
