//! A player's private board or wall picker. Only a token reaches it, so it lives in memory and
//! ends with that.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::sync::oneshot;

use super::Boards;
use crate::chat::{Message, PrivateMessage, Responder, Target, Token};
use crate::engine::Seat;
use crate::locked;
use crate::model::{Game, GameId, MessageId, Revision, Version};
use crate::render::Scene;
use crate::service::Caller;
use crate::views::board::{Following, View};
use crate::views::{Appearance, Picker, PlayerNames};

const RETRY_AFTER: Duration = Duration::from_secs(3);

/// A player has one of each side in a game, so a new one takes the place of the last.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct PrivateBoard {
    pub game: GameId,
    pub seat: Seat,
    pub side: Side,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Side {
    /// Turned as the public board is. It is only ever a picker.
    Public,
    Own,
}

#[derive(Clone, Copy)]
pub enum Screen {
    Board,
    /// As that, asked for from some other message.
    NewBoard,
    Walls(Picker),
}

#[derive(Default)]
pub(super) struct PrivateBoards(Mutex<HashMap<PrivateBoard, UnboundedSender<Update>>>);

enum Update {
    Show(ShowRequest),
    GameChanged,
    ClosePicker,
    /// A press has taken this message over.
    Release(MessageId),
}

struct ShowRequest {
    screen: Screen,
    appearance: Appearance,
    responder: Arc<Responder>,
    done: oneshot::Sender<()>,
}

/// What a private board's message shows.
struct Shown {
    message: PrivateMessage,
    screen: Screen,
    appearance: Appearance,
    version: Version,
    revision: Revision,
    turn: Seat,
    /// Its last edit failed.
    is_behind: bool,
}

impl PrivateBoards {
    pub fn notify(&self, game: GameId) {
        for seat in Seat::ALL {
            for side in [Side::Public, Side::Own] {
                self.send(PrivateBoard { game, seat, side }, Update::GameChanged);
            }
        }
    }

    pub fn has_any(&self, game: GameId, seat: Seat) -> bool {
        let is_open = |side| self.is_open(PrivateBoard { game, seat, side });
        is_open(Side::Public) || is_open(Side::Own)
    }

    fn is_open(&self, board: PrivateBoard) -> bool {
        locked(&self.0).contains_key(&board)
    }

    fn send(&self, board: PrivateBoard, update: Update) {
        if let Some(updates) = locked(&self.0).get(&board) {
            let _ = updates.send(update);
        }
    }
}

impl Boards {
    /// Answers a request with `screen`, and keeps that in step with the game. The request is
    /// queued at once, and the future tells whether it was shown.
    pub fn show_privately(
        self: &Arc<Self>,
        board: PrivateBoard,
        screen: Screen,
        appearance: Appearance,
        responder: &Arc<Responder>,
    ) -> impl Future<Output = Option<()>> + use<> {
        if let Screen::Walls(_) = screen {
            let side = match board.side {
                Side::Public => Side::Own,
                Side::Own => Side::Public,
            };
            self.private
                .send(PrivateBoard { side, ..board }, Update::ClosePicker);
        }
        let (done, shown) = oneshot::channel();
        let mut boards = locked(&self.private.0);
        // Its task may have panicked.
        if boards.get(&board).is_some_and(UnboundedSender::is_closed) {
            boards.remove(&board);
        }
        let updates = boards.entry(board).or_insert_with(|| {
            let (updates, queue) = unbounded_channel();
            tokio::spawn(Arc::clone(self).follow(board, queue));
            updates
        });
        let _ = updates.send(Update::Show(ShowRequest {
            screen,
            appearance,
            responder: Arc::clone(responder),
            done,
        }));
        async { shown.await.ok() }
    }

    pub fn shows_own_side(&self, game: GameId, seat: Seat) -> bool {
        let side = Side::Own;
        self.private.is_open(PrivateBoard { game, seat, side })
    }

    /// Lets go of a member's picker, which their press is about to delete.
    pub fn release_picker(&self, game: &Game, caller: Caller) {
        if let Some((seat, pressed)) = game.seat_of(caller.id).zip(caller.message) {
            let game = game.id;
            let side = Side::Public;
            self.private
                .send(PrivateBoard { game, seat, side }, Update::Release(pressed));
        }
    }

    /// Does one thing at a time, so that no edit overtakes a press's answer.
    async fn follow(self: Arc<Self>, board: PrivateBoard, mut queue: UnboundedReceiver<Update>) {
        let mut shown: Option<Shown> = None;
        loop {
            let time_left = shown
                .as_ref()
                .map_or(Duration::MAX, |shown| shown.message.token.time_left());
            let retries =
                RETRY_AFTER < time_left && shown.as_ref().is_some_and(|shown| shown.is_behind);
            let wait = if retries { RETRY_AFTER } else { time_left };
            let update = tokio::time::timeout(wait, queue.recv()).await;
            shown = match (
                update.unwrap_or(retries.then_some(Update::GameChanged)),
                shown,
            ) {
                (Some(Update::Show(request)), last) => self.answer(board, request, last).await,
                (Some(Update::GameChanged), Some(last)) => self.redraw(board, last, false).await,
                (Some(Update::ClosePicker), Some(last)) => self.redraw(board, last, true).await,
                (None, Some(last)) => {
                    self.retire(board, last).await;
                    None
                }
                (Some(Update::Release(pressed)), last) => {
                    last.filter(|shown| !shown.message.is(pressed))
                }
                (_, None) => None,
            };
            // Checked under the lock, so that no request is queued for a task that has ended.
            let mut boards = locked(&self.private.0);
            if shown.is_none() && queue.is_empty() {
                boards.remove(&board);
                return;
            }
        }
    }

    async fn answer(
        &self,
        board: PrivateBoard,
        request: ShowRequest,
        last: Option<Shown>,
    ) -> Option<Shown> {
        let ShowRequest {
            screen,
            appearance,
            responder,
            done,
        } = request;
        let showing = async {
            let game = self.service.game(board.game).await.ok()?;
            let until = self.following(&responder.token);
            let message = self.draw(board, screen, appearance, &game, until).await?;
            Some((responder.reply_in_place(&message).await?, game))
        };
        let Some((message, game)) = showing.await else {
            return last;
        };
        let _ = done.send(());
        let is_same = |last: &Shown| match screen {
            Screen::NewBoard if last.message.id.is_none() => false,
            _ => responder.pressed_in_private() && message.id.is_some_and(|id| last.message.is(id)),
        };
        if let Some(last) = last.filter(|last| !is_same(last)) {
            self.delete_private(last).await;
        }
        self.note_shown(board, message, screen, appearance, &game)
            .await
    }

    async fn redraw(&self, board: PrivateBoard, last: Shown, closes_picker: bool) -> Option<Shown> {
        let Ok(game) = self.service.game(board.game).await else {
            self.delete_private(last).await;
            return None;
        };
        let can_play = game.is_running() && game.position().pawn(board.seat).is_some();
        let screen = match last.screen {
            Screen::Walls(_) if closes_picker => Screen::Board,
            Screen::Walls(_) if game.revision() == last.revision => return Some(last),
            // They opened it to be ready. Its numbers change under their thumb, so none may place.
            Screen::Walls(picker) if can_play && last.turn != board.seat => {
                Screen::Walls(picker.confirming_if(true))
            }
            _ if game.version() == last.version => return Some(last),
            _ => Screen::Board,
        };
        if board.side == Side::Public && !matches!(screen, Screen::Walls(_)) {
            self.delete_private(last).await;
            return None;
        }
        let until = self.following(&last.message.token);
        let message = self
            .draw(board, screen, last.appearance, &game, until)
            .await?;
        match self
            .messenger
            .chat
            .edit(last.message.address(), &message)
            .await
        {
            Ok(()) => {
                self.note_shown(board, last.message, screen, last.appearance, &game)
                    .await
            }
            Err(error) if error.may_pass() => Some(Shown {
                is_behind: true,
                ..last
            }),
            // The player has dismissed it, or it is out of reach.
            Err(_) => None,
        }
    }

    /// The token's last use: a picker goes, and a board says that it follows no more.
    async fn retire(&self, board: PrivateBoard, last: Shown) -> Option<()> {
        if board.side == Side::Public {
            self.delete_private(last).await;
            return None;
        }
        let game = self.service.game(board.game).await.ok()?;
        let message = self
            .draw(
                board,
                Screen::Board,
                last.appearance,
                &game,
                Following::Ended,
            )
            .await?;
        self.messenger
            .chat
            .edit(last.message.address(), &message)
            .await
            .ok()
    }

    /// Gives nothing once there is no more to follow.
    async fn note_shown(
        &self,
        board: PrivateBoard,
        message: PrivateMessage,
        screen: Screen,
        appearance: Appearance,
        game: &Game,
    ) -> Option<Shown> {
        let turn = game.position().turn();
        if turn == board.seat && game.awaits_board() {
            // The public board reports too, and the store logs its own failures.
            let _ = self
                .service
                .report(game.id, self.evidence_of_arrival(game))
                .await;
        }
        game.is_running().then(|| Shown {
            message,
            screen,
            appearance,
            version: game.version(),
            revision: game.revision(),
            turn,
            is_behind: false,
        })
    }

    async fn draw(
        &self,
        board: PrivateBoard,
        screen: Screen,
        appearance: Appearance,
        game: &Game,
        following: Following,
    ) -> Option<Message> {
        let drawn = match screen {
            Screen::Walls(picker) => {
                let number = game.id.number;
                let revision = game.revision();
                let (target, viewpoint) = match board.side {
                    Side::Public => (Target::Game(number, revision), game.viewpoint()),
                    Side::Own => (Target::OwnSide(number, revision), board.seat),
                };
                let names = PlayerNames::of_game(game, appearance.language);
                let scene = Scene {
                    viewpoint,
                    ..names.live_scene(game, appearance.theme)
                };
                picker.message(&names, scene, board.seat, target).await
            }
            Screen::Board | Screen::NewBoard => {
                let view = View::new(game, appearance, self.service.now());
                view.for_player(board.seat, following).message().await
            }
        };
        drawn
            .inspect_err(|error| tracing::error!(%error, "a private board was not drawn"))
            .ok()
    }

    fn following(&self, token: &Token) -> Following {
        let now = self.service.now();
        Following::Until(now.wall_at(now.uptime + token.time_left()))
    }

    /// The player may have dismissed it already.
    async fn delete_private(&self, shown: Shown) {
        if let Err(error) = self.messenger.chat.delete(shown.message.address()).await {
            tracing::debug!(%error, "a private message stays");
        }
    }
}
