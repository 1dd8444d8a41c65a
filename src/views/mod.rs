//! Pure: state and a language in, a message out.

pub mod board;
mod buttons;
mod events;
mod names;
mod picker;
mod picture;
mod tournament;

pub use buttons::{wall_buttons, with_steps};
pub use events::action_line;
pub use names::{PlayerNames, caption};
pub use picker::Picker;
pub use picture::{Appearance, draw};
pub use tournament::{TournamentView, tournament_name};
