//! One file for each command, with the buttons that its messages carry.

pub mod challenge;
pub mod computer;
pub mod export;
pub mod forget;
pub mod guide;
pub mod hint;
pub mod leaderboard;
pub mod lists;
pub mod moderate;
pub mod moves;
pub mod offers;
mod paging;
pub mod picker;
pub mod preferences;
pub mod profile;
pub mod puzzle;
pub mod records;
pub mod rematch;
pub mod replay;
pub mod resign;
pub mod review;
pub mod settings;
mod start;
pub mod suggestions;
