//! serenity: interactions become requests, and the app's messages become Discord's.

mod answer;
mod bucket;
mod budget;
mod commands;
mod conversation;
mod directory;
mod dispatch;
mod events;
mod failure;
mod fatal;
mod gateway;
mod guild;
mod heartbeats;
mod identifies;
mod interaction;
mod lenient;
mod limiter;
mod outage;
mod payload;
mod registration;
mod request;
mod rest;
mod sender;
mod server_time;
mod session;
mod set_up;
mod shard;
mod shard_status;
mod shard_trace;

pub use gateway::Gateway;
pub use rest::{Connection, Rest};
pub use set_up::{Application, AskError, GuildInstall, Registration, Server};
