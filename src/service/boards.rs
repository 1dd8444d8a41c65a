//! Announces each change to a game, and keeps what its public board reports.

use std::sync::{Arc, Weak};

use super::pacing::Lane;
use super::{Actor, REDRAW_GRACE, Result, Service};
use crate::locked;
use crate::model::{
    Board, BoardReport, Evidence, Game, GameId, LinkDigest, Member, MemberId, MessageId, Obstacle,
    Route, TurnAlert, Uptime,
};
use crate::store::Durability;

/// Whatever shows games. A new kind of board needs only this and [`Service::act`].
pub trait Subscriber: Send + Sync {
    /// Each change to a game comes in order, once it is saved. The game is locked meanwhile, so
    /// return at once.
    fn game_changed(&self, game: &Game, by: Actor);

    /// Once that is saved.
    fn link_revoked(&self, _: LinkDigest) {}
}

impl Service {
    pub fn subscribe(&self, subscriber: Weak<dyn Subscriber>) {
        locked(&self.subscribers).push(subscriber);
    }

    pub(super) fn announce(&self, game: &Game, by: Actor) {
        self.rated_positions.note_change(game.id);
        for subscriber in self.subscribers() {
            subscriber.game_changed(game, by);
        }
    }

    pub(super) fn subscribers(&self) -> Vec<Arc<dyn Subscriber>> {
        locked(&self.subscribers)
            .iter()
            .filter_map(Weak::upgrade)
            .collect()
    }

    pub fn is_at_live_board(&self, game: GameId, member: MemberId) -> bool {
        self.at_live_boards.get((game, member)).is_some()
    }

    /// When the public board is to show a change from `before`.
    pub(super) fn redraw_time(
        &self,
        before: &Game,
        game: &Game,
        actor: Actor,
        now: Uptime,
    ) -> Uptime {
        let is_there = |member: &Member| self.is_at_live_board(game.id, member.id);
        let is_from_live_board = match actor {
            // A request from the chat shows its change by itself.
            Actor::Member(caller) if caller.channel.is_some() => return now + REDRAW_GRACE,
            Actor::Member(_) => true,
            Actor::Bot => self.open_live_boards.get(game.id).is_some(),
        };
        if game.pause().is_some() {
            // It often ends with the next press.
            now + REDRAW_GRACE
        } else if is_from_live_board && game.version() != before.version() {
            let mut waiting = game.members().filter(|&(seat, _)| {
                !game.is_running()
                    || seat == game.position().turn()
                    || game.awaited().any(|other| other == seat)
            });
            let lane = if waiting.all(|(_, member)| is_there(member)) {
                Lane::Watched
            } else {
                Lane::Awaited
            };
            locked(&self.pacer).book(game.id, lane, now)
        } else {
            now
        }
    }

    /// A member has stopped looking at a live board. If it is their turn, they now need the chat's.
    pub async fn note_left_live_board(&self, id: GameId, member: MemberId) -> Result<()> {
        let locked_game = self.lock(id).await?;
        let now = self.now().uptime;
        let redraw = self.store.board(id)?.and_then(|board| board.next_redraw());
        if locked_game.game.is_turn_of(member) && redraw.is_some_and(|at| now < at) {
            let at = locked(&self.pacer).book(id, Lane::Awaited, now);
            self.change_board(id, move |board| board.hasten(at)).await?;
        }
        Ok(())
    }

    /// Tells the game and its board in one write. Gives the messages that are no longer needed.
    pub async fn report_board(
        &self,
        id: GameId,
        report: BoardReport,
        evidence: Evidence,
    ) -> Result<Vec<MessageId>> {
        let locked = self.lock(id).await?;
        if report.channel != locked.game.channel {
            // The game has moved to a thread meanwhile.
            return Ok(report.arrived.into_iter().collect());
        }
        let now = self.now();
        let mut game = locked.game.clone();
        game.observe(evidence, now);
        let on_record = self.store.board(id)?.and_then(|board| board.message);
        // A crash that lost this would leave two boards, or announce a result twice.
        let durability = match report.arrived {
            Some(message) if Some(message) != on_record || !game.is_running() => Durability::Synced,
            _ => Durability::Soon,
        };
        let turn_ping = self.timing.turn_ping;
        let record = move |board: &mut Board| board.record(report, now.uptime, turn_ping);
        if game == locked.game {
            let unneeded = self.store.update_board(id, durability, record).await?;
            return Ok(unneeded.unwrap_or_default());
        }
        let redraw_at = self.redraw_time(&locked.game, &game, Actor::Bot, now.uptime);
        let unneeded = self
            .store
            .save_game_and_board(game.clone(), redraw_at, durability, record)
            .await?;
        self.announce(&game, Actor::Bot);
        Ok(unneeded.unwrap_or_default())
    }

    /// Its channel is gone, or shows nothing of the bot's to everyone.
    pub async fn report_board_gone(&self, id: GameId) -> Result<()> {
        self.report(id, Evidence::NotShown(Obstacle::Gone)).await?;
        self.drop_board(id).await
    }

    /// Nothing reaches it until it is pressed, so an alert that is due is lost.
    pub async fn report_board_out_of_reach(&self, game: &Game) -> Result<()> {
        let version = game.version();
        let now = self.now().uptime;
        let waiting = self.change_board(game.id, move |board| board.await_press(version, now));
        match waiting.await?.flatten() {
            Some(alert) => {
                self.report(game.id, Evidence::NotAlerted(alert, Obstacle::Fault))
                    .await
            }
            None => Ok(()),
        }
    }

    /// The line goes with the board's next change.
    pub async fn report_ping(&self, id: GameId, line: MessageId) -> Result<()> {
        self.change_board(id, move |board| board.stale.push(line))
            .await?;
        Ok(())
    }

    pub async fn drop_board(&self, id: GameId) -> Result<()> {
        Ok(self.store.delete_board(id).await?)
    }

    /// It counts as given before it is sent: a crash may lose a ping, but never doubles one.
    pub async fn take_turn_alert(&self, game: &Game) -> Result<Option<TurnAlert>> {
        let version = game.version();
        let now = self.now().uptime;
        let take = move |board: &mut Board| board.take_alert(version, now);
        Ok(self
            .store
            .update_board(game.id, Durability::Synced, take)
            .await?
            .flatten())
    }

    /// The mover is at the board, so the ping can wait.
    pub async fn postpone_ping(&self, id: GameId, route: Route) {
        let until = self.now().uptime + route.wait_before_ping(self.timing.turn_ping);
        self.note_mover(id, route, move |board| board.postpone_ping(until))
            .await;
    }

    /// The mover has begun to choose, and so needs no ping.
    pub async fn skip_ping(&self, game: &Game, route: Route) {
        let version = game.version();
        self.note_mover(game.id, route, move |board| board.skip_ping(version))
            .await;
    }

    async fn note_mover(
        &self,
        id: GameId,
        route: Route,
        change: impl FnOnce(&mut Board) + Send + 'static,
    ) {
        let saving = self.change_board(id, move |board| {
            board.can_post = route.channel().is_some();
            change(board);
        });
        // The store logs a failure itself, and the ping then only comes sooner.
        let _ = saving.await;
    }

    pub(super) async fn change_board<T: Send + 'static>(
        &self,
        id: GameId,
        change: impl FnOnce(&mut Board) -> T + Send + 'static,
    ) -> Result<Option<T>> {
        Ok(self
            .store
            .update_board(id, Durability::Soon, change)
            .await?)
    }
}
