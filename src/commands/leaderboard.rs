//! `/leaderboard`.

use super::context::Context;
use super::listing::PAGE_SIZE;
use super::options::VARIANT;
use super::refusal::Handled;
use crate::chat::{Button, CommandSpec, Control, Message, PageNumber, Scope};
use crate::engine::Variant;
use crate::game::Language;
use crate::words::{self, markup, say};

pub fn spec(language: Language) -> CommandSpec {
    CommandSpec::new(Scope::Servers, say!(language, "command-leaderboard"))
        .option(VARIANT.spec(language))
}

pub async fn run(cx: &Context) -> Handled {
    show(cx, cx.option(&VARIANT)?, PageNumber::default()).await
}

/// Without a variant, it shows the first that anyone has a rating in.
pub async fn show(cx: &Context, variant: Option<Variant>, page: PageNumber) -> Handled {
    cx.require_server()?;
    let (language, mut played) = (cx.language, Vec::new());
    for &variant in Variant::ALL {
        if cx
            .store()
            .leaderboard(cx.place().club, variant, 0, 0)?
            .has_more
        {
            played.push(variant);
        }
    }
    let variant = variant.or(played.first().copied()).unwrap_or_default();
    let leaderboard = cx
        .store()
        .leaderboard(cx.place().club, variant, page.offset(), PAGE_SIZE)?;
    let mut lines = vec![say!(
        language,
        "leaderboard-title",
        variant = words::variant(language, variant)
    )];
    let mut any_provisional = false;
    for (standing, place) in leaderboard.rows.iter().zip(page.offset() + 1..) {
        let rating = standing.rating.unwrap_or_default();
        any_provisional |= rating.is_provisional();
        let place = match place {
            1 => "🥇".to_owned(),
            2 => "🥈".to_owned(),
            3 => "🥉".to_owned(),
            _ => markup::code(place),
        };
        let (name, games) = (markup::member(&standing.member), standing.games());
        let rating = words::rating(rating.points(), rating.is_provisional());
        lines.push(say!(
            language,
            "leaderboard-row",
            place,
            name,
            rating,
            games
        ));
    }
    if leaderboard.rows.is_empty() {
        lines.push(say!(language, "leaderboard-empty"));
    } else if any_provisional {
        lines.push(markup::small(say!(language, "provisional")));
    }
    let buttons = page.buttons(language, leaderboard.has_more, |page| {
        Control::Leaderboard(variant, page)
    });
    played.retain(|&other| other != variant);
    let others = played.into_iter().map(|other| {
        Button::new(
            Control::Leaderboard(other, PageNumber::default()),
            words::variant(language, other),
        )
    });
    cx.reply_in_place(Message::lines(lines).buttons(buttons).buttons(others))
        .await
}
