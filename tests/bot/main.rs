//! The real binary, with real serenity, against the stand-in for Discord.

mod analysis;
mod challenges;
mod clocks;
mod coach;
mod command_line;
mod conversations;
mod daily_puzzle;
mod damaged_stores;
mod delivery;
mod demo;
mod discord_faults;
mod discord_ways;
mod erasures;
mod even_games;
#[cfg(target_os = "linux")]
mod flags;
mod floods;
mod games;
mod gateway_faults;
mod harness;
#[cfg(target_os = "linux")]
mod host_clock;
mod in_words;
mod installs;
mod languages;
#[cfg(target_os = "linux")]
mod late_requests;
mod learning;
mod live_board;
mod live_board_guards;
mod machine_faults;
mod moderators;
mod offers;
mod online_check;
mod outages;
mod own_side;
mod owner;
mod picker;
mod privacy;
mod puzzles;
mod ratings;
mod refusals;
mod replays;
mod reviews;
mod rivals;
mod seasons;
mod server_lists;
mod settings;
mod sides;
#[path = "../stand_in/mod.rs"]
mod stand_in;
mod start_up;
mod surprises;
mod threads;
mod tournament_scheduling;
mod tournaments;
mod upgrades;
mod votes;
mod walking;
mod watching;
mod wording;
