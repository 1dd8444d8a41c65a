//! Moves as people type them: reading one, and suggesting some.

use super::refusal::Refusal;
use crate::chat::{Choice, MAX_CHOICES};
use crate::engine::{
    Direction, Move, Notation, ParseMoveError, PartialMove, Perspective, Position, Square,
};
use crate::game::Language;
use crate::words;

pub fn suggestions(
    language: Language,
    position: &Position,
    perspective: Perspective,
    typed: &str,
) -> Vec<Choice> {
    let mut legal = position.legal_moves();
    // Of the many walls, those nearest to the next player are the likeliest to be wanted.
    let spot = spot_to_block(position);
    legal.sort_by_key(|candidate| match candidate {
        Move::Wall(wall) => 1 + wall.square.distance(spot),
        Move::Pawn(_) | Move::Pass => 0,
    });

    let read = typed.parse::<Notation>();
    let meant = read
        .ok()
        .and_then(|notation| notation.seen_from(perspective).to_move(position).ok());
    let partial = PartialMove::unfinished(typed);
    let typed = typed.to_lowercase();
    let words = || {
        typed
            .split(|c: char| !c.is_alphanumeric())
            .filter(|word| !word.is_empty())
    };
    let start = match read {
        Err(ParseMoveError::MissingOrientation(square)) => square.to_string(),
        _ => words().collect(),
    };
    let is_named = |candidate: &Move| candidate.to_string().starts_with(&start);
    let is_described = |candidate: &Move| {
        let label = label(language, position, perspective, *candidate);
        words().all(|word| label.split([' ', ':']).any(|part| part.starts_with(word)))
            || partial.fits(position, perspective, *candidate)
    };

    let others = legal
        .iter()
        .copied()
        .filter(|&candidate| Some(candidate) != meant);
    let (named, rest): (Vec<Move>, Vec<Move>) = others.partition(is_named);
    let found = meant
        .into_iter()
        .chain(named)
        .chain(rest.into_iter().filter(is_described));
    let choice = |candidate| {
        Choice::new(
            &label(language, position, perspective, candidate),
            candidate,
        )
    };
    found.take(MAX_CHOICES).map(choice).collect()
}

fn label(
    language: Language,
    position: &Position,
    perspective: Perspective,
    candidate: Move,
) -> String {
    format!(
        "{candidate}: {}",
        words::describe(language, position, candidate, perspective)
    )
}

/// Reads a typed move, which may still be illegal.
pub fn read(
    language: Language,
    position: &Position,
    perspective: Perspective,
    text: &str,
) -> Result<Notation, Refusal> {
    let read = match parse(text, perspective) {
        Err(ParseMoveError::Unreadable) => read_label(position, perspective, text)
            .or_else(|| PartialMove::finished(text).only_move(position, perspective))
            .map(Notation::from)
            .ok_or(ParseMoveError::Unreadable),
        read => read,
    };
    read.map_err(|error| words::unreadable(language, error).into())
}

fn parse(text: &str, perspective: Perspective) -> Result<Notation, ParseMoveError> {
    let notation = text.parse::<Notation>()?.seen_from(perspective);
    match notation.is_contradictory() {
        true => Err(ParseMoveError::Unreadable),
        false => Ok(notation),
    }
}

/// A name with a description that agrees. Some clients send a suggestion's label as its value.
fn read_label(position: &Position, perspective: Perspective, text: &str) -> Option<Move> {
    let (name, description) = text.split_once([':', '('])?;
    let named = parse(name, perspective).ok()?.literal()?;
    let described = parse(description, perspective).ok()?;
    let described = described
        .literal()
        .or_else(|| described.to_move(position).ok())?;
    (named == described).then_some(named)
}

/// The square that names a wall just ahead of the next player's pawn, where most walls go.
fn spot_to_block(position: &Position) -> Square {
    let (variant, rival) = (position.variant(), position.seat_after(position.turn()));
    let pawn = position.pawn(rival).unwrap_or(variant.start(rival));
    let ahead = match variant.heading(rival) {
        // A wall lies above or to the right of the square that names it.
        backwards @ (Direction::Down | Direction::Left) => pawn.toward(backwards).unwrap_or(pawn),
        _ => pawn,
    };
    let slots = variant.geometry().slots.into_iter();
    slots
        .min_by_key(|slot| slot.distance(ahead))
        .unwrap_or(pawn)
}
