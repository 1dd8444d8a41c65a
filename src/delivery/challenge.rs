//! A challenge's message. Requests race over it, and its last words come after its row has gone.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::Instant;

use super::followers::Follower;
use super::{Delivery, or_without_names, undrawn};
use crate::chat::{ChatResult, Message, Responder};
use crate::model::{Challenge, ChallengeId, Language, MemberId, MessageId, Route};
use crate::service::Result;
use crate::views::{Names, challenge_message};

/// Far longer than two requests can race for. It is also how long a failed edit is tried again.
const REMEMBER_FOR: Duration = Duration::from_secs(10 * 60);

pub(super) struct ChallengeMessage {
    delivery: Arc<Delivery>,
    id: ChallengeId,
    message: Option<(Route, MessageId)>,
    /// The seats that it shows.
    shown: Option<Challenge>,
    last_words: Option<Message>,
    until: Option<Instant>,
}

pub(super) struct News {
    challenge: Challenge,
    event: Event,
    /// The request, if it is a press on the challenge's own message.
    press: Option<Arc<Responder>>,
}

enum Event {
    Posted,
    SeatsChanged,
    Closed(String),
}

impl Delivery {
    /// Answers a request with a new challenge, which a quick rival may have outdated already.
    pub async fn post_challenge(
        self: &Arc<Self>,
        challenge: &Challenge,
        pings: &[MemberId],
        responder: &Responder,
    ) -> ChatResult {
        let posting = or_without_names(|names| async move {
            let message = self.challenge_message(challenge, names, pings)?;
            responder.reply_publicly(&message).await
        });
        let id = posting.await?;
        // Without its message's id the challenge works all the same.
        let _ = self.service.challenge_posted(challenge, id).await;
        let posted = Challenge {
            message: Some(id),
            ..challenge.clone()
        };
        self.tell(&posted, Event::Posted, None).await;
        Ok(())
    }

    pub async fn show_seats(
        self: &Arc<Self>,
        challenge: &Challenge,
        press: Option<&Arc<Responder>>,
    ) {
        self.tell(challenge, Event::SeatsChanged, press).await;
    }

    /// The message stays, as a board may be a reply to it.
    pub async fn close_challenge(
        self: &Arc<Self>,
        challenge: &Challenge,
        press: Option<&Arc<Responder>>,
        last_words: impl FnOnce(Language) -> String,
    ) -> Result<()> {
        let text = last_words(
            self.appearance(challenge.club, challenge.language)?
                .language,
        );
        self.tell(challenge, Event::Closed(text), press).await;
        Ok(())
    }

    async fn tell(
        self: &Arc<Self>,
        challenge: &Challenge,
        event: Event,
        press: Option<&Arc<Responder>>,
    ) {
        let news = News {
            challenge: challenge.clone(),
            event,
            press: press.cloned(),
        };
        self.challenges.ask(self, challenge.id(), news).await;
    }

    fn challenge_message(
        &self,
        challenge: &Challenge,
        names: Names,
        pings: &[MemberId],
    ) -> ChatResult<Message> {
        let appearance = self.appearance(challenge.club, challenge.language);
        let language = appearance.map_err(undrawn)?.language;
        Ok(challenge_message(
            challenge,
            language,
            names,
            pings.to_vec(),
            self.service.now(),
        ))
    }
}

impl Follower for ChallengeMessage {
    type Key = ChallengeId;
    type Request = News;

    fn new(delivery: Arc<Delivery>, id: ChallengeId) -> Self {
        Self {
            delivery,
            id,
            message: None,
            shown: None,
            last_words: None,
            until: None,
        }
    }

    fn time_left(&self) -> Option<Duration> {
        Some(self.until?.duration_since(Instant::now()))
    }

    async fn serve(
        &mut self,
        News {
            challenge,
            event,
            press,
        }: News,
    ) -> ChatResult {
        let pressed = press.as_ref().and_then(|press| press.pressed_in_public());
        let route = Route::to(challenge.club, challenge.channel);
        let message = pressed.or(challenge.message).map(|id| (route, id));
        self.message = message.or(self.message);
        self.until = Some(Instant::now() + REMEMBER_FOR);
        match event {
            // A later state may have been shown already.
            Event::Posted => drop(self.shown.get_or_insert(challenge)),
            Event::SeatsChanged => self.shown = None,
            Event::Closed(text) => self.last_words = Some(Message::new(text)),
        }
        self.show(press.as_deref()).await
    }

    async fn catch_up(&mut self) -> ChatResult {
        self.show(None).await
    }

    async fn retire(&mut self) {
        self.until = None;
    }
}

impl ChallengeMessage {
    async fn show(&mut self, press: Option<&Responder>) -> ChatResult {
        let Some(message) = self.message else {
            return Ok(());
        };
        if let Some(last_words) = &self.last_words {
            self.edit(message, press, last_words).await?;
            self.until = None;
            return Ok(());
        }
        let newest = self
            .delivery
            .service
            .tables()
            .challenge(self.id)
            .map_err(undrawn)?;
        let is_shown = |newest: &Challenge| {
            self.shown
                .as_ref()
                .is_some_and(|shown| shown.has_same_seats(newest))
        };
        // If its row has gone, its last words are on their way.
        let Some(newest) = newest.filter(|newest| !is_shown(newest)) else {
            return Ok(());
        };
        or_without_names(|names| self.edit_seats(message, press, &newest, names)).await?;
        self.shown = Some(newest);
        Ok(())
    }

    async fn edit_seats(
        &self,
        message: (Route, MessageId),
        press: Option<&Responder>,
        challenge: &Challenge,
        names: Names,
    ) -> ChatResult {
        let seats = self.delivery.challenge_message(challenge, names, &[])?;
        self.edit(message, press, &seats).await
    }

    async fn edit(
        &self,
        (route, id): (Route, MessageId),
        press: Option<&Responder>,
        new: &Message,
    ) -> ChatResult {
        let messenger = &self.delivery.messenger;
        match press {
            Some(responder) => responder.update(new).await,
            None if messenger.reaches(route, id) => {
                let sent = messenger.edit(route, id, new).await;
                messenger.log_failure("challenge", &sent);
                sent
            }
            // Its buttons then say that the challenge has moved on.
            None => Ok(()),
        }
    }
}
