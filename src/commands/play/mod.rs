//! Starting a game, and all that its players can do in it.

pub mod board;
pub mod challenge;
pub mod computer;
pub mod conversation;
pub mod hint;
pub mod live_board;
pub mod more;
pub mod moves;
pub mod offers;
pub mod picker;
pub mod resign;
pub mod rivals;
pub mod site;
pub mod start;
mod terms;
pub mod typed_moves;
pub mod vote;
