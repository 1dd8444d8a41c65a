//! Each table's reads and writes.

pub mod alarms;
mod ballots;
mod challenges;
mod clubs;
mod games;
pub mod keys;
mod links;
mod members;
mod posts;
mod ratings;
mod rivalries;
pub mod rows;
pub mod starts;
mod study;
mod subscriptions;
mod tournaments;
