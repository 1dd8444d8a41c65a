//! serenity: interactions become requests, and the app's messages become Discord's.

mod commands;
mod events;
mod gateway;
mod identifies;
mod interaction;
mod manners;
mod payload;
mod pulses;
mod rest;
mod sender;

pub use gateway::Gateway;
pub use rest::Rest;
