//! Quoridor for Discord. The library's stable part is [`engine`], the rules of the game.

pub mod engine;

mod ai;
mod cli;
mod protocol;

pub use cli::run;
