//! serenity: interactions become requests, and the app's messages become Discord's.

mod answer;
mod bucket;
mod budget;
mod commands;
mod conversation;
mod directory;
mod events;
mod failure;
mod fatal;
mod gateway;
mod heartbeats;
mod identifies;
mod interaction;
mod limiter;
mod outage;
mod payload;
mod raw_events;
mod rest;
mod sender;
mod server_time;
mod set_up;
mod shard;
mod shard_status;
mod shard_trace;

pub use gateway::Gateway;
pub use rest::{Connection, Rest};
pub use set_up::{Application, AskError, GuildInstall, Registration, Server};
