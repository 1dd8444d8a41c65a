//! The messages that are kept up to date: public boards, and the daily puzzle's post.
//!
//! A board is a row apart from its game, so showing a game never rewrites it.

use crate::model::{Board, ClubId, GameId, PuzzlePost, Topic};
use crate::store::{Durability, Result, Running, Store, Subject, Tables, Transaction, skip_damage};

impl Tables {
    pub fn board(&self, game: GameId) -> Result<Option<Board>> {
        skip_damage(self.get(&game))
    }

    pub fn puzzle_post(&self, club: ClubId) -> Result<Option<PuzzlePost>> {
        skip_damage(self.get(&club))
    }

    pub fn puzzle_posts(&self) -> Result<Vec<PuzzlePost>> {
        self.scan(&())
    }
}

impl Store {
    /// Gives nothing if the game has no board any more.
    pub async fn update_board<T: Send + 'static>(
        &self,
        game: GameId,
        durability: Durability,
        change: impl FnOnce(&mut Board) -> T + Send + 'static,
    ) -> Result<Option<T>> {
        self.write(durability, move |to| to.update_board(game, change))
            .await
    }

    pub async fn delete_board(&self, game: GameId) -> Result<()> {
        self.write(Durability::Soon, move |to| to.delete_board(game))
            .await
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
    pub(super) fn update_board<T>(
        &mut self,
        game: GameId,
        change: impl FnOnce(&mut Board) -> T,
    ) -> Result<Option<T>> {
        let mut board = match skip_damage(self.get(&game))? {
            Some(board) => board,
            None if self.has::<Running>(&game)? => Board::new(game),
            None => return Ok(None),
        };
        let value = change(&mut board);
        self.put_board(&board)?;
        Ok(Some(value))
    }

    pub fn put_board(&mut self, board: &Board) -> Result<()> {
        if board.is_done() {
            return self.delete_board(board.game);
        }
        self.set_alarm(Subject::Board(board.game), board.next_alarm())?;
        self.put(board)
    }

    pub(super) fn delete_board(&mut self, game: GameId) -> Result<()> {
        self.delete::<Board>(&game);
        self.delete_subscriptions(&(game.club, Topic::Game(game.number)))?;
        self.set_alarm(Subject::Board(game), None)
    }

    pub fn put_puzzle_post(&mut self, post: &PuzzlePost) -> Result<()> {
        let alarm = post.next_alarm(&self.club(post.club)?.settings);
        self.set_calendar_alarm(Subject::PuzzlePost(post.club), Some(alarm))?;
        self.put(post)
    }

    pub(super) fn delete_puzzle_post(&mut self, club: ClubId) -> Result<()> {
        self.delete::<PuzzlePost>(&club);
        self.set_calendar_alarm(Subject::PuzzlePost(club), None)
    }
}
