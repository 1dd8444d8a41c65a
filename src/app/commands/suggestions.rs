//! Autocomplete for `/move`.

use super::picker::spot_to_block;
use super::puzzle::Desk;
use crate::app::call::Call;
use crate::app::refusal::{Handled, Refusal};
use crate::app::{Answer, Choice, MAX_CHOICES, words};
use crate::engine::{Move, Notation, ParseMoveError, Position};
use crate::game::Language;

pub async fn offer(call: &Call, typed: &str) -> Handled {
    let position = match Desk::typed_at(call)? {
        Some(desk) => Some(*desk.position()),
        None => call
            .latest_game()?
            .filter(|game| game.check_turn(call.caller.id).is_ok())
            .map(|game| *game.position()),
    };
    let choices = position.map(|position| choices(call.language, &position, typed));
    call.answer(Answer::Choices(&choices.unwrap_or_default()))
        .await;
    Ok(())
}

fn choices(language: Language, position: &Position, typed: &str) -> Vec<Choice> {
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
        .and_then(|notation| notation.to_move(position).ok());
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
        let label = label(language, position, *candidate);
        words().all(|word| label.split([' ', ':']).any(|part| part.starts_with(word)))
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
    let choice = |candidate| Choice::new(&label(language, position, candidate), candidate);
    found.take(MAX_CHOICES).map(choice).collect()
}

fn label(language: Language, position: &Position, candidate: Move) -> String {
    format!(
        "{candidate}: {}",
        words::describe(language, position, candidate)
    )
}

/// Reads a typed move. Some clients send a suggestion's label in place of its value.
pub(super) fn read(position: &Position, text: &str) -> Result<Notation, Refusal> {
    let labelled = || {
        let (name, _) = text.split_once(':')?;
        let candidate = name.parse::<Notation>().ok()?.literal()?;
        let is_label = |language| label(language, position, candidate) == text.trim();
        Language::ALL.into_iter().any(is_label).then_some(name)
    };
    labelled()
        .unwrap_or(text)
        .parse()
        .map_err(Refusal::Unreadable)
}
