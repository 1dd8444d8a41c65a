//! Everything that the bot says, in each language, from `assets/locales`.

mod bundle;
mod coach;
pub mod markup;
mod moves;
mod terms;
#[cfg(test)]
mod tests;
pub mod typed;
pub mod when;

pub(crate) use bundle::{format, say};
pub use bundle::{language_of, languages, or_english, unload_languages};
pub use coach::{fault, idea, percent, reason, stage};
pub use moves::{
    arrow, describe, direction_to, effect, illegal, name_and_describe, unreadable, way,
};
pub use terms::{
    abridged, change, clock, clock_in_full, difficulty, first_move_limit, heading, outcome,
    permission, permissions, place, points, rating, resignation_question, season, seat, shape,
    strength, terms, terms_by_vote, theme, time_on_clock, variant, vote_time,
};
