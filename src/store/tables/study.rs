//! Puzzles' ratings, and reviews that are kept so as not to be made again.

use super::keys::GameDigest;
use super::rows::KeptReview;
use crate::ai::Review;
use crate::engine::History;
use crate::model::{ClubId, MemberId, Person, PuzzleRating, Rating, Uptime};
use crate::store::{Durability, Result, Store, Subject, Tables, skip_damage};

impl Tables {
    /// Of the puzzles that anyone has tried.
    pub fn puzzle_ratings(&self) -> Result<Vec<PuzzleRating>> {
        self.scan(&())
    }

    pub fn review(&self, club: ClubId, game: &History) -> Result<Option<Review>> {
        let kept: Option<KeptReview> =
            skip_damage(self.get(&(club, GameDigest(Review::digest(game)))))?;
        Ok(kept.map(|kept| kept.review))
    }
}

impl Store {
    /// Changes a member and a puzzle's rating together. `untried` is for a puzzle that has none.
    pub async fn update_solver<T: Send + 'static>(
        &self,
        member: MemberId,
        untried: PuzzleRating,
        change: impl FnOnce(&mut Person, &mut Rating) -> T + Send + 'static,
    ) -> Result<(Person, T)> {
        self.write(Durability::Synced, move |to| {
            let mut person = to.person(member)?;
            let mut puzzle = skip_damage(to.get(&untried.puzzle))?.unwrap_or(untried);
            let outcome = change(&mut person, &mut puzzle.rating);
            to.put(&person)?;
            to.put(&puzzle)?;
            Ok((person, outcome))
        })
        .await
    }

    pub async fn keep_review(
        &self,
        club: ClubId,
        game: &History,
        review: Review,
        until: Uptime,
    ) -> Result<()> {
        let game = GameDigest(Review::digest(game));
        self.write(Durability::Soon, move |to| {
            to.set_alarm(Subject::Review(club, game), Some(until))?;
            to.put(&KeptReview { club, game, review })
        })
        .await
    }

    pub async fn delete_review(&self, club: ClubId, game: GameDigest) -> Result<()> {
        self.write(Durability::Soon, move |to| {
            to.delete::<KeptReview>(&(club, game));
            to.set_alarm(Subject::Review(club, game), None)
        })
        .await
    }

    pub(super) async fn erase_reviews(&self, club: ClubId) -> Result<()> {
        for KeptReview { game, .. } in self.scan(&club)? {
            self.delete_review(club, game).await?;
        }
        Ok(())
    }
}
