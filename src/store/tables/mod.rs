//! Each table's reads and writes.

pub mod alarms;
mod challenges;
mod clubs;
pub mod games;
pub mod keys;
mod members;
mod posts;
mod ratings;
pub mod rows;
mod study;
mod tournaments;
