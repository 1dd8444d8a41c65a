//! The engine, through its public interface.

mod notation;
mod properties;
mod records;
mod reference;
mod rules;

use quoridor_bot::engine::{Action, History, IllegalMove, Move, Notation, Position, Variant};

fn position(variant: Variant, text: &str) -> Position {
    Position::parse(variant, text).unwrap()
}

fn read_move(position: &Position, text: &str) -> Result<Move, IllegalMove> {
    text.parse::<Notation>()
        .unwrap_or_else(|error| panic!("{text}: {error}"))
        .to_move(position)
}

fn history(variant: Variant, moves: &str) -> History {
    let mut history = History::new(variant);
    for text in moves.split_whitespace() {
        history
            .play(Action::Move(read_move(history.position(), text).unwrap()))
            .unwrap();
    }
    history
}
