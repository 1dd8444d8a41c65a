//! The rules of Quoridor: variants, positions, legal moves, notation and records.
//!
//! Nothing here does I/O. Reading a move and checking it are separate steps:
//!
//! ```
//! use quoridor_bot::engine::{IllegalMove, Notation, Position, Variant};
//!
//! let start = Position::new(Variant::Classic);
//! let wall = "wall e3 h".parse::<Notation>()?.to_move(&start)?;
//! let position = start.play(wall)?;
//! assert_eq!(position.to_string(), "e3 / / e1 e9 / 9 10 / 2");
//!
//! let refused = "e3v".parse::<Notation>()?.to_move(&position);
//! assert!(matches!(refused, Err(IllegalMove::Crosses(_))));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bitboard;
mod direction;
mod history;
mod key;
mod moves;
mod notation;
mod open_edges;
mod paths;
mod pawn_rules;
mod perft;
mod perspective;
mod position;
mod position_string;
mod record;
mod search_state;
mod seat;
mod square;
mod variant;
mod wall;
mod wall_rules;
mod wall_set;

pub(crate) use bitboard::Bitboard;
pub(crate) use direction::Direction;
pub use history::{Action, Ending, History};
pub(crate) use key::Key;
pub use moves::{IllegalMove, Move};
pub use notation::{Notation, ParseMoveError};
pub(crate) use notation::{PartialMove, common_words};
pub(crate) use perspective::Perspective;
pub use position::Position;
pub use position_string::PositionError;
pub use record::{MoveFault, Record, RecordError, Score};
pub(crate) use search_state::{DistanceState, MoveGen, PathState, SearchState};
pub use seat::Seat;
pub use square::Square;
pub use variant::{UnknownVariant, Variant};
pub use wall::{Orientation, Wall};
pub(crate) use wall_set::WallSet;
