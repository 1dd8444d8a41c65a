//! The daily puzzle's post. A club has one only while it has asked for it.

use super::transaction::Transaction;
use super::{Durability, Result, Store, Subject, skip_damage};
use crate::game::{ClubId, PuzzlePost};

impl Store {
    pub fn puzzle_post(&self, club: ClubId) -> Result<Option<PuzzlePost>> {
        skip_damage(self.get(&club))
    }

    pub fn puzzle_posts(&self) -> Result<Vec<PuzzlePost>> {
        self.scan(&())
    }

    /// Starts, changes or stops a club's posts.
    pub async fn replace_puzzle_post(
        &self,
        club: ClubId,
        change: impl FnOnce(Option<PuzzlePost>) -> Option<PuzzlePost> + Send + 'static,
    ) -> Result<Option<PuzzlePost>> {
        self.write(Durability::Synced, move |to| {
            let post = change(skip_damage(to.get(&club))?);
            match &post {
                Some(post) => to.put_puzzle_post(post)?,
                None => to.delete_puzzle_post(club)?,
            }
            Ok(post)
        })
        .await
    }

    /// Does nothing in a club that has none.
    pub async fn update_puzzle_post(
        &self,
        club: ClubId,
        change: impl FnOnce(&mut PuzzlePost) + Send + 'static,
    ) -> Result<Option<PuzzlePost>> {
        self.replace_puzzle_post(club, |mut post| {
            post.as_mut().map(change);
            post
        })
        .await
    }
}

impl Transaction<'_> {
    pub(super) fn put_puzzle_post(&mut self, post: &PuzzlePost) -> Result<()> {
        self.set_calendar_alarm(Subject::PuzzlePost(post.club), Some(post.next_alarm()))?;
        self.put(post)
    }

    pub(super) fn delete_puzzle_post(&mut self, club: ClubId) -> Result<()> {
        self.delete::<PuzzlePost>(&club);
        self.set_calendar_alarm(Subject::PuzzlePost(club), None)
    }
}
