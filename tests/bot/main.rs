//! The real binary, with real serenity, against the stand-in for Discord.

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
mod floods;
mod games;
mod gateway_faults;
mod harness;
mod installs;
mod machine_faults;
mod offers;
mod outages;
mod picker;
mod privacy;
mod ratings;
mod refusals;
mod replays;
mod server_lists;
mod settings;
mod sides;
#[path = "../stand_in/mod.rs"]
mod stand_in;
mod start_up;
mod surprises;
mod threads;
mod tournaments;
mod upgrades;
mod walking;
mod wording;
