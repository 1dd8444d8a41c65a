//! Moves as people type them: reading one, and suggesting some.

use crate::chat::MAX_CHOICES;
use crate::commands::prelude::*;
use crate::engine::{
    Direction, Move, Notation, ParseMoveError, PartialMove, Perspective, Position, Square,
};
use crate::words::typed::{self, Typing};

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

    let english = typed::move_in_english(language, typed, Typing::Unfinished);
    let read = english.parse::<Notation>();
    let meant = read
        .ok()
        .and_then(|notation| notation.seen_from(perspective).to_move(position).ok());
    let partial = PartialMove::unfinished(&english);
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
        let label =
            words::name_and_describe(language, position, *candidate, perspective).to_lowercase();
        words().all(|word| label.split([' ', ':']).any(|part| part.starts_with(word)))
            || partial.fits(position, perspective, *candidate)
    };

    let others = legal
        .iter()
        .copied()
        .filter(|&candidate| Some(candidate) != meant);
    let (named, rest): (Vec<Move>, Vec<Move>) = others.partition(is_named);
    let likeliest = meant.into_iter().chain(named);
    let found = likeliest.chain(rest.into_iter().filter(is_described));
    let choice = |candidate| {
        Choice::new(
            &words::name_and_describe(language, position, candidate, perspective),
            candidate,
        )
    };
    found.take(MAX_CHOICES).map(choice).collect()
}

/// Reads a typed move, which may still be illegal.
pub fn read(
    language: Language,
    position: &Position,
    perspective: Perspective,
    text: &str,
) -> Result<Notation, Refusal> {
    let text = &typed::move_in_english(language, text, Typing::Finished);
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
    if notation.is_contradictory() {
        Err(ParseMoveError::Unreadable)
    } else {
        Ok(notation)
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
    let variant = position.variant();
    let rival = position.seat_after(position.turn());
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Seat, Variant};
    use crate::words::{language_of, languages, say};

    fn played(language: Language, position: &Position, text: &str) -> Option<String> {
        let perspective = position.variant().perspective(Seat::First);
        let notation = read(language, position, perspective, text).ok()?;
        Some(notation.to_move(position).ok()?.to_string())
    }

    #[test]
    fn every_description_reads_back_as_its_move_in_every_language() {
        for (variant, position) in [
            (Variant::Mini, "/ / c2 c3 / 3 3 / 1"),
            (Variant::PinkoPallino, "/ / e5 f9 / 0 0 / 1"),
        ] {
            let position = Position::parse(variant, position).unwrap();
            let perspective = variant.perspective(Seat::First);
            for &language in languages() {
                for candidate in position.legal_moves() {
                    let label =
                        words::name_and_describe(language, &position, candidate, perspective);
                    for text in [&label, label.split_once(": ").unwrap().1] {
                        let meant = Some(candidate.to_string());
                        assert_eq!(played(language, &position, text), meant, "{text}");
                    }
                }
            }
        }
    }

    #[test]
    fn the_moves_that_a_refusal_suggests_can_be_read() {
        let position = Position::parse(Variant::Classic, "/ / e3 e9 / 9 9 / 1").unwrap();
        for &language in languages() {
            for example in say!(language, "unreadable").split('`').skip(1).step_by(2) {
                assert!(played(language, &position, example).is_some(), "{example}");
            }
        }
    }

    #[test]
    fn a_move_is_read_in_the_members_language_or_in_english() {
        let position = Position::parse(Variant::Classic, "/ / e3 e9 / 9 9 / 1").unwrap();
        for (code, text, meant) in [
            ("fr", "Mur horizontal en E3", Some("e3h")),
            ("fr", "pion sur e4", Some("e4")),
            ("es", "sur", Some("e2")),
            ("de", "Mauer e3 senkrecht", Some("e3v")),
            ("de", "RÜCKWÄRTS", Some("e2")),
            ("it", "su", Some("e4")),
            ("it", "muro sopra e3 e f3", Some("e3h")),
            ("it", "muro e 3 verticale", Some("e3v")),
            ("pt-BR", "pra frente", Some("e4")),
            ("ja", "ｅ３に横の壁", Some("e3h")),
            ("ko", "왼쪽으로 이동", Some("d3")),
            ("ko", "left", Some("d3")),
            ("fr", "tout droit", Some("e4")),
            ("fr", "côté droit", Some("f3")),
            ("fr", "j’avance", Some("e4")),
            ("it", "pedina su d3", Some("d3")),
            ("it", "muro orizzontale su c3", Some("c3h")),
            ("ja", "c3の横壁", Some("c3h")),
            ("ja", "1つ上", Some("e4")),
            ("ko", "벽 ┃ c3", Some("c3v")),
            ("en", "e4━", Some("e4h")),
            ("de", "Zug zurück", None),
            ("pt-BR", "voltar jogada", None),
            ("ja", "c3の横に壁", None),
            ("ko", "하하", None),
            ("ko", "우와", None),
            ("es", "su", None),
            ("en", "no e4", None),
            ("fr", "gauche droite", None),
            ("ja", "上手", None),
        ] {
            let played = played(language_of(code), &position, text);
            assert_eq!(played.as_deref(), meant, "{text}");
        }
    }

    #[test]
    fn suggestions_follow_a_word_that_is_still_being_typed() {
        let position = Position::new(Variant::Classic);
        let perspective = Variant::Classic.perspective(Seat::First);
        let names = |code, typed| {
            let found = suggestions(language_of(code), &position, perspective, typed);
            found
                .into_iter()
                .map(|choice| choice.value)
                .collect::<Vec<_>>()
        };
        assert_eq!(names("fr", "gau"), ["d1"]);
        assert_eq!(names("it", "e")[0], "e2");
        for (code, typed) in [("de", "Mauer senk"), ("ja", "縦の壁"), ("ko", "세로")] {
            let found = names(code, typed);
            assert!(
                found.len() == 25 && found.iter().all(|name| name.ends_with('v')),
                "{typed}"
            );
        }
    }
}
