//! `/history`.

use std::cmp::Ordering;

use super::listing::{self, PAGE_SIZE, SERVER, first_and_more};
use crate::chat::PageNumber;
use crate::commands::audience::may_see;
use crate::commands::options::MEMBER;
use crate::commands::prelude::*;
use crate::engine::Seat;
use crate::model::MemberId;

pub const SPEC: Spec = Spec::Plain(Scope::Anywhere, "command-history", &[&MEMBER, &SERVER]);

pub async fn run(cx: &Context) -> Handled {
    let member = match (cx.option(&MEMBER)?, cx.option(&SERVER)?) {
        (None, Some(true)) => return listing::finished(cx, PageNumber::default()).await,
        (member, _) => member.unwrap_or_else(|| cx.member.clone()),
    };
    let name = markup::member(&member);
    list(cx, member.id, name, PageNumber::default()).await
}

pub async fn show(cx: &Context, member: MemberId, page: PageNumber) -> Handled {
    list(cx, member, markup::mentions(&[member]), page).await
}

/// `name` is for a member who has no game to take their name from.
async fn list(cx: &Context, member: MemberId, name: String, page: PageNumber) -> Handled {
    let language = cx.language;
    let games = cx
        .tables()
        .played(member, cx.place().club, page.offset(), PAGE_SIZE)?;
    let latest = games.rows.first();
    let owner = latest.and_then(|game| game.player(game.seat_of(member)?).member());
    let mut lines = vec![match owner {
        Some(owner) => {
            let owner = cx.service().latest_name(cx.place().club, owner);
            say!(language, "history-title", name = markup::member(&owner))
        }
        None if member == cx.member.id => say!(language, "history-empty"),
        None => say!(language, "history-empty-of", name),
    }];
    let mut choices = Vec::new();
    for game in &games.rows {
        let (Some(seat), Some(finish)) = (game.seat_of(member), game.finish()) else {
            continue;
        };
        if !may_see(cx, game) {
            lines.push(say!(language, "history-private", number = game.id.number.0));
            continue;
        }
        let summary = |write: fn(&str) -> String| {
            let result = result(game, seat, language, write);
            format!(
                "{} · {result}",
                say!(language, "game-numbered", number = game.id.number.0)
            )
        };
        let mut parts = vec![
            summary(markup::name),
            words::variant(language, game.variant()),
        ];
        parts.extend(
            finish.ratings[seat.index()]
                .map(|change| format!("{:+}", change.after - change.before)),
        );
        parts.push(markup::date(finish.at));
        lines.push(parts.join(" · "));
        if game.history().plies() > 0 {
            choices.push(Choice::new(&summary(markup::isolated), game.id.number));
        }
    }
    let mut buttons = page.buttons(language, games.has_more, |page| {
        Control::History(member, page)
    });
    buttons.extend(listing::button(cx, Control::ServerHistory));
    let message = Message::lines(lines)
        .menu(Control::PickReplay, say!(language, "history-pick"), choices)
        .buttons(buttons);
    cx.reply_in_place(message).await
}

/// How a game went for `seat`, with each name written by `write`.
fn result(game: &Game, seat: Seat, language: Language, write: fn(&str) -> String) -> String {
    let others = || {
        game.players()
            .map(|(other, _)| other)
            .filter(|&other| other != seat)
    };
    let those_with = |result| others().filter(move |&other| game.result_for(other) == Some(result));
    let rivals = first_and_more(game, others(), language, write);
    let drawers = first_and_more(game, those_with(Ordering::Equal), language, write);
    match game.result_for(seat) {
        None if game.is_voided() => say!(
            language,
            "history-voided",
            rivals = format!("{} {rivals}", say!(language, "versus"))
        ),
        None => say!(language, "history-aborted", rivals),
        Some(Ordering::Greater) if game.is_forfeit() => {
            say!(language, "history-forfeit-theirs", rivals)
        }
        Some(Ordering::Less) if game.is_forfeit() => say!(language, "history-forfeit-own", rivals),
        Some(Ordering::Greater) => say!(language, "history-won", rivals),
        Some(Ordering::Equal) => say!(language, "history-drew", rivals = drawers),
        Some(Ordering::Less) if others().count() == 1 => say!(language, "history-lost", rivals),
        // Of four, one who does not win may still have beaten two.
        Some(Ordering::Less) => {
            let place = match game.place(seat) {
                (place, false) => say!(language, "history-place", place),
                (place, true) => say!(language, "history-place-shared", place),
            };
            if those_with(Ordering::Greater).next().is_none() {
                return say!(language, "history-placed-in-draw", place, drawers);
            }
            let winner = first_and_more(game, those_with(Ordering::Greater), language, write);
            say!(language, "history-placed", place, winner)
        }
    }
}
