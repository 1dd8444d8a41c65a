//! Gets a saved game onto its channel's one live board, whatever has become of the last one.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::view::{Alert, View};
use crate::app::call::Call;
use crate::app::words::{self, say};
use crate::app::{App, ChatError, Message, Sent};
use crate::game::{ChannelId, Game, Member, MemberId, MessageId};
use crate::store::Durability;

/// How a board should reach the channel. A finished game is always posted anew, to be noticed.
#[derive(Clone, Copy)]
pub enum Route<'a> {
    /// In place of the board whose button was pressed.
    Pressed(&'a Call),
    /// Anew, as the answer to a request.
    Answer(&'a Call),
    /// In place, for a request that is answered privately.
    Beside(&'a Call),
    /// In place, unasked.
    Edit,
    /// Anew, unasked.
    Post,
}

impl<'a> Route<'a> {
    fn call(self) -> Option<&'a Call> {
        match self {
            Self::Pressed(call) | Self::Answer(call) | Self::Beside(call) => Some(call),
            Self::Edit | Self::Post => None,
        }
    }
}

impl App {
    /// The caller holds the game's channel. A failure leaves a redraw owed, and so is not an error.
    pub(in crate::app) async fn show(&self, game: &mut Game, route: Route<'_>, alert: Alert) {
        let before = game.showing.board;
        let sent = match self.board_message(game, route, alert).await {
            Some(message) => self.deliver(game, route, &message).await,
            None => Err(ChatError::Other("the board could not be drawn".to_owned())),
        };
        self.note("board", &sent);
        let now = self.now().uptime;
        match sent {
            Ok(board) => game.showing.shown(board, now + self.timing.turn_ping),
            Err(ChatError::ChannelGone) => return self.strand(game).await,
            Err(error) => {
                game.showing.barred |= error == ChatError::Forbidden;
                game.showing.failed(now);
            }
        }

        let litter = BTreeSet::from_iter(game.showing.litter.drain(..));
        // Losing a new board's id would leave two live boards after a crash.
        let moved = game.showing.board != before;
        let durability = if moved {
            Durability::Synced
        } else {
            Durability::Soon
        };
        if let Err(error) = self.store.save_game(game, durability).await {
            // The store still names the old board, so that must stay.
            return tracing::warn!(id = ?game.id, %error, "could not note that a board was shown");
        }
        if !game.showing.barred {
            self.sweep(game.channel, litter);
        } else if let Some(call) = route.call() {
            warn_of_permissions(call).await;
        }
    }

    /// Deletes outdated messages in the background. One that stays has only stale buttons.
    pub(in crate::app) fn sweep(
        &self,
        channel: ChannelId,
        litter: impl IntoIterator<Item = MessageId>,
    ) {
        for message in litter {
            let chat = Arc::clone(&self.chat);
            self.tasks.spawn(async move {
                if let Err(error) = chat.delete(channel, message).await {
                    tracing::debug!(%error, "an outdated message stays");
                }
            });
        }
    }

    /// Those of `members` who have not turned their pings off.
    pub(in crate::app) fn pingable<'a>(
        &self,
        members: impl IntoIterator<Item = &'a Member>,
    ) -> Vec<MemberId> {
        let ids = members.into_iter().map(|member| member.id);
        ids.filter(|&id| self.store.person(id).is_ok_and(|person| person.wants_pings))
            .collect()
    }

    async fn board_message(&self, game: &Game, route: Route<'_>, alert: Alert) -> Option<Message> {
        let caller = route.call().map(|call| call.caller.id);
        let members = game.members().map(|(_, member)| member);
        let others = members.filter(|member| Some(member.id) != caller);
        let pings = match alert {
            Alert::Turn | Alert::Reminder => self.pingable(game.mover().member()),
            Alert::Start => self.pingable(others),
            Alert::None if !game.is_running() && game.members().count() > 1 => {
                self.pingable(others)
            }
            Alert::None | Alert::Asked => Vec::new(),
        };
        let look = self.public_look(game.id.club, game.language).ok()?;
        View {
            game,
            look,
            alert,
            pings,
            now: self.now(),
        }
        .message()
        .await
        .ok()
    }

    async fn deliver(
        &self,
        game: &mut Game,
        route: Route<'_>,
        message: &Message,
    ) -> Sent<MessageId> {
        let in_place = match route {
            _ if !game.is_running() => Err(ChatError::MessageStuck),
            // A ping may have replaced that board meanwhile, and be about to delete it.
            Route::Pressed(call) if call.pressed != game.showing.board => {
                game.showing.litter.extend(call.pressed);
                Err(ChatError::MessageStuck)
            }
            Route::Pressed(call) => call.update_public(message).await,
            Route::Beside(_) | Route::Edit => self.edit_board(game, message).await,
            Route::Answer(_) | Route::Post => Err(ChatError::MessageStuck),
        };
        match in_place {
            Ok(_) | Err(ChatError::ChannelGone) => return in_place,
            Err(error) => game.showing.barred |= error == ChatError::Forbidden,
        }
        let posted = match route {
            Route::Pressed(call) | Route::Answer(call) => return call.announce(message).await,
            _ if game.showing.barred => Err(ChatError::Forbidden),
            _ => self.chat.post(game.channel, message).await,
        };
        match (route, posted) {
            // An answer needs none of the channel's permissions.
            (Route::Beside(call), Err(ChatError::Forbidden)) => {
                game.showing.barred = true;
                call.announce(message).await
            }
            (_, posted) => posted,
        }
    }

    async fn edit_board(&self, game: &Game, message: &Message) -> Sent<MessageId> {
        let board = game.showing.board.filter(|_| !game.showing.barred);
        let board = board.ok_or(ChatError::MessageStuck)?;
        self.chat
            .edit(game.channel, board, message)
            .await
            .map(|()| board)
    }
}

async fn warn_of_permissions(call: &Call) {
    let (language, lacking) = (call.language, call.place.lacking_to_play());
    let warning = if lacking.is_empty() {
        let permissions = words::permissions(language, &call.place.needed_to_play());
        say!(language, "warn-barred", permissions)
    } else {
        say!(
            language,
            "warn-lacking",
            permissions = words::permissions(language, &lacking)
        )
    };
    call.whisper(Message::new(warning)).await;
}
