//! serenity: interactions become requests, and the app's messages become Discord's.

mod directory;
mod fatal;
mod gateway;
mod guild;
mod interactions;
mod lenient;
mod rest;
mod set_up;
mod shard_status;

pub use gateway::Gateway;
pub use rest::{Connection, Rest};
pub use set_up::{Application, AskError, GuildInstall, Registration, Server};
