//! What one word of a record can be.

use crate::engine::notation::{self, ParseMoveError};
use crate::engine::{Notation, Orientation, Score, Seat, Variant};

/// No longer word is one move.
const LONGEST_MOVE: usize = 24;

const ENDINGS: [&str; 16] = [
    "resign", "forfeit", "win", "won", "lost", "draw", "time", "abort", "gg", "abandon", "gana",
    "gano", "ganó", "tablas", "rind", "tiempo",
];

/// Moves beside one of these are likely ones that were not played.
const HEDGES: [&str; 20] = [
    "alternative",
    "analysis",
    "best",
    "better",
    "could",
    "if",
    "instead",
    "or",
    "should",
    "variation",
    "was",
    "would",
    "alternativa",
    "debería",
    "era",
    "habría",
    "mejor",
    "si",
    "variación",
    "variante",
];

/// A move, or several that have lost their spaces.
pub(super) fn is_move(word: &str) -> bool {
    is_one_move(word) || run_together(word).is_some()
}

fn is_one_move(word: &str) -> bool {
    let has_figure = word.contains(char::is_numeric);
    word.len() <= LONGEST_MOVE
        && match word.parse::<Notation>() {
            Ok(notation) => {
                notation.literal().is_some() && (has_figure || word.eq_ignore_ascii_case("pass"))
            }
            Err(ParseMoveError::MissingOrientation(_)) => true,
            Err(ParseMoveError::Unreadable) => withdrawal(word).is_some(),
        }
}

/// The moves of `e2-e8-e3` or `e2e8e3h`.
pub(super) fn run_together(word: &str) -> Option<Vec<&str>> {
    let mut parts: Vec<_> = word
        .split(['-', '–', '—', '/', '>', '→'])
        .filter(|part| !part.is_empty())
        .collect();
    if let [mut rest] = parts[..] {
        parts.clear();
        while !rest.is_empty() {
            let figures = rest.strip_prefix(|c: char| c.is_ascii_alphabetic())?;
            let after = figures.trim_start_matches(|c: char| c.is_ascii_digit());
            // Before a figure, an `h` is the next move's file.
            let after_wall = (after.strip_prefix(['h', 'v', 'H', 'V']))
                .filter(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()));
            let (part, after) = rest.split_at(rest.len() - after_wall.unwrap_or(after).len());
            parts.push(is_one_move(part).then_some(part)?);
            rest = after;
        }
    }
    (parts.len() > 1 && parts.iter().all(|part| is_one_move(part))).then_some(parts)
}

/// Such as a move with a slip in it, or `up`.
pub(super) fn resembles_a_move(word: &str) -> bool {
    let is_garbled = word.len() <= 5 && word.contains(char::is_numeric);
    is_garbled || word.len() <= LONGEST_MOVE && word.parse::<Notation>().is_ok()
}

/// Such as `resigned`, or a file's name.
pub(super) fn may_follow_a_game(word: &str) -> bool {
    let word = word.to_lowercase();
    word.contains('.') || ENDINGS.iter().any(|start| word.starts_with(start))
}

pub(super) fn is_hedge(word: &str) -> bool {
    HEDGES.contains(&&*word.to_lowercase())
}

/// The half of a wall's name that says how it lies.
pub(super) fn orientation(word: &str) -> Option<Orientation> {
    match &*word.to_lowercase() {
        "h" | "horizontal" => Some(Orientation::Horizontal),
        "v" | "vertical" => Some(Orientation::Vertical),
        _ => None,
    }
}

pub(super) fn is_wall_word(word: &str) -> bool {
    ["wall", "muro"]
        .iter()
        .any(|known| known.eq_ignore_ascii_case(word))
}

pub(super) fn withdrawal(word: &str) -> Option<Seat> {
    Seat::from_number(word.to_lowercase().strip_prefix("out")?)
}

/// Whether it has the form of a result, for any number of players.
pub(super) fn is_result(word: &str) -> bool {
    word == "*" || notation::is_result(word)
}

pub(super) fn score(word: &str, variant: Variant) -> Option<Score> {
    let word = word.replace('½', "1/2").replace('–', "-");
    if word == "*" {
        return Some(Score::Undecided);
    }
    let shares: Vec<_> = word.split('-').collect();
    if shares.len() != variant.seats().len() {
        return None;
    }
    let seated = variant.seats().iter().copied().zip(shares);
    let scorers: Vec<_> = seated.filter(|&(_, share)| share != "0").collect();
    match scorers[..] {
        [(winner, "1")] => Some(Score::Win(winner)),
        [_, _, ..] if scorers.iter().all(|&(_, share)| share == "1/2") => Some(Score::Draw),
        _ => None,
    }
}
