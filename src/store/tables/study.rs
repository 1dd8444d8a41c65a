//! Puzzles' ratings, members' mistakes, and reviews that are kept so as not to be made again.

use super::keys::GameDigest;
use super::rows::KeptReview;
use crate::ai::Review;
use crate::engine::History;
use crate::model::{Analysing, ClubId, MemberId, Mistakes, Person, PuzzleRating, Rating, Uptime};
use crate::store::{Durability, Result, Store, Subject, Tables, skip_damage};

impl Tables {
    /// Of the puzzles that anyone has tried.
    pub fn puzzle_ratings(&self) -> Result<Vec<PuzzleRating>> {
        self.scan(&())
    }

    pub fn mistakes(&self, member: MemberId) -> Result<Mistakes> {
        Ok(skip_damage(self.get(&member))?.unwrap_or_else(|| Mistakes::new(member)))
    }

    pub fn review(&self, club: ClubId, game: &History) -> Result<Option<Review>> {
        let kept: Option<KeptReview> =
            skip_damage(self.get(&(club, GameDigest(Review::digest(game)))))?;
        Ok(kept.map(|kept| kept.review))
    }
}

impl Store {
    /// Changes a member and any puzzle's rating together. `untried` is for a puzzle that has none.
    pub async fn update_solver<T: Send + 'static>(
        &self,
        member: MemberId,
        untried: Option<PuzzleRating>,
        change: impl FnOnce(&mut Person, Option<&mut Rating>) -> T + Send + 'static,
    ) -> Result<(Person, T)> {
        self.write(Durability::Synced, move |to| {
            let mut person = to.person(member)?;
            let mut puzzle = untried;
            if let Some(untried) = untried {
                puzzle = skip_damage(to.get(&untried.puzzle))?.or(puzzle);
            }
            let outcome = change(
                &mut person,
                puzzle.as_mut().map(|puzzle| &mut puzzle.rating),
            );
            to.put(&person)?;
            puzzle.iter().try_for_each(|puzzle| to.put(puzzle))?;
            Ok((person, outcome))
        })
        .await
    }

    pub async fn note_analysis(&self, member: MemberId, board: Analysing) -> Result<()> {
        // Were the first to be lost, a typed move would go to an older puzzle.
        let durability = match self.person(member)?.progress.analysing {
            None => Durability::Synced,
            Some(_) => Durability::Soon,
        };
        self.write(durability, move |to| {
            let mut person = to.person(member)?;
            person.progress.analysing = Some(board);
            to.put(&person)
        })
        .await
    }

    pub async fn update_mistakes(
        &self,
        member: MemberId,
        change: impl FnOnce(&mut Mistakes) + Send + 'static,
    ) -> Result<()> {
        self.write(Durability::Synced, move |to| {
            let mut mistakes =
                skip_damage(to.get(&member))?.unwrap_or_else(|| Mistakes::new(member));
            change(&mut mistakes);
            to.put(&mistakes)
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
