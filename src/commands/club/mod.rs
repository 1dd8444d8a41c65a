//! A club's lists, ratings and settings.

pub mod ban;
pub mod end_game;
pub mod games;
pub mod history;
pub mod leaderboard;
pub mod listing;
pub mod profile;
pub mod settings;
