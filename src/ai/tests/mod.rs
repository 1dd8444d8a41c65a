//! No test here depends on the clock: each counts nodes, or allows no time, which always ends a
//! search at its first look at the clock.

mod hints_and_reviews;
mod lessons;
mod paths;
mod play;
mod puzzles;

use super::{Analysis, Computer, Limits};
use crate::engine::{History, Move, Notation, Position, Variant};
use crate::model::Level;

fn at(variant: Variant, position: &str) -> History {
    History::starting_at(Position::parse(variant, position).unwrap())
}

fn after(mut history: History, moves: &str) -> History {
    for word in moves.split_whitespace() {
        history.push_text(word).unwrap();
    }
    history
}

fn read(position: &Position, text: &str) -> Move {
    text.parse::<Notation>().unwrap().to_move(position).unwrap()
}

fn levels() -> impl Iterator<Item = Level> {
    (0..=u8::MAX).filter_map(Level::new)
}

impl Computer {
    fn search(&mut self, history: &History, level: Level, nodes: u64, seed: u64) -> Analysis {
        self.think(history, level, &Limits::nodes(nodes), seed, &mut |_| {})
            .unwrap()
    }
}

/// The positions of a game of random moves, about half of them walls, up to the last but one.
pub(super) fn random_game(start: Position, seed: u64) -> impl Iterator<Item = Position> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let next = move |position: &Position| {
        let (walls, steps): (Vec<Move>, Vec<Move>) = position
            .legal_moves()
            .into_iter()
            .partition(|legal| matches!(legal, Move::Wall(_)));
        let kind = if walls.is_empty() || rng.bool() {
            steps
        } else {
            walls
        };
        position.play(rng.choice(kind)?).ok()
    };
    std::iter::successors(Some(start), next).take_while(|position| position.winner().is_none())
}
