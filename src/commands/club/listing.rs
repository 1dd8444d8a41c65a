//! What lists have in common.

use crate::chat::{Button, Control, PageNumber};
use crate::engine::Seat;
use crate::model::{Game, Language, MemberId};
use crate::views::PlayerNames;
use crate::words::say;

/// Few enough that the longest names and links fit a message.
pub const PAGE_SIZE: usize = 8;

impl PageNumber {
    /// How many rows come before this page.
    pub fn offset(self) -> usize {
        usize::from(self.0) * PAGE_SIZE
    }

    /// Previous and Next, unless this is the only page.
    pub fn buttons(
        self,
        language: Language,
        has_more: bool,
        to: impl Fn(Self) -> Control,
    ) -> Vec<Button> {
        if self.0 == 0 && !has_more {
            return Vec::new();
        }
        let previous = Self(self.0.saturating_sub(1));
        let next = Self(self.0.saturating_add(1));
        vec![
            Button::new(to(previous), say!(language, "button-previous")).enabled(self.0 > 0),
            Button::new(to(next), say!(language, "button-next")).enabled(has_more),
        ]
    }
}

/// The first rival's name, and how many more there are.
pub fn rivals(
    game: &Game,
    member: MemberId,
    language: Language,
    write: fn(&str) -> String,
) -> String {
    let rivals = game.players().filter(|(_, player)| !player.is(member));
    first_and_more(game, rivals.map(|(seat, _)| seat), language, write)
}

/// The name in the first of `seats`, and how many more there are.
pub fn first_and_more(
    game: &Game,
    mut seats: impl Iterator<Item = Seat>,
    language: Language,
    write: fn(&str) -> String,
) -> String {
    let first = seats
        .next()
        .map(|seat| PlayerNames::of_game(game, language).bare(seat));
    say!(
        language,
        "rivals",
        first = write(&first.unwrap_or_default()),
        more = seats.count()
    )
}
