//! How `status`, `check` and `backup` reach the running bot, which alone may open the store.
//!
//! A connection carries one query, and then replies until the last. Each is a line of JSON. The
//! bot opens no file on a client's behalf: a backup is sent over, and the client writes it.

mod client;
mod protocol;
mod server;
mod socket;

pub use client::Client;
pub use server::Server;
pub use socket::is_abandoned;
