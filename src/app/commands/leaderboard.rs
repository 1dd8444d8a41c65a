//! `/leaderboard`.

use super::paging::PAGE_SIZE;
use crate::app::Message;
use crate::app::call::Call;
use crate::app::control::{Control, PageNumber};
use crate::app::refusal::Handled;
use crate::app::words::{self, markup, say};
use crate::engine::Variant;

pub async fn show(call: &Call, variant: Variant, page: PageNumber) -> Handled {
    let language = call.language;
    let ladder = call
        .app
        .store
        .ladder(call.place.club, variant, page.offset(), PAGE_SIZE)?;
    let mut lines = vec![say!(
        language,
        "leaderboard-title",
        variant = words::variant(language, variant)
    )];
    let mut any_provisional = false;
    for (standing, place) in ladder.rows.iter().zip(page.offset() + 1..) {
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
    if ladder.rows.is_empty() {
        lines.push(say!(language, "leaderboard-empty"));
    } else if any_provisional {
        lines.push(markup::small(say!(language, "provisional")));
    }
    let buttons = page.buttons(language, ladder.has_more, |page| {
        Control::Leaderboard(variant, page)
    });
    call.panel(Message::lines(lines).buttons(buttons)).await;
    Ok(())
}
