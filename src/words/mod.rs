//! Everything that the bot says, in each language, from `assets/locales`.

mod bundle;
pub mod markup;
mod moves;
mod terms;

pub(crate) use bundle::{format, say};
pub use moves::{arrow, describe, direction_to, effect, illegal, unreadable};
pub use terms::{
    clock, clock_in_full, difficulty, heading, outcome, permissions, rating, seat, shape, terms,
    theme, variant,
};
