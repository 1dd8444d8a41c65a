//! serenity: interactions become requests, and the app's messages become Discord's.

mod budget;
mod commands;
mod directory;
mod events;
mod gateway;
mod heartbeats;
mod identifies;
mod interaction;
mod payload;
mod rest;
mod sender;

pub use gateway::Gateway;
pub use rest::Rest;
