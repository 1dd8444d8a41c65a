//! Moves for games that never end by themselves.

use quoridor_bot::engine::{Action, History, Move};

/// With none left there would be little to search.
const WALLS_KEPT: u8 = 2;

/// A wall one time in three, and otherwise a step. If it can, it leaves the game running.
pub fn random_move(history: &History, random: &mut fastrand::Rng) -> Move {
    let position = history.position();
    let wants_wall = random.u8(..3) == 0 && position.walls_left(position.turn()) > WALLS_KEPT;
    let mut candidates = position.legal_moves();
    random.shuffle(&mut candidates);
    candidates.sort_by_key(|candidate| matches!(candidate, Move::Wall(_)) != wants_wall);
    let goes_on = |candidate: &Move| {
        let mut longer = history.clone();
        longer.play(Action::Move(*candidate)).is_ok() && longer.ending().is_none()
    };
    let mut candidates = candidates.into_iter();
    let first = candidates.clone().next().unwrap();
    candidates.find(goes_on).unwrap_or(first)
}
