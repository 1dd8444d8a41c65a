//! What a member asks for themselves, wherever they are: help, preferences and erasure.

pub mod forget_me;
pub mod help;
pub mod preferences;
pub mod rules;
