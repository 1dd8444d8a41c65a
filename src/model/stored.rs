//! How engine types are written in stored rows and button ids, for `#[serde(with)]`.
//!
//! They live here so that serde is no part of the engine's public interface.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Anything that reads back what it prints.
pub mod text {
    use std::fmt::Display;
    use std::str::FromStr;

    use super::*;

    pub fn serialize<S: Serializer>(value: &impl Display, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(value)
    }

    pub fn deserialize<'de, T, D>(from: D) -> Result<T, D::Error>
    where
        T: FromStr<Err: Display>,
        D: Deserializer<'de>,
    {
        String::deserialize(from)?.parse().map_err(D::Error::custom)
    }
}

/// A seat, as its number from 1.
pub mod seat {
    use super::*;
    use crate::engine::Seat;

    pub fn serialize<S: Serializer>(seat: &Seat, to: S) -> Result<S::Ok, S::Error> {
        seat.number().serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Seat, D::Error> {
        let number = u8::deserialize(from)?;
        let seat = Seat::ALL.into_iter().find(|seat| seat.number() == number);
        seat.ok_or_else(|| D::Error::custom(format!("{number} is no seat")))
    }
}

/// A move, in its notation.
pub mod played {
    pub use super::text::serialize;
    use super::*;
    use crate::engine::{Move, Notation};

    pub fn parse(text: &str) -> Option<Move> {
        text.parse::<Notation>().ok()?.literal()
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Move, D::Error> {
        let notation: Notation = text::deserialize(from)?;
        notation
            .literal()
            .ok_or_else(|| D::Error::custom("not a move"))
    }
}

/// Moves in their notation, split by spaces.
pub mod line {
    use itertools::Itertools;

    use super::*;
    use crate::engine::Move;

    pub fn serialize<S: Serializer>(moves: &[Move], to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(&moves.iter().format(" "))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Move>, D::Error> {
        let moves: Option<_> = String::deserialize(from)?
            .split_whitespace()
            .map(played::parse)
            .collect();
        moves.ok_or_else(|| D::Error::custom("not a move"))
    }
}

/// A game as its variant and moves. Reading one plays it through, so it is always legal.
pub mod history {
    use super::*;
    use crate::engine::{History, Position, Variant};

    /// The moves as written.
    #[derive(Serialize, Deserialize)]
    pub struct Moves {
        #[serde(with = "text")]
        pub variant: Variant,
        /// A position string, unless it is the variant's start.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        start: Option<String>,
        pub moves: String,
    }

    impl From<&History> for Moves {
        fn from(history: &History) -> Self {
            let actions = history.actions().map(|(_, action)| action.to_string());
            Self {
                variant: history.position().variant(),
                start: history.has_set_start().then(|| history.start().to_string()),
                moves: actions.collect::<Vec<_>>().join(" "),
            }
        }
    }

    pub fn serialize<S: Serializer>(history: &History, to: S) -> Result<S::Ok, S::Error> {
        Moves::from(history).serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<History, D::Error> {
        let Moves {
            variant,
            start,
            moves,
        } = Moves::deserialize(from)?;
        let start = start.map_or(Ok(Position::new(variant)), |text| {
            Position::parse(variant, &text)
        });
        let mut history = History::starting_at(start.map_err(D::Error::custom)?);
        for word in moves.split_whitespace() {
            history.push_text(word).map_err(D::Error::custom)?;
        }
        Ok(history)
    }
}
