//! What there is to learn from a game.

use super::games::Game;
use crate::ai::chances::sigmoid;
use crate::ai::network::POINTS_PER_LOG_ODDS;
use crate::ai::search::is_decided_race;
use crate::engine::{Move, Position};

/// How much of a value target comes from the positions that followed, and not from its own score.
const TD_LAMBDA: f32 = 0.75;
/// Below this chance the choice of move says little.
const MIN_POLICY_CHANCE: f32 = 0.01;

#[derive(Clone, Copy)]
pub(super) struct Sample {
    pub position: Position,
    /// The mover's chance of winning.
    pub chance: f32,
    pub best: Option<Move>,
}

/// One for each searched position that a search could ask the network about.
pub(super) fn samples(game: &Game) -> impl Iterator<Item = Sample> {
    // The next mover's chance. What follows a random move says nothing of what came before.
    let mut next_target: Option<f32> = None;
    game.turns.iter().rev().filter_map(move |turn| {
        let next = next_target.take();
        let own = sigmoid(turn.points? as f32 / POINTS_PER_LOG_ODDS as f32);
        let blended = next.map_or(own, |next| own + TD_LAMBDA * (1.0 - next - own));
        next_target = Some(blended);
        (!is_decided_race(&turn.before)).then_some(Sample {
            position: turn.before,
            chance: blended,
            best: (own > MIN_POLICY_CHANCE).then_some(turn.played),
        })
    })
}
