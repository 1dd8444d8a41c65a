//! `/leaderboard`.

use super::paging::PAGE_SIZE;
use crate::app::call::Call;
use crate::app::control::{Control, PageNumber};
use crate::app::refusal::{Handled, Refusal};
use crate::app::words::{self, markup, say};
use crate::app::{Button, Message, Venue};
use crate::engine::Variant;

/// Without a variant, it shows the first that anyone has a rating in.
pub async fn show(call: &Call, variant: Option<Variant>, page: PageNumber) -> Handled {
    if call.place.venue == Venue::Direct {
        return Err(Refusal::ServersOnly);
    }
    let (language, mut played) = (call.language, Vec::new());
    for &variant in Variant::ALL {
        if call
            .app
            .store
            .ladder(call.place.club, variant, 0, 0)?
            .has_more
        {
            played.push(variant);
        }
    }
    let variant = variant.or(played.first().copied()).unwrap_or_default();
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
    played.retain(|&other| other != variant);
    let others = played.into_iter().map(|other| {
        Button::new(
            Control::Leaderboard(other, PageNumber::default()),
            words::variant(language, other),
        )
    });
    call.panel(Message::lines(lines).buttons(buttons).buttons(others))
        .await;
    Ok(())
}
