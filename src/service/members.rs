//! What belongs to a member: their preferences, their name, and what they have brought to study.

use std::time::Duration;

use super::{Actor, GameAction, Result, Service};
use crate::ai::Review;
use crate::engine::History;
use crate::model::{ClubId, Import, Member, MemberId, Person};

const KEEP_REVIEWS: Duration = Duration::from_secs(30 * 24 * 60 * 60);

/// How many members are remembered, so that most requests need no look at the store.
pub(super) const RECENT_MEMBERS: usize = 2048;

impl Service {
    pub async fn change_preferences(
        &self,
        member: MemberId,
        change: impl FnOnce(&mut Person) + Send + 'static,
    ) -> Result<Person> {
        Ok(self.store.update_person(member, change).await?.0)
    }

    pub async fn keep_import(&self, import: Import) -> Result<()> {
        Ok(self.store.save_import(import).await?)
    }

    pub async fn keep_review(&self, club: ClubId, game: &History, review: Review) {
        let until = self.now().uptime + KEEP_REVIEWS;
        // The store logs a failure itself, and the review is then only made again.
        let _ = self.store.keep_review(club, game, review, until).await;
    }

    /// Puts a member's present name in their standings and running games. Discord tells of a new
    /// name only with a request.
    pub async fn note_name(&self, club: ClubId, member: &Member) -> Result<()> {
        let key = (club, member.id);
        if self.recent_members.get(&key).as_ref() == Some(member) {
            return Ok(());
        }
        let standings = self.store.standings(member.id, club)?;
        if standings.iter().any(|standing| standing.member != *member) {
            self.store.rename(club, member.clone()).await?;
        }
        for game in self.store.playing_in(member.id, club)? {
            let mut members = game.members();
            if members.any(|(_, seated)| seated.id == member.id && seated != member) {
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
