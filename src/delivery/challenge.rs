//! The message of a challenge.

use std::sync::Mutex;

use itertools::Itertools;
use quick_cache::unsync::Cache;

use super::Boards;
use crate::chat::{Button, ChallengeButton, Chapter, Control, Message, Responder, Style};
use crate::locked;
use crate::model::{
    Challenge, ChallengeId, Language, Member, MemberId, MessageId, Moment, Order, Player,
};
use crate::service::Result;
use crate::views::{Appearance, PlayerNames};
use crate::words::{self, markup, say};

/// Far more than can be under way at once.
const RECENT_CHALLENGES: usize = 1024;

/// Lets requests that race over a challenge agree on its message, even once its row is gone.
pub(super) struct RecentChallenges(Mutex<Cache<ChallengeId, Recent>>);

#[derive(Clone, Default)]
struct Recent {
    message: Option<MessageId>,
    closing: Option<Message>,
}

impl RecentChallenges {
    pub fn new() -> Self {
        Self(Mutex::new(Cache::new(RECENT_CHALLENGES)))
    }

    fn update(&self, id: ChallengeId, change: impl FnOnce(&mut Recent)) -> Recent {
        let mut cache = locked(&self.0);
        let mut recent = cache.get(&id).cloned().unwrap_or_default();
        change(&mut recent);
        cache.insert(id, recent.clone());
        recent
    }
}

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

    /// Notes a challenge's message, which a quick rival may have outdated already.
    pub async fn challenge_posted(&self, challenge: &Challenge, message: MessageId) {
        let recent = self
            .challenges
            .update(challenge.id(), |recent| recent.message = Some(message));
        if let Some(closing) = recent.closing {
            self.edit_challenge(challenge, recent.message, None, &closing)
                .await;
        }
        // Without its message's id the challenge works all the same.
        let _ = self.service.challenge_posted(challenge, message).await;
        // Whoever was seated before now had no message to show it on.
        if let Ok(Some(mut newest)) = self.service.store.challenge(challenge.id())
            && !newest.has_same_seats(challenge)
        {
            newest.message = Some(message);
            let _ = self.show_challenge(newest, None).await;
        }
    }

    /// Shows who has a seat now. `press` is one on the challenge's own message.
    pub async fn show_challenge(
        &self,
        mut challenge: Challenge,
        mut press: Option<&Responder>,
    ) -> Result<()> {
        let id = press
            .and_then(Responder::pressed_in_public)
            .or(challenge.message);
        // Two edits can overtake each other, so each is followed by a look at what is true.
        loop {
            let message = self.challenge_message(&challenge, Vec::new())?;
            self.edit_challenge(&challenge, id, press.take(), &message)
                .await;
            match self.service.store.challenge(challenge.id())? {
                Some(newest) if newest.has_same_seats(&challenge) => return Ok(()),
                Some(newest) => challenge = newest,
                None => break,
            }
        }
        if let Some(closing) = self.challenges.update(challenge.id(), |_| {}).closing {
            self.edit_challenge(&challenge, id, None, &closing).await;
        }
        Ok(())
    }

    /// Gives a challenge's message its last words. It stays, as a board may be a reply to it.
    pub async fn close_challenge(
        &self,
        challenge: &Challenge,
        press: Option<&Responder>,
        text: String,
    ) {
        let closing = Message::new(text);
        let recent = self.challenges.update(challenge.id(), |recent| {
            recent.closing = Some(closing.clone())
        });
        self.edit_challenge(
            challenge,
            challenge.message.or(recent.message),
            press,
            &closing,
        )
        .await;
    }

    pub async fn show_expired(&self, challenge: &Challenge) -> Result<()> {
        let language = self.challenge_language(challenge)?;
        let name = markup::member(&challenge.challenger);
        self.close_challenge(challenge, None, say!(language, "challenge-expired", name))
            .await;
        Ok(())
    }

    /// A failure leaves only buttons that say that the challenge has moved on.
    async fn edit_challenge(
        &self,
        challenge: &Challenge,
        id: Option<MessageId>,
        press: Option<&Responder>,
        message: &Message,
    ) {
        if let Some(responder) = press {
            let _ = responder.update(message).await;
        } else if let Some(id) = id.filter(|&id| self.may_reach(challenge.club, id)) {
            let channel = (!challenge.club.is_conversation()).then_some(challenge.channel);
            let sent = self.messenger.edit(channel, id, message).await;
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
    let guest = |member: &Member| {
        if pings.contains(&member.id) {
            markup::mentions(&[member.id])
        } else {
            markup::member(member)
        }
    };
    let name = markup::member(&challenge.challenger);
    let invited = challenge.invited.iter().map(guest).join(", ");
    let mut lines = vec![match challenge.order {
        Order::Rematch(..) => {
            let accepted = challenge.joined.iter().filter_map(Player::member);
            let invited = accepted.chain(&challenge.invited).map(guest).join(", ");
            say!(language, "challenge-rematch", name, invited)
        }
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
    if let Some(seats) = seats_of_group_rematch(challenge) {
        lines.extend(seats.iter().map(|player| {
            let name = PlayerNames::name_of(player, language);
            if player
                .member()
                .is_some_and(|member| challenge.is_invited(member.id))
            {
                format!("- {}", say!(language, "seat-kept", name))
            } else {
                format!("- {}", say!(language, "seat-accepted", name))
            }
        }));
    }
    lines.push(format!(
        "{} · {}",
        words::terms(language, challenge.terms),
        first(language, challenge)
    ));
    let when = markup::relative(now.wall_at(challenge.expires));
    lines.push(markup::small(match challenge.follows() {
        None if !challenge.club.is_conversation() => say!(language, "challenge-footer", when),
        _ => say!(language, "challenge-footer-plain", when),
    }));
    // Those who have not added the app have no `/rules`.
    let rules = (challenge.club.is_conversation() && challenge.follows().is_none()).then(|| {
        Button::new(
            Control::Rules(Chapter::Goal),
            say!(language, "button-learn"),
        )
    });
    add_buttons(Message::lines(lines), language, challenge)
        .buttons(rules)
        .pinging(pings)
}

/// The seats of a rematch that one acceptance does not start.
fn seats_of_group_rematch(challenge: &Challenge) -> Option<&[Player]> {
    let Order::Rematch(_, seats) = &challenge.order else {
        return None;
    };
    (seats.iter().filter_map(Player::member).count() > 2).then_some(seats)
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
    let leave = button(ChallengeButton::Leave, say!(language, "button-leave"));
    if challenge.is_lobby() {
        message
            .buttons([join(say!(language, "button-join")), leave, cancel])
            .buttons([button(ChallengeButton::Fill, say!(language, "button-fill"))])
    } else if challenge.invited.is_empty() {
        message.buttons([join(say!(language, "button-join")), cancel])
    } else {
        let decline = button(ChallengeButton::Decline, say!(language, "button-decline"));
        let answers = [
            join(say!(language, "button-accept")),
            decline.style(Style::Danger),
        ];
        let leave = seats_of_group_rematch(challenge).map(|_| leave);
        message.buttons(answers.into_iter().chain(leave).chain([cancel]))
    }
}
