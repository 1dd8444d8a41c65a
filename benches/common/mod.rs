//! What the benchmarks share.

#![allow(dead_code, reason = "each benchmark uses a part of it")]

mod meter;
mod moves;

pub use meter::Meter;
pub use moves::random_move;
