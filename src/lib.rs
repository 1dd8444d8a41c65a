//! Quoridor for Discord. The library's stable part is [`engine`], the rules of the game.

pub mod engine;

mod ai;
mod cli;
mod protocol;
mod render;

pub use cli::run;
