//! `/history`.

use std::cmp::Ordering;

use super::audience::may_see;
use super::context::Context;
use super::listing::{PAGE_SIZE, rivals};
use super::options::MEMBER;
use super::refusal::Handled;
use crate::chat::{Choice, CommandSpec, Control, Message, PageNumber, Scope};
use crate::game::{Language, MemberId};
use crate::words::{self, markup, say};

pub fn spec(language: Language) -> CommandSpec {
    CommandSpec::new(Scope::Anywhere, say!(language, "command-history"))
        .option(MEMBER.spec(language))
}

pub async fn run(cx: &Context) -> Handled {
    let member = cx.option(&MEMBER)?.map_or(cx.member.id, |it| it.id);
    show(cx, member, PageNumber::default()).await
}

pub async fn show(cx: &Context, member: MemberId, page: PageNumber) -> Handled {
    let language = cx.language;
    let games = cx
        .store()
        .played(member, cx.place().club, page.offset(), PAGE_SIZE)?;
    let owner = games
        .rows
        .first()
        .and_then(|game| game.player(game.seat_of(member)?).member());
    let mut lines = vec![match owner {
        Some(owner) => {
            let owner = cx.service().latest_name(cx.place().club, owner);
            say!(language, "history-title", name = markup::member(&owner))
        }
        None => say!(language, "history-empty"),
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
    cx.reply_in_place(message).await
}
