//! The message of a challenge that is open.

use crate::app::board::Cast;
use crate::app::control::{Control, Response};
use crate::app::refusal::Refusal;
use crate::app::words::{self, markup, say};
use crate::app::{App, Button, Message, Style};
use crate::game::{Challenge, Language, Member, MemberId, Order};

pub(super) fn message(
    app: &App,
    challenge: &Challenge,
    pings: Vec<MemberId>,
) -> Result<Message, Refusal> {
    let language = super::language(app, challenge)?;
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
            .map(|player| Cast::name_of(player, language));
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
    let when = markup::relative(app.now().wall_at(challenge.expires));
    lines.push(markup::small(match challenge.follows() {
        Some(_) => say!(language, "challenge-footer-rematch", when),
        None => say!(language, "challenge-footer", when),
    }));
    Ok(add_buttons(Message::lines(lines), language, challenge).pinging(pings))
}

fn first(language: Language, challenge: &Challenge) -> String {
    let name = markup::member(&challenge.challenger);
    match &challenge.order {
        Order::Random => say!(language, "order-random"),
        Order::ChallengerFirst => say!(language, "order-first", name),
        Order::ChallengerLast => say!(language, "order-last", name),
        Order::Rematch(_, seats) => {
            let name = seats.first().map(|player| Cast::name_of(player, language));
            say!(language, "order-first", name = name.unwrap_or_default())
        }
    }
}

fn add_buttons(message: Message, language: Language, challenge: &Challenge) -> Message {
    let button = |response, label| Button::new(Control::Challenge(challenge.id(), response), label);
    let join = |label| button(Response::Join, label).style(Style::Success);
    let cancel = button(Response::Cancel, say!(language, "button-cancel"));
    if challenge.is_lobby() {
        let leave = button(Response::Leave, say!(language, "button-leave"));
        message
            .buttons([join(say!(language, "button-join")), leave, cancel])
            .buttons([button(Response::Fill, say!(language, "button-fill"))])
    } else if challenge.invited.is_empty() {
        message.buttons([join(say!(language, "button-join")), cancel])
    } else {
        let decline = button(Response::Decline, say!(language, "button-decline"));
        message.buttons([
            join(say!(language, "button-accept")),
            decline.style(Style::Danger),
            cancel,
        ])
    }
}
