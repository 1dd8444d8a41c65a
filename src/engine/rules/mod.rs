//! What is legal, and what it leads to. Nothing here reads or writes a record.

pub mod bitboard;
pub mod history;
pub mod moves;
mod paths;
mod pawn_rules;
pub mod perspective;
pub mod position;
pub mod search_state;
pub mod square;
pub mod variant;
mod wall_rules;
pub mod wall_set;
