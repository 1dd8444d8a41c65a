//! The ways to answer one request.
//!
//! A request takes one first response, within three seconds. Callers need not care: they say what
//! they want shown, and this picks the route that is still open.

use std::sync::{Arc, OnceLock};

use tokio::sync::Mutex;

use super::messenger::Access;
use super::{
    Address, ChatError, ChatResult, Message, Messenger, Place, Pressed, Response, Restriction,
    Token, Visibility,
};
use crate::model::{MessageId, Route};

pub struct Responder {
    pub token: Token,
    pub place: Place,
    pub pressed: Option<Pressed>,
    messenger: Arc<Messenger>,
    /// Puts this one request's answers in order. Nothing else waits for it.
    state: Mutex<State>,
    /// How its first response went.
    first_response: OnceLock<ChatResult>,
    /// Why something that the member was to see after that did not arrive.
    later_failure: OnceLock<ChatError>,
}

/// How far the answers to a request have got.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reach {
    Unanswered,
    Failed(ChatError),
    /// Discord has stopped waiting, but what the member asked for did not arrive.
    FailedLater(ChatError),
    Answered,
}

impl Reach {
    pub fn has_failed(&self) -> bool {
        matches!(self, Self::Failed(_) | Self::FailedLater(_))
    }
}

/// Where a private answer goes, if the pressed message is private too.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Placement {
    InPlace,
    Beside,
}

/// A private message, which can be reached while its token lasts.
pub struct PrivateMessage {
    pub token: Token,
    /// Discord does not name a first response.
    pub id: Option<MessageId>,
    is_follow_up: bool,
}

impl PrivateMessage {
    /// Ids rise with time, so a message from before the request is not its answer.
    pub fn is(&self, pressed: MessageId) -> bool {
        self.id
            .map_or(pressed.0 > self.token.id.0, |id| id == pressed)
    }

    pub fn address(&self) -> Address<'_> {
        match self.id.filter(|_| self.is_follow_up) {
            Some(id) => Address::FollowUp(&self.token, id),
            None => Address::Original(&self.token),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Unanswered,
    /// The token's original says "thinking…".
    Deferred(Visibility),
    /// The token's original is the pressed message.
    Acknowledged,
    /// As that, and the message is to be deleted.
    Dismissed,
    Answered,
    /// The first response failed, so only the channel's own routes are left.
    Failed,
}

impl Responder {
    pub fn new(
        messenger: Arc<Messenger>,
        token: Token,
        place: Place,
        pressed: Option<Pressed>,
    ) -> Self {
        Self {
            token,
            place,
            pressed,
            messenger,
            state: Mutex::new(State::Unanswered),
            first_response: OnceLock::new(),
            later_failure: OnceLock::new(),
        }
    }

    pub fn reach(&self) -> Reach {
        match (self.first_response.get(), self.later_failure.get()) {
            (None, _) => Reach::Unanswered,
            (Some(Err(error)), _) => Reach::Failed(error.clone()),
            (Some(Ok(())), Some(error)) => Reach::FailedLater(error.clone()),
            (Some(Ok(())), None) => Reach::Answered,
        }
    }

    /// What Discord has refused an answer for, if it was one of its own bars.
    pub fn restriction(&self) -> Option<Restriction> {
        match self.later_failure.get() {
            Some(&ChatError::Restricted(restriction)) => Some(restriction),
            _ => None,
        }
    }

    /// Notes a restriction, and says whether there was one. It leaves the request open to an answer
    /// in words.
    pub fn note_restriction<T>(&self, sent: &ChatResult<T>) -> bool {
        let is_restricted = matches!(sent, Err(ChatError::Restricted(_)));
        if is_restricted {
            self.note_failure(sent);
        }
        is_restricted
    }

    /// The pressed message, if everyone sees it.
    pub fn pressed_in_public(&self) -> Option<MessageId> {
        let pressed = self.pressed?;
        (pressed.visibility == Visibility::Public).then_some(pressed.message)
    }

    pub fn pressed_in_private(&self) -> bool {
        self.pressed.is_some() && self.pressed_in_public().is_none()
    }

    /// Gives the first response, unless there has been one.
    pub async fn respond(&self, response: Response<'_>) {
        let mut state = self.state.lock().await;
        if *state == State::Unanswered {
            let sent = self.respond_first(&mut state, response).await;
            self.messenger.log_failure("response", &sent);
        }
    }

    /// Buys time, unless the request has been answered.
    pub async fn defer(&self) {
        let response = match self.pressed {
            Some(_) => Response::DeferUpdate,
            None => Response::DeferReply(Visibility::Private),
        };
        self.respond(response).await;
    }

    /// A failure is only logged, as there is no other way to the caller.
    pub async fn reply_privately(&self, message: &Message) -> Option<PrivateMessage> {
        let mut state = self.state.lock().await;
        let chat = &self.messenger.chat;
        let original = Address::Original(&self.token);
        let sent = match *state {
            State::Unanswered => {
                let sent = self.respond_first(&mut state, Response::Private(message));
                sent.await.map(|()| None)
            }
            State::Deferred(Visibility::Private) => {
                *state = State::Answered;
                chat.edit(original, message).await.map(|()| None)
            }
            // A follow-up would be a reply to a deleted message.
            State::Dismissed => {
                *state = State::Acknowledged;
                chat.edit(original, message).await.map(|()| None)
            }
            State::Failed => return None,
            _ => {
                // A follow-up would take the place of a public "thinking…", and so be public.
                if *state == State::Deferred(Visibility::Public) {
                    *state = State::Answered;
                    self.messenger
                        .log_failure("deletion", &chat.delete(original).await);
                }
                let sent = self
                    .messenger
                    .follow_up(&self.token, Visibility::Private, message);
                sent.await.map(Some)
            }
        };
        self.messenger.log_failure("private reply", &sent);
        self.note_failure(&sent);
        let id = sent.ok()?;
        Some(PrivateMessage {
            token: self.token.clone(),
            id,
            is_follow_up: id.is_some(),
        })
    }

    /// As [`Self::reply_privately`], but in place of the pressed message if that is private.
    pub async fn reply_in_place(&self, message: &Message) -> Option<PrivateMessage> {
        if !self.pressed_in_private() {
            return self.reply_privately(message).await;
        }
        self.update(message).await.ok()?;
        Some(PrivateMessage {
            token: self.token.clone(),
            id: self.pressed.map(|pressed| pressed.message),
            is_follow_up: false,
        })
    }

    /// An answer beside a pressed message is a follow-up, and so has an id.
    pub async fn reply_at(
        &self,
        placement: Placement,
        message: &Message,
    ) -> Option<PrivateMessage> {
        match placement {
            Placement::InPlace => self.reply_in_place(message).await,
            Placement::Beside => {
                self.defer().await;
                self.reply_privately(message).await
            }
        }
    }

    /// Shows how far slow work has come, where [`Self::reply_privately`] will put its result.
    pub async fn show_progress(&self, progress: &Message) {
        if *self.state.lock().await == State::Deferred(Visibility::Private) {
            let sent = self
                .messenger
                .chat
                .edit(Address::Original(&self.token), progress);
            self.messenger.log_failure("progress", &sent.await);
        }
    }

    /// Shows everyone a new message: as the first response, or else in the channel.
    pub async fn reply_publicly(&self, message: &Message) -> ChatResult<MessageId> {
        let mut state = self.state.lock().await;
        if *state == State::Unanswered {
            let sent = self
                .messenger
                .chat
                .respond_publicly(&self.token, message)
                .await;
            self.messenger.log_failure("public reply", &sent);
            if self.note_restriction(&sent) {
                return sent;
            }
            self.first_response.get_or_init(|| sent.clone().map(drop));
            match sent {
                Ok(id) => {
                    *state = State::Answered;
                    self.messenger
                        .remember(id, Access::Original(self.token.clone()));
                    return sent;
                }
                // The next private reply takes its place.
                Err(ChatError::ForcedPrivate) => {
                    *state = State::Deferred(Visibility::Private);
                    return sent;
                }
                Err(_) => *state = State::Failed,
            }
        }
        drop(state);
        // Unlike a follow-up, a post can be tried again if its answer is lost.
        let sent = match self.messenger.post(self.place.route(), message).await {
            Err(ChatError::Forbidden) => self.follow_up_publicly(message).await,
            posted => posted,
        };
        self.note_restriction(&sent);
        sent
    }

    /// Shows everyone a message in place of a public "thinking…", or else anew.
    pub async fn complete_publicly(&self, message: &Message) -> ChatResult {
        if *self.state.lock().await != State::Deferred(Visibility::Public) {
            return self.reply_publicly(message).await.map(drop);
        }
        let sent = self
            .messenger
            .chat
            .edit(Address::Original(&self.token), message)
            .await;
        self.messenger.log_failure("public reply", &sent);
        self.note_restriction(&sent);
        if sent.is_ok() {
            *self.state.lock().await = State::Answered;
        }
        sent
    }

    /// The last resort where the bot may not post, as a follow-up needs no permission.
    pub async fn follow_up_publicly(&self, message: &Message) -> ChatResult<MessageId> {
        let mut state = self.state.lock().await;
        // The pressed message's own update may still be being drawn.
        if *state == State::Unanswered && self.pressed_in_private() {
            self.respond_first(&mut state, Response::DeferUpdate)
                .await?;
        }
        // A follow-up would take the place of "thinking…", and a conversation has no other way.
        if *state == State::Deferred(Visibility::Private) && self.place.route() == Route::Tokens {
            let original = Address::Original(&self.token);
            self.messenger
                .chat
                .edit(original, &Message::new("👇"))
                .await?;
            *state = State::Answered;
        }
        if let State::Unanswered | State::Deferred(_) | State::Failed = *state {
            return Err(ChatError::Forbidden);
        }
        // It replies to the original, which must therefore stay.
        if *state == State::Dismissed {
            *state = State::Acknowledged;
        }
        self.messenger
            .follow_up(&self.token, Visibility::Public, message)
            .await
    }

    /// Replaces the pressed message. A public one is reached in another way if need be.
    pub async fn update(&self, message: &Message) -> ChatResult {
        let mut sent = self
            .update_by_token(&mut *self.state.lock().await, message)
            .await;
        if let (Err(_), Some(id)) = (&sent, self.pressed_in_public()) {
            sent = self.messenger.edit(self.place.route(), id, message).await;
        }
        self.messenger.log_failure("update", &sent);
        sent
    }

    /// Has the pressed private message say `text`, until [`Self::finish`] deletes it.
    pub async fn dismiss(&self, text: String) {
        let mut state = self.state.lock().await;
        let sent = self.update_by_token(&mut state, &Message::new(text)).await;
        self.messenger.log_failure("update", &sent);
        if sent.is_ok() {
            *state = State::Dismissed;
        }
    }

    /// Leaves neither a spinner nor a dismissed message behind.
    pub async fn finish(&self) {
        self.defer().await;
        if let State::Deferred(_) | State::Dismissed = *self.state.lock().await {
            let sent = self.messenger.chat.delete(Address::Original(&self.token));
            self.messenger.log_failure("deletion", &sent.await);
        }
    }

    fn note_failure<T>(&self, sent: &ChatResult<T>) {
        if let Err(error) = sent {
            self.later_failure.get_or_init(|| error.clone());
        }
    }

    async fn update_by_token(&self, state: &mut State, message: &Message) -> ChatResult {
        match *state {
            State::Unanswered => self.respond_first(state, Response::Update(message)).await,
            State::Acknowledged if self.pressed_in_private() => {
                let original = Address::Original(&self.token);
                let sent = self.messenger.chat.edit(original, message).await;
                self.note_failure(&sent);
                sent
            }
            // The messenger has this token, if the message is public.
            _ => Err(ChatError::Expired),
        }
    }

    async fn respond_first(&self, state: &mut State, response: Response<'_>) -> ChatResult {
        let sent = self.messenger.chat.respond(&self.token, response).await;
        if self.note_restriction(&sent) {
            return sent;
        }
        self.first_response.get_or_init(|| sent.clone());
        *state = match response {
            _ if sent.is_err() => State::Failed,
            Response::DeferReply(visibility) => State::Deferred(visibility),
            Response::DeferUpdate | Response::Update(_) => State::Acknowledged,
            _ => State::Answered,
        };
        if let (State::Acknowledged, Some(id)) = (*state, self.pressed_in_public()) {
            self.messenger
                .remember(id, Access::Original(self.token.clone()));
        }
        sent
    }
}
