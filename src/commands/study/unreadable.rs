//! Why a record is refused, in words.

use crate::engine::{MoveFault, PositionError, RecordError};
use crate::model::Language;
use crate::words::markup::code;
use crate::words::{self, say};

pub fn record(language: Language, error: &RecordError) -> String {
    match error {
        RecordError::NoMoves => say!(language, "refuse-record-empty"),
        RecordError::Variant(unknown) => {
            say!(language, "refuse-record-variant", name = code(&unknown.0))
        }
        &RecordError::Move {
            number,
            round,
            ref text,
            fault,
        } => {
            let why = match fault {
                MoveFault::Unreadable(error) => words::unreadable(language, error),
                MoveFault::Illegal(reason) => {
                    words::illegal(language, reason, |seat| words::seat(language, seat))
                }
            };
            say!(
                language,
                "refuse-record-move",
                number,
                round,
                text = code(text),
                why
            )
        }
        RecordError::Position(error) => {
            say!(language, "refuse-position", why = position(language, error))
        }
        RecordError::UnclearPosition => say!(language, "refuse-record-position"),
        RecordError::SeveralGames => say!(language, "refuse-record-several"),
        RecordError::OtherNotation => say!(language, "refuse-record-notation"),
        RecordError::UnclearVariant => say!(language, "refuse-record-which-board"),
        &RecordError::MoveNumber(number) => say!(language, "refuse-record-number", number),
        RecordError::MoveInProse(text) => say!(language, "refuse-record-prose", text = code(text)),
        RecordError::UnclearWalls => say!(language, "refuse-record-walls"),
        RecordError::Unclosed(bracket) => {
            say!(language, "refuse-record-unclosed", bracket = code(bracket))
        }
        RecordError::Json => say!(language, "refuse-record-json"),
        RecordError::JsonMovesTwice(key) => {
            say!(language, "refuse-record-json-twice", key = code(key))
        }
        RecordError::Code => say!(language, "refuse-record-code"),
    }
}

fn position(language: Language, error: &PositionError) -> String {
    let seat = |seat| words::seat(language, seat);
    match error {
        PositionError::Parts => say!(language, "position-parts"),
        PositionError::Square(text) => say!(language, "position-square", text = code(text)),
        &PositionError::Wall(wall, reason) => {
            format!("{}: {}", code(wall), words::illegal(language, reason, seat))
        }
        PositionError::Players(_) => say!(language, "position-players"),
        PositionError::SharedSquare(square) => {
            say!(language, "position-shared", square = code(square))
        }
        PositionError::WallCount(text) => say!(language, "position-wall-count", text = code(text)),
        PositionError::Turn(text) => say!(language, "position-turn", text = code(text)),
        &PositionError::SealedIn(sealed) => {
            say!(language, "position-sealed-in", player = seat(sealed))
        }
        PositionError::TwoWinners => say!(language, "position-two-winners"),
    }
}
