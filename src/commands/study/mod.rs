//! Looking back on a game: `/replay`, `/review` and `/analyse`, and the one board that they share.

pub mod analyse;
mod board;
pub mod export;
mod game;
pub mod records;
pub mod replay;
pub mod review;

pub use game::keep;
