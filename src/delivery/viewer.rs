//! Shows a game to whoever has just acted in it, on whichever of its boards they used.

use std::sync::Arc;
use std::time::Duration;

use super::private::Side;
use super::stored::{Stored, Work};
use super::{Delivery, Posting, Screen, Via};
use crate::chat::{Control, Input, Message, Responder, Target, Visibility};
use crate::engine::Move;
use crate::model::{Board, ClubId, Game, Person, Revision, Route};
use crate::views::{Appearance, Picker};

/// A board's token is renewed unless it will last while the player chooses for this long.
const TIME_TO_CHOOSE: Duration = Duration::from_secs(10 * 60);

/// Where a request was made.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Surface {
    Command,
    Public,
    /// The player's private board.
    OwnSide,
    /// A private message that goes once it has been used, such as a menu or a question.
    Prompt,
    /// Likewise, but it follows the game until then.
    Picker,
}

/// A request, as a game's boards see it.
pub struct Viewer<'a> {
    pub delivery: &'a Arc<Delivery>,
    pub responder: &'a Arc<Responder>,
    pub member: Person,
    pub surface: Surface,
    /// For a private message.
    pub appearance: Appearance,
}

impl Surface {
    pub fn of(input: &Input) -> Self {
        let Input::Control { id, pressed, .. } = input else {
            return Self::Command;
        };
        match Control::parse(id).map(|control| (control, control.target())) {
            Some((_, Some(Target::OwnSide(..)))) => Self::OwnSide,
            _ if pressed.visibility == Visibility::Public => Self::Public,
            Some((Control::Offer(..), _)) => Self::OwnSide,
            Some((Control::Play(_, Move::Wall(_)) | Control::CloseWalls(_), _)) => Self::Picker,
            _ => Self::Prompt,
        }
    }
}

impl Viewer<'_> {
    /// Shows what the request has done. A prompt says `done` as it goes.
    pub async fn show_change(&self, game: &Game, done: String) -> Posting {
        match self.surface {
            // A new board would come under the thumb of one who is choosing a move.
            Surface::Command if game.is_running() && self.is_another_choosing(game) => {
                self.responder.reply_privately(&Message::new(done)).await;
                self.show(game, Via::Separately).await
            }
            Surface::Command => self.show(game, Via::Reply).await,
            Surface::Public => self.show(game, Via::Update).await,
            // The change is made, whatever becomes of the private message.
            Surface::OwnSide | Surface::Prompt | Surface::Picker => {
                tokio::join!(biased; self.back(game, done), self.show(game, Via::Separately)).1
            }
        }
    }

    /// Brings a game's boards up to date, with the request's help if it is from their channel.
    pub async fn show(&self, game: &Game, via: Via) -> Posting {
        self.delivery.private.notify(game, None);
        if game.channel != self.responder.place.channel {
            self.delivery.refresh(game.id).await;
            return Posting::Allowed;
        }
        let work = Work::Request {
            caller: self.member.id,
            responder: Arc::clone(self.responder),
            via,
        };
        // A new public board pushes an open one of their own out of sight.
        let is_open = |seat| self.delivery.private.has_own_side(game.id, seat);
        let is_buried = via == Via::Reply && game.contender(self.member.id).is_ok_and(is_open);
        let posting = self.delivery.queue(Stored::Board(game.id), work).await;
        if is_buried || via != Via::Separately && self.is_own_side_due(game) {
            self.show_own_side(game, Screen::BoardBelow).await;
        }
        posting
    }

    /// Whether a board of their own would differ from the public one for this player.
    pub fn has_use_for_own_side(&self, game: &Game) -> bool {
        let has_own_look = self.member.theme.is_some() || self.member.wants_words;
        game.lone_member().is_none() || has_own_look && !matches!(game.id.club, ClubId::Direct(_))
    }

    /// Whether the player has their own board on the screen, though it may have paused.
    pub async fn looks_at_own_side(&self, game: &Game) -> bool {
        match game.seat_of(self.member.id) {
            Some(seat) if self.delivery.private.has_own_side(game.id, seat) => {
                self.delivery.shows_own_side(game.id, seat).await
            }
            _ => self.is_own_side_due(game),
        }
    }

    fn is_another_choosing(&self, game: &Game) -> bool {
        let mover = game.position().turn();
        !game.is_turn_of(self.member.id) && self.delivery.private.is_in_use(game, mover)
    }

    fn is_own_side_due(&self, game: &Game) -> bool {
        let private = &self.delivery.private;
        let is_unopened =
            |seat| !private.has_own_side(game.id, seat) && !private.is_dismissed(game.id, seat);
        self.member.uses_own_side
            && self.has_use_for_own_side(game)
            && game.contender(self.member.id).is_ok_and(is_unopened)
    }

    /// Shows a player the board from their own side, and says whether that has arrived.
    pub async fn show_own_side(&self, game: &Game, screen: Screen) -> bool {
        self.show_privately(game, Side::Own, screen).await
    }

    /// Says whether it has arrived. `seen` is the revision of the pressed board.
    pub async fn open_picker(&self, game: &Game, seen: Revision, picker: Picker) -> bool {
        let Delivery {
            service, messenger, ..
        } = &**self.delivery;
        let board = service.tables().board(game.id).ok().flatten();
        // A ping has lifted the Wall buttons to where numbers will be.
        let picker = picker.confirming_if(board.as_ref().is_some_and(Board::has_ping_below));
        if let Some(pressed) = self.responder.pressed_in_public() {
            let is_live = board.is_some_and(|board| board.message == Some(pressed));
            if is_live && messenger.token_time_left(pressed) < TIME_TO_CHOOSE {
                // After a deferral the picker is a follow-up, and this press's token can show the wall.
                self.responder.defer().await;
            } else if seen != game.revision() {
                self.discard_pressed(game);
            }
        }
        if game.is_turn_of(self.member.id) {
            service.skip_ping(game, self.responder.place.route()).await;
        }
        let side = if self.surface == Surface::OwnSide
            || self.surface == Surface::Public && self.is_own_side_due(game)
        {
            Side::Own
        } else {
            Side::Public
        };
        self.show_privately(game, side, Screen::Walls(picker)).await
    }

    /// Leaves the pressed private screen. A prompt says `done` as it goes.
    pub async fn back(&self, game: &Game, done: String) -> bool {
        if self.surface == Surface::OwnSide {
            return self.show_own_side(game, Screen::Board).await;
        }
        if let Some((seat, pressed)) = game.seat_of(self.member.id).zip(self.responder.pressed) {
            let private = &self.delivery.private;
            match self.surface {
                Surface::Picker => private.release_picker(game.id, seat, pressed.message),
                _ => private.forget_menu(game.id, seat),
            }
        }
        self.responder.dismiss(done).await;
        true
    }

    /// Mends a board that a restart or a failure has left behind its game. Says whether the pressed
    /// message is of no more use, so that the refusal may take its place.
    pub async fn mend(&self, game: &Game) -> bool {
        match self.surface {
            Surface::Prompt | Surface::Picker => return true,
            Surface::OwnSide => drop(self.show_own_side(game, Screen::Board).await),
            Surface::Command | Surface::Public => self.discard_pressed(game),
        }
        false
    }

    async fn show_privately(&self, game: &Game, side: Side, screen: Screen) -> bool {
        let Some(seat) = game.seat_of(self.member.id) else {
            return false;
        };
        self.delivery
            .show_private_board(
                (game.id, seat, side),
                screen,
                self.appearance,
                self.responder,
            )
            .await
    }

    /// With tokens alone, the pressed board may be the only one in reach, so the next delivery decides.
    fn discard_pressed(&self, game: &Game) {
        if let Some(message) = self.responder.pressed_in_public()
            && game.is_running()
            && game.route() != Route::Tokens
        {
            drop(
                self.delivery
                    .queue(Stored::Board(game.id), Work::Discard(message)),
            );
        }
    }
}
