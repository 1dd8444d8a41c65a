//! Reads one line of the protocol.

use std::str::FromStr;
use std::time::Duration;

use crate::ai::Limits;
use crate::engine::{MoveFault, PositionError, UnknownVariant, Variant};
use crate::model::Level;

pub(super) enum Command<'line> {
    Uci,
    IsReady,
    NewGame,
    Set(Setting),
    Position {
        start: Start,
        moves: Vec<&'line str>,
    },
    Diagram,
    Perft(u8),
    Go(Limits),
    Stop,
    Quit,
    Nothing,
}

pub(super) enum Setting {
    Variant(Variant),
    Walls(u8),
    Seed(u64),
    Level(Level),
    Matching(bool),
}

pub(super) enum Start {
    Initial,
    Given(String),
}

#[derive(Debug, thiserror::Error)]
pub(super) enum ProtocolError {
    #[error("unknown command `{0}`")]
    UnknownCommand(String),
    #[error("unknown option `{0}`")]
    UnknownOption(String),
    #[error("expected `{0}`")]
    Usage(&'static str),
    #[error("`{0}` is not a whole number in range")]
    Number(String),
    #[error(transparent)]
    Variant(#[from] UnknownVariant),
    #[error(transparent)]
    Position(#[from] PositionError),
    #[error("move {number} (`{text}`): {fault}")]
    Move {
        number: usize,
        text: String,
        fault: MoveFault,
    },
}

impl<'line> Command<'line> {
    pub fn parse(line: &'line str) -> Result<Self, ProtocolError> {
        let words = line.trim_start_matches('\u{feff}').split_whitespace();
        let words: Vec<&str> = words.collect();
        Ok(match words[..] {
            [] => Self::Nothing,
            ["stop"] => Self::Stop,
            ["uci"] => Self::Uci,
            ["isready"] => Self::IsReady,
            ["ucinewgame"] => Self::NewGame,
            ["d"] => Self::Diagram,
            ["quit"] => Self::Quit,
            ["setoption", "name", name, "value", value] => Self::Set(Setting::parse(name, value)?),
            ["setoption", ..] => {
                return Err(ProtocolError::Usage("setoption name NAME value VALUE"));
            }
            ["position", ref rest @ ..] => Self::position(rest)?,
            ["go", "perft", depth] => Self::Perft(number(depth)?),
            ["go", "infinite"] => Self::Go(Limits::default()),
            ["go", ref rest @ ..] => Self::Go(limits(rest)?),
            _ => return Err(ProtocolError::UnknownCommand(words.join(" "))),
        })
    }

    fn position(words: &[&'line str]) -> Result<Self, ProtocolError> {
        let mut halves = words.splitn(2, |&word| word == "moves");
        let start = match halves.next() {
            Some(["startpos"]) => Start::Initial,
            Some(["fen", text @ ..]) => Start::Given(text.join(" ")),
            _ => {
                return Err(ProtocolError::Usage(
                    "position startpos|fen POSITION [moves ...]",
                ));
            }
        };
        let moves = halves.next().unwrap_or_default().to_vec();
        Ok(Self::Position { start, moves })
    }
}

impl Setting {
    fn parse(name: &str, value: &str) -> Result<Self, ProtocolError> {
        match name.to_lowercase().as_str() {
            "variant" => Ok(Self::Variant(value.parse()?)),
            "walls" => Ok(Self::Walls(number(value)?)),
            "seed" => Ok(Self::Seed(number(value)?)),
            "level" => Level::new(number(value)?)
                .map(Self::Level)
                .ok_or_else(|| ProtocolError::Number(value.to_owned())),
            "matching" => (value.to_lowercase().parse().map(Self::Matching))
                .map_err(|_| ProtocolError::Usage("setoption name Matching value true|false")),
            _ => Err(ProtocolError::UnknownOption(name.to_owned())),
        }
    }
}

fn limits(words: &[&str]) -> Result<Limits, ProtocolError> {
    const USAGE: ProtocolError =
        ProtocolError::Usage("go movetime MS|nodes N|depth D|infinite|perft D");
    let mut limits = Limits::default();
    for pair in words.chunks(2) {
        match pair {
            ["movetime", ms] => limits.time = Some(Duration::from_millis(number(ms)?)),
            ["nodes", nodes] => limits.nodes = Some(number(nodes)?),
            ["depth", depth] => limits.depth = Some(number(depth)?),
            _ => return Err(USAGE),
        }
    }
    limits.is_bounded().then_some(limits).ok_or(USAGE)
}

fn number<T: FromStr>(text: &str) -> Result<T, ProtocolError> {
    text.parse()
        .map_err(|_| ProtocolError::Number(text.to_owned()))
}
