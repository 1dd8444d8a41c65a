//! Puzzles, lessons and a member's own mistakes, which are all solved on one board.

pub mod learn;
pub mod mistakes;
pub mod puzzle;
pub mod session;
mod verdict;
