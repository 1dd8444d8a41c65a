//! The message of a challenge.

use super::{Appearance, Boards, PlayerNames};
use crate::chat::{Button, ChallengeButton, Control, Message, Responder, Style};
use crate::game::{Challenge, Language, Member, MemberId, Moment, Order};
use crate::service::Result;
use crate::words::{self, markup, say};

impl Boards {
    pub fn challenge_language(&self, challenge: &Challenge) -> Result<Language> {
        Ok(Appearance::public(&self.service.store, challenge.club, challenge.language)?.language)
    }

    pub fn challenge_message(
        &self,
        challenge: &Challenge,
        pings: Vec<MemberId>,
    ) -> Result<Message> {
        let language = self.challenge_language(challenge)?;
        Ok(message(challenge, language, pings, self.service.now()))
    }

    /// Shows who has a seat now. `press` is one on the challenge's own message.
    pub async fn show_challenge(
        &self,
        mut challenge: Challenge,
        mut press: Option<&Responder>,
    ) -> Result<()> {
        challenge.message = press
            .and_then(Responder::pressed_in_public)
            .or(challenge.message);
        // Two edits can overtake each other, so each is followed by a look at what is true.
        loop {
            let message = self.challenge_message(&challenge, Vec::new())?;
            self.rewrite_challenge(&challenge, press.take(), &message)
                .await;
            let message = challenge.message;
            match self.service.store.challenge(challenge.id())? {
                Some(newest) if newest.has_same_seats(&challenge) => return Ok(()),
                Some(newest) => challenge = Challenge { message, ..newest },
                None => return self.show_closed(&challenge).await,
            }
        }
    }

    /// Says that a challenge is closed, without saying why.
    pub async fn show_closed(&self, challenge: &Challenge) -> Result<()> {
        let text = say!(self.challenge_language(challenge)?, "challenge-closed");
        self.rewrite_challenge(challenge, None, &Message::new(text))
            .await;
        Ok(())
    }

    pub async fn show_expired(&self, challenge: &Challenge) -> Result<()> {
        let name = markup::member(&challenge.challenger);
        let text = say!(
            self.challenge_language(challenge)?,
            "challenge-expired",
            name
        );
        self.rewrite_challenge(challenge, None, &Message::new(text))
            .await;
        Ok(())
    }

    /// A failure leaves only buttons that say that the challenge has moved on.
    pub async fn rewrite_challenge(
        &self,
        challenge: &Challenge,
        press: Option<&Responder>,
        message: &Message,
    ) {
        if let Some(responder) = press {
            let _ = responder.update(message).await;
        } else if let Some(id) = challenge.message {
            let sent = self
                .messenger
                .edit(Some(challenge.channel), id, message)
                .await;
            self.messenger.log_failure("challenge", &sent);
        }
    }
}

fn message(
    challenge: &Challenge,
    language: Language,
    pings: Vec<MemberId>,
    now: Moment,
) -> Message {
    let guest = |member: &Member| match pings.contains(&member.id) {
        true => markup::mentions(&[member.id]),
        false => markup::member(member),
    };
    let name = markup::member(&challenge.challenger);
    let invited = Vec::from_iter(challenge.invited.iter().map(guest)).join(", ");
    let mut lines = vec![match challenge.order {
        Order::Rematch(..) => say!(language, "challenge-rematch", name, invited),
        _ if challenge.is_lobby() => say!(language, "challenge-lobby", name),
        _ if invited.is_empty() => say!(language, "challenge-open", name),
        _ => say!(language, "challenge-direct", name, invited),
    }];
    if challenge.is_lobby() {
        let joined = challenge
            .joined
            .iter()
            .map(|player| PlayerNames::name_of(player, language));
        let seated = [markup::member(&challenge.challenger)]
            .into_iter()
            .chain(joined);
        let kept = challenge.invited.iter().map(guest);
        let kept = kept.map(|name| say!(language, "seat-kept", name));
        let open = vec![say!(language, "seat-open"); challenge.open_seats()];
        lines.extend(
            seated
                .chain(kept)
                .chain(open)
                .map(|seat| format!("- {seat}")),
        );
    }
    lines.push(format!(
        "{} · {}",
        words::terms(language, challenge.terms),
        first(language, challenge)
    ));
    let when = markup::relative(now.wall_at(challenge.expires));
    lines.push(markup::small(match challenge.follows() {
        Some(_) => say!(language, "challenge-footer-rematch", when),
        None => say!(language, "challenge-footer", when),
    }));
    add_buttons(Message::lines(lines), language, challenge).pinging(pings)
}

fn first(language: Language, challenge: &Challenge) -> String {
    let name = markup::member(&challenge.challenger);
    match &challenge.order {
        Order::Random => say!(language, "order-random"),
        Order::ChallengerFirst => say!(language, "order-first", name),
        Order::ChallengerLast => say!(language, "order-last", name),
        Order::Rematch(_, seats) => {
            let name = seats
                .first()
                .map(|player| PlayerNames::name_of(player, language));
            say!(language, "order-first", name = name.unwrap_or_default())
        }
    }
}

fn add_buttons(message: Message, language: Language, challenge: &Challenge) -> Message {
    let button = |response, label| Button::new(Control::Challenge(challenge.id(), response), label);
    let join = |label| button(ChallengeButton::Join, label).style(Style::Success);
    let cancel = button(ChallengeButton::Cancel, say!(language, "button-cancel"));
    if challenge.is_lobby() {
        let leave = button(ChallengeButton::Leave, say!(language, "button-leave"));
        message
            .buttons([join(say!(language, "button-join")), leave, cancel])
            .buttons([button(ChallengeButton::Fill, say!(language, "button-fill"))])
    } else if challenge.invited.is_empty() {
        message.buttons([join(say!(language, "button-join")), cancel])
    } else {
        let decline = button(ChallengeButton::Decline, say!(language, "button-decline"));
        message.buttons([
            join(say!(language, "button-accept")),
            decline.style(Style::Danger),
            cancel,
        ])
    }
}
