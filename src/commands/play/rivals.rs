//! Who is waiting for a game in a server. A member takes one in a press, or asks to be told of the next.

use itertools::Itertools;

use super::site;
use crate::chat::{ChallengeButton, MAX_BUTTONS_IN_ROW, clip, length};
use crate::commands::prelude::*;
use crate::model::{Challenge, Topic};
use crate::views::challenge_summary;
use crate::views::exercise::lessons_button;

/// What a message leaves for its list.
const ROOM_FOR_THE_LIST: usize = 1500;
/// So that a row of them fits a phone.
const MAX_LABEL: usize = 14;

/// The open challenges that concern the caller.
pub struct Waiting {
    /// Those that the caller may see and join. Each member's oldest comes before anyone's second.
    others: Vec<Challenge>,
    /// The caller's latest that anyone may join.
    own: Option<Challenge>,
}

pub async fn show(cx: &Context) -> Handled {
    cx.require_server()?;
    cx.reply_in_place(Waiting::load(cx)?.screen(cx)?).await
}

pub async fn set_lookout(cx: &Context, is_wanted: bool) -> Handled {
    cx.require_server()?;
    cx.subscribe(Topic::Rivals, is_wanted).await?;
    show(cx).await
}

impl Waiting {
    pub fn load(cx: &Context) -> Result<Self, Refusal> {
        let place = cx.place();
        let caller = cx.member.id;
        let settings = cx.tables().club(place.club)?.settings;
        let mut others = cx.service().open_challenges(place.club, cx.now.uptime)?;
        let is_own = |open: &&Challenge| open.challenger.id == caller && open.open_seats() > 0;
        let own = others.iter().rfind(is_own).cloned();
        others.retain(|open| {
            let is_here = open.channel == place.channel && open.follows().is_none();
            open.is_open_to(caller) && (is_here || site::is_open_to_the_server(cx, &settings, open))
        });
        let firsts = others.iter().unique_by(|open| open.challenger.id);
        let firsts: Vec<_> = firsts.take(MAX_BUTTONS_IN_ROW).map(Challenge::id).collect();
        others.sort_by_key(|open| (!open.is_invited(caller), !firsts.contains(&open.id())));
        Ok(Self { others, own })
    }

    pub fn is_empty(&self) -> bool {
        self.others.is_empty() && self.own.is_none()
    }

    pub fn includes_caller(&self) -> bool {
        self.own.is_some()
    }

    /// What starts a game against a member lies above the row in which `/help` has Find a rival.
    pub fn screen(&self, cx: &Context) -> Result<Message, Refusal> {
        let language = cx.language;
        let club = cx.place().club;
        let settings = cx.tables().club(club)?.settings;
        let mut lines = Vec::new();
        lines.extend(self.own.as_ref().map(|own| {
            let channel = markup::channels(&[own.channel]);
            if site::is_open_to_the_server(cx, &settings, own) {
                say!(language, "rivals-yours-everywhere", channel)
            } else {
                say!(language, "rivals-yours-there", channel)
            }
        }));
        let (list, takers) = self.list(cx)?;
        lines.extend(list);
        let is_lookout = cx
            .tables()
            .is_subscribed(cx.member.id, club, Topic::Rivals)?;
        lines.push(markup::small(if is_lookout {
            say!(language, "lookout-on")
        } else {
            say!(language, "lookout-off")
        }));
        lines.extend(cx.warning_of_pings_off()?.filter(|_| is_lookout));

        let post = Button::new(
            Control::PostChallenge,
            say!(language, "button-post-challenge"),
        );
        let post = self.own.is_none().then_some(post);
        let own = cx.tables().challenges_by(cx.member.id)?;
        let close = Button::new(Control::Dismiss, say!(language, "button-close"));
        let is_padded = post.is_some() || !takers.is_empty();
        let labels = [
            say!(language, "button-tell-me"),
            say!(language, "button-stop-telling"),
        ];
        Ok(Message::lines(lines)
            .buttons(takers)
            .buttons(post)
            .buttons(is_padded.then(|| lessons_button(language)))
            .buttons(Button::switch(Control::Lookout, is_lookout, labels))
            .buttons([site::computer_meanwhile(cx, &own).unwrap_or(close)]))
    }

    /// A challenge has a button only if all its terms are shown.
    fn list(&self, cx: &Context) -> Result<(Vec<String>, Vec<Button>), Refusal> {
        let language = cx.language;
        let mut lines = vec![if self.others.is_empty() {
            say!(language, "rivals-nobody")
        } else {
            say!(language, "rivals-title")
        }];
        let mut takers = Vec::new();
        for (number, open) in (1..=MAX_BUTTONS_IN_ROW).zip(&self.others) {
            let summary = challenge_summary(
                open,
                cx.service().background_of(open, Some(cx.member.id))?,
                language,
            );
            if length(&(lines.concat() + &summary)) > ROOM_FOR_THE_LIST {
                break;
            }
            lines.push(format!("{number}. {summary}"));
            let challenger = &open.challenger;
            let name = markup::visible([challenger.name.as_str(), &challenger.username]);
            let label = clip(
                &format!("{number}. {}", name.unwrap_or_default()),
                MAX_LABEL,
            );
            let control = Control::Challenge(open.id(), ChallengeButton::Join);
            takers.push(Button::new(control, label).style(Style::Success));
        }
        let more = self.others.len() - takers.len();
        lines.extend((more > 0).then(|| say!(language, "and-more", more)));
        Ok((lines, takers))
    }
}
