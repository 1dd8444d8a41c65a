//! Why text does not read as a record.

use crate::engine::notation::ParseMoveError;
use crate::engine::{IllegalMove, PositionError, UnknownVariant};

/// Of a word that an error quotes.
const MAX_QUOTE: usize = 20;

/// Why text does not read as a record.
///
/// ```
/// # use quoridor_bot::engine::{IllegalMove, MoveFault, Record, RecordError, Variant};
/// let error = Record::parse("1. e2 e8 2. e5", Variant::Classic).unwrap_err();
/// let RecordError::Move { number, round, fault, .. } = error else { panic!() };
/// assert_eq!((number, round), (3, 2));
/// assert_eq!(fault, MoveFault::Illegal(IllegalMove::NotReachable));
///
/// assert_eq!(Record::parse("", Variant::Classic), Err(RecordError::NoMoves));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecordError {
    /// It has neither a move nor a `Variant` tag.
    #[error("no moves found; a record looks like `1. e2 e8 2. e3 e7`")]
    NoMoves,
    /// Its `Variant` tag names no variant.
    #[error(transparent)]
    Variant(#[from] UnknownVariant),
    /// One of its moves is at fault.
    #[error("move {number} (`{text}`, in round {round}): {fault}")]
    #[non_exhaustive]
    Move {
        /// The move's place among all the players' moves, from 1.
        number: usize,
        /// The round that it belongs to, from 1.
        round: usize,
        /// The move as it was written.
        text: String,
        /// What is wrong with it.
        fault: MoveFault,
    },
    /// The position that it starts from is at fault.
    #[error("the starting position: {0}")]
    Position(#[from] PositionError),
    /// It also states a position that is neither where its moves start nor where they end.
    #[error(
        "its moves neither start nor end in the position that it states; put the start in a FEN tag"
    )]
    UnclearPosition,
    /// It holds more than one game.
    #[error("this holds more than one game; give one at a time")]
    SeveralGames,
    /// It counts the ranks from the other end, so its walls mean other places too.
    #[error("the first player seems to start at the top of the board, which is another notation")]
    OtherNotation,
    /// It has no `Variant` tag, and fits several variants but not the usual one.
    #[error("these moves fit more than one board; add a tag like [Variant \"small\"]")]
    UnclearVariant,
    /// This move number does not follow from the moves before it.
    #[error("the number {0} is out of step with the moves, so one is missing or extra")]
    MoveNumber(usize),
    /// This move stands among other words, and may or may not have been played.
    #[error(
        "`{0}` stands among other words and may not have been played; put remarks in {{braces}}"
    )]
    MoveInProse(String),
    /// Each lone `h` and `v` could belong to the square before it or to the one after.
    #[error("a lone h or v could belong to either square beside it; write walls like e3h")]
    UnclearWalls,
    /// This bracket opens a comment or a variation that never ends.
    #[error("a `{0}` is never closed")]
    Unclosed(char),
    /// Its JSON is cut short, or does not hold its moves as text.
    #[error("the JSON is cut short, or its moves are not written like \"e2\" and \"e3h\"")]
    Json,
    /// Its JSON has moves under this key too, which its list of moves lacks.
    #[error("the JSON has moves in two places: `{0}` has some that its list of moves lacks")]
    JsonMovesTwice(String),
    /// It looks like one of quoridorfansite's codes, but is not a whole one.
    #[error("this looks like a code for a game, but it is cut short or damaged")]
    Code,
}

/// What is wrong with a move in a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveFault {
    /// It does not read as a move.
    #[error(transparent)]
    Unreadable(#[from] ParseMoveError),
    /// It breaks the rules.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
}

pub(super) fn quoted(word: &str) -> String {
    word.chars().take(MAX_QUOTE).collect()
}
