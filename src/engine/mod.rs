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

mod notation;
mod record;
mod rules;

pub use notation::position::PositionError;
pub use notation::{Notation, ParseMoveError};
pub(crate) use notation::{PartialMove, common_words};
pub use record::{MoveFault, Record, RecordError, Score};
pub(crate) use rules::bitboard::Bitboard;
pub use rules::history::{Action, Ending, History};
pub use rules::moves::{IllegalMove, Move, Orientation, Wall};
pub(crate) use rules::perspective::Perspective;
pub(crate) use rules::position::Key;
pub use rules::position::Position;
pub(crate) use rules::search_state::{DistanceState, MoveGen, PathState, SearchState};
pub(crate) use rules::square::Direction;
pub use rules::square::Square;
pub use rules::variant::{Seat, UnknownVariant, Variant};
pub(crate) use rules::wall_set::WallSet;
