//! Public boards. Each is a row apart from its game, so showing a game never rewrites it.

use super::rows::Running;
use super::transaction::Transaction;
use super::{Durability, Result, Store, Subject, skip_damage};
use crate::game::{Board, GameId};

impl Store {
    pub fn board(&self, game: GameId) -> Result<Option<Board>> {
        skip_damage(self.get(&game))
    }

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

    pub(super) fn put_board(&mut self, board: &Board) -> Result<()> {
        if board.is_done() {
            return self.delete_board(board.game);
        }
        self.set_alarm(Subject::Board(board.game), board.next_alarm())?;
        self.put(board)
    }

    pub(super) fn delete_board(&mut self, game: GameId) -> Result<()> {
        self.delete::<Board>(&game);
        self.set_alarm(Subject::Board(game), None)
    }
}
