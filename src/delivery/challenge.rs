//! A challenge's message. Requests race over it, and its last words come after its row has gone.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::Instant;

use super::followers::Follower;
use super::{Delivery, or_without_names, undrawn};
use crate::chat::{ChatResult, Message, Responder};
use crate::model::{
    Challenge, ChallengeId, ClubId, Game, GameId, Language, Member, MemberId, MessageId, Route,
    Signpost,
};
use crate::service::{ChallengeState, Result};
use crate::views::{Names, challenge_message};
use crate::words::{markup, say};

/// Far longer than two requests can race for. It is also how long a failed edit is tried again.
const REMEMBER_FOR: Duration = Duration::from_secs(10 * 60);

pub(super) struct ChallengeMessage {
    delivery: Arc<Delivery>,
    id: ChallengeId,
    message: Option<MessageId>,
    /// Unless that is in doubt.
    shown: Option<State>,
    /// Once it has closed.
    last: Option<State>,
    /// Each answers by itself, so that no press waits for another. They may overtake each other.
    open_presses: usize,
    have_presses_met: bool,
    until: Option<Instant>,
}

#[derive(Clone)]
pub(super) struct State {
    challenge: Box<Challenge>,
    last_words: Option<String>,
    /// The game in a thread that those lead to.
    leads_to: Option<GameId>,
}

pub(super) enum News {
    Changed,
    /// It is the same, but would now be worded otherwise.
    Outdated,
    Posted,
    PressBegan,
    PressEnded {
        has_arrived: bool,
    },
}

impl Delivery {
    /// Answers a request with a new challenge, which a quick rival may have outdated already.
    pub async fn post_challenge(
        self: &Arc<Self>,
        challenge: &Challenge,
        pings: &[MemberId],
        responder: &Responder,
    ) -> ChatResult {
        let reply = |message| async move { responder.reply_publicly(&message).await };
        self.post_challenge_by(challenge, pings, reply).await
    }

    async fn post_challenge_by<F: Future<Output = ChatResult<MessageId>>>(
        self: &Arc<Self>,
        challenge: &Challenge,
        pings: &[MemberId],
        post: impl Fn(Message) -> F,
    ) -> ChatResult {
        let mut state = State::new(challenge, None);
        let id = self.send_challenge(&state, pings, post).await?;
        // Without its message's id the challenge works all the same.
        let _ = self.service.challenge_posted(challenge, id).await;
        state.challenge.message = Some(id);
        self.tell(News::Posted, &state).await;
        Ok(())
    }

    /// Posts a challenge that no request has made, where the bot can.
    pub async fn post_challenge_unasked(
        self: &Arc<Self>,
        challenge: &Challenge,
        pings: &[MemberId],
    ) {
        let route = Route::to(challenge.club, challenge.channel);
        if route != Route::Tokens {
            let post = |message| async move { self.messenger.post(route, &message).await };
            let posted = self.post_challenge_by(challenge, pings, post).await;
            self.messenger.log_failure("challenge", &posted);
        }
    }

    /// `press` is the request, if it is a press on the challenge's own message.
    pub async fn show_seats(self: &Arc<Self>, challenge: &Challenge, press: Option<&Responder>) {
        self.show_challenge(State::new(challenge, None), press)
            .await;
    }

    /// Shows what `member`'s answer has done to a challenge. One that is full waits for its game.
    pub async fn show_answer(
        self: &Arc<Self>,
        state: &ChallengeState<'_>,
        member: &Member,
        press: Option<&Responder>,
    ) -> Result<()> {
        let name = markup::member(member);
        match state {
            ChallengeState::Full(_) => {}
            ChallengeState::Open(challenge) => self.show_seats(challenge, press).await,
            ChallengeState::Cancelled(challenge) => {
                let cancelled = |language| say!(language, "challenge-cancelled", name);
                self.close_challenge(challenge, press, cancelled).await?;
            }
            ChallengeState::Declined(challenge) => {
                let challenger = markup::member(&challenge.challenger);
                let declined = |language| say!(language, "challenge-declined", name, challenger);
                self.close_challenge(challenge, press, declined).await?;
            }
        }
        Ok(())
    }

    /// Words a club's open challenges anew, in the background.
    pub fn reword_challenges(self: &Arc<Self>, club: ClubId) -> Result<()> {
        let open = self
            .service
            .open_challenges(club, self.service.now().uptime)?;
        let delivery = Arc::clone(self);
        self.service.tasks.spawn(async move {
            for challenge in open {
                delivery
                    .tell(News::Outdated, &State::new(&challenge, None))
                    .await;
            }
        });
        Ok(())
    }

    /// The message stays, as a board may be a reply to it.
    pub async fn close_challenge(
        self: &Arc<Self>,
        challenge: &Challenge,
        press: Option<&Responder>,
        last_words: impl FnOnce(Language) -> String,
    ) -> Result<()> {
        let language = self
            .appearance(challenge.club, challenge.language)?
            .language;
        self.show_challenge(State::new(challenge, Some(last_words(language))), press)
            .await;
        Ok(())
    }

    /// Its message then says where its game is, and is the signpost of one in a thread.
    pub async fn close_challenge_for(
        self: &Arc<Self>,
        challenge: &Challenge,
        press: Option<&Responder>,
        game: &Game,
        last_words: String,
    ) {
        let state = State {
            leads_to: (game.channel != challenge.channel).then_some(game.id),
            ..State::new(challenge, Some(last_words))
        };
        self.show_challenge(state, press).await;
    }

    async fn show_challenge(self: &Arc<Self>, mut state: State, press: Option<&Responder>) {
        let Some(press) = press else {
            return self.tell(News::Changed, &state).await;
        };
        state.challenge.message = press.pressed_in_public();
        self.tell(News::PressBegan, &state).await;
        // Its last words may have been shown and forgotten.
        let is_gone = matches!(
            self.service.tables().challenge(state.challenge.id()),
            Ok(None)
        );
        let updating = self.send_challenge(&state, &[], |message| async move {
            press.update(&message).await
        });
        let has_arrived = (state.last_words.is_some() || !is_gone) && updating.await.is_ok();
        self.tell(News::PressEnded { has_arrived }, &state).await;
    }

    async fn tell(self: &Arc<Self>, news: News, state: &State) {
        self.challenges
            .ask(self, state.challenge.id(), (news, state.clone()))
            .await;
    }

    async fn send_challenge<T, F>(
        &self,
        State {
            challenge,
            last_words,
            ..
        }: &State,
        pings: &[MemberId],
        send: impl Fn(Message) -> F,
    ) -> ChatResult<T>
    where
        F: Future<Output = ChatResult<T>>,
    {
        if let Some(text) = last_words {
            return send(Message::new(text)).await;
        }
        let appearance = self.appearance(challenge.club, challenge.language);
        let language = appearance.map_err(undrawn)?.language;
        let now = self.service.now();
        let background = self
            .service
            .background_of(challenge, None)
            .map_err(undrawn)?;
        let draw = |names: Names| {
            challenge_message(challenge, background, language, names, pings.to_vec(), now)
        };
        or_without_names(|names| send(draw(names))).await
    }
}

impl State {
    fn new(challenge: &Challenge, last_words: Option<String>) -> Self {
        let challenge = Box::new(challenge.clone());
        Self {
            challenge,
            last_words,
            leads_to: None,
        }
    }

    fn looks_like(&self, other: &Self) -> bool {
        self.last_words == other.last_words && self.challenge.has_same_seats(&other.challenge)
    }
}

impl Follower for ChallengeMessage {
    type Key = ChallengeId;
    type Request = (News, State);

    fn new(delivery: Arc<Delivery>, id: ChallengeId) -> Self {
        Self {
            delivery,
            id,
            message: None,
            shown: None,
            last: None,
            open_presses: 0,
            have_presses_met: false,
            until: None,
        }
    }

    fn time_left(&self) -> Option<Duration> {
        Some(self.until?.duration_since(Instant::now()))
    }

    async fn serve(&mut self, (news, state): Self::Request) -> ChatResult {
        self.until = Some(Instant::now() + REMEMBER_FOR);
        self.message = state.challenge.message.or(self.message);
        if state.last_words.is_some() {
            self.last = Some(state.clone());
        }
        match news {
            News::Changed => {}
            News::Outdated => self.shown = None,
            // A later state may have been shown already.
            News::Posted => drop(self.shown.get_or_insert(state)),
            News::PressBegan => {
                self.have_presses_met = self.open_presses > 0;
                self.open_presses += 1;
            }
            News::PressEnded { has_arrived } => {
                self.open_presses = self.open_presses.saturating_sub(1);
                self.shown = (has_arrived && !self.have_presses_met).then_some(state);
            }
        }
        let caught_up = self.catch_up().await;
        // A quick rival can start the game before the message has been posted.
        if let (Some(message), Some(last), 0) = (self.message, &mut self.last, self.open_presses)
            && let Some(game) = last.leads_to.take()
        {
            let channel = last.challenge.channel;
            self.delivery
                .note_signpost(game, Signpost { channel, message })
                .await;
        }
        caught_up
    }

    async fn catch_up(&mut self) -> ChatResult {
        let Delivery {
            service, messenger, ..
        } = &*self.delivery;
        let stored = || {
            Some(State::new(
                &service.tables().challenge(self.id).ok()??,
                None,
            ))
        };
        // If its row has gone, its last words are on their way.
        let newest = self.last.clone().or_else(stored);
        let (Some(id), Some(newest), 0) = (self.message, newest, self.open_presses) else {
            return Ok(());
        };
        let route = Route::to(newest.challenge.club, newest.challenge.channel);
        let is_shown = self
            .shown
            .as_ref()
            .is_some_and(|shown| shown.looks_like(&newest));
        // Out of reach, its buttons say that the challenge has moved on.
        if !is_shown && messenger.reaches(route, id) {
            let edit = |message| async move { messenger.edit(route, id, &message).await };
            let sent = self.delivery.send_challenge(&newest, &[], edit).await;
            messenger.log_failure("challenge", &sent);
            self.shown = sent.is_ok().then_some(newest);
            sent?;
        }
        self.until.take_if(|_| self.last.is_some());
        Ok(())
    }

    async fn retire(&mut self) {
        self.until = None;
    }
}
