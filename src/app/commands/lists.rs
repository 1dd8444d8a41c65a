//! `/games` and `/history`.

use std::cmp::Ordering;

use super::paging::PAGE_SIZE;
use crate::app::board::Cast;
use crate::app::call::Call;
use crate::app::control::{Control, PageNumber};
use crate::app::refusal::Handled;
use crate::app::words::{self, markup, say};
use crate::app::{Choice, Message, Venue};
use crate::game::{Game, Language, MemberId};

/// A server is shown its own games alone. A direct message is shown them all.
pub async fn running(call: &Call, page: PageNumber) -> Handled {
    let (language, caller) = (call.language, call.caller.id);
    let mut games = call.app.store.playing(caller)?;
    games.retain(|game| game.contender(caller).is_ok());
    let everywhere = games.len();
    games.retain(|game| call.place.venue == Venue::Direct || game.id.club == call.place.club);
    games.sort_by_key(|game| (game.check_turn(caller).is_err(), game.deadline()));

    let mut lines = vec![say!(language, "games-title", count = games.len())];
    lines.extend(
        games
            .iter()
            .skip(page.offset())
            .take(PAGE_SIZE)
            .map(|game| {
                let link = markup::link(
                    &say!(language, "game-numbered", number = game.id.number.0),
                    game,
                );
                // Each server counts its games from 1, so the number alone does not tell them apart.
                let link = if game.id.club == call.place.club {
                    link
                } else {
                    format!("{link} {}", markup::channels(&[game.channel]))
                };
                let rivals = rivals(game, caller, language, markup::name);
                let deadline = markup::relative(call.now.wall_at(game.deadline()));
                match game.check_turn(caller) {
                    Ok(()) => say!(language, "games-your-move", link, rivals, deadline),
                    Err(_) => say!(language, "games-their-move", link, rivals),
                }
            }),
    );
    if everywhere > games.len() {
        lines.push(markup::small(say!(
            language,
            "games-elsewhere",
            count = everywhere - games.len()
        )));
    }
    let has_more = games.len() > page.offset() + PAGE_SIZE;
    call.panel(Message::lines(lines).buttons(page.buttons(language, has_more, Control::Games)))
        .await;
    Ok(())
}

pub async fn finished(call: &Call, member: MemberId, page: PageNumber) -> Handled {
    let language = call.language;
    let games = call
        .app
        .store
        .played(member, call.place.club, page.offset(), PAGE_SIZE)?;
    let owner = games
        .rows
        .first()
        .and_then(|game| game.player(game.seat_of(member)?).member());
    let mut lines = vec![match owner {
        Some(owner) => say!(language, "history-title", name = markup::member(owner)),
        None => say!(language, "history-empty"),
    }];
    let mut choices = Vec::new();
    for game in &games.rows {
        let (Some(seat), Some(finish)) = (game.seat_of(member), game.finish()) else {
            continue;
        };
        let summary = |write: fn(&str) -> String| {
            let rivals = rivals(game, member, language, write);
            let result = match game.result_for(seat) {
                Some(Ordering::Greater) => say!(language, "history-won", rivals),
                Some(Ordering::Less) => say!(language, "history-lost", rivals),
                Some(Ordering::Equal) => say!(language, "history-drew", rivals),
                None => say!(language, "history-aborted", rivals),
            };
            format!(
                "{} · {result}",
                say!(language, "game-numbered", number = game.id.number.0)
            )
        };
        let mut parts = vec![
            summary(markup::name),
            words::variant(language, game.variant()),
        ];
        parts.extend(finish.ratings[seat.index()].map(|it| format!("{:+}", it.after - it.before)));
        parts.push(markup::date(finish.at));
        lines.push(parts.join(" · "));
        if game.history().plies() > 0 {
            choices.push(Choice::new(&summary(str::to_owned), game.id.number));
        }
    }
    let message = Message::lines(lines)
        .menu(Control::PickReplay, say!(language, "history-pick"), choices)
        .buttons(page.buttons(language, games.has_more, |page| {
            Control::History(member, page)
        }));
    call.panel(message).await;
    Ok(())
}

/// The first rival's name, and how many more there are.
fn rivals(game: &Game, member: MemberId, language: Language, write: fn(&str) -> String) -> String {
    let mut rivals = game.players().filter(|(_, player)| !player.is(member));
    let first = rivals
        .next()
        .map(|(seat, _)| Cast::of_game(game, language).plain(seat));
    say!(
        language,
        "rivals",
        first = write(&first.unwrap_or_default()),
        more = rivals.count()
    )
}
