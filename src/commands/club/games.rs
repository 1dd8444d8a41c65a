//! `/games`.

use super::listing::{self, PAGE_SIZE, SERVER, rivals};
use crate::chat::{ChannelKind, PageNumber};
use crate::commands::prelude::*;

pub const SPEC: Spec = Spec::Plain(Scope::Anywhere, "command-games", &[&SERVER]);

pub async fn run(cx: &Context) -> Handled {
    match cx.option(&SERVER)? {
        Some(true) => listing::running(cx, PageNumber::default()).await,
        _ => show(cx, PageNumber::default()).await,
    }
}

/// A server's games are shown only there and in a direct message. A conversation's are shown anywhere.
pub async fn show(cx: &Context, page: PageNumber) -> Handled {
    let language = cx.language;
    let caller = cx.member.id;
    let mut games = cx.tables().playing(caller)?;
    games.retain(|game| game.contender(caller).is_ok());
    let everywhere = games.len();
    games.retain(|game| {
        cx.place().kind == ChannelKind::Direct
            || game.id.club == cx.place().club
            || game.id.club.is_conversation()
    });
    games.sort_by_key(|game| (!game.is_turn_of(caller), game.deadline(cx.now.uptime)));

    let mut lines = vec![say!(language, "games-title", count = games.len())];
    let listed = games.iter().skip(page.offset()).take(PAGE_SIZE);
    lines.extend(listed.map(|game| {
        let link = markup::link(
            &say!(language, "game-numbered", number = game.id.number.0),
            game,
        );
        // Each server counts its games from 1, so the number alone does not tell them apart.
        let link = if game.id.club == cx.place().club {
            link
        } else if game.id.club.is_conversation() {
            say!(language, "games-in-conversation", link)
        } else {
            format!("{link} {}", markup::channels(&[game.channel]))
        };
        let rivals = rivals(game, caller, language, markup::name);
        let deadline = markup::relative(cx.now.wall_at(game.deadline(cx.now.uptime)));
        if let Some(abort_time) = game.pause().and(game.abort_time()) {
            let when = markup::relative(cx.now.wall_at(abort_time));
            say!(language, "games-paused", link, rivals, when)
        } else if game.is_turn_of(caller) {
            say!(language, "games-your-move", link, rivals, deadline)
        } else {
            say!(language, "games-their-move", link, rivals)
        }
    }));
    if everywhere > games.len() {
        let count = everywhere - games.len();
        lines.push(markup::small(say!(language, "games-elsewhere", count)));
    }
    let has_more = games.len() > page.offset() + PAGE_SIZE;
    let mut buttons = page.buttons(language, has_more, Control::Games);
    buttons.extend(listing::button(cx, Control::ServerGames));
    cx.reply_in_place(Message::lines(lines).buttons(buttons))
        .await
}
