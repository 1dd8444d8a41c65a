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

/// A game as its variant and moves. Reading one plays it through, so it is always legal.
pub mod history {
    use super::*;
    use crate::engine::{History, Variant};

    /// The moves as written, which is enough to compare two games.
    #[derive(Serialize, Deserialize)]
    pub struct Moves {
        #[serde(with = "text")]
        pub variant: Variant,
        pub moves: String,
    }

    impl From<&History> for Moves {
        fn from(history: &History) -> Self {
            let actions = history.actions().map(|(_, action)| action.to_string());
            Self {
                variant: history.position().variant(),
                moves: actions.collect::<Vec<_>>().join(" "),
            }
        }
    }

    pub fn serialize<S: Serializer>(history: &History, to: S) -> Result<S::Ok, S::Error> {
        Moves::from(history).serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<History, D::Error> {
        let Moves { variant, moves } = Moves::deserialize(from)?;
        let mut history = History::new(variant);
        for word in moves.split_whitespace() {
            history.push_text(word).map_err(D::Error::custom)?;
        }
        Ok(history)
    }
}
