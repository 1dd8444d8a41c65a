//! `/leaderboard`.

use std::cmp::Reverse;

use super::listing::PAGE_SIZE;
use crate::chat::{MAX_CHOICES, PageNumber};
use crate::commands::options::VARIANT;
use crate::commands::prelude::*;
use crate::commands::share;
use crate::engine::Variant;
use crate::model::{Listed, MemberId, Standing};

/// A standing, and its place if it is established.
type Row = (Standing, Option<usize>);

pub const SPEC: Spec = Spec::Plain(Scope::Servers, "command-leaderboard", &[&VARIANT]);

pub async fn run(cx: &Context) -> Handled {
    show(cx, cx.option(&VARIANT)?, PageNumber::default()).await
}

/// Without a variant, it shows the most played.
pub async fn show(cx: &Context, variant: Option<Variant>, page: PageNumber) -> Handled {
    cx.require_server()?;
    let language = cx.language;
    let mut played = Vec::new();
    for &variant in Variant::ALL {
        let games = cx.tables().popularity(cx.place().club, variant)?;
        played.extend(games.map(|games| (Reverse(games / variant.seats().len() as u64), variant)));
    }
    played.sort_by_key(|&(games, _)| games);
    let mut played: Vec<_> = played.into_iter().map(|(_, variant)| variant).collect();
    let variant = variant.or(played.first().copied()).unwrap_or_default();
    let (rows, has_more) = read(cx, variant, page)?;
    let mut buttons = page.buttons(language, has_more, |page| {
        Control::Leaderboard(variant, page)
    });
    if !rows.is_empty() {
        let control = Control::ShareLeaderboard(variant, page);
        buttons.push(share::button(control, language));
    }
    played.retain(|&other| other != variant);
    let others = played.into_iter().map(|other| {
        let label = words::variant(language, other);
        Button::new(Control::Leaderboard(other, PageNumber::default()), label)
    });
    let mut message = Message::lines(lines(language, variant, &rows))
        .buttons(buttons)
        .buttons(others);
    if cx.authority.is_moderator {
        let unlisted = cx
            .tables()
            .unlisted(cx.place().club, variant, MAX_CHOICES)?;
        let listed = rows.iter().map(|(standing, _)| choice(standing)).collect();
        let control = Control::Unlist(variant, page, true);
        let placeholder = say!(language, "leaderboard-remove");
        message = message.menu(control, placeholder, listed).menu(
            Control::Unlist(variant, page, false),
            say!(language, "leaderboard-put-back"),
            unlisted.iter().map(choice).collect(),
        );
    }
    cx.reply_in_place(message).await
}

pub async fn share(cx: &Context, variant: Variant, page: PageNumber) -> Handled {
    let language = cx.public_appearance(cx.language)?.language;
    let (rows, _) = read(cx, variant, page)?;
    let board = Message::lines(lines(language, variant, &rows));
    share::post(cx, board, language).await
}

pub async fn set_unlisted(
    cx: &Context,
    variant: Variant,
    page: PageNumber,
    is_unlisted: bool,
    values: &[String],
) -> Handled {
    if !cx.authority.is_moderator {
        return Err(say!(cx.language, "refuse-leaderboard-moderators").into());
    }
    let member = values.first().and_then(|id| id.parse().ok()).map(MemberId);
    let member = member.ok_or(Refusal::Unknown)?;
    // Manage Messages may hold in this channel alone.
    if member == cx.member.id && !is_unlisted && !cx.authority.is_manager {
        return Err(say!(cx.language, "refuse-relisting-yourself").into());
    }
    cx.service()
        .set_unlisted(member, cx.place().club, variant, is_unlisted)
        .await?;
    show(cx, Some(variant), page).await
}

/// A page's rows, and whether more follow.
fn read(cx: &Context, variant: Variant, page: PageNumber) -> Result<(Vec<Row>, bool), Refusal> {
    let tables = cx.tables();
    let club = cx.place().club;
    let end = page.offset() + PAGE_SIZE;
    let listed = tables.leaderboard(club, variant, cx.now.wall, end + 1)?;
    let mut rows = Vec::new();
    for &Listed { member, place } in listed.iter().take(end).skip(page.offset()) {
        let standing = tables.standing(member, club, variant)?;
        rows.extend(standing.map(|standing| (standing, place)));
    }
    Ok((rows, listed.len() > end))
}

fn lines(language: Language, variant: Variant, rows: &[Row]) -> Vec<String> {
    let line = |(standing, place): &Row| {
        let points = standing.rating.unwrap_or_default().points();
        let rating = words::rating(points, place.is_none());
        let place = place.map_or("-".to_owned(), words::place);
        let name = markup::member(&standing.member);
        let games = standing.rated_games.count;
        say!(language, "leaderboard-row", place, name, rating, games)
    };
    let variant = words::variant(language, variant);
    let mut lines = vec![say!(language, "leaderboard-title", variant)];
    let (established, provisional) =
        rows.split_at(rows.partition_point(|(_, place)| place.is_some()));
    lines.extend(established.iter().map(line));
    if rows.is_empty() {
        lines.push(say!(language, "leaderboard-empty"));
    } else if !provisional.is_empty() {
        lines.push(say!(language, "leaderboard-provisional"));
        lines.extend(provisional.iter().map(line));
        lines.push(markup::small(say!(language, "provisional")));
    }
    lines
}

fn choice(Standing { member, .. }: &Standing) -> Choice {
    let name = markup::visible([member.name.as_str()]).unwrap_or_default();
    let label = format!("{} (@{})", markup::isolated(&name), member.username);
    Choice::new(label.trim_start(), member.id)
}
