//! What there is to learn from a game.

use super::games::Game;
use crate::ai::chances::chance;
use crate::ai::network::POINTS_PER_LOG_ODDS;
use crate::ai::search::is_runaway;
use crate::engine::{Move, Position};

/// How much of a position's worth comes from how the game went on, and not from its own score.
const HINDSIGHT: f32 = 0.75;
/// Below this chance the choice of move says little.
const HOPELESS: f32 = 0.01;

#[derive(Clone, Copy)]
pub(super) struct Lesson {
    pub position: Position,
    /// The mover's chance of winning.
    pub chance: f32,
    pub best: Option<Move>,
}

/// One for each searched position that a search could ask the network about.
pub(super) fn lessons(game: &Game) -> impl Iterator<Item = Lesson> {
    // The next mover's chance. What follows a random move says nothing of what came before.
    let mut sequel: Option<f32> = None;
    game.turns.iter().rev().filter_map(move |turn| {
        let next = sequel.take();
        let own = chance(turn.points? as f32 / POINTS_PER_LOG_ODDS as f32);
        let blended = next.map_or(own, |next| own + HINDSIGHT * (1.0 - next - own));
        sequel = Some(blended);
        (!is_runaway(&turn.before)).then_some(Lesson {
            position: turn.before,
            chance: blended,
            best: (own > HOPELESS).then_some(turn.played),
        })
    })
}
