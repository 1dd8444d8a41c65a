//! One request being served, and the ways to answer it.
//!
//! A request takes one first answer, within three seconds. Handlers need not care: they say what
//! they want shown, and this picks the route that is still open.

use std::sync::Arc;

use tokio::sync::Mutex;

use super::chat::Sent;
use super::{Answer, App, Audience, Authority, ChatError, Message, Place, Ticket};
use crate::game::{GameId, GameNumber, Language, Member, MessageId, Moment};

pub(super) struct Call {
    pub app: Arc<App>,
    pub ticket: Ticket,
    pub caller: Member,
    pub language: Language,
    pub authority: Authority,
    pub place: Place,
    /// When it arrived. Time spent waiting for a lock is not the member's.
    pub now: Moment,
    /// The message whose control was used.
    pub pressed: Option<MessageId>,
    pub pressed_in_public: bool,
    pub stage: Mutex<Stage>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stage {
    Unanswered,
    Thinking,
    Held,
    Answered,
    /// The first answer failed, so only the channel's own routes are left.
    Lost,
}

impl Call {
    pub fn game_id(&self, number: GameNumber) -> GameId {
        GameId {
            club: self.place.club,
            number,
        }
    }

    /// Gives the first answer, unless there has been one.
    pub async fn answer(&self, answer: Answer<'_>) {
        let mut stage = self.stage.lock().await;
        if *stage == Stage::Unanswered {
            let _ = self.first(&mut stage, answer).await;
        }
    }

    /// Buys time, unless the request has been answered.
    pub async fn stall(&self) {
        let answer = if self.pressed.is_some() {
            Answer::Hold
        } else {
            Answer::Thinking
        };
        self.answer(answer).await;
    }

    /// Shows the caller alone a new message.
    pub async fn whisper(&self, message: Message) {
        let mut stage = self.stage.lock().await;
        let chat = &self.app.chat;
        let sent = match *stage {
            Stage::Unanswered => self.first(&mut stage, Answer::Whisper(&message)).await,
            Stage::Thinking => {
                *stage = Stage::Answered;
                chat.revise(&self.ticket, &message).await
            }
            Stage::Held | Stage::Answered => chat
                .follow_up(&self.ticket, Audience::Caller, &message)
                .await
                .map(drop),
            Stage::Lost => Ok(()),
        };
        self.app.note("whisper", &sent);
    }

    /// Shows how far slow work has come, in the place where [`Self::whisper`] will put its result.
    pub async fn report(&self, progress: Message) {
        if *self.stage.lock().await == Stage::Thinking {
            let sent = self.app.chat.revise(&self.ticket, &progress).await;
            self.app.note("report", &sent);
        }
    }

    /// Shows everyone a new message.
    pub async fn announce(&self, message: &Message) -> Sent<MessageId> {
        let mut stage = self.stage.lock().await;
        let chat = &self.app.chat;
        let sent = match *stage {
            Stage::Unanswered => {
                let sent = chat.announce(&self.ticket, message).await;
                *stage = if sent.is_ok() {
                    Stage::Answered
                } else {
                    Stage::Lost
                };
                sent
            }
            Stage::Held | Stage::Answered => {
                chat.follow_up(&self.ticket, Audience::Everyone, message)
                    .await
            }
            // "Thinking…" is private for good, and a follow-up would take its place.
            Stage::Thinking | Stage::Lost => return chat.post(self.place.channel, message).await,
        };
        self.app.note("announce", &sent);
        match sent {
            Err(_) => chat.post(self.place.channel, message).await,
            sent => sent,
        }
    }

    /// Replaces the message whose control was used.
    pub async fn update(&self, message: &Message) -> Sent {
        let mut stage = self.stage.lock().await;
        let sent = match *stage {
            Stage::Unanswered => self.first(&mut stage, Answer::Update(message)).await,
            Stage::Held => self.app.chat.revise(&self.ticket, message).await,
            Stage::Thinking | Stage::Answered | Stage::Lost => Err(ChatError::Expired),
        };
        self.app.note("update", &sent);
        sent
    }

    /// Replaces a public message whose control was used, by the channel's route if need be.
    pub async fn update_public(&self, message: &Message) -> Sent<MessageId> {
        let pressed = self.pressed.ok_or(ChatError::MessageStuck)?;
        if self.update(message).await.is_err() {
            self.app
                .chat
                .edit(self.place.channel, pressed, message)
                .await?;
        }
        Ok(pressed)
    }

    /// Shows a private panel: in place of the private message whose control was used, or else anew.
    pub async fn panel(&self, message: Message) {
        match self.pressed {
            Some(_) if !self.pressed_in_public => drop(self.update(&message).await),
            _ => self.whisper(message).await,
        }
    }

    /// Clears away the private message whose control was used. If it stays, it says `farewell`.
    pub async fn dismiss(&self, farewell: String) {
        if self.update(&Message::new(farewell)).await.is_ok() {
            self.app
                .note("dismiss", &self.app.chat.retract(&self.ticket).await);
        }
    }

    /// Leaves no spinner behind when the result was shown by another route.
    pub async fn conclude(&self) {
        self.stall().await;
        if *self.stage.lock().await == Stage::Thinking {
            self.app
                .note("conclude", &self.app.chat.retract(&self.ticket).await);
        }
    }

    async fn first(&self, stage: &mut Stage, answer: Answer<'_>) -> Sent {
        let sent = self.app.chat.answer(&self.ticket, answer).await;
        *stage = match answer {
            _ if sent.is_err() => Stage::Lost,
            Answer::Thinking => Stage::Thinking,
            Answer::Hold => Stage::Held,
            _ => Stage::Answered,
        };
        sent
    }
}
