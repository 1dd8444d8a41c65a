//! The board message: what it holds, and how it reaches the channel.

mod cast;
mod picture;
mod show;
mod view;

pub use cast::Cast;
pub(super) use picture::{Look, draw};
pub(super) use show::Route;
pub(super) use view::{Alert, action_line, move_buttons, wall_buttons};
