//! Quoridor for Discord. The library's stable part is [`engine`], the rules of the game.

mod ai;
mod app;
mod chat;
mod cli;
mod commands;
mod config;
mod delivery;
mod demo;
mod discord;
pub mod engine;
mod files;
mod metrics;
mod model;
mod ops;
mod pace;
mod protocol;
mod registry;
mod render;
mod secret;
mod service;
mod store;
mod text;
mod views;
mod web;
mod words;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use cli::run;

/// No update under the crate's locks can stop half-way, so a panic elsewhere spoils nothing.
fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Property tests run the same cases every time.
#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..proptest::test_runner::Config::with_cases(cases)
    }
}
