//! The message of a challenge.

use itertools::Itertools;

use super::{Names, PlayerNames};
use crate::chat::{Button, ChallengeButton, Chapter, Control, Message, Style};
use crate::engine::{Seat, Variant};
use crate::model::{
    Background, Challenge, Handicap, Language, Member, MemberId, Moment, Order, Player, WallGap,
};
use crate::words::{self, markup, say};

/// Those of `pings` who are not invited have asked to be told of it.
pub fn challenge_message(
    challenge: &Challenge,
    background: Background,
    language: Language,
    names: Names,
    mut pings: Vec<MemberId>,
    now: Moment,
) -> Message {
    let challenge = &mut challenge.clone();
    if names == Names::Hidden {
        challenge.rename(Member::nameless);
        // A server's rules may limit mentions too.
        pings.retain(|&member| challenge.involves(member));
    }
    let guest = |member: &Member| {
        if pings.contains(&member.id) {
            markup::mentions(&[member.id])
        } else {
            markup::member(member)
        }
    };
    let name = markup::member(&challenge.challenger);
    let accepted = challenge.joined.iter().filter_map(Player::member);
    let invited = accepted.chain(&challenge.invited).map(guest).join(", ");
    let mut lines = vec![match challenge.order {
        Order::Rematch(..) => say!(language, "challenge-rematch", name, invited),
        _ if challenge.is_lobby() => say!(language, "challenge-lobby", name),
        _ if invited.is_empty() => say!(language, "challenge-open", name),
        _ => say!(language, "challenge-direct", name, invited),
    }];
    if challenge.is_lobby() {
        let joined = challenge.joined.iter();
        let joined = joined.map(|player| PlayerNames::name_of(player, language));
        let seated = [markup::member(&challenge.challenger)]
            .into_iter()
            .chain(joined);
        let kept = challenge.invited.iter().map(guest);
        let kept = kept.map(|name| say!(language, "seat-kept", name));
        let open = vec![say!(language, "seat-open"); challenge.open_seats()];
        let seats = seated.chain(kept).chain(open);
        lines.extend(seats.map(|seat| format!("- {seat}")));
    }
    if let Some(seats) = seats_of_group(challenge) {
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
    lines.push(terms_line(challenge, language));
    lines.extend(handicap_line(challenge, background, language));
    match (&challenge.order, background.score, background.rating) {
        (Order::Rematch(_, seats), Some(score), _) if !score.is_blank() => {
            let score = PlayerNames::of_players(seats, language).score(score);
            lines.push(say!(language, "result-score", score));
        }
        (Order::Rematch(..), ..) | (_, _, None) => {}
        (_, _, Some(rating)) => {
            let rating = words::rating(rating.points, rating.provisional);
            lines.push(say!(
                language,
                "challenge-rating",
                name = markup::member(&challenge.challenger),
                rating
            ));
        }
    }
    let mut lookouts = pings.clone();
    lookouts.retain(|&member| !challenge.involves(member));
    if !lookouts.is_empty() {
        let who = markup::mentions(&lookouts);
        lines.push(markup::small(say!(language, "challenge-lookouts", who)));
    }
    let when = markup::relative(now.wall_at(challenge.expires));
    lines.push(markup::small(match challenge.follows() {
        None if !challenge.club.is_conversation() => say!(language, "challenge-footer", when),
        _ => say!(language, "challenge-footer-plain", when),
    }));
    add_buttons(Message::lines(lines), language, challenge).pinging(pings)
}

/// A challenge in a list, with all that its own message says of the game.
pub fn challenge_summary(
    challenge: &Challenge,
    background: Background,
    language: Language,
) -> String {
    let rating = background
        .rating
        .map(|rating| format!(" ({})", words::rating(rating.points, rating.provisional)));
    let mut parts = vec![
        markup::member(&challenge.challenger) + &rating.unwrap_or_default(),
        terms_line(challenge, language),
    ];
    let missing = challenge.open_seats() + challenge.invited.len();
    parts.extend((missing > 1).then(|| say!(language, "rivals-seats", missing)));
    parts.push(markup::channels(&[challenge.channel]));
    parts.extend(handicap_line(challenge, background, language));
    parts.join(" · ")
}

fn terms_line(challenge: &Challenge, language: Language) -> String {
    let terms = words::terms(language, challenge.terms);
    format!("{terms} · {}", first(language, challenge))
}

fn handicap_line(
    challenge: &Challenge,
    background: Background,
    language: Language,
) -> Option<String> {
    let gap = background
        .gap
        .and_then(WallGap::giver)
        .map(|(giver, walls)| {
            let name = match (giver, challenge.invited.first()) {
                (Seat::First, _) => markup::member(&challenge.challenger),
                (_, Some(rival)) => markup::member(rival),
                (_, None) => say!(language, "handicap-whoever-joins"),
            };
            say!(language, "handicap-offered", name, walls)
        });
    let state = match background.gap {
        Some(_) => gap.unwrap_or_else(|| say!(language, "handicap-begins-level")),
        None => say!(language, "handicap-by-pair"),
    };
    let rule =
        (challenge.terms.handicap? == Handicap::Auto).then(|| say!(language, "handicap-auto"));
    Some(format!("⚖️ {}", [state].into_iter().chain(rule).join(" ")))
}

pub fn computer_button(variant: Variant, language: Language) -> Button {
    Button::new(
        Control::Computer(variant, None),
        say!(language, "button-computer"),
    )
}

pub fn learn_button(language: Language) -> Button {
    Button::new(
        Control::Rules(Chapter::Goal),
        say!(language, "button-learn"),
    )
}

/// The seats of a game among named members that one acceptance does not start.
fn seats_of_group(challenge: &Challenge) -> Option<Vec<Player>> {
    let seats: Vec<_> = match &challenge.order {
        Order::Rematch(_, seats) => seats.clone(),
        _ if challenge.is_among_friends => {
            challenge.members().cloned().map(Player::Member).collect()
        }
        _ => return None,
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

/// What starts a game is never in the last row but one, where its board has the arrows.
fn add_buttons(message: Message, language: Language, challenge: &Challenge) -> Message {
    let button = |response, label| Button::new(Control::Challenge(challenge.id(), response), label);
    let join = |label| button(ChallengeButton::Join, label).style(Style::Success);
    let cancel = button(ChallengeButton::Cancel, say!(language, "button-cancel"));
    let leave = button(ChallengeButton::Leave, say!(language, "button-leave"));
    if challenge.is_lobby() {
        return message
            .buttons([button(ChallengeButton::Fill, say!(language, "button-fill"))])
            .buttons([learn_button(language)])
            .buttons([join(say!(language, "button-join")), leave, cancel]);
    }
    // Those who have not added the app have no `/rules`.
    let may_be_new = challenge.club.is_conversation() && challenge.follows().is_none();
    let message = message.buttons(may_be_new.then(|| learn_button(language)));
    if challenge.invited.is_empty() {
        message.buttons([join(say!(language, "button-join")), cancel])
    } else {
        let decline = button(ChallengeButton::Decline, say!(language, "button-decline"));
        let accept = join(say!(language, "button-accept"));
        let answers = [accept, decline.style(Style::Danger)];
        let leave = seats_of_group(challenge).map(|_| leave);
        message.buttons(answers.into_iter().chain(leave).chain([cancel]))
    }
}
