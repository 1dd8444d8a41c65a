//! A player's private messages about a game: their own board, the wall picker, the notice of a walk
//! and a hint. Only a token reaches them, so they end with that.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::followers::{Follower, Followers};
use super::{Delivery, paint, undrawn};
use crate::chat::{ChatError, ChatResult, Message, PrivateMessage, Responder, Target, Token};
use crate::engine::Seat;
use crate::locked;
use crate::model::{Game, GameId, Language, MemberId, MessageId, Revision, Version};
use crate::render::Scene;
use crate::views::{Appearance, BoardView, Following, Picker, PlayerNames};
use crate::words::say;

#[derive(Default)]
pub(super) struct PrivateMessages {
    boards: Followers<PrivateBoard>,
    walks: Followers<WalkNotice>,
    /// Each member's latest, which the next replaces.
    hints: Mutex<HashMap<MemberId, PrivateMessage>>,
}

/// A player has one board of each side in a game, so a new one takes the place of the last.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Side {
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

struct PrivateBoard {
    delivery: Arc<Delivery>,
    game: GameId,
    seat: Seat,
    side: Side,
    shown: Option<Shown>,
}

enum BoardRequest {
    Show(Screen, Appearance, Arc<Responder>),
    ClosePicker,
    /// A press has taken this message over.
    Release(MessageId),
}

struct Shown {
    message: PrivateMessage,
    screen: Screen,
    appearance: Appearance,
    version: Version,
    revision: Revision,
    turn: Seat,
}

/// Says that a player is walking home, and then that they have stopped.
struct WalkNotice {
    delivery: Arc<Delivery>,
    game: GameId,
    seat: Seat,
    shown: Option<(PrivateMessage, Language)>,
}

impl PrivateMessages {
    /// `presser` has changed the game by a press, which has yet to be answered.
    pub fn notify(&self, game: GameId, presser: Option<Seat>) {
        for seat in Seat::ALL {
            let is_presser = presser == Some(seat);
            self.boards.notify((game, seat, Side::Public), is_presser);
            self.boards.notify((game, seat, Side::Own), is_presser);
            self.walks.notify((game, seat), is_presser);
        }
    }

    pub fn has_board(&self, game: GameId, seat: Seat) -> bool {
        self.boards.has((game, seat, Side::Public)) || self.boards.has((game, seat, Side::Own))
    }

    /// Lets go of a picker, which a press is about to delete.
    pub fn release_picker(&self, game: GameId, seat: Seat, pressed: MessageId) {
        self.boards
            .tell((game, seat, Side::Public), BoardRequest::Release(pressed));
    }
}

impl Delivery {
    pub fn shows_own_side(&self, game: GameId, seat: Seat) -> bool {
        self.private.boards.has((game, seat, Side::Own))
    }

    /// `notice` takes the place of any earlier one. With none, the player has been told of the end.
    pub async fn follow_walk(
        self: &Arc<Self>,
        game: GameId,
        seat: Seat,
        notice: Option<(PrivateMessage, Language)>,
    ) {
        self.private.walks.ask(self, (game, seat), notice).await;
    }

    pub fn replace_hint(&self, member: MemberId, hint: PrivateMessage) {
        let mut hints = locked(&self.private.hints);
        hints.retain(|_, earlier| !earlier.token.time_left().is_zero());
        if let Some(earlier) = hints.insert(member, hint) {
            let chat = Arc::clone(&self.messenger.chat);
            // It fails if they have played or dismissed it.
            self.service
                .tasks
                .spawn(async move { chat.delete(earlier.address()).await });
        }
    }

    /// Queues the request at once. The future tells whether it was shown.
    pub(super) fn show_private_board(
        self: &Arc<Self>,
        board @ (game, seat, side): (GameId, Seat, Side),
        screen: Screen,
        appearance: Appearance,
        responder: &Arc<Responder>,
    ) -> impl Future<Output = bool> + use<> {
        if let Screen::Walls(_) = screen {
            let other = match side {
                Side::Public => Side::Own,
                Side::Own => Side::Public,
            };
            self.private
                .boards
                .tell((game, seat, other), BoardRequest::ClosePicker);
        }
        let request = BoardRequest::Show(screen, appearance, Arc::clone(responder));
        self.private.boards.ask(self, board, request)
    }
}

impl Follower for PrivateBoard {
    type Key = (GameId, Seat, Side);
    type Request = BoardRequest;

    fn new(delivery: Arc<Delivery>, (game, seat, side): Self::Key) -> Self {
        Self {
            delivery,
            game,
            seat,
            side,
            shown: None,
        }
    }

    fn time_left(&self) -> Option<Duration> {
        Some(self.shown.as_ref()?.message.token.time_left())
    }

    async fn serve(&mut self, request: BoardRequest) -> ChatResult {
        match request {
            BoardRequest::Show(screen, appearance, responder) => {
                self.answer(screen, appearance, &responder).await
            }
            BoardRequest::ClosePicker => self.redraw(true).await,
            BoardRequest::Release(pressed) => {
                self.shown.take_if(|shown| shown.message.is(pressed));
                Ok(())
            }
        }
    }

    async fn catch_up(&mut self) -> ChatResult {
        self.redraw(false).await
    }

    /// The token's last use: a picker goes, and a board says that it follows no more.
    async fn retire(&mut self) {
        if self.side == Side::Public {
            return self.delete().await;
        }
        if let Some(last) = self.shown.take()
            && let Ok(game) = self.delivery.service.game(self.game).await
            && let Ok(message) = self
                .draw(Screen::Board, last.appearance, &game, Following::Ended)
                .await
        {
            let chat = &self.delivery.messenger.chat;
            let _ = chat.edit(last.message.address(), &message).await;
        }
    }
}

impl PrivateBoard {
    async fn answer(
        &mut self,
        screen: Screen,
        appearance: Appearance,
        responder: &Responder,
    ) -> ChatResult {
        let game = self
            .delivery
            .service
            .game(self.game)
            .await
            .map_err(undrawn)?;
        let until = self.following(&responder.token);
        let message = self.draw(screen, appearance, &game, until).await?;
        let message = responder
            .reply_in_place(&message)
            .await
            .ok_or(ChatError::Expired)?;
        let is_same = |last: &mut Shown| match screen {
            Screen::NewBoard if last.message.id.is_none() => false,
            _ => responder.pressed_in_private() && message.id.is_some_and(|id| last.message.is(id)),
        };
        self.shown.take_if(is_same);
        self.delete().await;
        self.note_shown(message, screen, appearance, &game).await;
        Ok(())
    }

    async fn redraw(&mut self, closes_picker: bool) -> ChatResult {
        let Some(last) = &self.shown else {
            return Ok(());
        };
        let Ok(game) = self.delivery.service.game(self.game).await else {
            self.delete().await;
            return Ok(());
        };
        let can_play = game.is_running() && game.position().pawn(self.seat).is_some();
        let screen = match last.screen {
            Screen::Walls(_) if closes_picker => Screen::Board,
            Screen::Walls(_) if game.revision() == last.revision => return Ok(()),
            // They opened it to be ready. Its numbers change under their thumb, so none may place.
            Screen::Walls(picker) if can_play && last.turn != self.seat => {
                Screen::Walls(picker.confirming_if(true))
            }
            _ if game.version() == last.version => return Ok(()),
            _ => Screen::Board,
        };
        if self.side == Side::Public && !matches!(screen, Screen::Walls(_)) {
            self.delete().await;
            return Ok(());
        }
        let until = self.following(&last.message.token);
        let message = self.draw(screen, last.appearance, &game, until).await?;
        let chat = &self.delivery.messenger.chat;
        let sent = chat.edit(last.message.address(), &message).await;
        // After any other failure, the player has dismissed it or it is out of reach.
        let may_pass = sent.as_ref().is_err_and(ChatError::may_pass);
        if let Some(last) = self.shown.take_if(|_| !may_pass)
            && sent.is_ok()
        {
            self.note_shown(last.message, screen, last.appearance, &game)
                .await;
        }
        sent
    }

    async fn note_shown(
        &mut self,
        message: PrivateMessage,
        screen: Screen,
        appearance: Appearance,
        game: &Game,
    ) {
        let turn = game.position().turn();
        if turn == self.seat && game.awaits_board() {
            let evidence = self.delivery.evidence_of_arrival(game);
            // The public board reports too, and the store logs its own failures.
            let _ = self.delivery.service.report(game.id, evidence).await;
        }
        self.shown = game.is_running().then(|| Shown {
            message,
            screen,
            appearance,
            version: game.version(),
            revision: game.revision(),
            turn,
        });
    }

    async fn draw(
        &self,
        screen: Screen,
        appearance: Appearance,
        game: &Game,
        following: Following,
    ) -> ChatResult<Message> {
        let view = match screen {
            Screen::Walls(picker) => {
                let (target, viewpoint) = match self.side {
                    Side::Public => (
                        Target::Game(game.id.number, game.revision()),
                        game.viewpoint(),
                    ),
                    Side::Own => (Target::OwnSide(game.id.number, game.revision()), self.seat),
                };
                let names = PlayerNames::of_game(game, appearance.language);
                let scene = Scene {
                    viewpoint,
                    ..names.live_scene(game, appearance.theme)
                };
                picker.view(&names, scene, self.seat, target)
            }
            Screen::Board | Screen::NewBoard => {
                let board = BoardView::new(game, appearance, self.delivery.service.now());
                board.for_player(self.seat, following).view()
            }
        };
        paint(view)
            .await
            .inspect_err(|error| tracing::error!(%error, "a private board was not drawn"))
            .map_err(|_| ChatError::Uneditable)
    }

    fn following(&self, token: &Token) -> Following {
        let now = self.delivery.service.now();
        Following::Until(now.wall_at(now.uptime + token.time_left()))
    }

    /// The player may have dismissed it already.
    async fn delete(&mut self) {
        let chat = &self.delivery.messenger.chat;
        if let Some(shown) = self.shown.take()
            && let Err(error) = chat.delete(shown.message.address()).await
        {
            tracing::debug!(%error, "a private message stays");
        }
    }
}

impl Follower for WalkNotice {
    type Key = (GameId, Seat);
    type Request = Option<(PrivateMessage, Language)>;

    fn new(delivery: Arc<Delivery>, (game, seat): Self::Key) -> Self {
        Self {
            delivery,
            game,
            seat,
            shown: None,
        }
    }

    fn time_left(&self) -> Option<Duration> {
        let (notice, _) = self.shown.as_ref()?;
        Some(notice.token.time_left())
    }

    async fn serve(&mut self, notice: Self::Request) -> ChatResult {
        self.shown = notice;
        self.catch_up().await
    }

    async fn catch_up(&mut self) -> ChatResult {
        let Some((notice, language)) = &self.shown else {
            return Ok(());
        };
        let chat = &self.delivery.messenger.chat;
        let sent = match self.delivery.service.game(self.game).await {
            Ok(game) if game.is_walking(self.seat) => return Ok(()),
            Ok(game) if game.is_running() => {
                let ended = Message::new(say!(*language, "walk-ended"));
                chat.edit(notice.address(), &ended).await
            }
            _ => chat.delete(notice.address()).await,
        };
        self.shown
            .take_if(|_| !sent.as_ref().is_err_and(ChatError::may_pass));
        sent
    }

    async fn retire(&mut self) {
        self.shown = None;
    }
}
