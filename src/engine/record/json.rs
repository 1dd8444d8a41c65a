//! A game inside JSON, rewritten as a plain record.

use std::collections::HashSet;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Deserializer, Map, Value};

use super::words::is_move;
use super::{RecordError, on_one_line, tag_line};
use crate::engine::Variant;

const MOVES_KEYS: [&str; 9] = [
    "moves",
    "historycsv",
    "history",
    "movehistory",
    "movelist",
    "pgn",
    "record",
    "notation",
    "move",
];
/// Beside one of these, a square alone may not be the whole move.
const WALL_KEYS: [&str; 4] = ["orientation", "direction", "horizontal", "vertical"];

/// Words in the keys of moves that were played, besides [`MOVES_KEYS`].
const PLAYED: [&str; 2] = ["opening", "setup"];
/// Words in the keys of moves that were not.
const ADVICE: [&str; 8] = [
    "legal",
    "valid",
    "possible",
    "available",
    "best",
    "pv",
    "analysis",
    "variation",
];
/// Words in the keys of squares, which look like moves.
const STATE: [&str; 5] = ["start", "pawn", "position", "path", "goal"];

/// The shapes in which a game's moves are known to be written.
#[derive(Deserialize)]
#[serde(untagged)]
enum Moves {
    Text(String),
    List(Vec<Moves>),
    /// One move, with whatever else is known of it.
    Entry(Map<String, Value>),
}

/// Of two fields with one name, a [`Value`] keeps only the last. This refuses them.
#[derive(Deserialize)]
struct OneList {
    #[serde(rename = "moves")]
    _moves: Option<IgnoredAny>,
}

/// An object, as a plain record.
pub(super) struct Rewritten<'a> {
    /// It may be empty.
    pub record: String,
    /// It is not just one move of a list.
    pub is_whole_game: bool,
    pub after: &'a str,
}

/// Whether `text` starts as an object does, and not as a `{comment}`.
pub(super) fn is_object(text: &str) -> bool {
    let key = text
        .strip_prefix('{')
        .and_then(|rest| rest.trim_start().strip_prefix(['"', '\'']));
    let after =
        key.map(|rest| rest.trim_start_matches(|c: char| c.is_alphanumeric() || "_-".contains(c)));
    let after = after.and_then(|rest| rest.strip_prefix(['"', '\'']));
    after.is_some_and(|rest| rest.trim_start().starts_with(':'))
}

/// Reads the object that `text` starts with.
pub(super) fn read(text: &str) -> Result<Rewritten<'_>, RecordError> {
    let first_value = |text: &str| {
        let mut values = Deserializer::from_str(text).into_iter::<Value>();
        Some((values.next()?.ok()?, values.byte_offset()))
    };
    // Python prints its own quotes and constants. Each is swapped for one of the same length.
    let from_python = || {
        let swaps = [
            ("'", "\""),
            ("None", "null"),
            ("True", "true"),
            ("False", "false"),
        ];
        first_value(
            &swaps
                .iter()
                .fold(text.to_owned(), |text, (from, to)| text.replace(from, to)),
        )
    };
    let (value, length) = first_value(text)
        .or_else(from_python)
        .ok_or(RecordError::Json)?;
    let (object, after) = text.split_at(length);
    if serde_json::from_str::<OneList>(object).is_err_and(|error| error.is_data()) {
        return Err(RecordError::JsonMovesTwice("moves".to_owned()));
    }
    let mut games = Vec::new();
    find_games(&value, &mut games)?;
    if games.len() > 1 {
        return Err(RecordError::SeveralGames);
    }
    let list = value
        .as_object()
        .and_then(|fields| field(fields, &["moves"]));
    Ok(Rewritten {
        record: games.concat(),
        is_whole_game: list.is_some_and(|list| !list.is_number()),
        after,
    })
}

fn find_games(value: &Value, games: &mut Vec<String>) -> Result<(), RecordError> {
    match value {
        Value::Object(fields) => match moves_field(fields) {
            Some(own) => {
                let played = moves(value).ok_or(RecordError::Json)?;
                check_no_other_moves(fields, own, &spellings(&played))?;
                games.push(tags(fields) + &played);
            }
            None => {
                let before = games.len();
                fields
                    .values()
                    .try_for_each(|field| find_games(field, games))?;
                if let Some(game) = games.get_mut(before) {
                    game.insert_str(0, &tags(fields));
                }
            }
        },
        // Under a key of any other name, it takes several moves and nothing else to be a game.
        _ => match (moves(value).filter(|list| is_move_list(list)), value) {
            (Some(list), Value::String(_)) => games.push(list),
            (Some(list), Value::Array(items)) if items.iter().all(is_one_move) => games.push(list),
            (_, Value::Array(items)) => {
                items.iter().try_for_each(|item| find_games(item, games))?
            }
            _ => {}
        },
    }
    Ok(())
}

/// Another field may repeat some of the moves, as a list of the walls does, but must add none.
fn check_no_other_moves(
    fields: &Map<String, Value>,
    own: &Value,
    played: &HashSet<Vec<u8>>,
) -> Result<(), RecordError> {
    for (key, value) in fields {
        let has_word = |words: &[&str]| words.iter().any(|word| key.to_lowercase().contains(word));
        let is_played = has_word(&PLAYED) || MOVES_KEYS.iter().any(|wanted| is_key(key, wanted));
        let holds_a_game = value.as_object().and_then(moves_field).is_some();
        let has_squares = has_word(&STATE) && !holds_a_game;
        if std::ptr::eq(value, own) || has_word(&ADVICE) {
            continue;
        }
        let mut lists = Vec::new();
        match moves(value).filter(|_| is_played) {
            Some(list) => lists.push(list),
            // What cannot be read as moves is something else.
            None => drop(find_games(value, &mut lists)),
        }
        let is_square =
            |letters: &[u8]| letters.iter().filter(|c| c.is_ascii_alphabetic()).count() == 1;
        let is_new =
            |letters: Vec<u8>| !(played.contains(&letters) || has_squares && is_square(&letters));
        if lists.iter().flat_map(|list| spellings(list)).any(is_new) {
            return Err(RecordError::JsonMovesTwice(key.clone()));
        }
    }
    match own
        .as_object()
        .and_then(|inner| Some((inner, moves_field(inner)?)))
    {
        Some((inner, own)) => check_no_other_moves(inner, own, played),
        None => Ok(()),
    }
}

/// Each move's letters in order, so that `hd3` is `d3h`.
fn spellings(text: &str) -> HashSet<Vec<u8>> {
    let movetext = text.lines().filter(|line| !line.starts_with('['));
    let words = movetext.flat_map(|line| line.split(|c: char| !c.is_alphanumeric()));
    let spelling = |word: &str| {
        let mut letters = word.to_ascii_lowercase().into_bytes();
        letters.sort_unstable();
        letters
    };
    words.filter(|word| is_move(word)).map(spelling).collect()
}

fn is_move_list(text: &str) -> bool {
    let words: Vec<_> = text
        .split([' ', ','])
        .filter(|word| !word.is_empty())
        .collect();
    words.len() > 1 && words.into_iter().all(is_move)
}

fn is_one_move(item: &Value) -> bool {
    moves(item).is_some_and(|text| !text.contains([' ', ',']))
}

/// Keys are compared without their case or underscores.
fn is_key(key: &str, wanted: &str) -> bool {
    key.replace(['_', '-'], "").eq_ignore_ascii_case(wanted)
}

fn field<'a>(fields: &'a Map<String, Value>, keys: &[&str]) -> Option<&'a Value> {
    keys.iter().find_map(|wanted| {
        let mut given = fields.iter().filter(|(_, value)| !value.is_null());
        given.find_map(|(key, value)| is_key(key, wanted).then_some(value))
    })
}

/// A number under such a key counts the moves.
fn moves_field(fields: &Map<String, Value>) -> Option<&Value> {
    (MOVES_KEYS.iter()).find_map(|key| field(fields, &[key]).filter(|value| !value.is_number()))
}

fn moves(value: &Value) -> Option<String> {
    Moves::deserialize(value).ok()?.into_text()
}

impl Moves {
    fn into_text(self) -> Option<String> {
        match self {
            Self::Text(text) => Some(text),
            Self::List(items) => {
                let texts: Option<Vec<_>> = items.into_iter().map(Self::into_text).collect();
                Some(texts?.join(", "))
            }
            Self::Entry(fields) if field(&fields, &WALL_KEYS).is_some() => None,
            Self::Entry(fields) => moves(moves_field(&fields)?),
        }
    }
}

fn tags(fields: &Map<String, Value>) -> String {
    let text = |keys: &[&str]| match field(fields, keys)? {
        Value::String(text) => Some(text.clone()),
        Value::Number(number) => Some(number.to_string()),
        _ => None,
    };
    // Nine squares a side leaves the number of players open.
    let sized = text(&["boardsize"]).filter(|size| size != "9").map(|size| {
        let variant = Variant::ALL
            .iter()
            .find(|variant| variant.size().to_string() == size);
        variant.map_or(format!("{size}x{size}"), Variant::to_string)
    });
    let winner = text(&["winner"]).and_then(|seat| match &*seat {
        "1" => Some("1-0".to_owned()),
        "2" => Some("0-1".to_owned()),
        _ => None,
    });
    let tags = [
        (
            "Variant",
            sized.or_else(|| text(&["variant"]).filter(|name| name != "standard")),
        ),
        (
            "FEN",
            text(&["startfen", "initialfen", "startposition", "initialposition"]),
        ),
        ("Position", text(&["fen", "position", "start"])),
        (
            "Player1",
            text(&["player1username", "player1name", "player1"]),
        ),
        (
            "Player2",
            text(&["player2username", "player2name", "player2"]),
        ),
        ("Result", text(&["result"]).or(winner)),
    ];
    let lines = tags
        .into_iter()
        .filter_map(|(name, value)| Some(tag_line(name, &on_one_line(&value?)) + "\n"));
    lines.collect()
}
