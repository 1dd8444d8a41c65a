//! A player's private messages about a game: their own board, the wall picker, the notice of a walk
//! and a hint. Only a token reaches them, so they end with that.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use quick_cache::sync::Cache;
use tokio::time::{Instant, timeout, timeout_at};

use super::followers::{Follower, Followers};
use super::walk::WalkNotice;
use super::{Delivery, paint, undrawn};
use crate::chat::{ChatError, ChatResult, Message, Placement, PrivateMessage, Responder, Token};
use crate::engine::Seat;
use crate::locked;
use crate::model::{Game, GameId, MemberId, MessageId, Revision, Version};
use crate::views::{Appearance, Following, Picker};

/// Of dismissals, and of menus. Past this many, a board may come where it is not wanted.
const NOTES_KEPT: usize = 2048;
/// A typed move waits for the answer.
const CHECK_TIME: Duration = Duration::from_millis(800);

pub(super) struct PrivateMessages {
    boards: Followers<PrivateBoard>,
    pub walks: Followers<WalkNotice>,
    /// The players who have dismissed their own board, which then stays closed in that game.
    dismissed: Cache<(GameId, Seat), ()>,
    /// The position in which a player last opened a menu or a hint, which follows nothing.
    menus: Cache<(GameId, Seat), (Revision, Token)>,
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
    /// As that, but unasked, and below the request's own answer.
    BoardBelow,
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
    /// The game has changed, and then stood at this revision.
    Follow(Revision),
    ClosePicker,
    Close,
    /// Finds out whether it has been dismissed. The deadline keeps many from holding up a press.
    Check(Instant),
    /// A press has taken this message over.
    Release(MessageId),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Redraw {
    Latest,
    /// Not if a move has come since. That brings its own cue, and may be a press on this very
    /// message, which must still be there for its answer.
    At(Revision),
    WithoutPicker,
}

struct Shown {
    message: PrivateMessage,
    screen: Screen,
    appearance: Appearance,
    version: Version,
    revision: Revision,
    turn: Seat,
}

impl PrivateMessages {
    pub fn new() -> Self {
        Self {
            boards: Followers::default(),
            walks: Followers::default(),
            dismissed: Cache::new(NOTES_KEPT),
            menus: Cache::new(NOTES_KEPT),
            hints: Mutex::default(),
        }
    }

    pub fn has_own_side(&self, game: GameId, seat: Seat) -> bool {
        self.boards.has((game, seat, Side::Own))
    }

    pub fn is_dismissed(&self, game: GameId, seat: Seat) -> bool {
        self.dismissed.contains_key(&(game, seat))
    }

    /// `presser` has changed the game by a press, which has yet to be answered.
    pub fn notify(&self, game: &Game, presser: Option<Seat>) {
        for seat in Seat::ALL {
            let is_presser = presser == Some(seat);
            for board in [Side::Public, Side::Own].map(|side| (game.id, seat, side)) {
                if is_presser {
                    self.boards.notify(board, is_presser);
                } else {
                    self.boards
                        .tell(board, BoardRequest::Follow(game.revision()));
                }
            }
            self.walks.notify((game.id, seat), is_presser);
        }
    }

    /// Whether a new public board would push away a private message that the player is using.
    pub fn is_in_use(&self, game: &Game, seat: Seat) -> bool {
        let is_current = |(revision, token): (Revision, Token)| {
            revision == game.revision() && !token.has_expired()
        };
        self.boards.has((game.id, seat, Side::Public))
            || self.has_own_side(game.id, seat)
            || self.menus.get(&(game.id, seat)).is_some_and(is_current)
    }

    pub fn forget_menu(&self, game: GameId, seat: Seat) {
        self.menus.remove(&(game, seat));
    }

    /// Lets go of a picker, which a press is about to delete.
    pub fn release_picker(&self, game: GameId, seat: Seat, pressed: MessageId) {
        self.boards
            .tell((game, seat, Side::Public), BoardRequest::Release(pressed));
    }
}

impl Delivery {
    /// Whether a player's own board is on their screen, as far as the chat can tell.
    pub(super) async fn shows_own_side(self: &Arc<Self>, game: GameId, seat: Seat) -> bool {
        let check = BoardRequest::Check(Instant::now() + CHECK_TIME);
        let checking = self
            .private
            .boards
            .ask(self, (game, seat, Side::Own), check);
        let _ = timeout(CHECK_TIME, checking).await;
        !self.private.is_dismissed(game, seat)
    }

    pub async fn close_own_side(self: &Arc<Self>, game: GameId, seat: Seat) {
        self.private
            .boards
            .ask(self, (game, seat, Side::Own), BoardRequest::Close)
            .await;
    }

    /// As the bot stops, leaves no private message that claims to follow its game.
    pub async fn pause_private_messages(&self) {
        tokio::join!(
            self.private.boards.retire_all(),
            self.private.walks.retire_all()
        );
    }

    /// The player may have dismissed it already.
    pub(super) async fn delete_private(&self, message: &PrivateMessage) {
        if let Err(error) = self.messenger.chat.delete(message.address()).await {
            tracing::debug!(%error, "a private message stays");
        }
    }

    pub fn note_menu(&self, game: &Game, seat: Seat, token: &Token) {
        let menu = (game.revision(), token.clone());
        self.private.menus.insert((game.id, seat), menu);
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
            BoardRequest::Follow(revision) => self.redraw(Redraw::At(revision)).await,
            BoardRequest::ClosePicker => self.redraw(Redraw::WithoutPicker).await,
            BoardRequest::Close => {
                self.delete().await;
                Ok(())
            }
            BoardRequest::Check(deadline) => {
                let chat = &self.delivery.messenger.chat;
                if let Some(shown) = self.shown.as_ref().filter(|_| Instant::now() < deadline)
                    && let checking = chat.check_message(shown.message.address())
                    && timeout_at(deadline, checking).await == Ok(Err(ChatError::Uneditable))
                {
                    self.note_dismissal();
                }
                Ok(())
            }
            BoardRequest::Release(pressed) => {
                self.shown.take_if(|shown| shown.message.is(pressed));
                Ok(())
            }
        }
    }

    async fn catch_up(&mut self) -> ChatResult {
        self.redraw(Redraw::Latest).await
    }

    /// The game waits for the wall that they are choosing.
    fn outlasts_a_stop(&self) -> bool {
        let is_choosing =
            |shown: &Shown| matches!(shown.screen, Screen::Walls(_)) && shown.turn == self.seat;
        self.shown.as_ref().is_some_and(is_choosing)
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
        let placement = match screen {
            Screen::BoardBelow => Placement::Beside,
            _ => Placement::InPlace,
        };
        let message = responder
            .reply_at(placement, &message)
            .await
            .ok_or(ChatError::Expired)?;
        let is_same = |last: &mut Shown| match screen {
            Screen::BoardBelow => false,
            Screen::NewBoard if last.message.id.is_none() => false,
            _ => responder.pressed_in_private() && message.id.is_some_and(|id| last.message.is(id)),
        };
        self.shown.take_if(is_same);
        self.delete().await;
        if self.side == Side::Own {
            self.delivery
                .private
                .dismissed
                .remove(&(self.game, self.seat));
        }
        self.note_shown(message, screen, appearance, &game).await;
        Ok(())
    }

    async fn redraw(&mut self, redraw: Redraw) -> ChatResult {
        let Some(last) = &self.shown else {
            return Ok(());
        };
        let Ok(game) = self.delivery.service.game(self.game).await else {
            self.delete().await;
            return Ok(());
        };
        let can_play = game.is_running() && game.position().pawn(self.seat).is_some();
        let is_their_turn = game.position().turn() == self.seat;
        let screen = match last.screen {
            Screen::Walls(_) if redraw == Redraw::WithoutPicker => Screen::Board,
            _ if matches!(redraw, Redraw::At(revision) if revision != game.revision()) => {
                return Ok(());
            }
            _ if game.version() == last.version => return Ok(()),
            // An offer's ping moves the numbers from under their thumb.
            Screen::Walls(picker) if game.revision() == last.revision => {
                Screen::Walls(picker.confirming_if(game.awaited().any(|seat| seat == self.seat)))
            }
            // They have yet to use it. Its numbers change under their thumb, so none may place.
            Screen::Walls(picker) if can_play && (last.turn != self.seat || is_their_turn) => {
                Screen::Walls(picker.confirming_if(true))
            }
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
        if sent == Err(ChatError::Uneditable) {
            self.note_dismissal();
        }
        // After any other failure, it is out of reach.
        let may_pass = sent.as_ref().is_err_and(ChatError::may_pass);
        if let Some(last) = self.shown.take_if(|_| !may_pass)
            && sent.is_ok()
        {
            self.note_shown(last.message, screen, last.appearance, &game)
                .await;
        }
        sent
    }

    fn note_dismissal(&mut self) {
        self.shown = None;
        if self.side == Side::Own {
            self.delivery
                .private
                .dismissed
                .insert((self.game, self.seat), ());
        }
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
        let board = self.delivery.board_view(game, appearance);
        let board = match self.side {
            Side::Public => board,
            Side::Own => board.for_player(self.seat, following),
        };
        let view = match screen {
            Screen::Walls(picker) => board.picker(picker, self.seat),
            Screen::Board | Screen::NewBoard | Screen::BoardBelow => board.view(),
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

    async fn delete(&mut self) {
        if let Some(shown) = self.shown.take() {
            self.delivery.delete_private(&shown.message).await;
        }
    }
}
